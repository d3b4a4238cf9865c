"""How elements lie in the graph. A node's id begins with its sink and source, so each source is one range of ids."""

from collections.abc import Mapping, Sequence
from typing import Any

from connectors.sinks.graphs.flat import SINK, SYSTEM_FIELDS, Flattener, Row, edge_of, node_of
from connectors.sinks.graphs.names import Names
from connectors.sinks.scalars import is_nest
from policy.outward.elements import Edge, Element, Node

Operation = dict[str, Any]

_NAME_BYTES = 16_000
_MOST_DEPTH = 32  # The server refuses a request that nests twice as deep.
# The server takes these for a label, a type, the right to see a row, or the time and degree in which it is true.
_THE_SERVERS = "_.*|id|node_type|type|labels?|relationship|valid_(?:from|until)|tx_(?:from|to)|confidence"


class Layout:
    def __init__(self, sink: str, agent: str) -> None:
        self.prefix = f"gw:{sink}:"
        """Also the id of the sink's own node, which holds nothing."""
        self._sink = sink
        # A row with no owner is hidden from every ordinary agent, and so from the mirror's own.
        self._shown = {"_owner": agent, "_visibility": "public"}
        self._types = Names(most_bytes=_NAME_BYTES)
        self._flat = Flattener(Names(reserved=f"{SYSTEM_FIELDS}|{_THE_SERVERS}", most_bytes=_NAME_BYTES), _native)

    def prefix_of(self, source: str) -> str:
        return f"{self.prefix}{source}:"

    def own_node(self) -> Operation:
        return {"op": "add_node", "id": self.prefix, "properties": {SINK: self._sink, **self._shown}}

    def nodes(self, source: str, nodes: Sequence[Node]) -> list[Operation]:
        prefix, rows = self.prefix_of(source), self._node_rows(nodes)
        return [{"op": "add_node", "id": prefix + n.id, "properties": row} for n, row in zip(nodes, rows, strict=True)]

    def edges(self, source: str, edges: Sequence[Edge], far_ends: Mapping[str, str]) -> list[Operation]:
        prefix, operations = self.prefix_of(source), []
        for edge, row in zip(edges, self._flat.rows(edges), strict=True):
            row["relationship"] = self._types[edge.type]
            end = (self.prefix_of(far_ends[edge.end]) if edge.end in far_ends else prefix) + edge.end
            operations.append(link(prefix + edge.start, end, row))
        return operations

    def node_read(self, row: Row) -> Node:
        kind, labels = str(row.pop("node_type", "")), row.pop("labels", None)
        for name in self._shown:
            row.pop(name, None)
        return node_of(kind, map(str, labels) if isinstance(labels, list) else [kind], row)

    def edge_read(self, source: str, start: str, end: str, row: Row) -> Edge:
        end = end.rpartition(":")[2] if end.startswith(self.prefix) else end
        return edge_of(str(row.pop("relationship", "")), start.removeprefix(self.prefix_of(source)), end, row)

    def as_held(self, element: Element) -> Element:
        if isinstance(element, Node):
            return self.node_read(*self._node_rows([element]))
        return edge_of(self._types[element.type], element.start, element.end, *self._flat.rows([element]))

    def _node_rows(self, nodes: Sequence[Node]) -> list[Row]:
        rows = self._flat.rows(nodes)
        for node, row in zip(nodes, rows, strict=True):
            row.update(self._shown, node_type=self._types[node.type])
            if len(node.labels) > 1:
                row["labels"] = [self._types[label] for label in node.labels]
        return rows


def link(start: str, end: str, row: Row) -> Operation:
    return {"op": "add_edge", "source": start, "target": end, "properties": row}


def unlink(start: str, end: str) -> Operation:
    """It takes every edge from the one to the other."""
    return {"op": "remove_edge", "source": start, "target": end}


def _native(value: Any) -> Any:
    """A batch passes through the server's JSON values, which have no bytes and turn NaN into null."""
    return value if _is_shallow(value, _MOST_DEPTH) and is_nest(value, objects=True, nulls=True) else None


def _is_shallow(value: Any, depth: int) -> bool:
    if type(value) not in (list, dict):
        return True
    return depth > 0 and all(
        _is_shallow(each, depth - 1) for each in (value.values() if type(value) is dict else value)
    )
