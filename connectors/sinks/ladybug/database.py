"""The open database. One process may write it, and nobody else should have it open meanwhile."""

import fcntl
import os
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import ladybug

from connectors.sinks.ladybug.faults import Fault, Stopped, fault_of
from connectors.sinks.ladybug.pool import Pool
from connectors.sinks.ladybug.statements import THREADS, Statements
from connectors.sources.graphs.ladybug.snapshot import LOGS

_PATIENCE_SECONDS = 2
_LOOK_SECONDS = 0.05
# By default it reserves 8 TiB of addresses, which a container may refuse.
_LEAST_ROOM = 2**38
# Each thread of a COPY takes 1 MiB of the pool or more for each column, however few the rows are.
_COLUMNS_IN_THREADS = 256


class Database(Statements):
    def __init__(self, path: Path, pool: Pool, on_open: Callable[[], None], *, to_write: bool) -> None:
        """If `on_open` raises, the file is closed again."""
        self._path, self._on_open, self._to_write = path, on_open, to_write
        self._pool, self._pool_bytes, self._widest = pool, pool.least_bytes, 1
        require_usable(path)
        super().__init__(self._open())

    def make_room(self, columns: int) -> None:
        """For a table that wide. A pool cannot grow while the file is open, so this is never inside a transaction."""
        self._widest = max(self._widest, columns)
        if (pool_bytes := self._pool.bytes_for(self._widest)) > self._pool_bytes:
            self.close()
            self._pool_bytes = pool_bytes
            self._connection = self._open()
        self._connection.set_max_threads_for_exec(max(1, min(THREADS, _COLUMNS_IN_THREADS // self._widest)))

    def close(self) -> None:
        self._opened.close()

    def _open(self) -> ladybug.Connection:
        """Waits a moment for another process to let go, which may be that of a gateway that was just killed."""
        path, give_up = self._path, time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                with ExitStack() as opened:
                    connection = _connected(opened, path, self._pool_bytes, self._to_write or has_log(path))
                    self._on_open()
                    self._opened = opened.pop_all()
                    return connection
            except (Stopped, RuntimeError) as error:
                if fault_of(error) is not Fault.IN_USE or time.monotonic() > give_up:
                    raise
            time.sleep(_LOOK_SECONDS)


def require_usable(path: Path) -> None:
    if not path.parent.is_dir():
        raise Stopped(Fault.NO_FOLDER)
    if path.exists() and not path.is_file():
        raise Stopped(Fault.NOT_A_FILE)
    if not all(os.access(each, os.R_OK | os.W_OK) for each in (path, path.parent) if each.exists()):
        raise Stopped(Fault.DENIED)


def has_log(path: Path) -> bool:
    """As a killed writer leaves. Only a writer can replay every kind."""
    return any(os.path.lexists(f"{path}{suffix}") for suffix in LOGS)


def _connected(opened: ExitStack, path: Path, pool_bytes: int, to_write: bool) -> ladybug.Connection:
    if to_write:
        _require_no_reader(path)
    size = path.stat().st_size if path.exists() else 0
    database = ladybug.Database(
        path,
        read_only=not to_write,
        buffer_pool_size=pool_bytes,
        max_num_threads=THREADS,
        max_db_size=max(_LEAST_ROOM, 2 ** (4 * size + pool_bytes).bit_length()),
    )
    opened.callback(database.close)
    if not to_write:
        _keep_writers_out(opened, path)
    return opened.enter_context(closing(ladybug.Connection(database)))


def _require_no_reader(path: Path) -> None:
    """A reader takes no lock, and would get corrupt pages. Linux grants a lease only on a file that nobody has open."""
    if request := getattr(fcntl, "F_SETLEASE", None):
        # It is refused for another reason on a file that is not ours, or on a file system that has no leases.
        with suppress(OSError), path.open("rb") as file:
            try:
                fcntl.fcntl(file, request, fcntl.F_WRLCK)
            except BlockingIOError:
                raise Stopped(Fault.IN_USE) from None


def _keep_writers_out(opened: ExitStack, path: Path) -> None:
    try:
        fcntl.lockf(opened.enter_context(path.open("rb")), fcntl.LOCK_SH | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise Stopped(Fault.IN_USE) from None
