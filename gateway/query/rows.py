"""Nodes and edges as the rows of an answer, in JSON's own types."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypedDict

import msgspec

from gateway.query.limits import Limits
from gateway.store.session import pages_of
from policy import canonical
from policy.envelope import ChangeEnvelope, EdgeFields

Row = dict[str, Any]
_PAGE = 256
_ROW_BYTES = 700
_TIMES_ITS_JSON = 4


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
        rows: list[Row] = []
        for page in pages_of(texts, _PAGE):
            text = b"[%b]" % b",".join(page)
            if self._names is None:
                found = _decoded(text)
            else:
                found = _with_only(self._names, text)
                text = canonical.to_json(found)
            rows += self._held(found, text)
        return rows

    def encoded(self, texts: Iterable[bytes], name: str, measures: Sequence[float]) -> list[msgspec.Raw]:
        """Whole nodes, each with its measure. Decoding and encoding them would be most of a query's time."""
        endings = {measure: b"," + canonical.to_json({name: measure})[1:] for measure in set(measures)}
        rows, tails = list[msgspec.Raw](), map(endings.__getitem__, measures)
        for page in pages_of(texts, _PAGE):
            self._hold(len(page), sum(map(len, page)))
            rows += [msgspec.Raw(text[:-1] + tail) for text, tail in zip(page, tails, strict=False)]
        return rows

    def of_edges(self, edges: Iterable[EdgeFields]) -> list[Row]:
        rows: list[Row] = []
        for page in pages_of(edges, _PAGE):
            text = bytes(canonical.stored_json([canonical.decode(edge[4]) if edge[4] else {} for edge in page]))
            rows += (
                {"type": relation, "source": start.hex(), "target": end.hex(), "properties": properties}
                for (relation, end, start, _, _), properties in zip(page, self._held(_decoded(text), text), strict=True)
            )
        return rows

    def _held(self, rows: list[Row], text: bytes) -> list[Row]:
        self._hold(len(rows), len(text))
        return rows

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


def _with_only(names: tuple[str, ...], text: bytes) -> list[Row]:
    """With these properties, in this order."""
    try:
        rows = _skipping_reader(names)(text)
        if len(names) < 2:
            return rows
    except (msgspec.DecodeError, UnicodeError):
        rows = json.loads(text)
    for row in rows:
        held = row["properties"]
        row["properties"] = {name: held[name] for name in names if name in held}
    return rows


@lru_cache(64)
def _skipping_reader(names: tuple[str, ...]) -> Callable[[bytes], list[Row]]:
    typed_dict: Any = TypedDict
    chosen = typed_dict("Chosen", dict.fromkeys(names, Any), total=False)
    node = typed_dict("Node", dict.fromkeys(("id", "type", "labels", "source_system"), Any) | {"properties": chosen})
    return msgspec.json.Decoder(list[node]).decode  # type: ignore[valid-type]
