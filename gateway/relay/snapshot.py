"""One source in full, as it was at one commit."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from sys import intern
from typing import Any, TypeVar

from msgspec import msgpack

from gateway.relay.feed import Feed
from gateway.store.session import pages_of
from gateway.store.spool import Spool
from policy.outward.elements import Edge, Node
from policy.outward.roster import Roster
from policy.outward.shaping import Edges, Tie, shape
from policy.paging import pages_weighing

MOST_BYTES = 8 * 2**20
_Record = TypeVar("_Record")


class Snapshot:
    """It reads the store when it is made, and never again. Take all of `nodes`, then of `edges`, then `ties`."""

    def __init__(self, feed: Feed, spool: Spool, size: int) -> None:
        self._alias, self._spool, self._size = feed.alias, spool, size
        self._types, self._graph = Roster(), feed.graph
        for page in batches_of(feed.graph.bodies(), size):
            spool.put("bodies", page)

    def nodes(self) -> Iterator[list[Node]]:
        for page in self._spool.pages("bodies"):
            nodes, starts, elsewhere = shape(self._alias, page)
            for each in starts:
                self._types.add(zip(each.ids, map(intern, each.types), strict=True))
            self._spool.put("starts", starts)
            self._spool.note([(origin, msgpack.encode(link)) for _, origin, *link in elsewhere])
            self._spool.put("ties", [each[:2] for each in elsewhere])
            if nodes:
                yield nodes

    def edges(self) -> Iterator[list[Edge]]:
        edges = Edges(self._alias, self._graph.with_far_ends(self._types.get_each))
        for page in self._spool.pages("starts"):
            for starts in page:
                by_others = self._spool.notes_of(starts.ids)
                edges.add(starts.join((origin, *msgpack.decode(link)) for origin, link in by_others))
            self._spool.put("ties", edges.waiting)
            whole = len(edges.found) - len(edges.found) % self._size
            yield from pages_of(edges.found[:whole], self._size)
            edges.found, edges.waiting = edges.found[whole:], []
        if edges.found:
            yield edges.found

    def ties(self) -> Iterator[list[Tie]]:
        return self._spool.pages("ties")


def batches_of(
    records: Iterable[_Record], size: int, encoded: Callable[[Any], bytes] = itemgetter(-1)
) -> Iterator[list[_Record]]:
    """Of that many, or fewer where the records are large."""
    return pages_weighing(records, lambda record: len(encoded(record)), MOST_BYTES, size)
