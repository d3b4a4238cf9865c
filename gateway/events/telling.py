"""Which records a consumer must be told of again, and their events. The topic and the change feed share it."""

from collections.abc import Iterator, Sequence
from functools import partial
from heapq import merge
from itertools import groupby
from operator import itemgetter

from gateway.relay.feed import Feed, Touched
from gateway.relay.snapshot import batches_of
from gateway.store.consumers import Place
from gateway.store.session import pages_of
from gateway.store.spool import Spool
from gateway.store.ties import Ties
from policy.contribution import LINK_ONLY
from policy.outward.events import TripleDelete, TripleInsert, ends_of, inserts_of
from policy.outward.roster import Roster
from policy.outward.shaping import Tie

PERHAPS, SEEN, UNSEEN = b"perhaps", b"seen", b"unseen"
"""What the consumer may have of a record. If several are noted, the first in this order holds."""
Due = tuple[bytes, bytes]
"""A record's id, and one of those."""
_FEW = 8


class Backlog:
    """The records that changed, and those with a link to a node that came into view or left it.

    Links have no reverse index, so finding the latter takes a search of the source. With `ties`, a new node needs none.
    """

    def __init__(self, feed: Feed, place: Place, spool: Spool, ties: Ties | None = None) -> None:
        self._graph, self._spool = feed.graph, spool
        self._moved, self._few = Roster(), list[bytes]()
        for page in pages_of(feed.touched(place)):
            types = {body[0]: body[1] for body in feed.graph.bodies([each.id for each in page])}
            notes, new, moved = [], list[bytes](), list[bytes]()
            for each in page:
                is_node, was_node = types.get(each.id), each.seen_as - {LINK_ONLY}
                if each.id in types or each.seen_as or each.was_erased:
                    notes.append((each.id, _past_of(each)))
                if not each.was_always_node if is_node else was_node:
                    (moved if was_node or each.was_erased or ties is None else new).append(each.id)
            spool.note([*notes, *((origin, UNSEEN) for _, origin in (ties.of_records(new) if ties else ()))])
            self._moved.add((record_id, "moved") for record_id in moved)
            self._few = [*self._few, *moved][: _FEW + 1]

    def changed(self, after: bytes = b"") -> Iterator[Due]:
        return (note for note in self._spool.notes() if note[0] > after)

    def due(self, after: bytes = b"", through: bytes | None = None) -> Iterator[Due]:
        """Each once, by id."""
        changed = (note for note in self.changed(after) if through is None or note[0] <= through)
        return (next(notes) for _, notes in groupby(merge(changed, self._linking(after, through)), itemgetter(0)))

    def _linking(self, after: bytes, through: bytes | None) -> Iterator[Due]:
        if self._few:
            for page in pages_of(self._graph.ids(after, through, self._few if len(self._few) <= _FEW else ())):
                bodies = self._graph.bodies(page)
                yield from sorted((body[0], UNSEEN) for body in bodies if any(map(self._moved.get, ends_of(body))))


def _past_of(touched: Touched) -> bytes:
    if touched.was_shown and not touched.was_erased:
        return SEEN
    return PERHAPS if touched.was_erased or touched.seen_as else UNSEEN


def events_of(feed: Feed, due: Sequence[Due], waiting: list[Tie]) -> list[TripleInsert | TripleDelete]:
    """In the same order. A record that the consumer neither gets now nor can have got before gives none."""
    records = list(feed.graph.governed([record_id for record_id, _ in due]))
    shown = {body[0]: body[1] for body, _, _ in records}
    ends = {end for body, _, _ in records for end in ends_of(body)} - shown.keys()
    types = shown | feed.graph.types(ends)
    inserts = {each.id: each for each in inserts_of(records, feed.place.commit, partial(map, types.get), waiting)}
    return [
        inserts.get(record_id.hex()) or delete_of(feed, record_id.hex())
        for record_id, past in due
        if record_id in shown or past != UNSEEN
    ]


def delete_of(feed: Feed, its_id: str) -> TripleDelete:
    return TripleDelete("delete", feed.place.commit, its_id, feed.alias, feed.tenant)


class Census:
    """One source in full, as it was at one commit. It reads the store when it is made, and never again."""

    def __init__(self, feed: Feed, spool: Spool, size: int) -> None:
        self._commit, self._spool, self._nodes = feed.place.commit, spool, Roster()
        self._types_of = feed.graph.with_far_ends(self._nodes.get_each)
        for page in batches_of(feed.graph.governed(), size, lambda record: record[0][-1]):
            self._nodes.add([(body[0], "node") for body, _, _ in page if body[1]])
            spool.put("records", page)

    def has_node(self, its_id: str) -> bool:
        try:
            return len(its_id) == 32 and bool(self._nodes.get(bytes.fromhex(its_id)))
        except ValueError:
            return False

    def inserts(self) -> Iterator[list[TripleInsert]]:
        for page in self._spool.pages("records"):
            waiting: list[Tie] = []
            if inserts := list(inserts_of(page, self._commit, self._types_of, waiting)):
                yield inserts
            self._spool.put("ties", waiting)

    def ties(self) -> Iterator[list[Tie]]:
        """After all of `inserts`."""
        return self._spool.pages("ties")
