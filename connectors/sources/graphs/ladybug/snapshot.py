"""The state of a database's files, which serves as its snapshot token.

Ladybug lets a reader in beside a writer, and then gives it stale or corrupt pages with no error.
"""

import os
import stat
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from connectors.sources.graphs.ladybug import refusals
from connectors.sources.graphs.ladybug.messages import Fault
from connectors.sources.local_paths import spellable

LOGS = (".wal", ".wal.checkpoint", ".shadow")
# Each checkpoint rewrites the header, which shows a write that a coarse file clock would hide.
_HEADER_BYTES = 4096


class _State(Struct, frozen=True):
    inode: int
    size: int
    times: tuple[int, int]
    header: bytes


class Snapshot:
    """Taking one opens nothing for writing and holds no lock."""

    def __init__(self, db_path: str) -> None:
        self._given = db_path
        self.path = os.path.realpath(spellable(db_path))
        self._state = self._first()
        if not self._state.size:  # Ladybug would read it as a database with no table.
            raise refusals.failed(Fault.NOT_A_DATABASE)

    def require_unchanged(self) -> None:
        with suppress(OSError):
            if self._settled() == self._state:
                return
        raise refusals.changed()

    def _first(self) -> _State:
        try:
            return self._settled()
        except OSError as error:
            refusal = refusals.unreadable(error)
        raise refusal

    def _settled(self) -> _State:
        """In this order, a writer that comes and goes between two of the steps still shows in the last."""
        path = Path(self.path)
        if not stat.S_ISREG(path.stat().st_mode):
            raise refusals.not_a_file()
        with path.open("rb", buffering=0) as file:
            if _is_locked(file.fileno()):
                raise refusals.being_written()
            if any(os.path.lexists(name + suffix) for name in {self.path, self._given} for suffix in LOGS):
                raise refusals.unmerged_log()
            found = os.fstat(file.fileno())
            return _State(found.st_ino, found.st_size, (found.st_mtime_ns, found.st_ctime_ns), file.read(_HEADER_BYTES))


def _is_locked(descriptor: int) -> bool:
    try:
        os.lockf(descriptor, os.F_TEST, 0)
    except (PermissionError, BlockingIOError):
        return True
    return False
