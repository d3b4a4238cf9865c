"""The process that holds one index. It ends when its socket closes."""

import gc
import os
import resource
import signal
import socket
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any, ClassVar, NamedTuple

from connectors.children import receive, send
from policy import canonical
from policy.errors import Code, Refusal
from policy.outward.elements import Changes, Edge, Node
from policy.paging import pages_of

GRACE_SECONDS = 2
"""An engine that has not given up this long after a query's deadline is ended."""
_PAGE = 256


class Found(NamedTuple):
    rows: Iterable[dict[str, Any]]
    """They may be made as they are taken, so that the work stops at the deadline. Only a fork can be killed instead."""
    columns: list[str] | None = None
    total: int | None = None


class Engine(ABC):
    forks: ClassVar[bool] = False
    """Whether each query runs in a fork, beside others, and can be killed alone. An engine with threads cannot."""

    @abstractmethod
    def add_nodes(self, nodes: Sequence[Node]) -> None:
        """Of the first load, in which every node comes before any edge."""

    def add_edges(self, edges: Sequence[Edge]) -> None:  # noqa: B027 - a search is sent none
        """Parallel edges lie next to each other, in one batch."""

    def settle(self) -> None:  # noqa: B027 - most have nothing to do
        """After the last nodes of the first load, and after its last edges."""

    @abstractmethod
    def apply(self, changes: Changes) -> None: ...

    def prepare(self, query: Any) -> None:  # noqa: B027 - most have nothing to do
        """Work on the index that this query needs. It goes on after the query's deadline, and is kept."""

    @abstractmethod
    def ask(self, query: Any, seconds: float) -> Found:
        """Raises a `Refusal`, a `TimeoutError` or a `MemoryError` if it cannot answer."""


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core file would hold records.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.disable()
    channel = socket.socket(fileno=0)
    with suppress(OSError):
        _, name, *arguments = canonical.decode(receive(channel))
        engine: Engine = resolve_name(name)(*arguments)
        while True:
            send(channel, b"")
            request, *arguments = canonical.decode(receive(channel))
            if request == "ask":
                _ask(engine, channel, *arguments)
            else:
                _keep(engine, request, arguments)
    os._exit(0)


def _keep(engine: Engine, request: str, arguments: list[Any]) -> None:
    match request:
        case "nodes":
            engine.add_nodes([Node(*each) for each in arguments[0]])
        case "edges":
            engine.add_edges([Edge(*each) for each in arguments[0]])
        case "apply":
            removed, nodes, starts, edges = arguments
            engine.apply(Changes("", removed, [Node(*each) for each in nodes], starts, [Edge(*each) for each in edges]))
        case "prepare":
            engine.prepare(*arguments)
        case "settle":
            engine.settle()
            gc.freeze()
            gc.enable()


def _ask(engine: Engine, channel: socket.socket, query: Any) -> None:
    """Each query comes with a socket of its own, which is closed already if its caller has given up."""
    _, (descriptor,), _, _ = socket.recv_fds(channel, 1, 1)
    with socket.socket(fileno=descriptor) as asker:
        if engine.forks:
            if os.fork():
                return
            channel.close()
        try:
            with suppress(OSError):
                send(asker, canonical.encode(os.getpid()))
                seconds = canonical.decode(receive(asker))
                signal.setitimer(signal.ITIMER_REAL, seconds + GRACE_SECONDS)
                send(asker, _outcome(engine, query, seconds))
            signal.setitimer(signal.ITIMER_REAL, 0)
        finally:
            if engine.forks:
                os._exit(0)


def _outcome(engine: Engine, query: Any, seconds: float) -> bytes:
    """Rows go in pages, since the gateway could not interrupt the decoding of all at once."""
    deadline = time.monotonic() + seconds
    try:
        found, pages = engine.ask(query, seconds), []
        for page in pages_of(found.rows, _PAGE):
            if time.monotonic() >= deadline:
                raise TimeoutError
            pages.append(canonical.encode(page))
        return canonical.encode(["found", pages, found.columns, found.total])
    except Refusal as refusal:
        return canonical.encode(["refused", refusal.code.name, refusal.message, refusal.hint])
    except RecursionError:
        return canonical.encode(["refused", Code.QUERY_REJECTED.name, "A value nests too deeply.", "Ask for less."])
    except (TimeoutError, MemoryError) as error:
        return canonical.encode(["time" if isinstance(error, TimeoutError) else "memory"])
