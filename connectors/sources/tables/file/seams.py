"""Finds the row at which a second table may start below the first. Words alone do not show which rows are a header."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import chain
from string import digits

from connectors.sources.tables.file.header import SAMPLE_ROWS, Header, Row, filled, has_values, is_number, is_value
from connectors.sources.tables.file.pages import joined, tidy
from connectors.sources.tables.file.profiles import FileTable
from connectors.sources.tables.file.tally import MARKERS

_LETTERS, _DIGITS = re.compile(r"[^\W\d]+"), re.compile(r"\d+")
_DIGIT = re.compile("[0-9]")
_KINDS = re.compile(r"(?P<answer>yes|no)|(?P<hash>[0-9a-f-]{16,})|(?P<sentence>(?:\S+ ){3,}\S+\.)", re.IGNORECASE)


class Seams:
    """It is given a table's rows of data, in their order."""

    def __init__(self, header: Header, spec: FileTable, repeated_headers: Set[int]) -> None:
        self._header, self._skipped, self._repeated_headers = header, spec.skip_rows, repeated_headers
        self._empties = MARKERS.union(map(str.lower, spec.empty_values))
        self._first = min(header.positions.values())
        self._name = next(filter(None, header.cells), None)
        self._names = {name for name in header.cells if name != ""}
        as_text = {name for name, column in spec.columns.items() if column.type in ("text", "skip")}
        self._texts = {at for name, at in header.positions.items() if name in as_text}
        self._above: list[Row] = []
        self._last, self._gap = header.row, 0

    def first_in(self, numbers: Sequence[int], block: list[Row], following: list[Row]) -> int | None:
        """The row's number."""
        if len(self._header.positions) == 1:
            return None  # There an empty row is an empty cell.
        rows, start = self._above + block + following, len(self._above)
        self._above = rows[: start + len(block)][-SAMPLE_ROWS:]
        suspects = sorted({*self._set_apart(numbers, block, start), *self._out_of_line(rows, start, len(block))})
        return next((numbers[at - start] for at in suspects if self._starts_a_table(rows, at)), None)

    def _starts_a_table(self, rows: list[Row], at: int) -> bool:
        return self._may_be_header(rows[at], rows[max(at - SAMPLE_ROWS, 0) : at]) and not any(
            _is_continued(rows[at], below) for below in rows[at + 1 : at + 2]
        )

    def _set_apart(self, numbers: Sequence[int], block: list[Row], start: int) -> Iterator[int]:
        """The places of the rows that follow empty ones, or start with the header's first name."""
        leading = [row[self._first] if self._first < len(row) else "" for row in block]
        if numbers[-1] - self._last == len(numbers) and self._name not in leading:
            self._last, self._gap = numbers[-1], 0
        else:
            for at, (number, cell) in enumerate(zip(numbers, leading, strict=True), start):
                gap = self._empty_rows_before(number)
                # Some files have an empty row after every row.
                if at and (gap > self._gap or cell == self._name):
                    yield at
                self._last, self._gap = number, gap

    def _out_of_line(self, rows: list[Row], start: int, count: int) -> Iterator[int]:
        """The places of the rows of words that repeat much of the header, or break the columns above them."""
        places = range(max(start, 1), min(start + count, len(rows) - 1))
        has_digits = _any_digit(rows[0]) or _any_digit([*chain.from_iterable(rows[places.start - 1 : places.stop])])
        of_words = _without_digits(rows, range(places.start - 1, places.stop)) if has_digits else places
        for at in filter(places.__contains__, of_words):
            is_first = has_digits and at - 1 not in of_words
            if self._repeats_names(rows[at]) or (is_first and self._breaks(rows, at)):
                yield at

    def _repeats_names(self, row: Row) -> bool:
        shared = len(self._names.intersection(row))
        return shared > 1 and shared >= len(filled(row)) / 2

    def _breaks(self, rows: list[Row], place: int) -> bool:
        """Words below numbers, dates or codes could be the likes of `unknown`, so it takes a second sign."""
        *above, row, below = rows[max(place - SAMPLE_ROWS, 0) : place + 2]
        words = {at: tidy(row[at]).lower() for at in filled(row)}
        if len(above) < 2 or len(set(words.values()) - self._empties) < max(len(words), 2):
            return False
        columns = {at: [each[at] for each in above if at < len(each) and each[at] != ""] for at in words}
        kinds = {at: {_any_digit([cell]) for cell in cells} for at, cells in columns.items() if at not in self._texts}
        broken = {at for at, kind in kinds.items() if kind == {True}}
        typed = {at for at in broken if all(map(is_value, map(tidy, columns[at])))}
        # Among codes a word is usual, as `Leaf` below `A4` and `X5`, so they count only if they end there.
        ended = broken.difference(at for at in filled(below) if _any_digit([below[at]]))
        has_changed = any(kinds.get(at) == {False} and is_value(tidy(below[at])) for at in filled(below))
        return (has_changed and bool(typed or ended)) or (len(typed) > 1 and self._first in typed)

    def _empty_rows_before(self, number: int) -> int:
        between = range(self._last + 1, number)
        if not self._repeated_headers.isdisjoint(between):
            return 0
        return sum(each not in self._skipped for each in between)

    def _may_be_header(self, row: Row, above: list[Row]) -> bool:
        cells = {at: tidy(row[at]) for at in filled(row)}
        if cells.keys().isdisjoint(self._header.positions.values()) or has_values(list(cells.values())):
            return False
        # A header writes its names alike, so it would not mix capitals and small letters just as the row above does.
        if len({cell[0].islower() for cell in cells.values()}) > 1 and _initials(row) == _initials(above[-1]):
            return False
        pairs = ((cell, tidy(each[at])) for each in above[::-1] for at, cell in cells.items() if at < len(each))
        return not any(
            _is_like(cell, str(other)) or (len(cells) > 1 and _is_akin(cell, other)) for cell, other in pairs
        )


def _any_digit(cells: Row) -> bool:
    """A sheet's number or date counts as one."""
    text = joined(cells)
    return text is None or any(map(text.__contains__, digits))


def _without_digits(rows: list[Row], places: range) -> set[int]:
    """A column that is likely to have one spares looking at the others."""
    likely = next((at for at, cell in enumerate(rows[0]) if _any_digit([cell])), 0)
    cells = [row[likely] if likely < len(row) else "" for row in rows[places.start : places.stop]]
    left = [at for at, cell in zip(places, cells, strict=True) if type(cell) is str and not _DIGIT.search(cell)]
    return {at for at in left if not _any_digit(rows[at])}


def _is_continued(row: Row, below: Row) -> bool:
    """A group's rows share a word. So may a title and its header, but the title fills fewer cells."""
    columns = filled(below)
    return (
        len(columns) > 1
        and set(columns) <= set(filled(row))
        and any(tidy(row[at]) == tidy(below[at]) for at in columns)
    )


def _is_akin(cell: str, other: object) -> bool:
    """Two answers, hashes or sentences, or `n/a` below a number."""
    if cell.lower() in MARKERS:
        return is_number(other)
    kind, others = (_KINDS.fullmatch(each) for each in (cell, str(other)))
    return bool(kind and others and kind.lastgroup == others.lastgroup)


def _is_like(cell: str, other: str) -> bool:
    """The same word, or a code of the same pattern, as `A3` below `A2`."""
    return cell == other or bool(_DIGITS.search(cell) and _pattern(cell) == _pattern(other))


def _initials(row: Row) -> list[bool]:
    return [str(tidy(cell))[:1].islower() for cell in row]


def _pattern(cell: str) -> str:
    return _DIGITS.sub("9", _LETTERS.sub("a", cell))
