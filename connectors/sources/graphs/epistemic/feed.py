"""Follows the change feed, where it can be shown to tell all that happened.

Batches, transactions, Cypher and SQL raise the graph's version and leave no event. Neither do the edges that go with a
removed node. So a cursor holds the version and the counts, and the events must account for each.
"""

from collections.abc import Collection, Iterable

from msgspec import DecodeError, Struct, json

from connectors.sources.graphs.engine import Changes, Removed
from connectors.sources.graphs.epistemic.discovery import Inventory
from connectors.sources.graphs.epistemic.scanning import Scanner
from connectors.sources.graphs.epistemic.server import Event, Server
from connectors.sources.graphs.epistemic.values import NODE_ID, decoded, node_column, take_labels
from policy.graphs.scans import NodeSet
from policy.identity import key_text, key_texts

# With whether it shows what was before and what is after. A summary of a larger write shows neither, and an event by
# which a node becomes hidden or visible lacks one side.
_NODE_EVENTS = {("AddNode", False, True), ("UpdateNode", True, True), ("RemoveNode", True, False)}
_EDGES_GAINED = {("AddEdge", False, True): 1, ("AddEdge", True, True): 1, ("RemoveEdge", True, False): -1}


class Mark(Struct, frozen=True, array_like=True):
    epoch: int
    seq: int
    version: int
    nodes: int
    edges: int

    def __str__(self) -> str:
        return json.encode(self).decode()


def mark(server: Server, inventory: Inventory) -> Mark:
    head = server.head()
    server.require_version(inventory.version)
    return Mark(head.epoch, head.head_seq, inventory.version, inventory.node_count, inventory.edge_count)


def changes(server: Server, scanner: Scanner, cursor: str, key_names: Collection[str], most: int) -> Changes | None:
    then, now = _parsed(cursor), mark(server, scanner.inventory)
    if not then or then.epoch != now.epoch or not 0 <= now.seq - then.seq <= most:
        return None
    tally = _Tally(then, key_names)
    for event in server.events(then.seq, now.seq):
        tally.add(event)
    server.require_version(now.version)
    if tally.reached() != now or tally.has_new_identities() or _is_key_shared(tally.removed(), server, scanner):
        return None
    return Changes(str(now), tally.touched(), tally.removed())


def _parsed(cursor: str) -> Mark | None:
    try:
        return json.decode(cursor, type=Mark)
    except DecodeError:
        return None


class _Tally:
    """The net effect of the events that are understood. None stands for a node that is absent."""

    def __init__(self, start: Mark, key_names: Collection[str]) -> None:
        self._start = start
        self._key_names = key_names
        self._before: dict[str, Removed | None] = {}
        self._after: dict[str, Removed | None] = {}
        self._starts: set[str] = set()
        self._writes = self._edges = 0

    def add(self, event: Event) -> None:
        node, form = event.node_id, (event.kind, event.had_before, event.had_after)
        if form in _EDGES_GAINED:
            self._starts.add(node)
            self._edges += _EDGES_GAINED[form]
            self._writes += 1
        elif form in _NODE_EVENTS:
            self._before.setdefault(node, self._identity(node, event.before) if event.had_before else None)
            self._after[node] = self._identity(node, event.after) if event.had_after else None
            self._writes += 1

    def reached(self) -> Mark:
        """Where the graph would be, had nothing else happened."""
        start, writes = self._start, self._writes
        nodes = sum(map(bool, self._after.values())) - sum(map(bool, self._before.values()))
        return Mark(
            start.epoch, start.seq + writes, start.version + writes, start.nodes + nodes, start.edges + self._edges
        )

    def has_new_identities(self) -> bool:
        pairs = ((was, self._after[node]) for node, was in self._before.items())
        return any(was and now and _spelling(was) != _spelling(now) for was, now in pairs)

    def touched(self) -> set[str]:
        return {node for node in (*self._starts, *self._after) if self._after.get(node, True)}

    def removed(self) -> list[Removed]:
        return [was for node, was in self._before.items() if was and not self._after[node]]

    def _identity(self, node: str, blob: bytes) -> Removed:
        (values,) = decoded([blob])
        key = {name: node_column({node: values}, name)[0] for name in self._key_names}
        return Removed(take_labels(values), {name: value for name, value in key.items() if value is not None})


def _spelling(node: Removed) -> tuple[frozenset[str], str]:
    """`==` would take 1, 1.0 and true for one key."""
    return node.labels, repr(node.key)


def _is_key_shared(removed: Iterable[Removed], server: Server, scanner: Scanner) -> bool:
    """Only the id is unique. Any other key may also be that of a node that stays, whose record must stay too."""
    gone: dict[tuple[str, str], set[object]] = {}
    for node in removed:
        for name in node.key.keys() - {NODE_ID}:
            for label in node.labels:
                gone.setdefault((label, name), set()).add(key_text(node.key[name]))
    return any(
        not texts.isdisjoint(key_texts(list(scanner.keys(server, NodeSet(label), name).values())))
        for (label, name), texts in gone.items()
    )
