"""The sheets of an xlsx workbook, as the person who saved it sees them."""

import zipfile
import zlib
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import islice
from typing import Any
from xml.etree.ElementTree import ParseError

from msgspec import Struct
from msgspec.structs import replace
from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from connectors.sources.tables.file.folder import File
from connectors.sources.tables.file.grid import Grid
from connectors.sources.tables.file.header import SAMPLE_ROWS, Row, filled
from connectors.sources.tables.file.naming import Names
from connectors.sources.tables.file.pages import Place
from connectors.sources.tables.file.profiles import FileTable
from connectors.sources.tables.file.sheet_markup import Markup, Masks, TooEarly, TooLong, Uncalculated, masked
from connectors.sources.tables.file.sparse import Packing, Scattered
from connectors.sources.tables.file.tally import ERRORS
from policy.budgets import Meter

_OFFICE_97 = b"\xd0\xcf\x11\xe0"
_FAR_CELLS = "Delete the cells that lie far outside the table, or save the sheet as CSV."
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, LookupError, ValueError, EOFError, RuntimeError)


class Cells(Struct, frozen=True):
    """A sheet in memory."""

    sheet: Any
    padded: Masks
    packing: Packing | None

    def columns(self) -> Sequence[int]:
        return self.packing.columns() if self.packing else range(self.sheet.end[1] + 1 if self.sheet.end else 0)

    def rows(self) -> Iterator[Any]:
        rows = self.sheet.iter_rows(preserve_errors=True)
        if left := self.sheet.start[1] if self.sheet.start else 0:
            rows = ([""] * left + cells for cells in rows)
        return self.packing.unpacked(rows) if self.packing else iter(rows)


Loaded = dict[tuple[File, str], Cells]
"""The one sheet, of all of a source's workbooks, that is in memory."""


class Workbook:
    def __init__(self, file: File, place: Place, loaded: Loaded) -> None:
        self.file, self._place, self._loaded = file, place, loaded

    def sheets(self, meter: Meter) -> dict[str, bool]:
        """Each with whether it is visible."""
        with self._opened(self._place, meter) as (book, _):
            found = (each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet)
            return {each.name: each.visible == SheetVisibleEnum.Visible for each in found}

    def tables(self, meter: Meter) -> list[str]:
        """The visible sheets. Beside one with several columns, one with a single column is taken for notes."""
        visible = [name for name, is_visible in self.sheets(meter).items() if is_visible]
        if len(visible) == 1:
            return visible
        widths = {}
        for name in visible:
            rows = filter(None, map(filled, filter(None, self.cells(name, self._place, meter).rows())))
            widths[name] = min(max(map(len, islice(rows, SAMPLE_ROWS)), default=0), 2)
        widest = max(widths.values(), default=0)
        return [name for name in visible if widths[name] == widest][: None if widest else 1]

    def cells(self, name: str, place: Place, meter: Meter) -> Cells:
        if (self.file, name) not in self._loaded:
            self._loaded.clear()
            with self._opened(place, meter) as (book, markup):
                padded, extent = markup.survey(name, meter)
                packing = Packing() if extent.is_sparse else None
                with (
                    CalamineWorkbook.from_filelike(markup.packed(name, packing, meter))
                    if packing
                    else nullcontext(book) as read
                ):
                    sheet = read.get_sheet_by_name(name, load_merged_cells=True)
            self._loaded[self.file, name] = Cells(sheet, padded, packing)
        return self._loaded[self.file, name]

    @contextmanager
    def _opened(self, place: Place, meter: Meter) -> Iterator[tuple[CalamineWorkbook, Markup]]:
        with self.file.opened() as raw:
            if raw.read(len(_OFFICE_97)) == _OFFICE_97:
                hint = "Save it as xlsx with no password, and with no label that encrypts it."
                raise place.fault("is a workbook that is encrypted, or in the old format xls", hint)
            try:
                with zipfile.ZipFile(raw) as archive:
                    self.file.charge(sum(each.file_size for each in archive.infolist()), meter)
                    markup = Markup(archive)
                    raw.seek(0)
                    with CalamineWorkbook.from_filelike(raw) as book:
                        yield book, markup
            except Uncalculated as found:
                hint = "Open the workbook in a spreadsheet program and save it, which calculates its formulas."
                raise place.fault(f"has a formula with no stored result in cell {found}", hint) from None
            except TooEarly as found:
                hint = "Write such a date as text, as in 1850-01-31. Give a negative time the format [h]:mm."
                cause = f"has a negative time, or a date before the workbook's first day in cell {found}"
                raise place.fault(cause, hint) from None
            except TooLong as found:
                hint = "If it is a number, give it a number's format."
                raise place.fault(f"has a duration of millions of years in cell {found}", hint) from None
            except Scattered:
                raise place.fault("has a sheet whose cells lie too far apart to be a table", _FAR_CELLS) from None
            except _DAMAGE as error:
                if "Cell limit" in str(error):
                    raise place.fault("has a sheet that spans more than 100,000,000 cells", _FAR_CELLS) from None
                raise place.fault("is not a whole xlsx workbook", "Save it again as xlsx, or copy it again.") from None


class Sheet(Grid):
    has_commas, has_moments = False, True

    def __init__(self, book: Workbook, name: str, place: Place, spec: FileTable, names: Names) -> None:
        super().__init__(place, spec, names)
        self._book, self._name = book, name

    def rows(self, meter: Meter) -> Generator[Row, None, None]:
        cells = self._book.cells(self._name, self.place, meter)
        self.place = replace(self.place, columns=cells.columns())
        places = {column: at for at, column in enumerate(self.place.columns)}
        # A cell that is merged downwards stands for each of its rows.
        spans: dict[int, list[tuple[int, int]]] = {}
        for (top, column), (bottom, _) in cells.sheet.merged_cell_ranges:
            if bottom > top and column in places:
                spans.setdefault(top, []).append((places[column], bottom))
        carried: dict[int, tuple[object, int]] = {}
        padded = {column: places[column] for _, column in cells.padded if column in places}
        for number, row in enumerate(cells.rows()):
            if CellError in map(type, row):
                row = [_error(cell) if type(cell) is CellError else cell for cell in row]
            for column, at in padded.items() if row else ():
                mask = cells.padded.get((number, column))
                if mask and type(cell := row[at]) in (int, float) and not cell % 1:
                    row[at] = masked(int(cell), mask)
            if carried or number in spans:
                row = row or [""] * len(places)
                carried = {at: each for at, each in carried.items() if each[1] >= number}
                carried |= {at: (row[at], bottom) for at, bottom in spans.get(number, ())}
                for at, (cell, _) in carried.items():
                    row[at] = cell
            yield row
        self._book.file.require_unchanged()


def _error(cell: CellError) -> str:
    return cell.value if cell.value in ERRORS or cell.value == "#N/A" else "#ERROR!"
