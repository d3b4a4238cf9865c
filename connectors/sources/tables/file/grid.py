"""A table in rows of cells, whether a text file's or a sheet's: its header, its rows of data, and nothing else."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import closing
from itertools import chain, compress, count, islice
from operator import itemgetter
from typing import Any

from connectors.sources.tables.file.bulk_headers import Heading
from connectors.sources.tables.file.header import SAMPLE_ROWS, Header, Row, filled, find_header, is_number
from connectors.sources.tables.file.naming import Names, folded
from connectors.sources.tables.file.pages import JOINT, Page, Place, joined, tidied_mixed, tidy
from connectors.sources.tables.file.profiles import FileTable
from connectors.sources.tables.file.seams import Seams
from policy.budgets import Meter
from policy.errors import Refusal

_TOTAL = re.compile(
    r"(?:(?:grand |sub[ -]?)?totals?|sum|average"
    r"|summe|gesamt(?:summe|ergebnis)?|zwischensumme|totale|totaal|合计|合計):?",
    re.IGNORECASE,
)
_RULE = re.compile(r"(?=.*---)[-+|: ]+")


class Grid(ABC):
    def __init__(self, place: Place, spec: FileTable, names: Names) -> None:
        self.place, self._spec, self._names = place, spec, names
        self.notes: list[str] = []
        self.headings: dict[str, Heading] = {}
        self._header: Header | None = None
        self._repeated_headers: set[int] = set()

    @abstractmethod
    def rows(self, meter: Meter) -> Generator[Row, None, None]:
        """Every row from the first, empty ones too."""

    def _tidied(self, cells: Sequence[Any]) -> list[Any]:
        return tidied_mixed(cells)

    def pages(self, size: int, meter: Meter, wanted: Collection[str] | None = None) -> Generator[Page, None, None]:
        with closing(self.rows(meter)) as rows:
            sample = list(islice(rows, SAMPLE_ROWS + (self._spec.header_row or 0)))
            header = self._header = self._header or self._found(sample)
            if 0 < header.row < len(sample) and _is_rule(sample[header.row]):
                sample[header.row] = ()
            positions = {name: at for name, at in header.positions.items() if wanted is None or name in wanted}
            yield Page((), {name: [] for name in positions})
            seams = Seams(header, self._spec, self._repeated_headers)
            seeks_seams = wanted is None and self._spec.footer_rows != 0
            for numbers, block, following in self._blocks(chain(sample[header.row :], rows), header, size, meter):
                if seeks_seams and (number := seams.first_in(numbers, block, following)):
                    raise self._second_table(number)
                self._check(numbers, block, header, is_first_pass=wanted is None)
                cells = list(zip(*block, strict=False))
                yield Page(numbers, {name: self._tidied(cells[at]) for name, at in positions.items()})

    def _found(self, sample: list[Row]) -> Header:
        header = find_header(sample, self._spec, self._names, self.place)
        self.headings = header.headings
        if any(map(filled, sample[: max(header.row - 1, 0)])):
            self.notes.append(f"has its header in row {header.row:,}. What stands above is not read")
        return header

    def _blocks(
        self, rows: Iterator[Row], header: Header, size: int, meter: Meter
    ) -> Iterator[tuple[Sequence[int], list[Row], list[Row]]]:
        """Blocks of data, each with its next row. The last rows wait until it is known whether they are the footer."""
        footer, start = self._spec.footer_rows, header.row + 1
        numbers: list[int] = []
        held: list[Row] = []
        while block := list(islice(rows, size)):
            meter.seconds_left()
            kept, block = self._data(range(start, start := start + len(block)), block, header)
            numbers += kept
            held += block
            while len(held) - 2 - (footer or 0) >= size:
                yield numbers[:size], held[:size], held[size : size + 1]
                del numbers[:size], held[:size]
        if footer is None and held:
            self._require_no_footer(numbers, held, header)
        ready = len(held) - (footer or 0)
        for at in range(0, ready, size):
            end = min(at + size, ready)
            yield numbers[at:end], held[at:end], held[end : end + 1]

    def _data(self, numbers: range, block: list[Row], header: Header) -> tuple[Sequence[int], list[Row]]:
        """Without empty rows, skipped ones, and the header where files were joined or pages printed."""
        first, skipped = min(header.positions.values()), self._spec.skip_rows
        names = _folded(header.cells) if len(header.cells) > 1 else []
        if min(map(len, block)) > first and not any(map(numbers.__contains__, skipped)):
            leading = self._tidied(_column(block, first))
            if "" not in leading and set(names).isdisjoint(_folded(leading)):
                return numbers, block
        kept = [
            at
            for at, row in enumerate(block)
            if row.count("") < len(row)
            and any(tidy(cell) != "" for cell in row)
            and numbers[at] not in skipped
            and not self._is_header(numbers[at], row, names, first)
        ]
        return [numbers[at] for at in kept], [block[at] for at in kept]

    def _is_header(self, number: int, row: Row, names: list[str], first: int) -> bool:
        if len(row) != len(names) or _folded(row[first : first + 1])[0] not in names:
            return False
        if (own := _folded(row)) != names and sorted(own) == sorted(names):
            cause = f"has its header again in row {number:,}, with the columns in another order"
            raise self.place.fault(cause, "Save each part as a file of its own. A `file` with `*` joins them by name.")
        if own == names:
            self._repeated_headers.add(number)
        return own == names

    def _check(self, numbers: Sequence[int], block: list[Row], header: Header, is_first_pass: bool) -> None:
        lengths = set(map(len, block))
        if not lengths <= header.lengths:
            number, row = next(pair for pair in zip(numbers, block, strict=True) if len(pair[1]) not in header.lengths)
            cause = f"has {max(header.lengths):,} cells in a row, and {len(row):,} in row {number:,}"
            hint = "Put quotes around a cell that holds the delimiter, and check that the file is not cut short. "
            raise self.place.fault(cause, hint + self._leave_out(number))
        if not is_first_pass:
            return
        for at in sorted(set(range(max(lengths))) - set(header.positions.values())):
            for number, row in zip(numbers, block, strict=True):
                if at < len(row) and tidy(row[at]) != "":
                    cause = f"has a value in row {number:,} of column {self.place.column(at)}, which has no name"
                    raise self.place.fault(cause, "Name the column in the header, or empty it.")
        if self._spec.footer_rows != 0:
            leading = self._tidied(_column(block, min(header.positions.values())))
            labels = {"", *filter(_TOTAL.fullmatch, map(str, leading))}
            for at in compress(count(), map(labels.__contains__, leading)):
                if _is_total(block[at]) and len(filled(block[at])) < len(header.positions):
                    raise self._not_data(numbers[at], "totals")

    def _require_no_footer(self, numbers: Sequence[int], rows: list[Row], header: Header) -> None:
        cells = [tidy(rows[-1][at]) for at in filled(rows[-1])]
        if _is_total(rows[-1]):
            raise self._not_data(numbers[-1], "totals")
        is_apart = len(numbers) > 1 and numbers[-1] - numbers[-2] > 1
        is_sentence = len(cells) == 1 < len(header.positions) and type(cells[0]) is str and " " in cells[0]
        if is_sentence and (is_apart or len(header.positions) > 2):
            raise self._not_data(numbers[-1], "a remark")

    def _not_data(self, number: int, what: str) -> Refusal:
        hint = f"{self._leave_out(number)} If it is data, set `footer_rows` to 0."
        return self.place.fault(f"seems to have {what} in row {number:,}", hint)

    def _second_table(self, number: int) -> Refusal:
        hint = "Give each table a file or a sheet of its own. If these rows belong to the table above, "
        hint += f"{self.place.setting('footer_rows', 0)}. To leave them out, set it to their number."
        return self.place.fault(f"may have a second table, or a heading, from row {number:,}", hint)

    def _leave_out(self, number: int) -> str:
        example = self.place.setting("footer_rows", 1)
        return f'To leave out the last row, {example}; for a row in its midst, `"skip_rows": [{number}]`.'


def _column(block: list[Row], at: int) -> list[Any]:
    return list(map(itemgetter(at), block))


def _folded(cells: Row) -> list[str]:
    """As names are compared, whatever their letter case and spacing."""
    text = JOINT.join(map(str, map(tidy, cells)) if joined(cells) is None else cells)
    return folded(text.replace("\ufeff", "")).split(JOINT)


def _is_rule(row: Row) -> bool:
    """sqlcmd, psql and Markdown draw one under the header."""
    return _RULE.fullmatch("".join(map(str, row))) is not None


def _is_total(row: Row) -> bool:
    label, *others = (tidy(row[at]) for at in filled(row))
    return type(label) is str and bool(_TOTAL.fullmatch(label) and others) and all(map(is_number, others))
