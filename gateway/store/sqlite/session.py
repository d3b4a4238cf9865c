"""One connection to the SQLite file."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from typing import Any

from gateway.store.packing import Packed
from gateway.store.session import Session
from gateway.store.sqlite.flushing import flushing
from policy.errors import Code, Refusal

sqlite3.register_adapter(datetime, lambda instant: f"{instant.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}")
sqlite3.register_converter("DATETIME", lambda text: datetime.fromisoformat(text.decode()).replace(tzinfo=UTC))
sqlite3.register_converter("BOOLEAN", lambda digit: digit == b"1")

_READER_WAIT_SECONDS = 2
_STAGING_PRAGMAS = (
    "temp_store = FILE",
    "temp.page_size = 8192",
    "temp.journal_mode = OFF",
    "temp.secure_delete = OFF",
    "temp.cache_size = -100000",
)
_KEYS = """SELECT
        :source, substr(:record_ids, key * 16 + 1, 16), :stream,
        substr(:versions, key * 16 + 1, 16), value, :first_id + key
    FROM json_each(:link_counts)"""
_INSERT_KEYS = f"INSERT OR IGNORE INTO staged {_KEYS}"
_INSERT_REPEATS = f"""INSERT INTO repeats {_KEYS} WHERE :first_id + key <> (
    SELECT body_id FROM staged
    WHERE source = :source AND record_id = substr(:record_ids, key * 16 + 1, 16) AND stream = :stream)"""
_INSERT_BODIES = """
    INSERT OR FAIL INTO staged_bodies SELECT
        :first_id + key, :type, :acl, substr(:bodies, value >> 32, value & 0xFFFFFFFF)
    FROM json_each(:spans)"""


class SqliteSession(Session):
    def __init__(self, connection: sqlite3.Connection, is_in_place: Callable[[], bool] = lambda: True) -> None:
        """A connection goes on with a file that was moved or deleted, and would neither see nor keep any change."""
        self._connection, self._is_in_place = connection, is_in_place
        self._memory: dict[object, Any] = {}
        self._data_version = None

    def rows(self, query: str, /, **values: object) -> Iterator[Any]:
        return self._connection.execute(query, values)

    def run(self, statement: str, /, **values: object) -> int:
        return self._connection.execute(statement, values).rowcount

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        with self.together():
            return self._connection.executemany(statement, rows).rowcount

    def load(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self.run_each(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})", rows)

    @contextmanager
    def transaction(self, *, locked: bool, keep: bool = True, is_new: bool = False) -> Iterator[None]:
        if locked:
            # `data_version` tells only of other connections' commits.
            self._memory = {}
        self.run("BEGIN IMMEDIATE" if locked else "BEGIN")
        with self._connection:
            yield
            if not keep:
                self.run("ROLLBACK")
            elif locked and not self._is_in_place():
                raise Refusal(Code.STORE_UNAVAILABLE, "The store's file was replaced, so nothing was changed.")

    def together(self) -> AbstractContextManager[None]:
        """Each commit there walks every page in the cache."""
        return nullcontext() if self._connection.in_transaction else self.transaction(locked=False)

    def memory(self) -> dict[object, Any]:
        if (now := self.value("PRAGMA data_version")) != self._data_version:
            self._memory, self._data_version = {}, now
        return self._memory

    def tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name"
        return [name for (name,) in self.rows(query)]

    def columns(self, table: str) -> dict[str, str]:
        return dict(self.rows("SELECT name, type FROM pragma_table_info(:table)", table=table))

    def unchecked(self, table: str, types: Mapping[str, str], rest: str) -> Iterator[Sequence[Any]]:
        """Text is fetched as bytes, since the driver fails on what is not UTF-8."""
        cells = (
            f"CASE typeof({name}) WHEN '{kind}' THEN CAST({name} AS {kind.replace('text', 'blob')}) END"
            for name, kind in types.items()
        )
        for row in self.rows(f"SELECT {', '.join(cells)} FROM {table} {rest}"):
            yield [
                cell.decode(errors="replace") if kind == "text" and cell is not None else cell
                for cell, kind in zip(row, types.values(), strict=True)
            ]

    def prepare_staging(self) -> None:
        for pragma in _STAGING_PRAGMAS:
            self.row(f"PRAGMA {pragma}")

    def create_temporary(self, definition: str) -> None:
        self.run(f"CREATE TEMPORARY TABLE {definition}")

    def stage_bodies(self, packed: Packed, first_id: int) -> None:
        self.run(_INSERT_BODIES, **packed._asdict(), first_id=first_id)

    def stage_keys(self, packed: Packed, source: int, stream: int, first_id: int) -> int:
        values = packed._asdict() | {"source": source, "stream": stream, "first_id": first_id}
        firsts = self.run(_INSERT_KEYS, **values)
        if firsts < packed.size:
            self.run(_INSERT_REPEATS, **values)
        return firsts

    def local(self) -> Session:
        return self

    def flushing(self) -> AbstractContextManager[None]:
        return flushing(self.value("SELECT file FROM pragma_database_list WHERE name = 'main'"))

    def empty_log(self) -> bool:
        """Overwritten values stay in the write-ahead log until it is cut. A long read can put that off."""
        with suppress(sqlite3.Error), self._waiting_at_most(_READER_WAIT_SECONDS):
            return not self.value("PRAGMA wal_checkpoint(TRUNCATE)")
        return False

    def rebuild(self) -> bool:
        """`secure_delete` misses the copies that SQLite leaves behind when it moves rows between pages.

        This takes free space of the store's own size, twice.
        """
        with suppress(sqlite3.Error):
            ordered = self.counter("purge")
            if self.empty_log():
                self.run("VACUUM")
                if self.empty_log():
                    self.run("UPDATE counters SET value = 0 WHERE name = 'purge' AND value = :ordered", ordered=ordered)
                    return True
        return False

    def is_usable(self, *, to_write: bool) -> bool:
        return self._is_in_place()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _waiting_at_most(self, seconds: int) -> Iterator[None]:
        usual = self.value("PRAGMA busy_timeout")
        self.row(f"PRAGMA busy_timeout = {seconds * 1000:d}")
        try:
            yield
        finally:
            self.row(f"PRAGMA busy_timeout = {usual:d}")
