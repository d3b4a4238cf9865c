"""Lets fetching and staging go on while the run's own thread guards the page in between."""

import queue
import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from typing import TypeVar

from gateway.store.staging import ROWS_PER_STATEMENT, Staging
from policy.mapper import RowFields

T = TypeVar("T")
_BUFFERED_BYTES = 8 * 2**20


def prefetched(items: Generator[T, None, None]) -> Iterator[T]:
    """Draws one item ahead, on a thread that never holds up the exit of a failed run."""
    ahead: queue.Queue[tuple[T] | BaseException | None] = queue.Queue(1)
    abandoned = threading.Event()

    def draw() -> None:
        try:
            with closing(items):
                for item in items:
                    ahead.put((item,))
                    if abandoned.is_set():
                        return
            ahead.put(None)
        except BaseException as error:
            ahead.put(error)

    threading.Thread(target=draw, daemon=True).start()
    try:
        while drawn := ahead.get():
            if isinstance(drawn, BaseException):
                raise drawn
            yield drawn[0]
    finally:
        abandoned.set()
        with suppress(queue.Empty):
            ahead.get_nowait()


class StagingWriter:
    """Gathers rows into large statements, and keeps one of them running in the background."""

    def __init__(self, staging: Staging) -> None:
        self._staging = staging
        self._thread = ThreadPoolExecutor(1)
        self._running: Future[None] | None = None
        self._rows: list[RowFields] = []
        self._bytes = 0

    def add(self, rows: Sequence[RowFields], size: int) -> None:
        self._rows += rows
        self._bytes += size
        if self._bytes > _BUFFERED_BYTES:
            self._send(len(self._rows))
        elif len(self._rows) >= ROWS_PER_STATEMENT:
            # Statements of one size are compiled once.
            self._send(len(self._rows) - len(self._rows) % ROWS_PER_STATEMENT)

    def finish(self) -> None:
        self._send(len(self._rows))
        self._wait()

    def close(self) -> None:
        self._thread.shutdown()

    def _send(self, count: int) -> None:
        self._wait()
        self._running = self._thread.submit(self._staging.add, self._rows[:count])
        self._rows, self._bytes = self._rows[count:], 0

    def _wait(self) -> None:
        if self._running:
            self._running.result()
