"""One connection to the store in PostgreSQL."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count, islice
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus

from gateway.logs import log
from gateway.store.database import WRITE_WAIT_SECONDS
from gateway.store.packing import Packed
from gateway.store.postgres import catalog, staging
from gateway.store.postgres.lease import WRITE_LOCK, Lease
from gateway.store.postgres.rebuilding import rebuild
from gateway.store.postgres.values import adapt, bound, positional, with_own_types
from gateway.store.session import Session
from gateway.store.sqlite.session import SqliteSession
from policy.errors import Refusal

_FIRST_FETCH, _FETCH = 8, 1000
# Whatever the server, the role or a PG* variable has set. `transaction_timeout` is known only from PostgreSQL 17 on.
_SETTINGS = f"""
    SET search_path = {catalog.SCHEMA}; SET TimeZone = UTC; SET DateStyle = ISO; SET jit = off;
    SET default_transaction_isolation = 'read committed'; SET lock_timeout = '{WRITE_WAIT_SECONDS}s';
    SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0; SET idle_session_timeout = 0;
    SET temp_buffers = '100MB'; SET work_mem = '32MB';
    SELECT set_config('transaction_timeout', '0', false) WHERE current_setting('transaction_timeout', true) <> '0';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"""
_WRITE = f"BEGIN; SELECT pg_advisory_xact_lock({WRITE_LOCK})"
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ"
_KINDS = {"integer": ("integer", "bigint"), "text": ("text", "timestamp without time zone"), "blob": ("bytea",)}


class PostgresSession(Session):
    def __init__(self, connection: psycopg.Connection[Any], lease: Lease, fence: Callable[[Lease], None]) -> None:
        """`fence` refuses a write that may no longer happen."""
        self.connection = connection
        self._lease, self._fence = lease, fence
        self._cursor = psycopg.RawCursor(connection)
        self._cursor_numbers = count()
        self._local: Session | None = None
        self._has_staged = False
        adapt(self._cursor.adapters)
        self.script(_SETTINGS)

    def script(self, statements: str) -> None:
        """Several, with no parameters, in one round trip."""
        self.connection.execute(statements)

    def rows(self, query: str, /, **values: object) -> Iterator[Any]:
        cursor = self._cursor.execute(*bound(query, values), binary=True)
        return iter(cursor.fetchall() if cursor.description else ())

    def stream(self, query: str, /, **values: object) -> Iterator[Any]:
        """One that is left half read is closed with its transaction."""
        name, size = f"stream_{next(self._cursor_numbers)}", _FIRST_FETCH
        hold = "WITH HOLD" if self.connection.info.transaction_status is TransactionStatus.IDLE else ""
        self.run(f"DECLARE {name} NO SCROLL CURSOR {hold} FOR {query}", **values)
        while len(rows := list(self.rows(f"FETCH {size} FROM {name}"))) == size:
            yield from rows
            size = _FETCH
        self.run(f"CLOSE {name}")
        yield from rows

    def run(self, statement: str, /, **values: object) -> int:
        return self._cursor.execute(*bound(statement, values), binary=True).rowcount

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        statement, rest, changed = positional(statement), iter(rows), 0
        while batch := list(islice(rest, _FETCH)):
            self._cursor.executemany(statement, batch)
            changed += self._cursor.rowcount
        return changed

    def append(self, table: str, rows: Sequence[Sequence[int | bytes]]) -> None:
        with self._cursor.copy(f"COPY {table} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)

    def load(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        types = self.columns(table)
        # A binary COPY casts nothing, and a varchar takes the bytes of a text.
        names = [types[name].replace("character varying", "text") for name in columns]
        with self._cursor.copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN (FORMAT BINARY)") as copy:
            copy.set_types(names)
            for row in rows:
                copy.write_row(row)
        catalog.continue_numbering(self, table)

    @contextmanager
    def transaction(self, *, locked: bool, keep: bool = True, is_new: bool = False) -> Iterator[None]:
        try:
            # LOCK takes no snapshot. So a view never begins before a rebuild, whose new tables it would see empty.
            self.script(_WRITE if locked else _READ if is_new else f"{_READ}; LOCK {catalog.GATE} IN ACCESS SHARE MODE")
            if locked:
                self._fence(self._lease)
            yield
            if locked:
                self._fence(self._lease)
        except BaseException:
            with suppress(psycopg.Error):
                self.script("ROLLBACK")
            raise
        if self.connection.info.transaction_status is TransactionStatus.INERROR:
            # The server would answer COMMIT by rolling back, and report no error.
            raise psycopg.errors.InFailedSqlTransaction
        self.script("COMMIT" if keep else "ROLLBACK")

    def tables(self) -> list[str]:
        return catalog.tables(self)

    def columns(self, table: str) -> dict[str, str]:
        return catalog.columns(self, table)

    def unchecked(self, table: str, types: Mapping[str, str], rest: str) -> Iterator[Sequence[Any]]:
        declared = self.columns(table)
        cells = (
            (f"{name}::text" if kind == "text" else name) if declared[name] in _KINDS[kind] else "NULL"
            for name, kind in types.items()
        )
        return self.stream(f"SELECT {', '.join(cells)} FROM {table} {rest}")

    def prepare_staging(self) -> None:
        self._has_staged = True

    def create_temporary(self, definition: str) -> None:
        self.script(f"CREATE TEMPORARY TABLE {with_own_types(definition)}")

    def stage_bodies(self, packed: Packed, first_id: int) -> None:
        with self._cursor.copy("COPY staged_bodies FROM STDIN (FORMAT BINARY)") as copy:
            copy.write(staging.copied_bodies(packed, first_id))

    def stage_keys(self, packed: Packed, source: int, stream: int, first_id: int) -> int:
        return staging.add_keys(self, packed, source, stream, first_id)

    def local(self) -> Session:
        self._local = self._local or SqliteSession(sqlite3.connect("", isolation_level=None, check_same_thread=False))
        return self._local

    def empty_log(self) -> bool:
        """The server's log is out of a client's reach, as an erasure's receipt says."""
        return True

    def is_purge_due(self) -> bool:
        """Asked after a commit, which a session that was ended since must not turn into a failure."""
        with suppress(psycopg.Error):
            return super().is_purge_due()
        return True

    def rebuild(self) -> bool:
        try:
            rebuild(self, self.script)
        except (psycopg.Error, Refusal) as error:
            log.info("purge_put_off", cause=type(error).__name__)
            return False
        return True

    def is_usable(self, *, to_write: bool) -> bool:
        """The server may have restarted."""
        with suppress(psycopg.Error):
            return not self._lease.has_ended and self.value("SELECT 1") == 1 and (not to_write or self._lease.stands())
        return False

    def close(self) -> None:
        if self._has_staged:
            # The server would drop them only after the close, when an erasure may already count them as gone.
            with suppress(psycopg.Error):
                self.script("DISCARD TEMP")
        if self._local:
            self._local.close()
        self.connection.close()
