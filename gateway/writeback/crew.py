"""The threads that make a write-back's requests, as many at a time as its policy allows."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Empty, SimpleQueue
from typing import Generic, Self, TypeVar

from connectors.sinks.writeback.target import Target
from gateway.instance import Gateway

T = TypeVar("T")
_LOOK_SECONDS = 0.2
_LINGER_SECONDS = 0.005
GRACE_SECONDS = 3
"""Once the gateway stops, a write that is on its way gets this long to be answered."""


class Crew(Generic[T]):
    """Leaving it with requests on their way cuts those off."""

    def __init__(self, gateway: Gateway, target: Target) -> None:
        self._gateway, self._target = gateway, target
        self._pool = ThreadPoolExecutor(target.policy.concurrency, "writeback")
        self._done, self._busy = SimpleQueue[Future[T]](), 0
        self._stopping_since: float | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._busy:
            self._target.abandon()
        self._pool.shutdown(cancel_futures=True)

    def __len__(self) -> int:
        """The tasks whose results have not been taken."""
        return self._busy

    def start(self, tasks: Iterable[Callable[[], T]]) -> None:
        for task in tasks:
            self._busy += 1
            self._pool.submit(task).add_done_callback(self._done.put)

    def next_results(self) -> list[T]:
        """At least one, unless there is no task, and those that end a moment later: each batch may cost a commit."""
        results: list[T] = []
        end = 0.0
        while self._busy:
            try:
                future = self._done.get(timeout=max(end - time.monotonic(), 0) if results else _LOOK_SECONDS)
            except Empty:
                if results:
                    break
                self._heed_a_stop()
            else:
                self._busy -= 1
                end = end or time.monotonic() + _LINGER_SECONDS
                results.append(future.result())
        return results

    def _heed_a_stop(self) -> None:
        if self._gateway.is_stopping:
            self._stopping_since = self._stopping_since or time.monotonic()
            if time.monotonic() - self._stopping_since > GRACE_SECONDS:
                self._target.abandon()
