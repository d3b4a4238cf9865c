"""Opens the SQLite store, brings it to this release's format, and hands out transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, select, update
from sqlalchemy.exc import DBAPIError

from gateway.store import tables
from policy.errors import Code, Refusal

# A control write waits this long for a run's final merge.
_WRITE_WAIT_SECONDS = 900
_READER_WAIT_SECONDS = 2
_PRAGMAS = ("page_size = 16384", "journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")


class Database:
    def __init__(self, path: Path) -> None:
        # Transactions are begun by hand below, since the driver would not take the write lock up front.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _WRITE_WAIT_SECONDS, "isolation_level": None},
            hide_parameters=True,
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _configure)
        with _coded_errors():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        self._migrate()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent view, which never waits for a writer."""
        with _coded_errors(), self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with _coded_errors(), self._engine.connect() as connection, exclusively(connection):
            yield connection

    @contextmanager
    def scratch(self) -> Iterator[Connection]:
        """A connection that is closed afterwards, and takes its temporary tables with it."""
        with _coded_errors(), self._engine.connect() as connection:
            connection.detach()
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        with self.read() as connection:
            if _revision(connection) == tables.REVISION:
                return
        from alembic import command, config

        with self.write() as connection:
            if _revision(connection) > tables.REVISION:
                raise Refusal(Code.STORE_TOO_NEW, "The store was written by a newer release, and was left as it is.")
            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", "gateway.store:migrations")
            command.upgrade(settings, "head")


@contextmanager
def exclusively(connection: Connection) -> Iterator[None]:
    """One transaction under the write lock. It is rolled back if the block raises."""
    connection.commit()
    with connection.begin():
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield


def empty_log(connection: Connection) -> None:
    """Overwritten values stay in the write-ahead log until it is cut. A long read can put that off."""
    with suppress(DBAPIError):
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_READER_WAIT_SECONDS * 1000}")
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def counter(connection: Connection, name: str) -> int:
    return int(connection.scalars(select(tables.counters.c.value).filter_by(name=name)).one())


def advance(connection: Connection, name: str, by: int = 1) -> int:
    """The counter's new value. The update locks its row, so numbers are handed out in commit order."""
    connection.execute(update(tables.counters).filter_by(name=name).values(value=tables.counters.c.value + by))
    return counter(connection, name)


def _revision(connection: Connection) -> str:
    if not connection.dialect.has_table(connection, "alembic_version"):
        return ""
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or "")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def _coded_errors() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, PermissionError, FileExistsError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        name = getattr(cause, "sqlite_errorname", type(cause).__name__)
        raise Refusal(Code.STORE_UNAVAILABLE, f"The store could not be used ({name}).") from None
