"""Runs the blocking actions on threads, in lanes, so that no kind of work queues behind a slower kind."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from typing import TypeVar

T = TypeVar("T")
THREADS_PER_LANE = 8
EXPORTS_PER_TOKEN = 2


class Lane(Enum):
    READ = auto()
    """Only reads the store, and so never waits."""
    DECIDE = auto()
    """May wait for a run's commit. A revocation must get through while sources hang."""
    INSPECT = auto()
    RUN = auto()
    SCAN = auto()
    """Reads all of a source's records in the store."""
    ERASE = auto()
    """Rebuilds the store's file. A legal hold must get through while erasures queue."""


class Workers:
    def __init__(self) -> None:
        self._lanes = {lane: asyncio.Semaphore(THREADS_PER_LANE) for lane in Lane}
        self.exports: defaultdict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(EXPORTS_PER_TOKEN))
        """By token. Each export takes up room on disk until it has been sent."""
        self.expiring = asyncio.Lock()
        """A run waits for this. Expiry takes a connection's lock, which would get the run refused."""

    async def do(self, lane: Lane, work: Callable[[], T]) -> T:
        outcome: Future[T] = Future()
        async with self._lanes[lane]:
            if lane is Lane.RUN:
                async with self.expiring:
                    pass
            # An executor's threads are joined at exit, which a silent source could put off for minutes.
            threading.Thread(target=_settle, args=(outcome, work), daemon=True).start()
            return await asyncio.wrap_future(outcome)


def _settle(outcome: Future[T], work: Callable[[], T]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)
