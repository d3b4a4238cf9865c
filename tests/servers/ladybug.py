"""A real Ladybug database in a file. It is opened only for the length of a call, as a writer must not stay."""

import csv
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager

import ladybug

from connectors.sources.graphs.ladybug.dialect import literal
from policy.cypher.names import quoted
from tests.support.graphs import Graph

_TYPES = {str: "STRING", bool: "BOOL", int: "INT64", float: "DOUBLE"}
_ITEM, _EMPTY = "\ue000", "\ue001"
_CSV = "header=false, parallel=false, auto_detect=false"
_WRITER = """
import sys, ladybug
database = ladybug.Database(sys.argv[1], buffer_pool_size=2**28)
connection = ladybug.Connection(database)
connection.execute(sys.argv[2])
print("done", flush=True)
sys.stdin.read()
connection.close()
database.close()
"""


class Ladybug:
    """A label's key is always its primary key, and a property has one type."""

    backend = "ladybug"
    port = None

    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "private-store" / "private-graph.lbug"
        self.path.parent.mkdir()
        self.private = [str(self.path), self.path.parent.name, self.path.stem]
        self.clear()

    def documents(self, port=None):
        return {"connection_profile_ref": {"db_path": str(self.path)}}

    @contextmanager
    def connected(self, **options):
        database = ladybug.Database(self.path, buffer_pool_size=2**30, max_num_threads=2, max_db_size=2**36, **options)
        with closing(database), closing(ladybug.Connection(database)) as connection:
            yield connection

    def run(self, cypher, parameters=None):
        """Runs statements as a writer, and returns the rows of the last."""
        with self.connected() as connection:
            results = connection.execute(cypher, parameters)
            return (results[-1] if isinstance(results, list) else results).get_all()

    @contextmanager
    def writing(self, cypher):
        """A process that has run this statement and keeps the database open. It closes it when its input ends."""
        command, pipe = [sys.executable, "-c", _WRITER, self.path, cypher], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process:
            assert process.stdout.readline() == b"done\n", "The writer was locked out."
            yield process

    def clear(self):
        self.load(Graph([]))

    def load(self, graph):
        for file in self.path.parent.iterdir():
            file.unlink()
        with self.connected() as connection:
            for nodes in graph.nodes:
                _load_nodes(connection, nodes)
            for relationship in dict.fromkeys(edges.relationship for edges in graph.edges):
                _load_edges(connection, [edges for edges in graph.edges if edges.relationship == relationship])

    def dump(self):
        with self.connected(read_only=True) as connection:

            def rows(query):
                return sorted(map(repr, connection.execute(query).get_all()))

            tables = connection.execute("CALL show_tables() RETURN name, type").get_all()
            patterns = {"NODE": "(x:{})", "REL": "()-[x:{}]->()"}
            return {
                name: (
                    rows(f"CALL table_info({literal(name)}) RETURN *"),
                    rows(f"MATCH {patterns[kind].format(quoted(name))} RETURN x"),
                )
                for name, kind in tables
            }


def _load_nodes(connection, nodes):
    types = _types(nodes.rows)
    types.setdefault(nodes.key, "INT64")
    definitions = [*_definitions(types), f"PRIMARY KEY ({quoted(nodes.key)})"]
    connection.execute(f"CREATE NODE TABLE {quoted(nodes.label)} ({', '.join(definitions)})")
    _copy(connection, nodes.label, list(types.values()), [tuple(map(row.get, types)) for row in nodes.rows])


def _load_edges(connection, groups):
    name = groups[0].relationship
    types = _types([row[2] for edges in groups for row in edges.rows])
    pairs = dict.fromkeys(f"FROM {quoted(edges.start)} TO {quoted(edges.end)}" for edges in groups)
    connection.execute(f"CREATE REL TABLE {quoted(name)} ({', '.join([*pairs, *_definitions(types)])})")
    for edges in groups:
        ends = [_type([row[end] for row in edges.rows]) for end in (0, 1)]
        rows = [(start, end, *map(properties.get, types)) for start, end, properties in edges.rows]
        options = f"(from={literal(edges.start)}, to={literal(edges.end)})"
        _copy(connection, name, [*ends, *types.values()], rows, options)


def _copy(connection, table, types, rows, options=""):
    """Through a CSV file of texts, since the binding takes a tenth of a millisecond for each row of a parameter."""
    if not rows:
        return
    headers = ", ".join(f"c{position} STRING" for position in range(len(types)))
    columns = ", ".join(_parsed(f"c{position}", kind) for position, kind in enumerate(types))
    with tempfile.NamedTemporaryFile("w", suffix=".csv", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(map(_cell, row) for row in rows)
        file.flush()
        source = f"LOAD WITH HEADERS ({headers}) FROM {literal(file.name)} ({_CSV}) RETURN {columns}"
        connection.execute(f"COPY {quoted(table)} FROM ({source}) {options}")


def _cell(value):
    if isinstance(value, list):
        assert "" not in value and None not in value, "Write a list with an empty item through `run`."
        return _ITEM.join(map(str, value)) if value else _EMPTY
    return "" if value is None else str(value) or _EMPTY


def _parsed(cell, kind):
    if kind.endswith("[]"):
        split = f"string_split({cell}, '{_ITEM}')"
        items = f"CASE WHEN {cell} = '{_EMPTY}' THEN CAST([] AS STRING[]) ELSE {split} END"
        return f"CAST({items} AS {kind})"
    return f"CASE WHEN {cell} = '{_EMPTY}' THEN '' ELSE {cell} END" if kind == "STRING" else f"CAST({cell} AS {kind})"


def _types(rows):
    names = dict.fromkeys(name for row in rows for name, value in row.items() if value is not None)
    return {name: _type([row.get(name) for row in rows]) for name in names}


def _type(values):
    kinds = set(map(type, values)) - {type(None)}
    if kinds == {list}:
        return _type([item for value in values for item in value or ()]) + "[]"
    (kind,) = {float} if kinds == {int, float} else kinds or {str}
    return _TYPES[kind]


def _definitions(types):
    return [f"{quoted(name)} {kind}" for name, kind in types.items()]


@contextmanager
def running_ladybug(folder):
    yield Ladybug(folder)
