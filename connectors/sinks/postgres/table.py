"""The table of one type of node or of link, for one transaction."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress
from operator import attrgetter
from typing import Any

from psycopg.sql import SQL, Composable, Identifier, Literal

from connectors.sinks.batches import by_property
from connectors.sinks.postgres.cells import TIMES, Cells, Kind, by_kind, each_storable, held, held_cell
from connectors.sinks.postgres.columns import OVERFLOW, Column, Columns
from connectors.sinks.postgres.samples import has_samples, is_empty
from connectors.sinks.postgres.session import Session
from connectors.sinks.postgres.spelling import array_text, copy_text
from policy.outward.elements import Edge, Element, Node
from policy.outward.values import json_text

_ID, _TEXT = 'text COLLATE "C" NOT NULL', "text NOT NULL"
_ORIGIN = {"source_system": _TEXT, "domain": _TEXT}
SYSTEM_COLUMNS = {
    "node": {"id": _ID, "labels": "text[] NOT NULL", **_ORIGIN},
    "link": {"id": _ID, "start_id": _ID, "start_type": _TEXT, "end_id": _ID, "end_type": _TEXT, **_ORIGIN},
}
_FIELDS = {"start_id": "start", "end_id": "end"}
_STAGE = Identifier("pg_temp", "arriving")


@dataclass(eq=False, slots=True)
class Table:
    session: Session
    name: Identifier
    element: str
    """`node` or `link`."""
    type: str
    columns: Columns
    sources: set[str]
    is_indexed: bool = True
    _doubted: set[Column] = field(default_factory=set)
    """Those that may have lost their last value."""

    def append(self, elements: Sequence[Element]) -> None:
        cells = self._cells(elements)
        self._copy(self.name, cells)
        self._doubted.update(self.columns.all)

    def merge(self, elements: Sequence[Element]) -> None:
        self.index()
        if is_empty(self.session, self.name):
            self._doubted.update(self.columns.all)
        cells, run = self._cells(elements), self.session.rows
        self._doubt([each for each in self.columns.all if each.name not in cells], "id", cells["id"])
        names = self._names()
        every, new = _listed(names), SQL(", ").join(Identifier("excluded", name) for name in names)
        run(SQL("CREATE TEMPORARY TABLE {} AS SELECT {} FROM {} WITH NO DATA").format(_STAGE, every, self.name))
        self._copy(_STAGE, cells)
        merge = "INSERT INTO {0} ({1}) SELECT {1} FROM {2} ON CONFLICT (id) DO UPDATE SET ({1}) = ({3}); DROP TABLE {2}"
        run(SQL(merge).format(self.name, every, _STAGE, new))

    def delete(self, key: str, values: Sequence[str]) -> None:
        if values:
            self._doubt(self.columns.all, key, values)
            self.session.rows(SQL("DELETE FROM {} WHERE {}").format(self.name, _among(key)), array_text(values))

    def clear(self, source: str) -> None:
        """TRUNCATE leaves no dead rows, which are slow to load over and still hold their values."""
        self.sources.discard(source)
        if self.sources or not self.session.unless_depended_on(SQL("TRUNCATE ONLY {}").format(self.name)):
            self.delete("source_system", [source])
        self._renew_statistics()

    def purge(self) -> None:
        for column in list(self.columns.all):
            self.columns.drop_if_empty(column)
        self._renew_statistics()

    def index(self) -> None:
        """A new table is filled first, which is several times faster."""
        if not self.is_indexed:
            self.session.rows(SQL("ALTER TABLE {} ADD PRIMARY KEY (id)").format(self.name))
            for end in _FIELDS if self.element == "link" else ():
                self.session.rows(SQL("CREATE INDEX ON {} ({})").format(self.name, Identifier(end)))
            self.is_indexed = True

    def drop_empty_columns(self) -> None:
        """An empty table keeps its own, so that a reload does not use up the columns that a table may ever have."""
        if self._doubted and not is_empty(self.session, self.name):
            for column in [each for each in self.columns.all if each in self._doubted]:
                self.columns.drop_if_empty(column)

    def read(self, source: str) -> Iterator[Element]:
        system, columns = SYSTEM_COLUMNS[self.element], self.columns.all
        selected: list[Composable] = [*map(Identifier, system)]
        selected += [each.as_text() if each.kind in (*TIMES, Kind.JSONB) else Identifier(each.name) for each in columns]
        selected.append(SQL("{}::text").format(Identifier(OVERFLOW)) if self.columns.has_overflow else SQL("NULL"))
        query = SQL("SELECT {} FROM {} WHERE source_system = {}")
        build: Any = Node if self.element == "node" else Edge
        fields = [_FIELDS.get(name, name) for name in system]
        pages = self.session.pages(query.format(SQL(", ").join(selected), self.name, Literal(source)))
        for *row, more in chain.from_iterable(pages):
            cells = zip(columns, row[len(system) :], strict=True)
            properties = {each.property: held_cell(each.kind, cell) for each, cell in cells if cell is not None}
            properties |= json.loads(more) if more else {}
            yield build(type=self.type, properties=properties, **dict(zip(fields, row, strict=False)))

    def _cells(self, elements: Sequence[Element]) -> dict[str, Cells]:
        """By the name of their column, which is there once this returns."""
        cells = {name: _system_cells(name, elements) for name in SYSTEM_COLUMNS[self.element]}
        self.sources.update(cells["source_system"])
        rows = [element.properties for element in elements]
        more: dict[int, dict[str, object]] = {}
        for property, given in by_property(rows).items():
            for kind, values in by_kind(given).items():
                if column := self.columns.place(property, kind):
                    _fill(cells, column, kind, values)
                    continue
                for row in (row for row, value in enumerate(values) if value is not None):
                    more.setdefault(row, {})[property] = held(given[row])
        if more:
            self.columns.add_overflow()
            cells[OVERFLOW] = [json_text(more[row]) if row in more else None for row in range(len(rows))]
        return cells

    def _copy(self, table: Identifier, cells: dict[str, Cells]) -> None:
        statement = SQL("COPY {} ({}) FROM STDIN").format(table, _listed(cells))
        self.session.copy(statement, copy_text(cells.values()))

    def _names(self) -> list[str]:
        overflow = [OVERFLOW] if self.columns.has_overflow else []
        return [*SYSTEM_COLUMNS[self.element], *(column.name for column in self.columns.all), *overflow]

    def _doubt(self, columns: Collection[Column], key: str, values: Sequence[str]) -> None:
        """Notes in which of the columns these rows have values, so that no other has to be searched."""
        if columns:
            counts = SQL(", ").join(SQL("count({})").format(Identifier(column.name)) for column in columns)
            query = SQL("SELECT {} FROM {} WHERE {}").format(counts, self.name, _among(key))
            self._doubted.update(compress(columns, self.session.rows(query, array_text(values))[0]))

    def _renew_statistics(self) -> None:
        run, analyze = self.session.rows, SQL("ANALYZE {}").format(self.name)
        run(analyze)
        if is_empty(self.session, self.name) and has_samples(self.session, self.name):
            self._copy(self.name, dict.fromkeys(SYSTEM_COLUMNS[self.element], ("{}",)))
            run(analyze)
            run(SQL("DELETE FROM {}").format(self.name))


def _system_cells(name: str, elements: Sequence[Element]) -> Cells:
    values = list(map(attrgetter(_FIELDS.get(name, name)), elements))
    if name == "labels":
        arrays = {labels: array_text(each_storable(labels)) for labels in set(map(tuple, values))}
        return list(map(arrays.__getitem__, map(tuple, values)))
    return each_storable(values) if name.endswith("_type") else values


def _fill(cells: dict[str, Cells], column: Column, kind: Kind, values: Cells) -> None:
    if kind is Kind.TEXTS:
        spell = json_text if column.kind is Kind.JSONB else array_text
        values = [None if value is None else spell(value) for value in values]
    if column.name in cells:
        values = [old if new is None else new for old, new in zip(cells[column.name], values, strict=True)]
    cells[column.name] = values


def _listed(names: Iterable[str]) -> Composable:
    return SQL(", ").join(map(Identifier, names))


def _among(key: str) -> Composable:
    return SQL("{} = ANY($1::text[])").format(Identifier(key))
