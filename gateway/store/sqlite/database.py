"""Opens the SQLite file, and keeps its locks beside it."""

import fcntl
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

from gateway.store.database import WRITE_WAIT_SECONDS, Database, lock_is_taken
from gateway.store.sqlite.session import SqliteSession
from policy.errors import Code, Refusal

# Smaller pages make a large commit wait for the disk, and larger ones slow the reads that go by id.
_PRAGMAS = ("page_size = 32768", "journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")


class SqliteDatabase(Database):
    engine = "sqlite"

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        with coded_errors():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)

    @contextmanager
    def lock(self, name: str) -> Iterator[Callable[[], bool]]:
        folder = self.path.with_name("locks")
        with coded_errors():
            folder.mkdir(mode=0o700, exist_ok=True)
            file = (folder / name).open("w")
        with file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise lock_is_taken() from None
            yield lambda: True

    @contextmanager
    def migrating(self, revision: str = "head") -> Iterator[tuple[SqliteSession, Callable[[], None]]]:
        from gateway.store.migrations import migrator

        with (
            coded_errors(),
            closing(self._connect()) as connection,
            migrator("sqlite://", connection) as upgrade,
            (store := SqliteSession(connection)).transaction(locked=True),
        ):
            yield store, lambda: upgrade(revision)

    def copy_to(self, path: Path) -> None:
        with coded_errors(), closing(self._connect()) as store, closing(sqlite3.connect(path)) as copy:
            store.backup(copy)

    def is_damaged(self) -> bool:
        with coded_errors():
            try:
                with closing(self._open()) as store:
                    return bool(store.value("PRAGMA quick_check(1)") != "ok")
            except sqlite3.DatabaseError as error:
                if not error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                    raise
                return True

    def set_aside(self, path: Path) -> None:
        """Leaves an empty file in its place. The log goes first, or it would be played into the new store."""
        with coded_errors():
            for ending in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    shutil.move(f"{self.path}{ending}", f"{path}{ending}")
            self.path.touch(mode=0o600)

    def shrink(self) -> None:
        """Gives the room of dropped tables back, if it can."""
        with suppress(sqlite3.Error), closing(self._open()) as store:
            store.run("VACUUM")
            store.empty_log()

    def _open(self) -> SqliteSession:
        opened = self._file()
        return SqliteSession(self._connect(), lambda: self._file() == opened)

    def _file(self) -> tuple[int, int] | None:
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_dev, found.st_ino

    def _coded_errors(self) -> AbstractContextManager[None]:
        return coded_errors()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.absolute().as_uri()}?mode=rw",
            uri=True,
            timeout=WRITE_WAIT_SECONDS,
            detect_types=sqlite3.PARSE_DECLTYPES,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection


@contextmanager
def coded_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, PermissionError, FileExistsError, NotADirectoryError) as error:
        name = getattr(error, "sqlite_errorname", type(error).__name__)
        raise Refusal(Code.STORE_UNAVAILABLE, f"The store could not be used ({name}).") from None
