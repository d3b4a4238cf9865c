"""Neo4j, AGE and FalkorDB as the contract suite sees them. Each is reached through a relay that an outage cuts."""

import json

from tests.sinks.contract.harness import Census

OURS = "Graphwarden_mirror"


class _Relayed:
    def __init__(self, server, relay):
        self.server, self.relay, self.backend = server, relay, server.backend

    def documents(self):
        return self.server.documents(self.relay.port)

    def outage(self):
        return self.relay.outage()


class _Cypher(_Relayed):
    def run(self, cypher):
        return self.server.run(cypher)

    def census(self):
        nodes = self.run(f"MATCH (n:{OURS}) RETURN n.gw_id, n.source_system, n.domain, n.title")
        edges = self.run(f"MATCH (a:{OURS})-[r]->(b) WHERE r.gw_id IS NOT NULL RETURN a.gw_id, type(r), b.gw_id")
        return Census(list(map(tuple, nodes)), list(map(tuple, edges)))

    def plant_foreign(self):
        part = "Part {source_system: 'parts', domain: 'parts', title: 'Foreign'}"
        self.run(f"CREATE (:{part})-[:USES {{source_system: 'parts'}}]->(:{part})")

    def foreign(self):
        return self.run("MATCH (a:Part {title: 'Foreign'})-[r:USES]->(b) RETURN a.domain, r.source_system, b.title")


class Neo4jTarget(_Cypher):
    def empty(self):
        self.run("MATCH (n) DETACH DELETE n")
        for (name,) in self.run("SHOW CONSTRAINTS YIELD name, properties WHERE properties <> ['gw_id'] RETURN name"):
            self.run(f"DROP CONSTRAINT `{name}`")


class FalkorTarget(_Cypher):
    def run(self, cypher):
        return [[each.decode() if isinstance(each, bytes) else each for each in row] for row in self.server.run(cypher)]

    def empty(self):
        self.server.command("FLUSHALL")


class AgeTarget(_Cypher):
    """The mirror's role has only what docs/graph-mirrors.md lists."""

    role = "age_mirror_q7"

    def documents(self):
        return super().documents() | {"auth_profile_ref": {"user": self.role, "password": self.server.password}}

    def run(self, cypher):
        statement, _, columns = cypher.partition(" RETURN ")
        return [json.loads(row) for row in self.server.run(f"{statement} RETURN [{columns}]")]

    def census(self):
        ours = "n.gw_sink = 'mirror'"
        nodes = self.run(f"MATCH (n) WHERE {ours} RETURN n.gw_id, n.source_system, n.domain, n.title")
        edges = self.run(f"MATCH (n)-[r]->(b) WHERE {ours} AND r.gw_id IS NOT NULL RETURN n.gw_id, type(r), b.gw_id")
        return Census(list(map(tuple, nodes)), list(map(tuple, edges)))

    def gather_traces(self):
        """As autovacuum would, and an administrator for the tables that the labels inherit from."""
        for (table,) in self.server.sql("SELECT relation::text FROM ag_label"):
            self.server.sql(f"ANALYZE {table}")

    def traces(self):
        samples = "most_common_vals::text, histogram_bounds::text"
        return repr(self.server.sql(f"SELECT {samples} FROM pg_stats WHERE schemaname = '{self.server.graph}'"))

    def plant_foreign(self):
        graph = self.server.graph
        if not self.server.sql("SELECT 1 FROM ag_graph"):
            labels = f"create_vlabel('{graph}', 'Part'), create_elabel('{graph}', 'USES')"
            self.server.sql(f"SET ROLE {self.role}; SELECT create_graph('{graph}'); SELECT {labels}")
        super().plant_foreign()

    def empty(self):
        self.server.sql("SELECT drop_graph(name, true) FROM ag_graph")
        if not self.server.sql(f"SELECT 1 FROM pg_roles WHERE rolname = '{self.role}'"):
            self.server.sql(f"""
                CREATE ROLE {self.role} LOGIN PASSWORD '{self.server.password}';
                GRANT USAGE ON SCHEMA ag_catalog TO {self.role};
                GRANT SELECT ON ag_catalog.ag_graph, ag_catalog.ag_label TO {self.role};
                GRANT CREATE ON DATABASE {self.server.database} TO {self.role}
            """)


TARGETS = {"neo4j": Neo4jTarget, "age": AgeTarget, "falkordb": FalkorTarget}
