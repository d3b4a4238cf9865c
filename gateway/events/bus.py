"""`kg.mutations` for Python code in a gateway's process. It watches the store, so it sees every process's commits."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, Self

from msgspec.structs import replace

from gateway.callers import OWNER, Caller
from gateway.events.sources import Overview, is_untouched
from gateway.instance import Gateway
from gateway.logs import as_refusal, log
from gateway.readers import reader_by_source
from gateway.relay.feed import Feed
from gateway.store import followers, outbox
from gateway.store.consumers import Place
from gateway.store.session import Session
from policy.access import Reader
from policy.envelope import ChangeEnvelope

_LOOK_SECONDS = 0.02
_EXPIRY_SECONDS = 1
"""Records expire with no commit."""
_FOLLOWING_SECONDS = 3600
_LONGEST_PAUSE_SECONDS = 60


class Mutation(NamedTuple):
    event: Literal["TRIPLE_INSERT", "TRIPLE_DELETE"]
    id: bytes
    record: ChangeEnvelope | None
    """As it is now, with every link that it declares. None for a delete."""


class Update(NamedTuple):
    """What takes one source from the last update to one commit."""

    tenant: str
    source: str
    commit: int
    is_snapshot: bool
    """Then whatever came before of this source is void."""
    mutations: Iterator[Mutation]
    """Each record once. It reads the store, and only until the handler returns."""


class _State(NamedTuple):
    commit: int | None
    epoch: int
    expired: tuple[int, ...]


class Subscription:
    """Its own thread calls the handler, one update at a time. If that raises, it gets the same changes again."""

    def __init__(
        self,
        gateway: Gateway,
        caller: Caller,
        handler: Callable[[Update], object],
        settle: Callable[[int], object] = lambda _: None,
    ) -> None:
        """`settle` gets a commit once the handler has had every source up to it, and the store has been let go."""
        self.commit: int | None = None
        """The handler has had every change up to this one."""
        self._gateway, self._caller, self._handler, self._settle = gateway, caller, handler, settle
        self._keyring, self._epoch, self._state = gateway.keyring(), 0, _State(None, 0, ())
        self._places: dict[tuple[str, str], Place] = {}
        self._readers: dict[tuple[str, str], Reader] = {}
        self._turn, self._closed = threading.Lock(), threading.Event()
        self._looked_at, self._handling = 0.0, 0
        followers.follow(gateway.database, _FOLLOWING_SECONDS)
        self._thread = threading.Thread(target=self._keep, name="subscription", daemon=True)
        self._thread.start()

    def catch_up(self) -> None:
        """Returns once the handler has had every commit made before this call. What the handler raises comes out."""
        self._look(for_expiry=True)

    def has_seen(self, overview: Overview) -> bool:
        """Whether there is nothing to catch up on."""
        return _state_of(overview) == self._state

    def close(self) -> None:
        """It waits for a handler that is at work, unless that is who calls."""
        self._closed.set()
        if threading.get_ident() != self._handling:
            self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _keep(self) -> None:
        pause, failures = 0.0, 0
        while not self._closed.wait(pause):
            try:
                is_late = time.monotonic() - self._looked_at >= _EXPIRY_SECONDS
                self._look(for_expiry=is_late)
                if is_late:
                    followers.follow(self._gateway.database, _FOLLOWING_SECONDS)
                    self._looked_at = time.monotonic()
                pause, failures = _LOOK_SECONDS, 0
            except Exception as error:
                log.warning("subscriber_failed", **as_refusal(error).fields())
                pause, failures = min(0.1 * 2 ** min(failures, 10), _LONGEST_PAUSE_SECONDS), failures + 1

    def _look(self, *, for_expiry: bool) -> None:
        if threading.get_ident() == self._handling:
            raise RuntimeError("A handler cannot wait for its own subscription.")
        with self._turn:
            try:
                with self._gateway.database.read() as store:
                    commit = store.counter("commit")
                    if self._closed.is_set() or (commit == self.commit and not for_expiry):
                        return
                    if (state := _state_of(overview := Overview.of(store))) == self._state:
                        return
                    self._handling = threading.get_ident()
                    self._tell(store, overview, has_expiry=state.expired != self._state.expired)
                self._settle(commit)
            finally:
                self._handling = 0
            self.commit, self._state = commit, state

    def _tell(self, store: Session, overview: Overview, *, has_expiry: bool) -> None:
        commit, epoch = overview.commit, overview.epoch
        if epoch != self._epoch:
            self._places = {source: replace(place, is_loaded=False) for source, place in self._places.items()}
            self._keyring, self._epoch = self._gateway.keyring(), epoch
        sources = overview.sources_of(self._caller)
        for gone in self._places.keys() - set(sources):
            self._handler(Update(*gone, commit, True, iter(())))
            del self._places[gone]
        reader_at = reader_by_source(self._caller, overview.scopes)
        for tenant, alias in sources:
            # A rule that lists connections stops or starts to cover a source with no entry that tells of it.
            reader = reader_at((tenant, alias))
            if (place := self._places.get((tenant, alias))) and reader != self._readers[tenant, alias]:
                place = self._places[tenant, alias] = replace(place, is_loaded=False)
            self._readers[tenant, alias] = reader
            if place and place.is_loaded and not has_expiry and is_untouched(store, tenant, alias, place.commit):
                continue
            feed = Feed(store, replace(self._caller, tenant=tenant), self._keyring, tenant, alias)
            if not (place and feed.continues(place)):
                # A handler that fails may have taken part of it.
                self._places[tenant, alias] = replace(feed.place, is_loaded=False)
                everything = (Mutation("TRIPLE_INSERT", record.id, record) for record in feed.graph.records())
                self._hand_over(Update(tenant, alias, commit, True, everything))
            elif outbox.has_more(store, feed.source, place.commit, 0):
                self._hand_over(Update(tenant, alias, commit, False, _mutations(feed, place)))
            self._places[tenant, alias] = feed.place

    def _hand_over(self, update: Update) -> None:
        is_open = True

        def checked() -> Iterator[Mutation]:
            while is_open:
                if (mutation := next(update.mutations, None)) is None:
                    return
                yield mutation
            raise RuntimeError("An update's mutations can be read only until its handler returns.")

        try:
            self._handler(update._replace(mutations=checked()))
        finally:
            is_open = False


def subscribe(
    gateway: Gateway, handler: Callable[[Update], object], caller: Caller = OWNER, *, include_quarantined: bool = False
) -> Subscription:
    """The handler first gets a snapshot of each source that the caller may see, and then what changes."""
    return Subscription(gateway, caller.reading(include_quarantined=include_quarantined), handler)


def _state_of(overview: Overview) -> _State:
    return _State(overview.commit, overview.epoch, overview.expired_streams())


def _mutations(feed: Feed, place: Place) -> Iterator[Mutation]:
    for touched, record in feed.changes(place):
        yield Mutation("TRIPLE_INSERT" if record else "TRIPLE_DELETE", touched.id, record)
