"""Runs the blocking actions on threads, in lanes, so that no kind of work queues behind a slower kind."""

import asyncio
import contextvars
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from gateway.following import one_view

T = TypeVar("T")
THREADS_PER_LANE = 8
EXPORTS_PER_TOKEN = 2
_Task = tuple[asyncio.Future[Any], contextvars.Context, Callable[[], object], asyncio.Semaphore]


class Lane(Enum):
    READ = auto()
    """Only reads the store, and so never waits."""
    DECIDE = auto()
    """May wait for a run's commit. A revocation must get through while sources hang."""
    INSPECT = auto()
    RUN = auto()
    SCAN = auto()
    """Reads all of a source's records in the store."""
    QUERY = auto()
    """Ends within the time limit of queries."""
    UPLOAD = auto()
    """Guards what an intake agent has pushed."""
    ERASE = auto()
    """Rebuilds the store's file. A legal hold must get through while erasures queue."""
    SIGN_IN = auto()
    """May wait for an identity provider."""


def lane_to_check(token: str) -> Lane:
    """Only a provider's token has a dot, and checking it may need the provider's keys."""
    return Lane.SIGN_IN if "." in token else Lane.READ


class Workers:
    def __init__(self) -> None:
        self._lanes = {lane: asyncio.Semaphore(THREADS_PER_LANE) for lane in Lane}
        self._idle: list[SimpleQueue[_Task]] = []
        self._exports: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def transfers_of(self, token: str) -> asyncio.Semaphore:
        """Each export takes up room on disk until it has been sent, and each pushed batch takes memory."""
        return self._exports.setdefault(token, asyncio.Semaphore(EXPORTS_PER_TOKEN))

    def has_room(self, lane: Lane) -> bool:
        return not self._lanes[lane].locked()

    async def do(self, lane: Lane, work: Callable[[], T]) -> T:
        """The work sees one view of the settings throughout. It keeps its turn even if its request gives up."""
        await (turns := self._lanes[lane]).acquire()
        try:
            inbox = self._idle.pop() if self._idle else self._new_thread()
        except RuntimeError:
            turns.release()
            raise
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        inbox.put((outcome, contextvars.copy_context(), work, turns))
        return await outcome

    def _new_thread(self) -> SimpleQueue[_Task]:
        inbox: SimpleQueue[_Task] = SimpleQueue()

        def serve() -> None:
            while True:
                _settle(*inbox.get(), lambda: self._idle.append(inbox))

        # An executor's threads are joined at exit, which a silent source could put off for minutes.
        threading.Thread(target=serve, daemon=True).start()
        return inbox


def _settle(
    outcome: asyncio.Future[T],
    context: contextvars.Context,
    work: Callable[[], T],
    turns: asyncio.Semaphore,
    rest: Callable[[], None],
) -> None:
    """The thread is offered again before the outcome is known, or the next step of a request would start another."""
    tell: Callable[[], object] = outcome.cancel
    try:
        if not outcome.cancelled():
            tell = partial(outcome.set_result, context.run(_in_one_view, work))
    except Exception as error:
        tell = partial(outcome.set_exception, error)

    def end() -> None:
        turns.release()
        if not outcome.cancelled():
            tell()

    rest()
    with suppress(RuntimeError):  # The server has stopped.
        outcome.get_loop().call_soon_threadsafe(end)


def _in_one_view(work: Callable[[], T]) -> T:
    with one_view():
        return work()
