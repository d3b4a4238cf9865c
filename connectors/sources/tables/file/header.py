"""Finds the header among the first rows of a grid, below any title, and never takes a row of data for one."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from connectors.sources.tables.file.bulk_headers import Heading, headings
from connectors.sources.tables.file.moments import may_be_moment
from connectors.sources.tables.file.naming import Names
from connectors.sources.tables.file.numerals import MARKS, numeral
from connectors.sources.tables.file.pages import Place, tidy
from connectors.sources.tables.file.profiles import FileTable
from connectors.sources.tables.file.tally import BOOLEANS
from policy.guard.guard import scrub
from policy.identity import key_text

SAMPLE_ROWS = 100
MOST_COLUMNS = 16_384
_LONGEST_NAME = 1024

Row = Sequence[Any]


class Header(Struct, frozen=True):
    row: int
    """Its number, or 0 if there is none."""
    cells: Row
    positions: dict[str, int]
    headings: dict[str, Heading]
    lengths: frozenset[int]
    """How many cells a row may have. Some programs end only the header, or only the other rows, with a separator."""


def find_header(rows: Sequence[Row], spec: FileTable, names: Names, place: Place) -> Header:
    """`rows` are the grid's first."""
    sample = [[] if number in spec.skip_rows else list(map(tidy, row)) for number, row in enumerate(rows, 1)]
    if not any(map(filled, sample)) and not spec.column_names:
        raise place.fault("is empty, with not even a header", "Export it again. Nothing was read or deleted.")
    number = spec.header_row or (0 if spec.column_names else _likeliest(sample, place))
    if number > len(sample) or (number and not filled(sample[number - 1])):
        raise place.fault(f"has nothing in row {number:,}, its `header_row`", "Correct the policy's `header_row`.")
    cells = list(spec.column_names or sample[number - 1])
    if len(cells) > MOST_COLUMNS:
        raise place.fault(f"has more than {MOST_COLUMNS:,} columns", "Export only the columns that are needed.")
    below = [row for row in sample[number:] if filled(row)]
    if cells[0] == "" and any(row[0] != "" for row in below):
        cells[0] = "column_1"  # pandas and R leave their row labels without a name.
    positions: dict[str, int] = {}
    written = headings([" ".join((key_text(cell) or str(cell)).split()) for cell in cells])
    for at in filled(cells):
        name = written[at].name if spec.column_names else names.of_header(written[at].name)
        if len(name) > _LONGEST_NAME or "\0" in name:
            hint = f"Save it as UTF-8 text, or {place.setting('encoding', 'utf-16-le')}."
            raise place.fault(f"has no readable name for column {place.column(at)} in row {number:,}", hint)
        if name in positions:
            cause = f"has one name for columns {place.column(positions[name])} and {place.column(at)} in row {number:,}"
            raise place.fault(cause, f"Rename one of them, or {place.setting('column_names')}.")
        positions[name] = at
    lengths, last = {len(cells)}, max(positions.values())
    for usual, _ in Counter(map(len, below)).most_common(1):
        lengths |= {usual} if usual > last else set()
    found = {name: written[at] for name, at in positions.items()}
    return Header(number, rows[number - 1] if number else (), positions, found, frozenset(lengths))


def filled(row: Row) -> list[int]:
    return [at for at, cell in enumerate(row) if tidy(cell) != ""]


def is_number(cell: object) -> bool:
    return any(numeral(cell, mark) for mark in MARKS) if isinstance(cell, str) else isinstance(cell, int | float)


def has_values(row: Row) -> bool:
    """Whether a cell is a number, a date, an address or anything else that no column is named."""
    return any(map(is_value, row)) or not all(scrub(cell) == cell for cell in row)


def _likeliest(sample: list[list[Any]], place: Place) -> int:
    counts = [len(filled(row)) for row in sample]
    most = max(counts)
    at = next((at for at, row in enumerate(sample) if counts[at] > most / 2 and not _is_remark(row, most)), None)
    at = counts.index(most) if at is None else at
    choose = place.setting("header_row")
    if has_values(sample[at]):
        hint = (
            f"If it has no header, {place.setting('column_names')}. Otherwise give the header's number as `header_row`."
        )
        raise place.fault(f"seems to have values, not the names of columns, in row {at + 1:,}", hint)
    below = [row for row in sample[at + 1 :] if filled(row)]
    is_typed = any(is_value(cell) for row in below for cell in row)
    if below and is_typed and not any(map(is_value, below[0])) and len(filled(below[0])) > counts[at] + 1:
        raise place.fault(f"seems to have a header of two rows, from row {at + 1:,}", f"To choose one, {choose}.")
    # numpy writes its header as a comment.
    above = sample[at - 1] if at and counts[at - 1] else None
    may_be_named = above and (not _is_remark(above, most) or (counts[at - 1] == most > 1 and str(above[0])[:1] == "#"))
    if may_be_named and not is_typed:
        cause = f"could have its header in row {at:,} or in row {at + 1:,}"
        raise place.fault(cause, f"To say which, {choose}. Check its `delimiter` too.")
    return at + 1


def _is_remark(row: Row, most: int) -> bool:
    """A comment, or a line such as `Exported by:` with its value."""
    cells = [row[at] for at in filled(row)]
    first = cells[0] if isinstance(cells[0], str) else ""
    is_comment = first.startswith(("#", "//", "```")) and (len(cells) < most or first[1:2] == " ")
    is_label = first.endswith(":") and len(cells) <= 2 and not str(cells[-1]).endswith(":")
    return (is_comment and not (len(cells) == most > 2)) or is_label or first.lower().startswith("sep=")


def is_value(cell: object) -> bool:
    return not isinstance(cell, str) or is_number(cell) or may_be_moment(cell) or cell.lower() in BOOLEANS
