"""Nodes and edges as agtype text, and back. A vertex has one label, so its mark and further labels are properties."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from connectors.sinks.graphs.flat import LABELS, SINK, SYSTEM_FIELDS, Flattener, Row, edge_of, node_of
from connectors.sinks.graphs.names import Names
from connectors.sinks.scalars import is_nest
from connectors.sources.graphs.age import agtype
from policy.outward.elements import Edge, Element, Node

_NAME_BYTES = 2**20
_lines = msgspec.json.Encoder().encode_lines


def _native(value: Any) -> Any:
    return value if is_nest(value, objects=True, nulls=True) else None


class Rows:
    def __init__(self, sink: str) -> None:
        self._sink = sink
        self._labels = Names(most_bytes=_NAME_BYTES)
        self._flat = Flattener(Names(reserved=SYSTEM_FIELDS, most_bytes=_NAME_BYTES), _native)

    def of_nodes(self, nodes: Sequence[Node]) -> list[Row]:
        rows = self._flat.rows(nodes)
        for node, row in zip(nodes, rows, strict=True):
            row[SINK] = self._sink
            if len(node.labels) > 1:
                row[LABELS] = [self._labels[label] for label in node.labels]
        return rows

    def of_edges(self, edges: Sequence[Edge]) -> list[Row]:
        return self._flat.rows(edges)

    def as_held(self, element: Element, label: str) -> Element:
        if isinstance(element, Node):
            return node_of(label, [label], *self.of_nodes([element]))
        return edge_of(label, element.start, element.end, *self.of_edges([element]))


def texts(rows: Sequence[Row]) -> list[str]:
    return [line.decode() for line in _lines(rows).splitlines()]


def for_copy(rows: Sequence[Row]) -> list[bytes]:
    """JSON holds no raw tab or line break, so only its backslashes mean something to COPY."""
    return _lines(rows).replace(b"\\", b"\\\\").splitlines()


def table(lines: Iterable[Iterable[bytes]]) -> bytes:
    return b"\n".join([*map(b"\t".join, lines), b""])


def decoded(properties: Sequence[str]) -> list[Row]:
    return agtype.decode(properties, "properties")
