"""One connection to the store.

Statements are plain SQL with named parameters. SQLAlchemy is loaded only to migrate: importing it and compiling
its expressions would add a third of a second to every command.
"""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

sqlite3.register_adapter(datetime, lambda instant: f"{instant.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}")
sqlite3.register_converter("DATETIME", lambda text: datetime.fromisoformat(text.decode()).replace(tzinfo=UTC))
sqlite3.register_converter("BOOLEAN", lambda digit: digit == b"1")


class Session:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def rows(self, query: str, /, **values: object) -> Iterator[Any]:
        return self._connection.execute(query, values)

    def row(self, query: str, /, **values: object) -> Any:
        """The only row, or None."""
        return next(iter(list(self.rows(query, **values))), None)

    def value(self, query: str, /, **values: object) -> Any:
        return (self.row(query, **values) or [None])[0]

    def run(self, statement: str, /, **values: object) -> int:
        """How many rows it changed."""
        return self._connection.execute(statement, values).rowcount

    def run_each(self, statement: str, rows: Iterable[tuple[object, ...]]) -> int:
        with self.together():
            return self._connection.executemany(statement, rows).rowcount

    def define(self, name: str, arguments: int, function: Callable[..., bytes | int]) -> None:
        """For this session's statements to call."""
        self._connection.create_function(name, arguments, function)

    def insert(self, table: str, row: Mapping[str, object]) -> None:
        self.run(f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", **row)

    @contextmanager
    def transaction(self, *, locked: bool) -> Iterator[None]:
        """Rolled back if the block raises. With `locked`, it takes the store's write lock first."""
        self.run("BEGIN IMMEDIATE" if locked else "BEGIN")
        with self._connection:
            yield

    def together(self) -> AbstractContextManager[None]:
        """For many small writes to temporary tables. Each commit there walks every page in the cache."""
        return nullcontext() if self._connection.in_transaction else self.transaction(locked=False)

    @contextmanager
    def waiting_at_most(self, seconds: int) -> Iterator[None]:
        usual = self.value("PRAGMA busy_timeout")
        self.row(f"PRAGMA busy_timeout = {seconds * 1000:d}")
        try:
            yield
        finally:
            self.row(f"PRAGMA busy_timeout = {usual:d}")

    def start_flushing(self) -> None:
        """Sends what the open transaction has logged so far to the disk, so that its commit waits for less."""
        log = Path(self.value("SELECT file || '-wal' FROM pragma_database_list WHERE name = 'main'"))
        threading.Thread(target=_flush, args=(log,), daemon=True).start()

    def counter(self, name: str) -> int:
        return int(self.value("SELECT value FROM counters WHERE name = :name", name=name))

    def advance(self, name: str) -> int:
        """The counter's new value. The update locks its row, so numbers are handed out in commit order."""
        self.run("UPDATE counters SET value = value + 1 WHERE name = :name", name=name)
        return self.counter(name)

    def close(self) -> None:
        self._connection.close()


def _flush(log: Path) -> None:
    # SQLite keeps no lock on this file that closing it could drop, and its own sync reports any error.
    with suppress(OSError), log.open("rb") as file:
        os.fsync(file.fileno())


def among(numbers: Iterable[int]) -> str:
    """The only values that are ever written into a statement."""
    return f"IN ({', '.join(f'{number:d}' for number in numbers)})"
