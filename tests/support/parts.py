"""A small catalogue of parts, with the policy that reads it."""

import copy
import json
from contextlib import contextmanager

from graphql import GraphQLError

from tests.support.graphql_server import GraphQLServer, Reply, connection
from tests.support.home import Home

SDL = """
scalar JSON
type Query { parts(first: Int!, after: String, site: String, since: String): PartConnection }
type PartConnection { nodes: [Part] pageInfo: PageInfo! }
type PageInfo { endCursor: String hasNextPage: Boolean! }
type Part {
  id: ID title: String cost: Float ownerEmail: String updatedAt: String readers: [String] extra: JSON uses: [Part]
}
"""
FORBIDDEN = GraphQLError("Not for you.", extensions={"code": "FORBIDDEN"})
"""In place of a value or a list's item, it makes that one fail."""
_POLICY = {
    "profile_format": "graphql-document-policy/v1",
    "governance": {"retention": "P90D", "tenant": "plant", "access": {"group_ids": ["maintenance"]}},
    "operations": {
        "list_parts": {
            "query": """query($first: Int!, $after: String, $site: String, $since: String) {
                parts(first: $first, after: $after, site: $site, since: $since) {
                    nodes { id title cost ownerEmail updatedAt readers extra uses { id } }
                    pageInfo { endCursor hasNextPage }
                }
            }""",
            "root_path": "parts",
            "pagination": {
                "cursor_variable": "after",
                "page_size_variable": "first",
                "next_cursor_path": "parts.pageInfo.endCursor",
                "has_more_path": "parts.pageInfo.hasNextPage",
            },
            "snapshot_authoritative": True,
            "mappings": {
                "entities": {
                    "records_path": "nodes",
                    "entity_type": "Part",
                    "property_allowlist": ["title", "cost", "ownerEmail", "extra"],
                    "links": [{"relation": "USES", "target_type": "Part", "target_id_path": "uses.id"}],
                }
            },
        }
    },
}


def policy(operation=None, mapping=None, **top):
    """The policy, with these keys replaced in its operation, its mapping and at the top."""
    document = copy.deepcopy(_POLICY) | top
    document["operations"]["list_parts"]["mappings"]["entities"].update(mapping or {})
    document["operations"]["list_parts"].update(operation or {})
    return document


def operation(mapping=None, **keys):
    """The policy's one operation, with these keys replaced."""
    return policy(keys, mapping)["operations"]["list_parts"]


def policy_of(**operations):
    return copy.deepcopy(_POLICY) | {"operations": operations}


def governed(document=None, **keys):
    """The policy, with these keys replaced in its governance."""
    document = document or policy()
    return document | {"governance": document["governance"] | keys}


def part(number, **fields):
    """Each part but the first uses the one before it."""
    return {
        "id": f"PRT-{number:04}",
        "title": f"Valve {number}",
        "cost": number + 0.5,
        "ownerEmail": f"owner{number % 3}@plant.example",
        "uses": [{"id": f"PRT-{number - 1:04}"}] if number else [],
        **fields,
    }


class _RememberingServer(GraphQLServer):
    """Every command introspects, and answering that anew each time would take a quarter of the tests' time."""

    _introspected = {}

    def serve(self, schema, root=None, resolvers=None):
        super().serve(schema, root, resolvers)
        self._served = schema

    def _execute(self, request):
        if b"__schema" not in request.body or self.token:
            return super()._execute(request)
        key = (self._served, self.introspection, request.path, request.body)
        if key not in self._introspected:
            reply = super()._execute(request)
            self._introspected[key] = (json.dumps(reply.body), reply.status)
        body, status = self._introspected[key]
        return Reply(json.loads(body), status)


def parts_server(parts, **options):
    """Serves the list as it is at each request."""
    return _RememberingServer(SDL, {"parts": connection(parts)}, **options)


def titles(home):
    return sorted(node["properties"].get("title") for node in home.graph()[0])


def counts(report):
    """Those of a run's counts that are not zero."""
    names = ("created", "updated", "unchanged", "deleted", "deletions_held", "link_removals_held", "quarantined")
    return {name: report[name] for name in names if report[name]}


class Plant:
    """A home whose connection `parts` reads `self.parts`. Records are told apart by their titles."""

    def __init__(self, home, server, parts):
        self.home, self.server, self.parts = home, server, parts

    def stock(self, count, **fields):
        self.parts[:] = [part(number, **fields) for number in range(count)]

    def serve_by_site(self, **sites):
        """Each site has its own list, chosen by the variable `site`. Returns the declaration's keys for them."""
        self.server.serve(SDL, {"parts": lambda info, site, **page: connection(sites[site])(info, **page)})
        first, *others = (self.home.secret(site, {"site": site}) for site in sites)
        return {"variables_ref": first, "allowed_variables_refs": others}

    def declare(self, document=None, **keys):
        self.home.declare("parts", self.server, document or policy(), **keys)

    def approve(self, document=None, **keys):
        self.declare(document, **keys)
        return self.home.approve("parts")

    def load(self, document=None, **keys):
        """Declares, approves and ingests."""
        self.approve(document, **keys)
        return self.ingest()

    def ingest(self, *options):
        return self.home.ingest("parts", *options)

    def refused(self, *options):
        """The code of an ingest that must fail and leave the graph, its outbox and its cursors as they were."""
        before = self.home.tables()
        code = self.home.refusal("ingest", "parts", *options)
        assert self.home.tables() == before
        return code

    def review(self):
        return self.home.ok("review", "parts")

    def holds(self):
        return self.home.ok("deletions", "list", "parts")["holds"]

    def release(self, hold):
        return self.home.ok("deletions", "approve", "parts", "--hold", hold["id"])

    def reads(self):
        """The requests for data, as against those for the schema."""
        return [request for request in self.server.requests if "__schema" not in request.query]

    def on_read(self, number, act):
        """Calls `act(reply)` once the server has computed that one of the coming reads, counted from 1."""
        target = len(self.reads()) + number
        self.server.hook = lambda request, reply: act(reply) if self.reads()[target - 1 :] == [request] else None

    def nodes(self, **options):
        return {node["properties"]["title"]: node for node in self.home.graph(**options)[0]}

    def properties(self, title):
        return self.nodes()[title]["properties"]

    def edges(self, **options):
        """Each as (title, relation, title), with its properties after that if it has any."""
        nodes, edges = self.home.graph(**options)
        title = {node["id"]: node["properties"].get("title") for node in nodes}
        found = [(title[edge["source"]], edge["type"], title[edge["target"]], edge["properties"]) for edge in edges]
        return sorted((edge if edge[3] else edge[:3] for edge in found), key=repr)


@contextmanager
def running_plant(folder):
    parts = [part(number) for number in range(3)]
    with parts_server(parts) as server:
        yield Plant(Home(folder), server, parts)
