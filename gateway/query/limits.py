"""What one query may spend."""

import sys
import time
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import chain
from typing import Self, TypeVar

from gateway.query.request import QueryRequest
from gateway.query.settings import QuerySettings
from gateway.store.session import pages_of
from policy.errors import Code, Refusal

T = TypeVar("T")
MIB = 2**20
GRACE_SECONDS = 1
"""A query that has not ended itself this long after its deadline is waiting for something, and is given up."""
_DAY_SECONDS = 86_400


class Limits:
    """A request may lower them, and never raise them."""

    def __init__(self, settings: QuerySettings, request: QueryRequest, since: float | None = None) -> None:
        """`since` is the monotonic time at which the query arrived, if it has waited."""
        if request.limit > settings.query_rows:
            hint = "Ask for pages with `offset`, or raise GRAPHWARDEN_QUERY_ROWS."
            raise Refusal(Code.INVALID_REQUEST, f"`limit` may be at most {settings.query_rows}.", hint)
        self.seconds = seconds_for(settings, request)
        self.memory_bytes = settings.query_memory_mib * MIB
        self._deadline, self._held = (since or time.monotonic()) + self.seconds, 0

    def lifted(self) -> Self:
        """For reading the graph into an index, which has a limit of its own and outlasts the query."""
        lifted = copy(self)
        lifted._deadline, lifted.memory_bytes = time.monotonic() + _DAY_SECONDS, sys.maxsize
        return lifted

    @property
    def seconds_left(self) -> float:
        return max(self._deadline - time.monotonic(), 0)

    def check(self) -> None:
        if time.monotonic() >= self._deadline:
            raise self.out_of_time()

    def timed(self, items: Iterable[T], every: int = 256) -> Iterator[T]:
        def pages() -> Iterator[list[T]]:
            for page in pages_of(items, every):
                self.check()
                yield page

        return chain.from_iterable(pages())

    def hold(self, size: int) -> None:
        """Counts bytes that the query keeps until it ends. Nothing that is hidden from its caller may count."""
        self.require_room(size)
        self._held += size

    def require_room(self, size: int) -> None:
        """For bytes that are needed only for a while."""
        if self._held + size > self.memory_bytes:
            raise self.out_of_memory()

    def out_of_time(self) -> Refusal:
        hint = "Narrow the query, or raise its `timeout_seconds` and GRAPHWARDEN_QUERY_SECONDS."
        return Refusal(Code.BUDGET_EXCEEDED, f"The query did not end within {self.seconds:g} seconds.", hint)

    def out_of_memory(self) -> Refusal:
        hint = "Narrow the query, ask for fewer rows, or raise GRAPHWARDEN_QUERY_MEMORY_MIB."
        return Refusal(Code.BUDGET_EXCEEDED, f"The query needs more than {self.memory_bytes // MIB} MiB.", hint)


def seconds_for(settings: QuerySettings, request: QueryRequest) -> float:
    return min(settings.query_seconds, request.timeout_seconds or settings.query_seconds)


def held_up(seconds: float) -> Refusal:
    hint = (
        "Ask again: the gateway or its store was busy, or the store did not answer. "
        "If it goes on, check the store, or narrow the query."
    )
    return Refusal(Code.BUDGET_EXCEEDED, f"The query did not end within {seconds:g} seconds.", hint)
