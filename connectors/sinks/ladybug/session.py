"""The gateway's end of the writing process."""

import socket
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from subprocess import TimeoutExpired
from typing import Any

from msgspec import Struct, msgpack
from msgspec.structs import astuple

from connectors.children import receive, send, start
from connectors.sinks.ladybug.faults import Fault
from connectors.sinks.ladybug.pool import Pool
from policy import canonical

# pyarrow would import NumPy, which takes longer than pyarrow itself.
_PROGRAM = "import sys; sys.modules['numpy'] = None; import connectors.sinks.ladybug.worker as worker; worker.main()"
_BYTES_AHEAD = 64 * 2**20
_PARTING_SECONDS = 5


class Session:
    def __init__(self, sink: str, path: str, pool: Pool, seconds: int) -> None:
        self._path = Path(path)
        self._channel, theirs = socket.socketpair()
        self._channel.settimeout(seconds)
        self._process = start(_PROGRAM, theirs)
        self._courier = ThreadPoolExecutor(1)
        self._posted: deque[tuple[Future[Any], int]] = deque()
        self._fault: Fault | None = None
        self._may_be_open = False
        send(self._channel, canonical.encode([sink, path, *pool]))

    def has_file(self) -> bool:
        """Also true if it cannot tell, so that a folder which is not mounted never passes for an empty mirror."""
        with suppress(OSError):
            return not self._path.parent.is_dir() or self._path.is_symlink() or self._path.exists()
        return True

    def post(self, request: str, *arguments: Any) -> None:
        """Waits only if the process is far behind. A later `post` or `call` raises its failure."""
        message, posted = encoded(request, arguments), self._posted
        while posted and (posted[0][0].done() or sum(size for _, size in posted) > _BYTES_AHEAD):
            self._awaited()
        posted.append((self._courier.submit(self._exchange, message), len(message)))

    def call(self, request: str, *arguments: Any) -> Any:
        self.post(request, *arguments)
        return [self._awaited() for _ in range(len(self._posted))][-1]

    def close(self) -> None:
        """The process closes the database when its socket ends, unless it is stuck in a statement."""
        with suppress(OSError):
            self._channel.shutdown(socket.SHUT_RDWR)
        self._courier.shutdown(cancel_futures=True)
        self._channel.close()
        with suppress(TimeoutExpired):
            self._process.wait(_PARTING_SECONDS if self._may_be_open else 0)
        self._process.kill()
        self._process.wait()

    def _awaited(self) -> Any:
        result = self._posted.popleft()[0].result()
        if self._fault:
            raise self._fault.refusal()
        return result

    def _exchange(self, message: bytes) -> Any:
        """Nothing more is sent after a failure."""
        if self._fault:
            return None
        self._may_be_open = True
        try:
            send(self._channel, message)
            fault, result = canonical.decode(receive(self._channel))
        except OSError as error:
            fault, result = "LATE" if isinstance(error, TimeoutError) else "CRASHED", None
        self._fault, self._may_be_open = fault and Fault[fault], not fault
        return result


def encoded(request: str, arguments: tuple[Any, ...]) -> bytes:
    try:
        return msgpack.encode([request, *arguments])
    except (OverflowError, UnicodeEncodeError):
        return canonical.encode([request, *map(_plain, arguments)])


def _plain(argument: Any) -> Any:
    if isinstance(argument, list | tuple):
        return [astuple(each) if isinstance(each, Struct) else each for each in argument]
    return argument
