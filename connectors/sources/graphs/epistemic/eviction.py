"""Looks for a node that the server holds on disk but did not list.

Listings and counts cover only the server's memory, and an eviction changes neither the version nor the feed. But it
leaves the ledger alone, and a read of one id goes to disk. Finding such a node is proof. Finding none counts only
while the ledger, which holds just the latest writes, accounts for the whole graph.
"""

from collections.abc import Collection, Iterable
from enum import Enum, auto

from connectors.sources.graphs.epistemic.server import Server

_ASKED_AT_EACH_END = 250
_ADDED, _REMOVED = "ADD_NODE|", "REMOVE_NODE|"
_FEWEST_ONCE_TRIMMED = 50_000


class Verdict(Enum):
    EVICTED = auto()
    NONE_EVICTED = auto()
    UNKNOWN = auto()


def verdict(server: Server, listed: Collection[str]) -> Verdict:
    """An unlisted node may just be hidden from this agent, and there can be too many of those to ask for each.

    The server evicts its oldest nodes, and then the new ones that took their places.
    """
    entries = server.ledger()
    written = _remaining(entries or ())
    unlisted = [node for node in written if node not in listed]
    is_whole = entries is not None and len(entries) < _FEWEST_ONCE_TRIMMED and all(map(written.__contains__, listed))
    is_certain = is_whole and len(unlisted) <= 2 * _ASKED_AT_EACH_END
    del unlisted[_ASKED_AT_EACH_END:-_ASKED_AT_EACH_END]
    if any(map(server.holds, unlisted)):
        return Verdict.EVICTED
    return Verdict.NONE_EVICTED if is_certain else Verdict.UNKNOWN


def _remaining(entries: Iterable[str]) -> Collection[str]:
    nodes: dict[str, None] = {}
    for entry in entries:
        if entry.startswith(_ADDED):
            nodes[entry[len(_ADDED) : entry.rfind("|")]] = None
        elif entry.startswith(_REMOVED):
            nodes.pop(entry.removeprefix(_REMOVED), None)
    return nodes
