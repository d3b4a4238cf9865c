"""Nodes and edges in a graph whose nodes can have several labels, one of which marks them as the sink's."""

from collections.abc import Iterable, Sequence

from connectors.sinks.batches import Columns
from connectors.sinks.graphs.flat import SYSTEM_FIELDS, TYPE, Flattener, Native, Row, edge_of, node_of
from connectors.sinks.graphs.names import Names
from policy.outward.elements import Edge, Element, Node

_MARKER = "Graphwarden_"


class Labelled:
    def __init__(self, sink: str, native: Native, *, forbidden: str = "(?!)", most_bytes: int) -> None:
        self.marker = _MARKER + sink.replace("-", "_")
        self.types = Names(forbidden, most_bytes=most_bytes)
        self._labels = Names(f"{forbidden}|^{_MARKER[0]}(?={_MARKER[1:]})", most_bytes=most_bytes)
        self._flat = Flattener(Names(forbidden, reserved=SYSTEM_FIELDS, most_bytes=most_bytes), native)

    def marked(self, query: str) -> str:
        """In it, `:Ours` stands for the sink's own label."""
        return query.replace(":Ours", f":{self.marker}")

    def labels(self, own: Iterable[str]) -> list[str]:
        return [self._labels[label] for label in own]

    def node_rows(self, nodes: Sequence[Node]) -> list[Row]:
        rows = self._flat.rows(nodes)
        for node, row in zip(nodes, rows, strict=True):
            if len(node.labels) > 1:
                row[TYPE] = self._labels[node.type]
        return rows

    def edge_rows(self, edges: Sequence[Edge]) -> list[Row]:
        return self._flat.rows(edges)

    def node_columns(self, nodes: Sequence[Node]) -> Columns:
        """They all have the same labels."""
        types = {TYPE: self.labels(node.type for node in nodes)} if len(nodes[0].labels) > 1 else {}
        return self._flat.columns(nodes) | types

    def edge_columns(self, edges: Sequence[Edge]) -> Columns:
        return self._flat.columns(edges)

    def node_read(self, labels: Iterable[str], row: Row) -> Node:
        own = [label for label in labels if label != self.marker]
        return node_of(str(row.pop(TYPE, own[0] if len(own) == 1 else "")), own, row)

    def as_held(self, element: Element) -> Element:
        if isinstance(element, Node):
            return self.node_read(self.labels(element.labels), *self.node_rows([element]))
        return edge_of(self.types[element.type], element.start, element.end, *self.edge_rows([element]))
