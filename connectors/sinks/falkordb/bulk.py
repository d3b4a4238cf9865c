"""GRAPH.BULK, which can only build a new graph, and takes it that nobody else writes there.

So it fills a graph under a name of the sink's own. That takes the real one's place, unless anything would be lost.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, count
from struct import Struct
from typing import Any

from connectors.sinks.batches import Columns
from connectors.sinks.falkordb.client import Client
from connectors.sinks.graphs.flat import ID
from policy.outward.elements import Edge

# About 160 MiB. The edges of a larger source find their ends by the index.
_MOST_NODES = 1_000_000
_NAMES = [
    f"CALL db.{column}s() YIELD {column} RETURN collect({column})"
    for column in ("label", "relationshipType", "propertyKey")
]
_COUNT, _PLACE, _TAGGED_INTEGER, _TAGGED_FLOAT = (Struct(form).pack for form in ("<I", "<Q", "<Bq", "<Bd"))
_PACKERS: dict[type, Callable[[Any], bytes]] = {
    type(None): lambda _: b"\0",
    bool: (b"\1\0", b"\1\1").__getitem__,
    float: partial(_TAGGED_FLOAT, 2),
    str: lambda text: b"\3%b\0" % text.encode(),
    int: partial(_TAGGED_INTEGER, 4),
    list: lambda members: b"".join([_TAGGED_INTEGER(5, len(members)), *map(_value, members)]),
}


class Stage:
    def __init__(self, client: Client, marker: str) -> None:
        # The braces put it on the graph's own node of a cluster.
        self._client, self._name = client, f"{{{client.graph}}}:{marker}"
        self._marker = marker
        self._places: dict[str, bytes] = {}
        self._count = 0

    def begin(self) -> bool:
        """Empty, but with the real graph's names in their order: its readers' drivers remember them by number."""
        labels, types, keys = map(self._client.read, _NAMES)
        if ":" in "".join([*labels, *types]):
            return False
        headers = [*(_header(label, []) for label in labels), _header(self._marker, keys)]
        headers += [_header(kind, []) for kind in types]
        self._client.command("GRAPH.BULK", self._name, "BEGIN", 0, 0, len(labels) + 1, len(types), *headers)
        return True

    def add_nodes(self, labels: Sequence[str], columns: Columns) -> bool:
        """False for what it cannot take: a colon separates labels."""
        if ":" in "".join(labels):
            return False
        ids = columns[ID]
        if self._count <= _MOST_NODES:
            self._places.update(zip(ids, map(_PLACE, count(self._count)), strict=False))
        self._count += len(ids)
        blob = _blob(":".join(labels), columns)
        self._client.post("GRAPH.BULK", self._name, len(ids), 0, 1, 0, blob)
        return True

    def end_nodes(self, indexing: str) -> None:
        """An index would miss any that came after it. The server builds it while the edges arrive."""
        self._client.post("GRAPH.QUERY", self._name, indexing.encode())

    def add_edges(self, kind: str, edges: Sequence[Edge], columns: Columns) -> bool:
        if ":" in kind or self._count > len(self._places):
            return False
        places = self._places
        blob = _blob(kind, columns, [places[edge.start] for edge in edges], [places[edge.end] for edge in edges])
        self._client.post("GRAPH.BULK", self._name, 0, len(edges), 0, 1, blob)
        return True

    def publish(self, loses_nothing: Callable[[], bool]) -> bool:
        if self._client.command_if(loses_nothing, "RENAME", self._name, self._client.graph):
            return True
        self.discard()
        return False

    def discard(self) -> None:
        self._client.command("DEL", self._name)


def _header(name: str, keys: Sequence[str]) -> bytes:
    return b"".join([name.encode(), b"\0", _COUNT(len(keys)), *(key.encode() + b"\0" for key in keys)])


def _blob(name: str, columns: Columns, *leading: Iterable[bytes]) -> bytes:
    """Row after row, laid out a column at a time."""
    parts = [*leading, *chain.from_iterable(map(_packed, columns.values()))]
    size = len(columns[ID])
    cells = [part if type(part) is bytes else b"" for part in parts] * size
    for place, part in enumerate(parts):
        if not isinstance(part, bytes):
            cells[place :: len(parts)] = part
    return _header(name, list(columns)) + b"".join(cells)


def _packed(values: Sequence[Any]) -> list[bytes | Iterable[bytes]]:
    """Each part is the same in every row, or has a piece for each."""
    kinds = set(map(type, values))
    if kinds != {str}:
        return [map(_PACKERS[kinds.pop()] if len(kinds) == 1 else _value, values)]
    if values[0] == values[-1] and values.count(values[0]) == len(values):
        return [_value(values[0])]
    return [b"\3", "\0".join(values).encode().split(b"\0"), b"\0"]


def _value(value: object) -> bytes:
    return _PACKERS[type(value)](value)
