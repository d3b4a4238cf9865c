"""Looks for a node that the server holds on disk but did not list.

Listings and counts cover only the server's memory, and an eviction changes neither the version nor the feed. But it
leaves the ledger alone, and a read of one id goes to disk. Finding such a node is proof. Finding none is not, since
the ledger holds only the latest writes.
"""

from collections.abc import Container, Iterable

from connectors.sources.graphs.epistemic import faults
from connectors.sources.graphs.epistemic.server import Server

_ASKED_AT_EACH_END = 250
_ADDED, _REMOVED = "ADD_NODE|", "REMOVE_NODE|"


def is_evident(server: Server, listed: Container[str]) -> bool:
    """An unlisted node may just be hidden from this agent, and there can be too many of those to ask for each.

    The server evicts its oldest nodes, and then the new ones that took their places.
    """
    unlisted = [node for node in _remaining(_ledger(server)) if node not in listed]
    del unlisted[_ASKED_AT_EACH_END:-_ASKED_AT_EACH_END]
    return any(map(server.holds, unlisted))


def _ledger(server: Server) -> list[str]:
    try:
        return server.ledger()
    except faults.Denied:
        if not server.meter.bounds.reconcile_deletions:
            return []
    raise faults.no_ledger()


def _remaining(entries: Iterable[str]) -> Iterable[str]:
    nodes: dict[str, None] = {}
    for entry in entries:
        if entry.startswith(_ADDED):
            nodes[entry[len(_ADDED) : entry.rfind("|")]] = None
        elif entry.startswith(_REMOVED):
            nodes.pop(entry.removeprefix(_REMOVED), None)
    return nodes
