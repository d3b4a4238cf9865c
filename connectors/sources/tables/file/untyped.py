"""A table whose files state no types. One pass over every cell finds them, and later ones convert."""

import re
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from typing import Any

from msgspec.msgpack import Ext

from connectors.sources.tables.file.bulk_headers import Heading
from connectors.sources.tables.file.converting import converted
from connectors.sources.tables.file.folder import changed
from connectors.sources.tables.file.kept import Kept, Room
from connectors.sources.tables.file.pages import Page, Reader, joined, tidy
from connectors.sources.tables.file.profiles import Column, FileTable
from connectors.sources.tables.file.records import MOST_COLUMNS, Nesting, too_wide
from connectors.sources.tables.file.settling import Reading, Settler
from connectors.sources.tables.file.tally import Tally
from policy.budgets import Meter, over_budget
from policy.errors import Code, Refusal
from policy.graphs.catalog import ValueType
from policy.tables.catalog import TableShape
from policy.wording import named, nearest

_SURVEYED_AT_ONCE = 2000
# A spreadsheet's look-up that found nothing, and the null of PostgreSQL's and MySQL's dumps.
_ALWAYS_EMPTY = ("#N/A", "\\N")
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_JSON_TYPES = {
    str: ValueType.STRING,
    int: ValueType.FLOAT,
    float: ValueType.FLOAT,
    Ext: ValueType.FLOAT,
    bool: ValueType.BOOLEAN,
    dict: ValueType.MAP,
    list: ValueType.LIST,
}


class UntypedTable:
    def __init__(
        self, readers: Sequence[Reader], spec: FileTable, keys: set[str], nesting: Nesting | None, room: Room
    ) -> None:
        self._readers, self._spec, self._keys = readers, spec, keys
        self._nesting, self._is_json = nesting, nesting is not None
        self._empty_texts = (*_ALWAYS_EMPTY, *spec.empty_values)
        self._empties = {*self._empty_texts, *map(float, filter(_NUMBER.fullmatch, spec.empty_values))}
        self._tallies: dict[str, Tally] = {}
        self._held: dict[str, set[type]] = {}
        """What is in the columns that hold lists or objects."""
        self._readings: dict[str, Reading] = {}
        self._room, self._kept = room, Kept(room)
        self.notes: list[str] = []
        self.headings: dict[str, Heading] = {}

    def _tally(self, meter: Meter) -> tuple[int, dict[str, None]]:
        self._kept.drop()
        self._tallies, self._held, self._kept = {}, {}, Kept(self._room)
        count, most, names = 0, meter.bounds.ingest_max_records, dict[str, None]()
        for reader in self._readers:
            with closing(reader.pages(_SURVEYED_AT_ONCE, meter)) as pages:
                for page in pages:
                    if (count := count + len(page.numbers)) > most:
                        raise over_budget("ingest_max_records", most)
                    if names and not self._is_json and page.columns.keys() != names.keys():
                        raise reader.place.other_columns(names, page.columns)
                    names |= dict.fromkeys(page.columns)
                    if self._is_json and len(names) > MOST_COLUMNS:
                        raise too_wide(reader.place)
                    self._add(page, reader)
        return count, names

    def survey(self, meter: Meter) -> TableShape:
        count, names = self._tally(meter)
        while self._nesting and self._nesting.has_changed:
            self._nesting.has_changed = False
            count, names = self._tally(meter)
        self.notes += (f"The table {named(each.place.table)} {note}." for each in self._readers for note in each.notes)
        self._require_declared(names)
        self.headings = {name: each for name, each in self._readers[0].headings.items() if name in self._tallies}
        ids = frozenset(name for name, each in self.headings.items() if each.space is not None)
        place, has_commas = self._readers[0].place, all(reader.has_commas for reader in self._readers)
        settler = Settler(place, self._spec, list(self._tallies.values()), self._keys | ids, has_commas, self._is_json)
        self._readings = settler.readings()
        self.notes += settler.notes
        columns = {name: self._types(name) for name in self._readings}
        # JSON's null in place of an object is no column beside that object's members.
        parents = {name[:at] for name in columns for at, letter in enumerate(name) if letter == "."}
        return TableShape(
            {name: types for name, types in columns.items() if types or name not in parents},
            count=count,
            identifiers=ids,
        )

    def pages(self, wanted: Sequence[str], size: int, meter: Meter) -> Generator[list[list[Any]], None, None]:
        with closing(
            self._kept.pages(wanted, size) if self._kept.is_whole else self._again(wanted, size, meter)
        ) as pages:
            for page in pages:
                try:
                    columns = list(map(self._values, wanted, page))
                except (ValueError, ArithmeticError):
                    raise changed() from None
                yield columns

    def _again(self, wanted: Sequence[str], size: int, meter: Meter) -> Generator[list[list[Any]], None, None]:
        for reader in self._readers:
            with closing(reader.pages(size, meter, wanted)) as pages:
                yield from ([self._emptied(page.columns[name]) for name in wanted] for page in pages if page.numbers)

    def _add(self, page: Page, reader: Reader) -> None:
        kept = {}
        for name, cells in page.columns.items():
            column = self._spec.columns.get(name) or reader.headings.get(name, Heading(name)).column or Column()
            if column.type == "skip":
                continue
            tally = self._tallies[name] = self._tallies.get(name) or Tally(name, column)
            kept[name] = cells = self._emptied(cells)
            numbers = page.numbers
            if column.separator:
                lists = _split(cells, column.separator)
                cells, numbers = (
                    [*chain(*lists)],
                    [number for number, items in zip(numbers, lists, strict=True) for _ in items],
                )
            tally.add(cells, numbers, reader.place)
            if self._is_json:
                kinds = set(map(type, cells)) - (set() if any(type(cell) is str and cell for cell in cells) else {str})
                items = (cell for cell in cells if type(cell) is list) if list in kinds else ()
                self._held.setdefault(name, set()).update(kinds, map(type, chain.from_iterable(items)))
        self._kept.add(len(page.numbers), kept, has_moments=reader.has_moments)

    def _require_declared(self, names: dict[str, None]) -> None:
        """JSON has no header, so there a declared column is one that may be absent today."""
        for name, column in self._spec.columns.items():
            if name not in names and not self._is_json:
                place = named(self._readers[0].place.table)
                message = (
                    f"The policy's `columns` has {named(name)}, and {place} has no such column{nearest(name, names)}."
                )
                raise Refusal(Code.INCOMPLETE_DISCOVERY, message, "Correct the policy, or the file's header.")
            if name not in names and column.type != "skip":
                self._tallies[name] = Tally(name, column)

    def _types(self, name: str) -> frozenset[ValueType]:
        kind, column = self._readings[name].type, self._tallies[name].column
        if kind or column.separator:
            return frozenset(filter(None, (kind, column.separator and ValueType.LIST)))  # type: ignore[arg-type]
        held = self._held.get(name, set()) - {type(None)}
        if column.type == "object":
            return frozenset({ValueType.MAP})
        whole = {ValueType.INTEGER} if int in held and held.isdisjoint((float, Ext)) else set()
        return frozenset({_JSON_TYPES[each] for each in held if not (whole and each is int)} | whole)

    def _values(self, name: str, cells: list[Any]) -> list[Any]:
        reading = self._readings[name]
        if not (separator := self._tallies[name].column.separator):
            return converted(cells, reading)
        lists = _split(cells, separator)
        items = iter(converted([*chain(*lists)], reading))
        return [[item for item in islice(items, len(each)) if item is not None] or None for each in lists]

    def _emptied(self, cells: list[Any]) -> list[Any]:
        if (text := joined(cells)) is not None and not any(map(text.__contains__, self._empty_texts)):
            return cells
        with suppress(TypeError):  # A list or an object has no hash.
            if self._empties.isdisjoint(cells):
                return cells
        return ["" if type(cell) in (str, int, float) and cell in self._empties else cell for cell in cells]


def _split(cells: list[Any], separator: str) -> list[list[Any]]:
    parts = (cell.split(separator) if type(cell) is str else cell if type(cell) is list else [cell] for cell in cells)
    return [[item for item in map(tidy, items) if item not in ("", None)] for items in parts]
