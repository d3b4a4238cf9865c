"""Nodes and edges as the rows of an answer, in JSON's own types."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import msgspec

from gateway.query.limits import Limits
from gateway.store.session import pages_of
from policy import canonical
from policy.envelope import ChangeEnvelope, EdgeFields

Row = dict[str, Any]
_PAGE = 256
_ROW_BYTES = 700
_TIMES_ITS_JSON = 4
_encode = msgspec.json.Encoder().encode


def node_json(record: ChangeEnvelope) -> bytes:
    """It begins with the id, so these sort as their nodes do."""
    system = {"id": record.id.hex(), "type": record.type, "labels": record.labels}
    return bytes(canonical.stored_json(system | {"source_system": record.source_system, "properties": record.payload}))


class Rows:
    """Each counts against the query's limits."""

    def __init__(self, limits: Limits, properties: tuple[str, ...] | None) -> None:
        self._limits, self._names = limits, properties

    def of_nodes(self, texts: Iterable[bytes]) -> list[Row]:
        """From what `node_json` gives."""
        return [row for page in self._pages(texts) for row in _decoded(b"[%b]" % b",".join(page))]

    def encoded(self, texts: Iterable[bytes], name: str, measures: Sequence[float]) -> list[msgspec.Raw]:
        """Nodes, each with its measure. Decoding and encoding them would be most of a query's time."""
        endings = {measure: b"," + canonical.to_json({name: measure})[1:] for measure in set(measures)}
        rows, tails = list[msgspec.Raw](), map(endings.__getitem__, measures)
        for page in self._pages(texts):
            rows += [msgspec.Raw(text[:-1] + tail) for text, tail in zip(page, tails, strict=False)]
        return rows

    def of_edges(self, edges: Iterable[EdgeFields]) -> list[Row]:
        rows: list[Row] = []
        for page in pages_of(edges, _PAGE):
            text = bytes(canonical.stored_json([canonical.decode(edge[4]) if edge[4] else {} for edge in page]))
            self._hold(len(page), len(text))
            rows += (
                {"type": relation, "source": start.hex(), "target": end.hex(), "properties": properties}
                for (relation, end, start, _, _), properties in zip(page, _decoded(text), strict=True)
            )
        return rows

    def of_values(self, page: list[Row]) -> list[Row]:
        """From an engine's rows, which hold stored values."""
        text = bytes(canonical.stored_json(page))
        self._hold(len(page), len(text))
        return _decoded(text)

    def _pages(self, texts: Iterable[bytes]) -> Iterator[list[bytes]]:
        for whole in pages_of(texts, _PAGE):
            page = whole if self._names is None else _with_only(self._names, whole)
            self._hold(len(page), sum(map(len, page)))
            yield page

    def _hold(self, rows: int, json_bytes: int) -> None:
        self._limits.check()
        self._limits.hold(rows * _ROW_BYTES + json_bytes * _TIMES_ITS_JSON)


def _decoded(text: bytes) -> list[Row]:
    try:
        rows: list[Row] = msgspec.json.decode(text)
    except msgspec.DecodeError:
        # A lone surrogate, or an integer of very many digits.
        rows = json.loads(text)
    return rows


def _with_only(names: tuple[str, ...], texts: list[bytes]) -> list[bytes]:
    """With these properties, in this order."""
    try:
        return list(map(_encode, map(_cutter(names), texts)))
    except ValueError:
        # A lone surrogate, or a name that msgspec takes for no field.
        rows = list(map(json.loads, texts))
    for row in rows:
        held = row["properties"]
        row["properties"] = {name: held[name] for name in names if name in held}
    return list(map(canonical.to_json, rows))


@lru_cache(64)
def _cutter(names: tuple[str, ...]) -> Callable[[bytes], object]:
    """It skips the other properties, and leaves every value as its text."""
    fields = {f"field{at}": name for at, name in enumerate(dict.fromkeys(names))}
    chosen = msgspec.defstruct("Chosen", [(each, msgspec.Raw, msgspec.UNSET) for each in fields], rename=fields)
    system = [(each, msgspec.Raw) for each in ("id", "type", "labels", "source_system")]
    return msgspec.json.Decoder(msgspec.defstruct("Node", [*system, ("properties", chosen)])).decode
