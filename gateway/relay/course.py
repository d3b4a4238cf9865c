"""One consumer's turn: its lease, its position, and the checks that come before each batch."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from gateway.callers import OWNER
from gateway.clearances import Cleared, OpenSink, open_declared_sink, require_cleared
from gateway.instance import Gateway
from gateway.relay.feed import Feed
from gateway.store import consumers, outbox
from gateway.store.consumers import Place, Position
from gateway.store.session import Session
from policy.errors import Code, Refusal

PATIENCE_SECONDS = 60
_LOOK_SECONDS = 0.1


class OvertakenError(Exception):
    """What was read holds records that have been erased or have expired since, so no more of it may leave."""


class Course:
    def __init__(self, gateway: Gateway, opened: OpenSink, stands: Callable[[], bool]) -> None:
        self.gateway, self.opened, self.name, self._stands = gateway, opened, opened.name, stands
        self.on_batch: Callable[[int], None] = lambda _: None
        """Told how many records are about to leave. It may end the delivery with a `Refusal`."""
        with gateway.database.read() as store:
            self.position = consumers.position_of(store, self.name)

    def cleared(self, store: Session) -> Cleared:
        return require_cleared(store, self.opened, self.gateway.settings.approval_rules)

    @contextmanager
    def feed(self, alias: str) -> Iterator[Feed]:
        with self.gateway.database.read() as store:
            cleared = self.cleared(store)
            yield Feed(store, cleared.caller, self.opened.keyring, cleared.policy.tenant, alias, cleared.policy.sources)

    def require_turn(self) -> None:
        self.gateway.require_running()
        if not self._stands():
            raise Refusal(Code.RUN_SUPERSEDED, "The delivery lost its lease.")

    def require_at(self, store: Session) -> None:
        consumers.require_at(store, self.name, self.position)

    def require_current(self, feed: Feed, records: int = 0) -> None:
        """That what the feed gave may still leave."""
        self.on_batch(records)
        self.require_turn()
        with self.gateway.database.read() as store:
            self.cleared(store)
            self.require_at(store)
            if outbox.has_removal(store, feed.source, feed.place.commit):
                raise OvertakenError

    def move(self, position: Position) -> None:
        if position != self.position:
            with self.gateway.database.write() as store:
                consumers.move(store, self.name, self.position, position)
            self.position = position

    def place(self, alias: str) -> Place | None:
        return self.position.places.get(alias) if self.position else None

    def move_in(self, alias: str, place: Place | None) -> None:
        self.move((self.position or start_of(self.opened)).at(alias, place))


@contextmanager
def open_course(gateway: Gateway, name: str, patience: float = PATIENCE_SECONDS) -> Iterator[Course]:
    """Waits that many seconds for another delivery to the same sink to end."""
    gateway.sink(name, OWNER)
    with (
        turn_at(gateway, f"sink.{name}", patience, f"A delivery to `{name}` is in progress.") as stands,
        open_declared_sink(gateway, OWNER, name) as opened,
    ):
        yield Course(gateway, opened, stands)


@contextmanager
def turn_at(
    gateway: Gateway, lock: str, patience: float, busy: str, hint: str | None = None
) -> Iterator[Callable[[], bool]]:
    """The store's lock of that name, once it is free. It yields a way to ask whether it still stands."""
    deadline = time.monotonic() + patience
    with ExitStack() as held:
        while True:
            try:
                stands = held.enter_context(gateway.database.alone(lock, busy, hint))
                break
            except Refusal as refusal:
                if refusal.code is not Code.RUN_IN_PROGRESS or time.monotonic() >= deadline or gateway.is_stopping:
                    raise
            time.sleep(_LOOK_SECONDS)
        yield stands


def start_of(opened: OpenSink) -> Position:
    terms = {key: value for key, value in opened.policy.terms.items() if key != "sources"}
    reach = opened.keyring.signer("approval").digest(("reach", terms))
    return Position(opened.policy.tenant, opened.target_digest, reach, is_swept=False)


def is_under(position: Position | None, opened: OpenSink) -> bool:
    """Whether all that it holds was sent to this target, under this clearance or one with other sources."""
    start = start_of(opened)
    return bool(position and position.is_swept and (position.target, position.reach) == (start.target, start.reach))
