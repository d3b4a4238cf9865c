"""The graph as JSON Lines: every node, then every edge whose two ends were written."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec import Struct

from gateway.instance import Gateway
from gateway.store.graph import envelopes
from gateway.store.scopes import scopes_of
from policy.access import Access
from policy.canonical import to_json
from policy.contribution import LINK_ONLY, Link, unite
from policy.envelope import ChangeEnvelope
from policy.errors import Code, Refusal

Write = Callable[[bytes], object]
_describe = lru_cache(maxsize=4096)(Access.describe)


class Exported(Struct):
    nodes: int = 0
    edges: int = 0
    quarantined_left_out: int = 0


def export_graph(gateway: Gateway, write: Write, *, include_quarantined: bool, source: str | None) -> Exported:
    """For the home's owner, who sees every group."""
    totals = Exported()
    nodes: set[bytes] = set()
    foreign: set[Link] = set()

    def visible(records: Iterator[ChangeEnvelope], count: Exported) -> Iterator[ChangeEnvelope]:
        for record in records:
            if include_quarantined or not record.access.quarantined:
                yield record
            else:
                count.quarantined_left_out += 1

    def write_edge(link: Link) -> None:
        if link.origin in nodes and link.target in nodes:
            totals.edges += 1
            write(_edge_line(link))

    _require_known(gateway, source)
    with gateway.database.read() as store:
        for record in visible(envelopes(store, source), totals):
            # Several records may declare the same edge, if it does not start at them.
            foreign.update(link for link in record.links if link.origin)
            if record.type != LINK_ONLY:
                nodes.add(record.id)
                write(_node_line(record))
        shared = {link.key for link in foreign}
        for record in visible(envelopes(store, source), Exported()):
            for link in sorted(Link(*link[:2], record.id, *link[3:]) for link in record.links if not link.origin):
                (foreign.add if link.key in shared else write_edge)(link)
    for link in sorted(unite(foreign)):
        write_edge(link)
    totals.nodes = len(nodes)
    return totals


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
        "source_system": record.source_system,
        "properties": record.payload,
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
    return to_json({"kind": "edge", "type": link.relation, **ends, "properties": link.read_properties()}) + b"\n"
