"""Work that goes on after the query that began it has given up, because it is kept or cannot be interrupted."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import TypeVar

from gateway.query.limits import GRACE_SECONDS, Limits, held_up

T = TypeVar("T")
_MOST_AWAITED = 32


def in_background(name: str, work: Callable[[], T]) -> Future[T]:
    """On a thread that nobody has to wait for, not even an exit."""
    outcome = Future[T]()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name=name, daemon=True).start()
    return outcome


class Awaited:
    """Queries that may block. Each can hold a connection after it was given up, so their number is bounded."""

    def __init__(self) -> None:
        self._room = threading.Semaphore(_MOST_AWAITED)

    def in_time(self, work: Callable[[], T], limits: Limits) -> T:
        context = copy_context()

        def run() -> T:
            try:
                return context.run(work)
            finally:
                self._room.release()

        if self._room.acquire(timeout=limits.seconds_left):
            outcome = in_background("query", run)
            if wait([outcome], limits.seconds_left + GRACE_SECONDS).done:
                return outcome.result()
        raise held_up(limits.seconds)
