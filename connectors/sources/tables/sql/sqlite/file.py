"""The database's file, seen from outside. It is never opened here, since closing it would drop SQLite's locks."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from connectors.sources.local_paths import spellable
from policy.errors import Code, Refusal


class DatabaseFile:
    def __init__(self, path: str) -> None:
        self.path = Path(os.path.realpath(spellable(path)))
        self._before: tuple[int, int, int] | None = None
        try:
            if stat.S_ISREG(self.path.stat().st_mode):
                return
            cause = "it is not a regular file"
        except OSError as error:
            cause = str(error.strerror).lower()
        hint = "Check `uri`. What follows `sqlite://` is the file's absolute path."
        raise Refusal(Code.SOURCE_UNAVAILABLE, f"The SQLite file cannot be read: {cause}.", hint)

    def remember(self) -> None:
        """Once the transaction has begun."""
        self._before = _state(self.path)

    def require_not_overwritten(self) -> None:
        """A copy over the file ignores every lock. Under a reader, SQLite itself writes to it only from its log."""
        before, now, log = self._before, _state(self.path), _state(Path(f"{self.path}-wal"))
        if before and now and before != now and before[0] == now[0] and not (log and log[1]):
            hint = "Nothing was stored. Run again, and replace the file by renaming a finished copy."
            raise Refusal(Code.INCOMPLETE_READ, "The SQLite file was overwritten during the read.", hint)


def _state(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns
    return None
