"""The gateway's end of one index's process. It watches the clock and the memory, which an engine may not."""

import socket
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from selectors import EVENT_READ, DefaultSelector
from typing import Any

import psutil

from connectors.children import receive, send, start
from connectors.sinks.ladybug.session import encoded
from gateway.query.engines.worker import Found
from gateway.query.limits import MIB, Limits
from gateway.query.route import Mark
from gateway.query.rows import Row, Rows
from policy import canonical
from policy.errors import Code, Refusal

_PROGRAM = "from gateway.query.engines.worker import main; main()"
_LOOK_SECONDS = 0.01


class Lost(Exception):
    """The process ended for a reason that is not this query's."""


class Index:
    def __init__(self, engine: str, arguments: Iterable[Any], most_bytes: int) -> None:
        self.mark: Mark | None = None
        """Of all that has been posted."""
        self.askers = 0
        self.is_too_large = self.is_closed = self._has_run = False
        self._most_bytes, self._commit = most_bytes, 0
        self._channel, theirs = socket.socketpair()
        self._child = start(_PROGRAM, theirs)
        self._process = psutil.Process(self._child.pid)
        self._courier = ThreadPoolExecutor(1, "index")
        self.post("open", engine, *arguments)

    @property
    def size(self) -> int:
        return _size(self._process)

    @property
    def is_alive(self) -> bool:
        return not self.is_closed and self._child.poll() is None

    def post(self, request: str, *arguments: Any) -> None:
        """It never waits, so that a slow engine holds up no commit."""
        self._submit(self._exchange, encoded(request, arguments))

    def reach(self, mark: Mark) -> None:
        self.mark = mark
        self._submit(setattr, self, "_commit", mark.commit)

    def ask(self, query: Any, limits: Limits) -> tuple[Found, int]:
        """Also gives the commit that the answer reflects."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self.post("prepare", query)
            commits: list[int] = []
            watch = partial(self._watch_abandoned, ours, limits.memory_bytes)
            handed = self._submit(self._hand_over, encoded("ask", (query,)), theirs, commits, watch)
            try:
                runner = self._runner(ours, limits)
            finally:
                handed.cancel()
            theirs.close()
            self._has_run = True
            outcome = self._outcome(ours, runner, limits)
        match canonical.decode(outcome):
            case "found", pages, columns, total:
                return Found(_rows(pages, columns, limits), columns, total), commits[0]
            case "refused", code, message, hint:
                raise Refusal(Code[code], message, hint)
            case ("time",):
                raise limits.out_of_time()
        raise limits.out_of_memory()

    def close(self) -> None:
        """A fork of it is killed by the thread that waits for its answer."""
        self.is_closed = True
        self._child.kill()
        self._courier.shutdown(cancel_futures=True)
        self._child.wait()
        self._channel.close()

    def _submit(self, job: Callable[..., None], *arguments: Any) -> Future[None]:
        try:
            return self._courier.submit(job, *arguments)
        except RuntimeError:
            raise Lost from None

    def _exchange(self, message: bytes) -> None:
        def check() -> None:
            if self.size > self._most_bytes:
                self.is_too_large = not self._has_run  # What queries leave behind goes with a new start.
                self._child.kill()

        with suppress(OSError):
            send(self._channel, message)
            _await(self._channel, check)
            receive(self._channel)
            check()

    def _hand_over(
        self, message: bytes, theirs: socket.socket, commits: list[int], watch: Callable[[int], None]
    ) -> None:
        commits.append(self._commit)
        check = partial(watch, self.size)
        with suppress(OSError), theirs.dup() as passed:
            send(self._channel, message)
            socket.send_fds(self._channel, [b"."], [passed.fileno()])
            passed.close()
            _await(self._channel, check)
            receive(self._channel)

    def _watch_abandoned(self, asker: socket.socket, memory_bytes: int, size_before: int) -> None:
        """An engine that does not fork may work on after its caller, who watched it, has given up."""
        if asker.fileno() < 0 and self.size > size_before + memory_bytes:
            self._child.kill()

    def _runner(self, asker: socket.socket, limits: Limits) -> psutil.Process:
        """Waits until the index is ready, and gives the process that will run the query."""

        def check() -> None:
            if self.is_too_large:
                raise self.too_large()
            if not self.is_alive:
                raise Lost
            if not limits.seconds_left:
                raise not_ready(limits)

        _await(asker, check)
        try:
            return psutil.Process(canonical.decode(receive(asker)))
        except (OSError, psutil.Error):
            raise Lost from None

    def _outcome(self, asker: socket.socket, runner: psutil.Process, limits: Limits) -> bytes:
        # A fork starts without the pages of its libraries, which are not the query's.
        ceiling, is_fork = max(_size(runner), self.size) + limits.memory_bytes, runner.pid != self._process.pid

        def check() -> None:
            if self.is_closed:
                raise Lost
            limits.check()
            if _size(runner) > ceiling:
                _kill(runner)
                raise limits.out_of_memory()

        try:
            send(asker, canonical.encode(limits.seconds_left))
            _await(asker, check)
            return receive(asker)
        except OSError:
            check()
            hint = "Simplify the query, and check that the machine has free memory."
            raise Refusal(Code.QUERY_REJECTED, "The engine crashed or was killed during the query.", hint) from None
        finally:
            if is_fork:
                _kill(runner)

    def too_large(self) -> Refusal:
        message = f"The index of what you may see needs more than {self._most_bytes // MIB:,} MiB."
        return Refusal(Code.BUDGET_EXCEEDED, message, "Raise GRAPHWARDEN_QUERY_INDEX_MIB, or query a mirror.")


def not_ready(limits: Limits) -> Refusal:
    message = f"The index was still being built, or busy, after {limits.seconds:g} seconds."
    hint = "A running gateway goes on building it, so ask again. Or raise GRAPHWARDEN_QUERY_SECONDS."
    return Refusal(Code.BUDGET_EXCEEDED, message, hint)


def _rows(pages: list[bytes], columns: list[str] | None, limits: Limits) -> Iterator[Row]:
    counted = Rows(limits, None)
    for page in pages:
        rows = counted.of_values(canonical.decode(page))
        yield from ({name: row[name] for name in columns} for row in rows) if columns else rows


def _await(channel: socket.socket, check: Callable[[], None]) -> None:
    with DefaultSelector() as selector:
        selector.register(channel, EVENT_READ)
        while not selector.select(_LOOK_SECONDS):
            check()


def _size(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:
        return 0


def _kill(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        process.kill()
