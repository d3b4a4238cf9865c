"""The change feed: the events of `kg.mutations` in pages, as one caller may see them."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import asdict, replace
from pydantic import Field

from gateway.actions.finding import require_known_source
from gateway.callers import Caller, Reach
from gateway.events import cursors
from gateway.events.cursors import Cursor, Mark
from gateway.events.sources import Overview, is_untouched
from gateway.events.telling import UNSEEN, Backlog, Due, events_of
from gateway.instance import Gateway
from gateway.readers import Source, reader_by_source
from gateway.relay.feed import Feed
from gateway.relay.snapshot import MOST_BYTES
from gateway.store import followers, outbox
from gateway.store.consumers import Place
from gateway.store.session import Session, pages_of
from gateway.store.spool import open_spool
from policy.access import Reader
from policy.declaration import Name
from policy.documents import Count, Document
from policy.keys import Keyring
from policy.outward.events import TripleDelete, TripleInsert

MOST_ENTRIES = 100_000
"""Each page goes through all of a source's entries, so beyond these a snapshot is the quicker."""
_DAY_SECONDS = 86_400
_STEP = 100


class ChangesRequest(Document):
    cursor: str | None = Field(None, max_length=16_384, description="Of the last page. With none, a snapshot comes.")
    source: Name | None = Field(None, description="Only the records of this source alias.")
    limit: Count = Field(1000, le=10_000, description="At most this many events.")
    include_quarantined: bool = Field(False, description="Also records of unknown access. This needs `custodian`.")


class Reset(Struct, frozen=True, tag_field="event", tag="RESET"):
    """Forget every record of this source, or with none of every source. A snapshot follows."""

    source_system: str | None = None
    tenant: str | None = None


class ChangePage(Struct):
    events: list[TripleInsert | TripleDelete | Reset]
    cursor: str
    """For the next request, now or later."""
    has_more: bool
    """If not, the reader has all that was committed when this page was read."""


def read_changes(gateway: Gateway, caller: Caller, request: ChangesRequest) -> ChangePage:
    caller = caller.reading(include_quarantined=request.include_quarantined)
    require_known_source(gateway, caller, request.source)
    keyring = gateway.keyring()
    given = cursors.opened(keyring, request.cursor) if request.cursor else None
    followers.follow(gateway.database, gateway.settings.outbox_max_days * _DAY_SECONDS)
    with gateway.database.read() as store:
        reading = _Reading(store, caller, keyring, request)
        reading.page.cursor = cursors.sealed(keyring, reading.go_on(given))
    return reading.page


def _rights(reader: Reader) -> list[object]:
    return [sorted(each) if isinstance(each, frozenset) else each for each in asdict(reader).values()]


def _local_rights(caller: Caller, overview: Overview, sources: list[Source]) -> Iterator[list[object]]:
    """A source is named only if a rule lists its connection, so that no other's first run changes the view."""
    for tenant in sorted({reach.tenant for reach, _ in caller.local_readers if reach.tenant and not reach.connections}):
        yield [tenant, _rights(caller.reader_in(Reach(tenant)))]
    reader_at = reader_by_source(caller, overview.scopes)
    for source in sources:
        if (reader := reader_at(source)) != caller.reader_in(Reach(source[0])):
            yield [source, _rights(reader)]


class _Reading:
    def __init__(self, store: Session, caller: Caller, keyring: Keyring, request: ChangesRequest) -> None:
        self.page, self._weight = ChangePage([], "", False), 0
        self._store, self._caller, self._keyring, self._limit = store, caller, keyring, request.limit
        overview = Overview.of(store)
        self._sources = [each for each in overview.sources_of(caller) if request.source in (None, each[1])]
        self._beside = () if request.source else None
        self._now = Mark(overview.commit, overview.expired_streams())
        reader = [*_rights(caller.reader), *_local_rights(caller, overview, self._sources)]
        # A source can leave the reach of a caller with a list of connections, and no entry tells of that.
        reach = [caller.tenant, request.source, caller.connections is not None and self._sources]
        self._view = keyring.signer("cursor").token([overview.epoch, reader, reach])

    def go_on(self, cursor: Cursor | None) -> Cursor:
        if not cursor or cursor.view != self._view or (cursor.round and cursor.round.expired != self._now.expired):
            self.page.events.append(Reset())
            cursor = Cursor(self._view, None)
        begun = cursor.round or self._now
        for source in self._sources:
            if source >= cursor.source:
                at = cursor if source == cursor.source else Cursor(self._view, cursor.since, begun, source)
                if rest := self._read(at):
                    self.page.has_more = True
                    return rest
        self.page.has_more = begun != self._now
        return Cursor(self._view, begun)

    def _read(self, at: Cursor) -> Cursor | None:
        """Where to go on, if the page is full before the source's end."""
        if self._room() <= 0:
            return at
        tenant, alias = at.source
        since = None if at.is_snapshot else at.since
        if since and since.expired == self._now.expired and is_untouched(self._store, tenant, alias, since.commit):
            return None
        feed = Feed(self._store, replace(self._caller, tenant=tenant), self._keyring, tenant, alias, self._beside)
        if not at.is_snapshot:
            place = since and Place(since.commit, expired=since.expired)
            if place and feed.continues(place):
                if not outbox.has_more(self._store, feed.source, place.commit, 0):
                    return None
                if not outbox.has_more(self._store, feed.source, place.commit, MOST_ENTRIES):
                    return self._read_changes(feed, place, at)
            self.page.events += [Reset(alias, tenant)] if at.since else []
            at = replace(at, after=b"", is_snapshot=True)
        return self._take(feed, ((record_id, UNSEEN) for record_id in feed.graph.ids(at.after)), at)

    def _read_changes(self, feed: Feed, place: Place, at: Cursor) -> Cursor | None:
        with open_spool() as spool:
            backlog = Backlog(feed, place, spool)
            # Each page searches only its own stretch of the source for links.
            through, _ = next(islice(backlog.changed(at.after), self._room(), None), (None, None))
            rest = self._take(feed, backlog.due(at.after, through), at)
        return replace(at, after=through) if through and not rest else rest

    def _take(self, feed: Feed, due: Iterator[Due], at: Cursor) -> Cursor | None:
        for step in pages_of(due, _STEP):
            for event in events_of(feed, step, []):
                if at.is_snapshot and isinstance(event, TripleDelete):
                    continue
                if self._room() <= 0:
                    return at
                self.page.events.append(event)
                self._weight += len(event.properties) + 150 * len(event.edges) if isinstance(event, TripleInsert) else 0
                at = replace(at, after=bytes.fromhex(event.id))
        return None

    def _room(self) -> int:
        return self._limit - len(self.page.events) if self._weight < MOST_BYTES else 0
