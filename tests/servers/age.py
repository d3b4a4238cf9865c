"""A real PostgreSQL with Apache AGE on loopback, over TLS from a throw-away CA and with passwords.

It gives a client no help: AGE is not preloaded, only a superuser may load it, and it is on no `search_path`.
"""

import json
import os
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
from psycopg.sql import SQL, Identifier, Literal

from connectors.certificates import DevAuthority
from tests.servers.processes import free_port, installed, running

PROGRAMS = "/usr/lib/postgresql/17/bin"
SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "dynamic_shared_memory_type": "mmap",
    "ssl": "on",
    "ssl_ca_file": "ca.crt",
    "fsync": "off",
}
OWN_OPTIONS = "-c search_path=ag_catalog,public -c session_preload_libraries=age"
ACCESS = """
local     all all                    scram-sha-256
hostssl   all certified 127.0.0.1/32 cert
hostnossl all certified 127.0.0.1/32 reject
host      all all       127.0.0.1/32 scram-sha-256
"""


class Age:
    backend = "age"
    user, password = "age_keeper_q7", "age-password-q7-marker"
    database, graph = "age_database_q7", "age_graph_q7"

    def __init__(self, socket_folder):
        self.socket_folder = socket_folder
        self.port = free_port()
        self.authority = DevAuthority.create()
        self.private = (self.user, self.password, self.database, self.graph, "127.0.0.1")

    def documents(self, port=None):
        uri = f"postgresql://127.0.0.1:{port or self.port}/{self.database}"
        return {
            "connection_profile_ref": {"uri": uri, "db_name": self.graph},
            "auth_profile_ref": {"user": self.user, "password": self.password},
            "tls_profile_ref": {"ca_bundle_pem": self.authority.ca_pem.decode()},
        }

    def connect(self, **options):
        """A session of the administrator's, in which each statement commits."""
        login = {"user": self.user, "password": self.password, "dbname": self.database}
        place = {"host": str(self.socket_folder), "port": self.port, "options": OWN_OPTIONS}
        return psycopg.connect(**login | place | options, autocommit=True)

    def sql(self, statement):
        with self.connect() as session:
            cursor = session.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def wait_until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while self.sql(f"SELECT {condition}") != [(True,)]:
            assert time.monotonic() < deadline, condition

    def run(self, cypher):
        """Runs Cypher that returns one column or none, and gives its values as agtype text."""
        rows = self.sql(f"SELECT * FROM cypher('{self.graph}', $test${cypher}$test$) AS (answer agtype)")
        return [answer for (answer,) in rows]

    @contextmanager
    def reader(self, name="reader"):
        """The auth document of a role with only the grants that docs/age.md lists, on the graph as it is now."""
        self.sql(f"""
            CREATE ROLE {name} LOGIN PASSWORD '{self.password}';
            GRANT USAGE ON SCHEMA ag_catalog, {self.graph} TO {name};
            GRANT SELECT ON ALL TABLES IN SCHEMA ag_catalog, {self.graph} TO {name}
        """)
        try:
            yield {"user": name, "password": self.password}
        finally:
            self.sql(f"DROP OWNED BY {name}; DROP ROLE {name}")

    def load(self, graph):
        with self.connect() as session, session.transaction():
            session.execute("SELECT drop_graph(name, true) FROM ag_graph")
            session.execute("SELECT create_graph(%s)", [self.graph])
            ids = {}
            for nodes in graph.nodes:
                made = self._fill(session, "v", nodes.label, [(row,) for row in nodes.rows])
                ids.setdefault(nodes.label, {}).update(
                    zip((row.get(nodes.key) for row in nodes.rows), made, strict=True)
                )
                if nodes.constrained:
                    self._constrain(session, nodes)
            for edges in graph.edges:
                rows = [(ids[edges.start][start], ids[edges.end][end], row) for start, end, row in edges.rows]
                self._fill(session, "e", edges.relationship, rows)

    def dump(self):
        with self.connect() as session:
            tables = session.execute("SELECT relation::text FROM ag_label ORDER BY 1").fetchall()
            queries = [
                *(f"SELECT t::text FROM ONLY {table} t ORDER BY id" for (table,) in tables),
                "SELECT t::text FROM ag_label t ORDER BY 1",
                "SELECT t::text FROM pg_sequences t ORDER BY 1",
                "SELECT oid::regclass::text FROM pg_class WHERE oid >= 16384 ORDER BY 1",
            ]
            return {query: session.execute(query).fetchall() for query in queries}

    def _fill(self, session, kind, label, rows):
        """Copies rows that end in their properties into a label's table, and returns their ids."""
        known = "SELECT id, quote_ident(%s) || '.' || quote_ident(seq_name) FROM ag_label WHERE name = %s"
        if not session.execute(known, [self.graph, label]).fetchone():
            session.execute(SQL(f"SELECT create_{kind}label({{}}, {{}})").format(self.graph, label))
        number, sequence = session.execute(known, [self.graph, label]).fetchone()
        (last,) = session.execute("SELECT setval(%s, nextval(%s) + %s)", [sequence, sequence, len(rows)]).fetchone()
        first = (number << 48) + last - len(rows)
        with session.cursor().copy(SQL("COPY {} FROM STDIN").format(Identifier(self.graph, label))) as copy:
            for graph_id, (*ends, properties) in zip(count(first), rows):
                present = {name: value for name, value in properties.items() if value is not None}
                copy.write_row((graph_id, *ends, json.dumps(present, ensure_ascii=False)))
        return range(first, first + len(rows))

    def _constrain(self, session, nodes):
        index = SQL("CREATE UNIQUE INDEX ON {} (agtype_access_operator(properties, {}::agtype))")
        session.execute(index.format(Identifier(self.graph, nodes.label), Literal(json.dumps(nodes.key))))

    def is_ready(self):
        try:
            self.connect(dbname="postgres").close()
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def running_age(folder, **settings):
    """Yields an `Age` with an empty graph. Its data lives inside the Debian folder, which is all that it can see."""
    launcher = installed("age")
    root = launcher.with_suffix(".root").resolve()
    with tempfile.TemporaryDirectory(dir=root / "tmp") as name:
        outside, inside = Path(name), Path("/", Path(name).relative_to(root))
        server = Age(outside)
        _initialise(server, launcher, outside, inside, owner=(root / "var/lib/postgresql").stat().st_uid)
        options = [f"--{setting}={value}" for setting, value in (SETTINGS | settings).items()]
        command = [launcher, f"{PROGRAMS}/postgres", "-D", inside / "data", "-k", inside, "-p", str(server.port)]
        with running([*command, *options], folder, server.is_ready) as process:
            try:
                with server.connect(dbname="postgres") as session:
                    session.execute(f"CREATE DATABASE {server.database}")
                server.sql(f"CREATE EXTENSION age; SELECT create_graph('{server.graph}')")
                yield server
            finally:
                # Killed outright, it would leave its shared memory and its sessions behind.
                process.send_signal(signal.SIGQUIT)
                process.wait()


def _initialise(server, launcher, outside, inside, owner):
    def write(name, content):
        (outside / name).write_bytes(content)
        (outside / name).chmod(0o600)
        os.chown(outside / name, owner, -1)

    os.chown(outside, owner, -1)
    write("password", server.password.encode())
    options = [
        "--no-sync",
        "--no-locale",
        "--encoding=UTF8",
        f"--username={server.user}",
        f"--pwfile={inside}/password",
    ]
    command = [launcher, f"{PROGRAMS}/initdb", *options, inside / "data"]
    subprocess.run(command, env={}, check=True, capture_output=True)
    pair = server.authority.server("127.0.0.1")
    write("data/server.crt", pair.cert_pem)
    write("data/server.key", pair.key_pem)
    write("data/ca.crt", server.authority.ca_pem)
    write("data/pg_hba.conf", ACCESS.encode())
