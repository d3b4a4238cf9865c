"""Connections for several threads, each of which needs one to itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, Protocol, TypeVar


class _Connection(Protocol):
    def close(self) -> None: ...


T = TypeVar("T", bound=_Connection)


class Connections(Generic[T]):
    """It makes the first at once, so that a bad address is refused when the sink is opened."""

    def __init__(self, connect: Callable[[], T]) -> None:
        self._connect, self._idle = connect, [connect()]

    @contextmanager
    def lent(self) -> Iterator[T]:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = self._connect()
        try:
            yield connection
        finally:
            self._idle.append(connection)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
