"""A run's guarded rows, in temporary tables that take no lock on the store and vanish with the process."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    ColumnElement,
    Connection,
    Exists,
    Integer,
    LargeBinary,
    MetaData,
    Select,
    Table,
    Text,
    and_,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    tuple_,
)

from gateway.store.packing import INSERT_BODIES, INSERT_KEYS, Packed, pack
from gateway.store.tables import BODY_ID_SHIFT, bodies, body_columns, contribution_key, contributions, key, required
from policy.contribution import Row, Rows

KEY = ["source", "record_id", "stream"]
# A selection of those three columns.
Keys = Select[Any, Any, Any]

_KEYS_PER_PAGE = 200
_PRAGMAS = (
    "temp_store = FILE",
    "temp.page_size = 8192",
    "temp.journal_mode = OFF",
    "temp.secure_delete = OFF",
    "temp.cache_size = -100000",
)


def temporary_table(name: str, *columns: Any, rowid: bool = False) -> Table:
    return Table(name, MetaData(), *columns, prefixes=["TEMPORARY"], sqlite_with_rowid=rowid)


staged = temporary_table(
    "staged",
    *contribution_key(),
    key("body_id", BigInteger),
    required("version", LargeBinary),
    required("link_count", Integer),
    required("quarantined", Boolean),
    required("rank", Text),
    required("gaps", Text),
)
staged_bodies = temporary_table("staged_bodies", *body_columns(), rowid=True)
_work = temporary_table("work", *contribution_key())


def keys_of(table: Table) -> Keys:
    return select(table.c.source, table.c.record_id, table.c.stream)


def same_key(left: Table, right: Table) -> ColumnElement[bool]:
    return and_(*(left.c[name] == right.c[name] for name in KEY))


def is_in(table: Table, row: Table) -> Exists:
    return exists().where(same_key(table, row))


class Sighting(NamedTuple):
    """One key, as this run staged it and as the store has it."""

    source: int
    record_id: bytes
    stream: int
    variants: list[Row]
    stored: Row | None


class Staging:
    def __init__(self, connection: Connection, run_number: int) -> None:
        self.connection = connection
        self.has_quarantined = self._has_gaps = False
        self._count = 0
        self._counted = (0, 0)
        self._next_body = run_number << BODY_ID_SHIFT
        for pragma in _PRAGMAS:
            connection.exec_driver_sql(f"PRAGMA {pragma}")
        self.create(staged, staged_bodies, _work)

    def create(self, *tables: Table) -> None:
        for table in tables:
            table.create(self.connection)

    @contextmanager
    def loading(self) -> Iterator[None]:
        """One transaction, which touches only the temporary tables. After an error they are of no further use."""
        self.connection.exec_driver_sql("BEGIN")
        yield
        self.connection.commit()

    def add(self, source: int, stream: int, rows: Iterable[Packed]) -> None:
        """Several rows for one record are kept side by side, as variants."""
        cursor = self.connection.connection.cursor()
        for packed in rows:
            values = packed._asdict() | {"source": source, "stream": stream, "first_id": self._next_body}
            cursor.execute(INSERT_KEYS, values)
            cursor.execute(INSERT_BODIES, values)
            self._next_body += packed.size
            self._count += packed.size
            self.has_quarantined |= packed.quarantined
            self._has_gaps |= bool(packed.gaps)

    def replace(self, source: int, stream: int, rows: Sequence[Row]) -> None:
        """Makes each row the only variant of its record."""
        where = (
            staged.c.source == source,
            staged.c.stream == stream,
            staged.c.record_id.in_([row.record_id for row in rows]),
        )
        self.connection.execute(
            delete(staged_bodies).where(staged_bodies.c.id.in_(select(staged.c.body_id).where(*where)))
        )
        self._count -= self.connection.execute(delete(staged).where(*where)).rowcount
        self.add(source, stream, pack(Rows(*zip(*rows, strict=True))))

    def record_count(self) -> int:
        """How many records are staged, each counted once."""
        if self._counted[0] != self._next_body:
            self._counted = (self._next_body, self.count(select(staged.c.source, staged.c.record_id).distinct()))
        return self._counted[1]

    @property
    def is_settled(self) -> bool:
        return not self._has_gaps and self.record_count() == self._count

    def unsettled(self) -> Keys:
        """The keys that have several variants, or gaps."""
        return keys_of(staged).group_by(*KEY).having(or_(func.count() > 1, func.max(staged.c.gaps) != ""))

    def pages(self, keys: Keys) -> Iterator[list[Sighting]]:
        """Staging may be changed between the pages."""
        run = self.connection.execute
        run(delete(_work))
        run(insert(_work).from_select(KEY, keys))
        place = tuple_(*_work.c)
        while page := [tuple(row) for row in run(keys_of(_work).order_by(*KEY).limit(_KEYS_PER_PAGE))]:
            variants = self._rows(staged, staged_bodies, place <= page[-1])
            stored = self._rows(contributions, bodies, place <= page[-1])
            yield [
                Sighting(key[0], key[1], key[2], variants.get(key, []), next(iter(stored.get(key, ())), None))
                for key in page
            ]
            run(delete(_work).where(place <= page[-1]))

    def _rows(self, table: Table, its_bodies: Table, within: ColumnElement[bool]) -> dict[tuple[Any, ...], list[Row]]:
        columns = [part.c[name] for name in Row._fields for part in (table, its_bodies) if name in part.c]
        # Outer joins make SQLite start from the page's keys.
        query = select(_work, *columns).outerjoin(table, same_key(table, _work))
        query = query.outerjoin(its_bodies, its_bodies.c.id == table.c.body_id)
        found: dict[tuple[Any, ...], list[Row]] = {}
        for row in self.connection.execute(query.where(within)):
            if row.version:
                found.setdefault(tuple(row[:3]), []).append(Row(*row[3:]))
        return found

    def count(self, query: Select[*tuple[Any, ...]]) -> int:
        return int(self.connection.scalars(select(func.count()).select_from(query.subquery())).one())
