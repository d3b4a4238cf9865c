"""xlsx, as the person who saved it sees it."""

import re
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from connectors.sources.tables.file import workbook
from tests.support.files import shown

at = datetime.fromisoformat


def book_of(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def read(files, book, **spec):
    book.save(files.path / "parts.xlsx")
    types, rows = files.read(**spec)
    return types, [[shown(value) for value in row.values()] for row in rows]


@pytest.mark.parametrize("is_from_a_mac", [False, True])
def test_cells_keep_their_types_below_a_title_and_beside_notes(files, is_from_a_mac):
    rows = [
        [],
        [None, "Parts report"],
        [None, "ID", "Cost", "Made", "Seen", "Opens", "Takes", "Active"],
        [None, 1, 1.234, date(2024, 2, 1), at("2024-02-01 10:30"), time(9), timedelta(hours=30), True],
        [],
        [None, "2", "7,5", "25.03.2024", at("2024-02-02"), None, None, "#N/A"],
    ]
    book = book_of(Notes=[["Ask the plant"]], Sheet1=rows, Old=[["a", "b"]], Empty=[])
    book["Old"].sheet_state = "hidden"
    if is_from_a_mac:
        book.epoch = CALENDAR_MAC_1904
    types, values = read(files, book)
    assert list(types.values()) == ["integer", "float", "date", "datetime", "time", "duration", "boolean"]
    assert values == [
        [1, 1.234, "2024-02-01", "2024-02-01T10:30:00", "09:00:00", "P0M0DT108000S", True],
        [2, 7.5, "2024-03-25", "2024-02-02T00:00:00", None, None, None],
    ]
    assert "left out: `Notes`, `Old`, `Empty`" in files.notes and "header in row 3" in files.notes


def test_a_second_table_of_words_in_a_sheet_is_refused(files):
    rows = [["id", "name", "town"], [1, "Acme", "Ulm"], [], [], ["Product", "Colour"], ["Valve", "Red"]]
    book_of(Sheet1=rows).save(files.path / "parts.xlsx")
    assert "a second table, or a heading, from row 5" in files.refusal()
    assert files.read(footer_rows=2)[1] == [{"id": 1, "name": "Acme", "town": "Ulm"}]


def test_so_is_one_that_follows_the_first_at_once(files):
    rows = [["id", "due"], [1, date(2024, 1, 31)], [2, date(2024, 2, 1)], ["Batch", "Made"], [7, date(2023, 5, 1)]]
    book_of(Sheet1=rows).save(files.path / "parts.xlsx")
    assert "a second table, or a heading, from row 4" in files.refusal()


def test_zeros_that_only_the_format_shows_and_cells_merged_downwards_are_read(files):
    book = book_of(Sheet1=[[None, "site", "zip"], [None, "North", 1234], [None, None, 90210], [None, None, "00501"]])
    book.active.merge_cells("B2:B3")
    book.active["C2"].number_format = book.active["C9"].number_format = "00000"
    assert read(files, book)[1] == [["North", "01234"], ["North", "90210"], [None, "00501"]]


@pytest.mark.parametrize(
    ("code", "number", "value"),
    [
        ("00000\\-0000", 12345678, "01234-5678"),
        ("000-00", 1234567, "12345-67"),
        ('"A-"0000', 42, "A-0042"),
        ("[$-407]00000", 1234, "01234"),
        ('0" days"', -42, -42),
        ("#,##0.00;[Red]-#,##0.00", -42, -42),
    ],
)
def test_a_code_that_a_format_spells_is_read_as_it_is_shown(files, code, number, value):
    book = book_of(Sheet1=[["id", "code"], [1, number]])
    book.active["B2"].number_format = code
    assert read(files, book)[1] == [[1, value]]


def test_each_sheet_with_a_table_is_one_and_the_policy_may_name_any(files):
    book = book_of(Parts=[["id", "title"], [1, "Valve"]], Sites=[["id", "town"], [2, "Ulm"]])
    book.save(files.path / "plant.xlsx")
    with files.opened() as opened:
        assert [opened.rows(table) for table in ("Parts", "Sites")] == [[(1, "Valve")], [(2, "Ulm")]]
    with files.opened({"entities": {"sites": {}, "Part": {}}, "tables": {"Part": {"sheet": "Parts"}}}) as opened:
        assert [opened.rows(table) for table in ("Part", "sites")] == [[(1, "Valve")], [(2, "Ulm")]]
    assert "any of several sheets" in files.refusal({"entities": {"plant": {}}})


@pytest.mark.parametrize(
    ("address", "value", "cause"),
    [
        ("B2", "=1+1", "a formula with no stored result in cell B2"),
        ("B2", "#DIV/0!", "`parts.cost`, row 2 holds a spreadsheet's error"),
        ("A2", 4111111111111111111, "rounded away"),
        ("B2", date(1850, 1, 31), "a date before the workbook's first day in cell B2"),
        ("D2", "check", "row 2 of column D, which has no name"),
        ("XFD1048576", "x", "row 1,048,576 of column XFD, which has no name"),
    ],
)
def test_a_cell_that_cannot_be_trusted_is_named(files, address, value, cause):
    book = book_of(Sheet1=[["id", "cost"], [1, 2]])
    book.active[address] = value
    book.save(files.path / "parts.xlsx")
    assert cause in files.refusal()


@pytest.mark.parametrize(
    ("code", "number", "cause"),
    [
        *((code, -0.25, "a negative time") for code in ("h:mm", "mm:ss", "hh:mm:ss")),
        *((code, number, "a duration of millions") for code in ("[h]:mm:ss", "[mm]") for number in (1.7e9, -1e20)),
    ],
)
def test_a_time_that_calamine_would_misread_or_fail_on_is_named(files, code, number, cause):
    book = book_of(Sheet1=[["id", "took"], [1, number]])
    book.active["B2"].number_format = code
    book.save(files.path / "parts.xlsx")
    assert re.search(f"{cause}.* in cell B2", files.refusal())


@pytest.mark.parametrize(("code", "value"), [("[h]:mm:ss", "P0M0DT-21600S"), ("General", -0.25), ('0.00" hrs"', -0.25)])
def test_a_negative_duration_or_number_is_read(files, code, value):
    book = book_of(Sheet1=[["id", "took"], [1, -0.25]])
    book.active["B2"].number_format = code
    assert read(files, book)[1] == [[1, value]]


@pytest.fixture
def spans(monkeypatch):
    """How many cells calamine held of each sheet."""
    found, cells = [], workbook.Cells

    def counted(sheet, *others):
        found.append(sheet.height * sheet.width)
        return cells(sheet, *others)

    monkeypatch.setattr(workbook, "Cells", counted)
    return found


@pytest.mark.parametrize("far", ["AD90000", "XFD300", "XFD1"])
@pytest.mark.parametrize("has_addresses", [True, False])
def test_a_far_cell_takes_no_memory_and_changes_nothing(files, spans, far, has_addresses):
    rows = [["Report"], [], ["site", None, "zip", "made"], ["North", None, 1234, date(2024, 2, 1)], [None, None, 7]]
    book = book_of(Sheet1=[*rows, *[[]] * 200, ["South", None, "00501"]], Notes=[["Ask the plant"]])
    book.active.merge_cells("A4:A5")
    book.active["C4"].number_format = "00000"
    clean = read(files, book)
    assert clean[1] == [["North", "01234", "2024-02-01"], ["North", "7", None], ["South", "00501", None]]
    book.active[far] = " "
    book.save(path := files.path / "parts.xlsx")
    if not has_addresses:
        with zipfile.ZipFile(path) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in members.items():
                archive.writestr(name, re.sub(rb'<c r="(?:A\d+|D4)"', b"<c", content))
    types, found = files.read()
    assert (types, [[shown(value) for value in row.values()] for row in found]) == clean
    assert max(spans) < 1000


def test_a_far_row_is_read_and_scattered_cells_are_refused(files):
    book = book_of(Sheet1=[["id", "cost"], [1, 2]])
    book.active["A600000"] = 2
    assert read(files, book)[1] == [[1, 2], [2, None]]
    book = book_of(Sheet1=[{number: 1} for number in range(1, 3000)])
    book.save(files.path / "parts.xlsx")
    assert "too far apart" in files.refusal()


def test_a_workbook_that_is_cut_encrypted_or_larger_than_the_budget_is_refused(files):
    path = files.path / "parts.xlsx"
    book_of(Sheet1=[["id", "title"], *([number, "x" * 30_000] for number in range(10))]).save(path)
    assert path.stat().st_size < 20_000 and "ingest_max_total_bytes" in files.refusal(ingest_max_total_bytes=20_000)
    path.write_bytes(path.read_bytes()[:-100])
    assert "not a whole xlsx workbook" in files.refusal()
    path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600))
    assert "encrypted, or in the old format" in files.refusal()
