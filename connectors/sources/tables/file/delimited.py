"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain, compress, count, islice
from typing import Any, Literal

from connectors.sources.tables.file.folder import File
from connectors.sources.tables.file.grid import Grid
from connectors.sources.tables.file.header import SAMPLE_ROWS, Row
from connectors.sources.tables.file.naming import Names
from connectors.sources.tables.file.pages import Place, tidied
from connectors.sources.tables.file.profiles import FileTable
from connectors.sources.tables.file.text import blocks
from policy.budgets import Meter
from policy.wording import as_json

_DELIMITERS = (",", ";", "\t", "|")
_EXCELS_LINE = re.compile(r'"?sep=([^"\r\n])"?[\r\n]', re.IGNORECASE)
# Exporters write `="007"`, so that a spreadsheet keeps the zeros.
_KEPT_TEXT = re.compile(r'="[^"]*"')


class Delimited(Grid):
    has_moments = False

    def __init__(self, file: File, place: Place, spec: FileTable, names: Names) -> None:
        super().__init__(place, spec, names)
        self._file = file
        self._delimiter = spec.delimiter
        self._has_kept_texts = False

    @property
    def has_commas(self) -> bool:
        return self._delimiter == ","

    def rows(self, meter: Meter) -> Generator[Row, None, None]:
        most = meter.bounds.ingest_max_row_bytes
        csv.field_size_limit(max(most, csv.field_size_limit()))
        with closing(blocks(self._file, self._spec, self.place, meter)) as texts:
            first = next(texts, "")
            self._delimiter = self._delimiter or self._likeliest(first)
            rows, numbers = self._parsed(chain([first], texts), self._delimiter, strict=True), count(1)
            try:
                yield from compress(rows, numbers)  # This counts the rows, at no cost.
            except csv.Error as error:
                cause = (
                    "text after a closing quote" if "expected after" in str(error) else "a quote that is never closed"
                )
                hint = "Write a quote inside a quoted cell twice, and check that the file is not cut short. "
                hint += f"If quotes mean nothing in this file, {self.place.setting('quoted', False)}."
                raise self.place.fault(f"has {cause} in row {next(numbers):,}", hint) from None

    def _tidied(self, cells: Sequence[Any]) -> list[Any]:
        found = tidied(cells)
        if not self._has_kept_texts:
            return found
        return [cell[2:-1].strip() if _KEPT_TEXT.fullmatch(cell) else cell for cell in found]

    def _lines(self, text: str) -> Iterable[str]:
        self._has_kept_texts |= self._spec.quoted and '="' in text
        if text.endswith("\0\0"):
            raise self.place.fault(
                "ends in zero bytes, as a file does whose writing broke off", "Export or copy it again."
            )
        return io.StringIO(text.removesuffix("\x1a"), newline="")  # Windows' `copy` ends joined files with it.

    def _parsed(self, texts: Iterable[str], delimiter: str, strict: bool) -> Iterator[list[str]]:
        lines = chain.from_iterable(map(self._lines, texts))
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if self._spec.quoted else csv.QUOTE_NONE
        return csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=delimiter != " ", strict=strict)

    def _likeliest(self, text: str) -> str:
        """The one that gives most rows the same number of cells."""
        if stated := _EXCELS_LINE.match(text):
            return stated[1]
        scores = {delimiter: self._score(text, delimiter) for delimiter in _DELIMITERS}
        best = [delimiter for delimiter, score in scores.items() if score == max(scores.values())]
        if self._file.format == "tsv" and "\t" in best:
            return "\t"
        if len(best) > 1 and scores[best[0]]:
            cause = f"could have {' or '.join(map(as_json, best))} between its cells"
            raise self.place.fault(cause, f"To say which, {self.place.setting('delimiter', best[0])}.")
        return best[0]

    def _score(self, text: str, delimiter: str) -> int:
        lengths: Counter[int] = Counter()
        with suppress(csv.Error):
            skipped = (self._spec.header_row or 1) - 1
            lengths.update(map(len, islice(self._parsed([text], delimiter, False), skipped, skipped + SAMPLE_ROWS)))
        return max((rows for length, rows in lengths.items() if length > 1), default=0)
