"""How nodes and edges lie in Ladybug's tables.

Ladybug has one label for a node, and misreads a column that has another type in another table. So labels are flags,
and a column's name has one type in the whole graph. Each element is also held whole, to be returned as it was stored.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

import pyarrow as pa
import pyarrow.compute as pc
from msgspec.msgpack import Ext

from connectors.sinks.ladybug import names
from connectors.sinks.ladybug.columns import Columns, columns_of
from connectors.sinks.ladybug.statements import Statements
from connectors.sinks.ladybug.tables import SYSTEM, Table, Tables, column_name
from connectors.sinks.ladybug.writing import Fields, Writing
from gateway.query.engines.cypher.schema import CLASSES, EMPTY, LABELS, NOWHERE, ROW, TYPE, Schema, flag
from gateway.query.engines.elements import edge_row, node_row
from policy import canonical, typed
from policy.cypher.names import quoted
from policy.outward.elements import Edge, Node

_FIXED: Final = {names.PROPERTIES[f"\0{column}"]: column for column in (ROW, LABELS, CLASSES, TYPE)}
_NUMBERS: Final = {Ext, int}


class Layout(Writing):
    def __init__(self, database: Statements, classes: Mapping[tuple[str, str], Sequence[str]]) -> None:
        """`classes` are by source and label."""
        super().__init__(database, Tables(database, "index"))
        self._classes = classes
        self._kinds: dict[tuple[str, ...], dict[str, Any]] = {}
        self._common: dict[str, set[str]] = {}
        """By type, the labels and classes that all of its nodes have had."""
        self._named: dict[tuple[str, str], str] = {}
        self._labels = defaultdict[str, set[str]](set)
        self.add_nodes(self.node_fields([Node("", NOWHERE, [NOWHERE], {}, "", "")]))
        self.flush()
        self.add_edges(self.edge_fields([Edge("", NOWHERE, "", NOWHERE, "", NOWHERE, {}, "", "")]))
        self.flush()
        database.run("MATCH (n) DETACH DELETE n")

    def node_fields(self, nodes: Sequence[Node]) -> list[Fields]:
        fields: list[Fields] = []
        for node in nodes:
            held = _comparable(node.properties) | self._labelling(node)
            held[f"\0{ROW}"] = canonical.encode(node_row(node))
            fields.append((node.id, node.type, (), held, node.source_system, node.domain))
        return fields

    def edge_fields(self, edges: Sequence[Edge]) -> list[Fields]:
        fields: list[Fields] = []
        for edge in edges:
            held = _comparable(edge.properties)
            held[f"\0{ROW}"], held[f"\0{TYPE}"] = canonical.encode(edge_row(edge)), names.TYPES[edge.type]
            ends = edge.start, edge.start_type, edge.end, edge.end_type
            fields.append((edge.id, edge.type, *ends, held, edge.source_system, edge.domain))
        return fields

    def schema(self) -> Schema:
        nodes, edges = self._tables.nodes, self._tables.edges
        columns = defaultdict[str, dict[str, dict[str, str]]](dict)
        owners = {column: own for own, column in self._named.items()}
        for table in self._tables:
            for name, kind, column in ((*owners[each], each) for each in table.properties if each in owners):
                columns[name].setdefault(table.quoted, {})[kind] = quoted(column)
        labels = {label: {nodes[names.TYPES[each]].quoted for each in types} for label, types in self._labels.items()}
        own = {kind: table.quoted for kind, table in nodes.items()}
        partial = {
            label for label, types in self._labels.items() if any(label not in self._common[each] for each in types)
        }
        return Schema(labels, partial, own, {kind: table.quoted for kind, table in edges.items()}, dict(columns))

    def _labelling(self, node: Node) -> dict[str, Any]:
        kind = node.source_system, node.type, *node.labels
        if kind not in self._kinds:
            every = set(node.labels).union(*(self._classes.get((node.source_system, each), ()) for each in node.labels))
            for label in every:
                self._labels[label].add(node.type)
            self._common[node.type] = self._common.get(node.type, every) & every
            lists = {f"\0{LABELS}": names.labels(node.labels), f"\0{CLASSES}": names.labels(sorted(every))}
            self._kinds[kind] = dict.fromkeys(map(flag, every), True) | lists
        return self._kinds[kind]

    def _columns(self, maps: Sequence[dict[str, Any]], table: Table | None) -> Columns:
        return {
            _FIXED.get(name) or self._column(name, EMPTY if _are_empty(kind, array) else kind): {kind: array}
            for name, kinds in sorted(columns_of(maps, {}).items())
            for kind, array in kinds.items()
        }

    def _column(self, name: str, kind: str) -> str:
        """The first to have a name keeps it."""
        if (name, kind) not in self._named:
            taken: Collection[str] = [*SYSTEM, *_FIXED.values(), *self._named.values()]
            is_first = names.free(name, taken) == name
            self._named[name, kind] = name if is_first else names.free(column_name(name, kind), taken)
        return self._named[name, kind]


def _are_empty(kind: str, array: pa.Array) -> bool:
    return kind == "STRING[]" and not pc.max(pc.list_value_length(array)).as_py()


def _comparable(properties: dict[str, Any]) -> dict[str, Any]:
    """Decimals and huge integers would be held as text, and sort as text."""
    return {name: _number(value) if type(value) in _NUMBERS else value for name, value in properties.items()}


def _number(value: int | Ext) -> Any:
    if isinstance(value, Ext):
        return float(bytes(value.data)) if value.code == typed.Typed.DECIMAL else value
    return float(value) if 63 < value.bit_length() < 1024 and value != -(2**63) else value
