"""The database, which is held in memory alone."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import islice
from typing import TYPE_CHECKING, Any

import ladybug

from connectors.sinks.ladybug.statements import THREADS, Statements
from connectors.sources.json_cells import document
from gateway.query.engines.cypher.dialect import translated
from gateway.query.engines.cypher.draft import HELPER
from gateway.query.engines.cypher.expressions import PROPERTIES
from gateway.query.engines.cypher.faults import explained
from gateway.query.engines.cypher.layout import Layout
from gateway.query.engines.cypher.schema import ROW
from gateway.query.engines.cypher.variables import as_written
from gateway.query.engines.worker import Engine, Found
from policy import canonical, typed
from policy.cypher.rejection import rejecting
from policy.outward.elements import Changes, Edge, Node

if TYPE_CHECKING:
    from gateway.query.inference import Subclasses

_PLAIN = frozenset({str, int, float, bool, type(None)})
_FAULTS = (RuntimeError, ValueError, OverflowError)


class Graph(Engine):
    def __init__(self, pool_bytes: int, subclasses: "Subclasses" = ()) -> None:
        room = 2 ** (2 * pool_bytes).bit_length()
        database = ladybug.Database(":memory:", buffer_pool_size=pool_bytes, max_num_threads=THREADS, max_db_size=room)
        above = {(source, label): classes for source, label, classes in subclasses}
        self._layout = Layout(Statements(ladybug.Connection(database)), above)
        self._asking = ladybug.Connection(database)

    def add_nodes(self, nodes: Sequence[Node]) -> None:
        self._layout.add_nodes(self._layout.node_fields(nodes))

    def add_edges(self, edges: Sequence[Edge]) -> None:
        self._layout.add_edges(self._layout.edge_fields(edges))

    def settle(self) -> None:
        self._layout.flush()

    def apply(self, changes: Changes) -> None:
        layout = self._layout
        nodes, edges = layout.node_fields(changes.nodes), layout.edge_fields(changes.edges)
        layout.apply(changes.removed, nodes, changes.starts, edges)

    def ask(self, query: Any, seconds: float) -> Found:
        text, what, parameters, most = query
        with rejecting(text, what):
            statement, parameters, columns = translated(text, parameters, self._layout.schema(), most)
        connection = self._asking
        connection.set_query_timeout(int(seconds * 1000) + 1)
        try:
            result = connection.execute(ladybug.PreparedStatement(connection, statement, parameters), parameters)
            assert not isinstance(result, list)  # noqa: S101 - it is one statement
            own, types = result.get_column_names(), result.get_column_data_types()
        except _FAULTS as error:
            raise explained(error) from None
        columns = columns or list(map(as_written, own))
        kept = [(at, name, types[at]) for at, name in enumerate(columns) if not name.startswith(HELPER)]
        shown = ({name: _shown(row[at], kind) for at, name, kind in kept} for row in _rows(result, most))
        return Found(shown, [name for _, name, _ in kept])


def _rows(result: ladybug.QueryResult, most: int) -> Iterator[Any]:
    try:
        with closing(result):
            yield from islice(result, most)
    except _FAULTS as error:
        raise explained(error) from None


def _shown(value: Any, kind: str = "") -> Any:
    if type(value) in _PLAIN:
        return document(value) if kind == "JSON" and value else value
    match value:
        case list():
            return [_shown(member, kind.removesuffix("[]")) for member in value]
        case {"_NODES": nodes, "_RELS": edges}:
            is_path = len(nodes) > len(edges)  # Else it is the edges of one relationship of variable length.
            return {"nodes": _shown(nodes), "edges": _shown(edges)} if is_path else _shown(edges)
        case dict() if "_LABEL" in value and ROW in value:
            return value[ROW] and canonical.decode(value[ROW])
        case dict() if isinstance(row := value.get(PROPERTIES, ""), bytes | None):
            return row and canonical.decode(row)["properties"]
        case dict():
            return {str(name): _shown(member) for name, member in value.items()}
        case Decimal():
            return int(value) if value == int(value) else float(value)
        case timedelta():
            return typed.duration(0, value.days, (value.seconds * 10**6 + value.microseconds) * 1000)
        case date() | datetime():
            return value.isoformat()
    return value if isinstance(value, bytes) else str(value)
