"""The graph as JSON Lines: every node, then every edge whose two ends were written."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import lru_cache
from itertools import islice
from tempfile import TemporaryFile
from typing import BinaryIO

from msgspec import Struct, msgpack

from gateway.instance import Gateway
from gateway.store.graph import envelopes
from gateway.store.scopes import scopes_of
from policy.access import Access
from policy.canonical import stored_json, to_json
from policy.contribution import LINK_ONLY, Link, unite
from policy.envelope import ChangeEnvelope
from policy.errors import Code, Refusal

Write = Callable[[bytes], object]
_LENGTH_BYTES = 8
_LINES_PER_WRITE = 100
_describe = lru_cache(maxsize=4096)(Access.describe)


class Exported(Struct):
    nodes: int = 0
    edges: int = 0
    quarantined_left_out: int = 0


def export_graph(gateway: Gateway, write: Write, *, include_quarantined: bool, source: str | None) -> Exported:
    """For the home's owner, who sees every group."""
    _require_known(gateway, source)
    totals = Exported()
    lines = _lines(gateway, totals, include_quarantined=include_quarantined, source=source)
    with closing(lines):
        # Standard output may be unbuffered, as it is in many containers.
        while chunk := b"".join(islice(lines, _LINES_PER_WRITE)):
            write(chunk)
    return totals


def _lines(gateway: Gateway, totals: Exported, *, include_quarantined: bool, source: str | None) -> Generator[bytes]:
    nodes: set[bytes] = set()
    with gateway.database.read() as store, TemporaryFile() as spool:
        edges = _Edges(spool)
        for record in envelopes(store, source):
            if record.access.quarantined and not include_quarantined:
                totals.quarantined_left_out += 1
                continue
            edges.add(record)
            if record.type != LINK_ONLY:
                nodes.add(record.id)
                yield _node_line(record)
        for link in edges.each():
            if link.origin in nodes and link.target in nodes:
                totals.edges += 1
                yield _edge_line(link)
    totals.nodes = len(nodes)


class _Edges:
    """Links wait here until it is known which nodes were written."""

    def __init__(self, spool: BinaryIO) -> None:
        self._spool = spool
        # Several records may declare the same edge, if it does not start at them.
        self._foreign: set[Link] = set()

    def add(self, record: ChangeEnvelope) -> None:
        own = [(link.relation, link.target, record.id, *link[3:]) for link in record.links if not link.origin]
        if len(own) < len(record.links):
            self._foreign.update(link for link in record.links if link.origin)
        packed = msgpack.encode(sorted(own))
        self._spool.write(len(packed).to_bytes(_LENGTH_BYTES) + packed)

    def each(self) -> Iterator[Link]:
        shared, unpack = {link.key for link in self._foreign}, msgpack.Decoder(list[Link]).decode
        self._spool.seek(0)
        while length := self._spool.read(_LENGTH_BYTES):
            for link in unpack(self._spool.read(int.from_bytes(length))):
                if shared and link.key in shared:
                    self._foreign.add(link)
                else:
                    yield link
        yield from sorted(unite(self._foreign))


def _require_known(gateway: Gateway, source: str | None) -> None:
    """A misspelt alias would otherwise look like an empty source."""
    if source in (None, *(declaration.source_alias for declaration in gateway.settings.connectors)):
        return
    with gateway.database.read() as store:
        if not (source and source.isascii() and scopes_of(store, "", source)):
            raise Refusal(Code.NOT_FOUND, "No source has that alias.", "Give a declaration's `source_alias`.")


def _node_line(record: ChangeEnvelope) -> bytes:
    line = {
        "kind": "node",
        "id": record.id.hex(),
        "type": record.type,
        "labels": record.labels,
        "source_system": record.source_system,
        "properties": stored_json(record.payload),
        "access": _describe(record.access),
        "version": record.version.hex(),
        "tenant": record.tenant,
        "classification": record.classification,
        "retention": record.retention,
        "legal_hold": record.legal_hold,
        "mapping_version": record.mapping_version,
        "provenance_digest": record.provenance_digest,
        "cursor": record.cursor,
    }
    return to_json(line) + b"\n"


def _edge_line(link: Link) -> bytes:
    ends = {"source": link.origin.hex(), "target": link.target.hex()}
    properties = stored_json(link.read_properties())
    return to_json({"kind": "edge", "type": link.relation, **ends, "properties": properties}) + b"\n"
