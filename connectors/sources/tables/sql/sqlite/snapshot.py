"""One state of a SQLite file: a read transaction on a connection that cannot write."""

import sqlite3
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from msgspec.msgpack import Ext

from connectors.sources.tables.engine import Since, TableScan
from connectors.sources.tables.iso import MOMENT
from connectors.sources.tables.sql.database import Cursor, Relation
from connectors.sources.tables.sql.sqlite import catalog, faults
from connectors.sources.tables.sql.sqlite.file import DatabaseFile
from policy import typed
from policy.budgets import Meter
from policy.errors import Refusal
from policy.tables.catalog import TableCatalog

T = TypeVar("T")
_LOCK_SECONDS = 10
_STEPS_BETWEEN_LOOKS = 500_000
# Nothing of the source may reach a temporary file.
_BEGIN = ("PRAGMA query_only = ON", "PRAGMA temp_store = MEMORY", "BEGIN")
_SQLITES_LONGEST = 10**9
# No blob can be so long, so it fails as the limit would.
_AT_MOST = "CASE WHEN length(CAST({0} AS BLOB)) > {1} THEN zeroblob(4294967296 + length({0})) ELSE {0} END"
_INNOCUOUS = 0x200000
_HOLDS_WRITERS = "The file is not in WAL mode, so nothing can write to it during a run."


class SqliteSnapshot:
    def __init__(self, path: str, meter: Meter) -> None:
        self._file = DatabaseFile(path)
        self._columns: dict[str, dict[str, catalog.Column]] = {}
        self._formatting: set[str] = set()
        # A run reads in one thread and may close in another.
        self._turn = threading.Lock()
        try:
            self._connection = sqlite3.connect(
                f"{self._file.path.as_uri()}?mode=ro",
                timeout=min(_LOCK_SECONDS, meter.seconds_left()),
                isolation_level=None,
                check_same_thread=False,
                uri=True,
            )
        except sqlite3.Error as error:
            raise faults.failed(error, meter.bounds) from None

    def relations(self, meter: Meter) -> Mapping[str, Relation]:
        # A release that does not count its JSON functions as harmless would call a schema that uses one malformed.
        functions = self._rows(meter, "PRAGMA function_list")
        needs_trust = any(name == "json_extract" and not flags & _INNOCUOUS for name, *_, flags in functions)
        for statement in (f"PRAGMA trusted_schema = {needs_trust:d}", *_BEGIN):
            self._rows(meter, statement)
        found = catalog.relations(partial(self._rows, meter))
        self._file.remember()
        return found

    def describe(self, names: Collection[str], meter: Meter) -> TableCatalog:
        ask = partial(self._rows, meter)
        self._columns = {name: catalog.columns(ask, name) for name in names}
        self._formatting = {name for name in names if catalog.may_format(ask, name)}
        shapes = {name: catalog.shape(ask, name, self._columns) for name in names}
        notes = () if ask("PRAGMA journal_mode") == [("wal",)] else (_HOLDS_WRITERS,)
        return TableCatalog("the database's catalog", shapes, is_isolated=True, notes=notes)

    @contextmanager
    def cursor(self, scan: TableScan, meter: Meter) -> Iterator[Cursor]:
        readings = {name: self._columns[scan.table][name].reading for name in scan.columns}
        selected = [readings[name].selected.format(catalog.column_of(name)) for name in scan.columns]
        # A value past the bound on a row is refused before it is loaded.
        longest = min(meter.bounds.ingest_max_row_bytes + 4096, _SQLITES_LONGEST)
        if scan.table in self._formatting:
            # Past the limit, `printf` gives NULL where every other function fails.
            selected, longest = [_AT_MOST.format(each, longest) for each in selected], _SQLITES_LONGEST
        condition, *parameters = _condition(scan.since)
        query = f"SELECT {', '.join(selected)} FROM {catalog.quoted(scan.table)} AS t WHERE {condition}"  # noqa: S608
        self._call(meter, self._connection.setlimit, sqlite3.SQLITE_LIMIT_LENGTH, longest)
        rows = self._call(meter, self._connection.execute, query, parameters)
        yield Cursor(partial(self._call, meter, rows.fetchmany), [readings[name].decode for name in scan.columns])
        self._file.require_not_overwritten()

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    def _rows(self, meter: Meter, statement: str, *parameters: object) -> list[Any]:
        return self._call(meter, lambda: self._connection.execute(statement, parameters).fetchall())

    def _call(self, meter: Meter, call: Callable[..., T], *arguments: object) -> T:
        """A failure may have ended the transaction, so it ends the connection too."""
        try:
            with self._turn:
                self._connection.set_progress_handler(partial(_is_over, meter), _STEPS_BETWEEN_LOOKS)
                return call(*arguments)
        except sqlite3.Error as error:
            refusal = faults.failed(error, meter.bounds)
        self.close()
        meter.seconds_left()
        raise refusal


def _is_over(meter: Meter) -> bool:
    try:
        meter.seconds_left()
    except Refusal:
        return True
    return False


def _condition(since: Since | None) -> tuple[Any, ...]:
    """With its parameters. A row is left out only if it is certainly older."""
    if since is None:
        return ("1",)
    column = catalog.column_of(since.column)
    value = typed.shown(since.value) if isinstance(since.value, Ext) else since.value
    if isinstance(value, str) and MOMENT.fullmatch(value):
        # As texts, instants with a space or a T, or with different offsets, are out of order.
        return f"(typeof({column}) = 'text' AND julianday({column}) < julianday(?)) IS NOT 1", value
    if isinstance(value, int | float) and abs(value) < 2**63:
        return f"{column} >= ? OR {column} IS NULL OR typeof({column}) = 'text'", value
    return ("1",)
