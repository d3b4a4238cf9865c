"""Opens the SQLite store, brings it to this release's format, and hands out transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gateway.store.session import Session
from policy.errors import Code, Refusal

REVISION = "0001"
# A control write waits this long for a run's final merge.
_WRITE_WAIT_SECONDS = 900
_READER_WAIT_SECONDS = 2
_PRAGMAS = ("page_size = 16384", "journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._idle: list[Session] = []
        with _coded_errors():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        self._migrate()

    @contextmanager
    def read(self) -> Iterator[Session]:
        """One consistent view, which never waits for a writer."""
        with self._session() as session, session.transaction(locked=False):
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._session() as session, session.transaction(locked=True):
            yield session

    @contextmanager
    def scratch(self) -> Iterator[Session]:
        """A session that is closed afterwards, and takes its temporary tables with it."""
        with _coded_errors(), closing(Session(self._connect())) as session:
            yield session

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _session(self) -> Iterator[Session]:
        """One that saw an error is closed, since a query of its may have been left half read."""
        with _coded_errors():
            try:
                session = self._idle.pop()
            except IndexError:
                session = Session(self._connect())
            try:
                yield session
            except BaseException:
                session.close()
                raise
            self._idle.append(session)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._path,
            timeout=_WRITE_WAIT_SECONDS,
            detect_types=sqlite3.PARSE_DECLTYPES,
            isolation_level=None,
            check_same_thread=False,
        )
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _migrate(self) -> None:
        with self.read() as session:
            is_versioned = session.row("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'")
            revision = (is_versioned and session.value("SELECT version_num FROM alembic_version")) or ""
        if revision > REVISION:
            raise Refusal(Code.STORE_TOO_NEW, "The store was written by a newer release, and was left as it is.")
        if revision < REVISION:
            from gateway.store.migrations import upgrade

            with _coded_errors():
                upgrade(self._connect)


def empty_log(session: Session) -> None:
    """Overwritten values stay in the write-ahead log until it is cut. A long read can put that off."""
    with suppress(sqlite3.Error):
        session.row(f"PRAGMA busy_timeout = {_READER_WAIT_SECONDS * 1000}")
        session.row("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def _coded_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, PermissionError, FileExistsError, NotADirectoryError) as error:
        name = getattr(error, "sqlite_errorname", type(error).__name__)
        raise Refusal(Code.STORE_UNAVAILABLE, f"The store could not be used ({name}).") from None
