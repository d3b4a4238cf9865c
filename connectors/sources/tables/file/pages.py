"""What a reader of one format gives: cells as they were written, before any column has a type."""

import unicodedata
from collections.abc import Collection, Generator, Sequence
from functools import lru_cache
from typing import Any, Protocol

from msgspec import Struct

from connectors.sources.tables.file.bulk_headers import Heading
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.wording import as_json, listed, named

JOINT = "\0"
"""Between the cells of a column, so that one call handles them all."""


class Page(Struct, frozen=True):
    numbers: Sequence[int]
    """Of each row, as the program that saved the file counts."""
    columns: dict[str, list[Any]]
    """An empty cell is the empty text."""


class Place(Struct, frozen=True):
    """A file or a sheet, for messages. They say where a value is and never what it is, nor give a path."""

    table: str
    part: str = ""
    unit: str = "row"
    columns: Sequence[int] = ()
    """Where each cell of a row stands in its sheet."""

    def column(self, at: int) -> str:
        return letters(self.columns[at] if at < len(self.columns) else at)

    def row(self, number: int) -> str:
        return f"{self.unit} {number:,}{self.part}"

    def fault(self, cause: str, hint: str) -> Refusal:
        return Refusal(Code.SOURCE_ERROR, f"The table {named(self.table)}{self.part} {cause}.", hint)

    def other_columns(self, first: Collection[str], own: Collection[str]) -> Refusal:
        cause = f"differs from the first file in the columns {listed(sorted(set(first) ^ set(own)))}"
        return self.fault(cause, "Give all its files the same columns, or narrow the pattern in its `file`.")

    def setting(self, key: str, *examples: object) -> str:
        choices = " or ".join(f'`"{key}": {as_json(each)}`' for each in examples) or f"`{key}`"
        return f"set {choices} for {named(self.table)} in the policy's `tables`"


class Reader(Protocol):
    """Of one file or sheet. What it found out is complete once its pages have been read."""

    place: Place
    notes: list[str]
    headings: dict[str, Heading]
    has_moments: bool
    """Whether a cell can be one of Python's dates, times or durations."""

    @property
    def has_commas(self) -> bool:
        """Whether its own syntax uses commas, which all but rules out a decimal comma."""

    def pages(self, size: int, meter: Meter, wanted: Collection[str] | None = None) -> Generator[Page, None, None]:
        """A table with no row gives one page with none."""


def letters(position: int) -> str:
    """As a spreadsheet names a column."""
    before, last = divmod(position, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


@lru_cache(maxsize=2**14)
def position(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def tidied(cells: Sequence[str]) -> list[str]:
    """Without the spaces around them, and with accents composed, so that what looks equal is equal."""
    stripped = list(map(str.strip, cells))
    return stripped if "".join(stripped).isascii() else list(map(tidy, stripped))


def tidied_mixed(cells: Sequence[Any]) -> list[Any]:
    kinds = set(map(type, cells))
    return list(cells) if str not in kinds else tidied(cells) if len(kinds) == 1 else list(map(tidy, cells))


def tidy(cell: Any) -> Any:
    if type(cell) is not str:
        return cell
    return cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell.strip().strip("\ufeff\u200b").strip())


def joined(cells: Sequence[Any]) -> str | None:
    """None unless all are text. Searching this is quicker than hashing each cell."""
    try:
        return JOINT.join(cells)
    except TypeError:
        return None
