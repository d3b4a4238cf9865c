"""A run's guarded rows, in temporary tables that take no lock on the store and vanish with the process."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from typing import Any

from sqlalchemy import (
    Boolean,
    ColumnElement,
    Connection,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    and_,
    delete,
    exists,
    func,
    insert,
    literal_column,
    select,
    tuple_,
    union,
)

from gateway.store.tables import contributions, key, required
from policy.contribution import Row
from policy.mapper import RowFields

# One statement per this many rows: SQLite runs it without the GIL, and allows 32,766 parameters.
ROWS_PER_STATEMENT = 3000
_PAGE = 500
_PRAGMAS = (
    "temp_store = FILE",
    "temp.page_size = 4096",
    "temp.journal_mode = OFF",
    "temp.secure_delete = OFF",
    "temp.cache_size = -110000",
    "main.cache_size = -32000",
)


def temporary_table(name: str, *columns: Any, **options: Any) -> Table:
    return Table(name, MetaData(), *columns, prefixes=["TEMPORARY"], **options)


def keyed_table(name: str, *columns: Any) -> Table:
    return temporary_table(
        name, key("record_id", LargeBinary), key("stream", Integer), *columns, sqlite_with_rowid=False
    )


staged = temporary_table(
    "staged",
    key("record_id", LargeBinary),
    key("stream", Integer),
    key("version", LargeBinary),
    required("link_count", Integer),
    required("quarantined", Boolean),
    required("rank", Text),
    required("gaps", Text),
    required("type", Text),
    required("access", Text),
    required("body", LargeBinary),
)
_work = keyed_table("work")


def same_key(left: Any, right: Any) -> ColumnElement[bool]:
    return and_(left.c.record_id == right.c.record_id, left.c.stream == right.c.stream)


def is_in(table: Table, row: Any) -> ColumnElement[bool]:
    return exists().where(same_key(table, row))


@lru_cache(maxsize=8)
def _bulk_insert(count: int) -> str:
    values = ",".join([f"({','.join('?' * len(Row._fields))})"] * count)
    return (
        f"INSERT INTO staged ({','.join(Row._fields)}) VALUES {values} "  # noqa: S608 - no input is spliced in
        "ON CONFLICT (record_id, stream, version) DO UPDATE SET rank = excluded.rank WHERE excluded.rank > rank"
    )


class Staging:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        for pragma in _PRAGMAS:
            connection.exec_driver_sql(f"PRAGMA {pragma}")
        self.create(staged, _work)
        connection.exec_driver_sql("CREATE INDEX temp.staged_with_gaps ON staged (record_id, stream) WHERE gaps <> ''")
        connection.exec_driver_sql("CREATE INDEX temp.staged_in_quarantine ON staged (record_id) WHERE quarantined = 1")

    def create(self, *tables: Table) -> None:
        for table in tables:
            table.create(self.connection)

    def add(self, rows: Sequence[RowFields]) -> None:
        """The same row twice is kept once. Differing rows for one record are kept as variants."""
        cursor = self.connection.connection.cursor()
        for start in range(0, len(rows), ROWS_PER_STATEMENT):
            part = rows[start : start + ROWS_PER_STATEMENT]
            cursor.execute(_bulk_insert(len(part)), list(chain.from_iterable(part)))

    def replace(self, rows: Sequence[Row]) -> None:
        keys = [(row.record_id, row.stream) for row in rows]
        self.connection.connection.cursor().executemany("DELETE FROM staged WHERE record_id = ? AND stream = ?", keys)
        self.add(rows)

    def unsettled(self) -> Any:
        """The keys that have several variants, or gaps."""
        keys = select(staged.c.record_id, staged.c.stream)
        repeated = keys.group_by(staged.c.record_id, staged.c.stream).having(func.count() > 1)
        return union(repeated, keys.where(staged.c.gaps != literal_column("''")))

    def pages(self, keys: Any) -> Iterator[list[tuple[list[Row], Row | None]]]:
        """For each selected (record_id, stream): its staged variants, and its stored row. A page at a time."""
        self.connection.execute(delete(_work))
        self.connection.execute(insert(_work).from_select(["record_id", "stream"], keys))
        order = (_work.c.record_id, _work.c.stream)
        after: tuple[Any, ...] = (b"", 0)
        while page := [
            tuple(row)
            for row in self.connection.execute(
                select(*order).where(tuple_(*order) > after).order_by(*order).limit(_PAGE)
            )
        ]:
            within = and_(tuple_(*order) > after, tuple_(*order) <= page[-1])
            variants, stored = self._rows(staged, within), self._rows(contributions, within)
            yield [(variants.get(found, []), stored.get(found, [None])[0]) for found in page]
            after = page[-1]

    def _rows(self, table: Table, within: ColumnElement[bool]) -> dict[tuple[Any, ...], list[Any]]:
        columns = [table.c[name] for name in Row._fields if name in table.c]
        query = select(*columns).select_from(_work).join(table, same_key(table, _work)).where(within)
        rows = (Row(*row) for row in self.connection.execute(query.order_by(_work.c.record_id, _work.c.stream)))
        return {found: list(group) for found, group in groupby(rows, lambda row: (row.record_id, row.stream))}

    def count(self, query: Any) -> int:
        return int(self.connection.scalars(select(func.count()).select_from(query.subquery())).one())
