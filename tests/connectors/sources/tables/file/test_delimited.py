"""CSV and TSV as people save them give a clean file's values, or a message that names the cause."""

import csv
import gzip
import io
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policy import typed

CLEAN = """id,title,cost,made,active,zip
1,Valve,1234.5,2024-02-01,true,01234
2,"Pump, größe",7.25,2024-03-25,false,90210
3,Seal,-0.5,,true,00501
"""
HEADER, BODY = CLEAN.split("\n", 1)
TYPES = {"id": "integer", "title": "string", "cost": "float", "made": "date", "active": "boolean", "zip": "string"}
ROWS = [
    dict(zip(TYPES, row, strict=True))
    for row in (
        (1, "Valve", 1234.5, typed.date(2024, 2, 1), True, "01234"),
        (2, "Pump, größe", 7.25, typed.date(2024, 3, 25), False, "90210"),
        (3, "Seal", -0.5, None, True, "00501"),
    )
]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


CELLS = list(csv.reader(io.StringIO(CLEAN)))
SAME = {
    "clean": CLEAN,
    "German Excel": """\ufeffID;Title;Cost;Made;Active;ZIP\r
1;Valve;1.234,50;01.02.2024;WAHR;01234\r
2;Pump, größe;7,25;25.03.2024;FALSCH;90210\r
3;Seal;-0,50;;WAHR;00501\r
;;;;;\r
""",
    "American Excel": """id,title,cost,made,active,zip
1,Valve,"$1,234.50 ",2/1/2024,TRUE,01234
2,"Pump, größe",$7.25 ,3/25/2024,FALSE,90210
3,Seal,($0.50),#N/A,TRUE,00501""",
    "a BOM before a quote": "\ufeff" + written(CELLS, quoting=csv.QUOTE_ALL),
    "tabs": written(CELLS, delimiter="\t"),
    "bars": written(CELLS, delimiter="|"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "Excel's first line": "sep=;\n" + written(CELLS, delimiter=";"),
    "a title": f"Parts report\n\n{CLEAN}",
    "a padded title": f"Parts report,,,,,\n,,,,,\n{CLEAN}",
    "details of the export": f"# Exported 2024-05-01\nSource:,plant\n{CLEAN}",
    "groups above the names": f"Details,,Values,,,\n{CLEAN}",
    "empty rows": "\n" + CLEAN.replace("\n2", "\n\n  \n,,,,,\n2") + "\n\n",
    "the header again": CLEAN.replace("\n2", f"\n{HEADER}\n2"),
    "spaces": CLEAN.replace(",Valve,", ",\u00a0Valve , ").replace(",title,", ", title ,").replace(',"', ', "'),
    "a separator after each row": CLEAN.replace("\n", ",\n"),
    "a separator after the rows only": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "an empty column on the left": written([["", *row] for row in CELLS]),
    "sqlcmd's rule": f"{HEADER}\n--,-----,----,----,------,---\n{BODY}",
    "psql's rule": written(CELLS, delimiter="|").replace("\n", "\n--+-----+----\n", 1),
    "zeros kept for a spreadsheet": written([CELLS[0], *([*row[:-1], f'="{row[-1]}"'] for row in CELLS[1:])]),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "pandas": CLEAN.replace("\n1,", "\n1.0,").replace("\n2,", "\n2.0,").replace(",,", ",NaT,").replace("true", "True"),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_file_as_it_is_really_saved_gives_the_values_of_a_clean_one(files, content):
    files.write("parts.csv", content)
    assert files.read() == (TYPES, ROWS)


SETTLED = {
    "windows-1252": (CLEAN.encode("cp1252"), "not text in the encoding `utf-8`", {"encoding": "windows-1252"}),
    "Excel's Unicode text": (SAME["tabs"].encode("utf-16"), "not text in the encoding", {"encoding": "utf-16"}),
    "no header": (BODY, "values, not the names of columns, in row 1", {"column_names": list(TYPES)}),
    "totals": (f"{CLEAN}Total,,1241.25,,,\n", "totals in row 5", {"footer_rows": 1}),
    "subtotals": (CLEAN.replace("\n3", "\n,Subtotal,1241.75,,,\n3"), "totals in row 4", {"skip_rows": [4]}),
    "a last remark": (f"{CLEAN}\nPrinted by the plant,,,,,\n", "a remark in row 6", {"footer_rows": 1}),
    "units": (f"{HEADER}\n,,EUR,,,\n{BODY}", "row 2 does not fit among the column's numbers", {"skip_rows": [2]}),
    "many groups": (f"Part,,Price,Date,State,\n{CLEAN}", "a header of two rows", {"header_row": 2}),
    "a name twice": (f"id,title,Title,a,b,c\n{BODY}", "columns B and C", {"header_row": 1, "column_names": [*TYPES]}),
    "decimal commas between commas": (
        CLEAN.replace("1234.5", '"1234,5"').replace("7.25", '"7,25"').replace("-0.5", '"-0,5"'),
        "row 2 could be a number with a decimal comma, or a list",
        {"decimal_mark": ","},
    ),
}


@pytest.mark.parametrize(("content", "cause", "spec"), SETTLED.values(), ids=SETTLED)
def test_what_is_ambiguous_is_named_with_the_setting_that_settles_it(files, content, cause, spec):
    files.write("parts.csv", content)
    said = files.refusal()
    assert cause in said and list(spec)[-1] in said and "Valve" not in said
    assert files.read(**spec) == (TYPES, ROWS)


BROKEN = {
    "": "is empty",
    CLEAN[:-12]: "has 6 cells in a row, and 4 in row 4",
    CLEAN.replace('"', ""): "has 6 cells in a row, and 7 in row 3",
    CLEAN.replace('größe"', "größe"): "a quote that is never closed in row 3",
    CLEAN.replace("Valve", '"5" valve"'): "text after a closing quote in row 2",
    CLEAN.replace("\n", ",\n").replace("90210,", "90210,late"): "row 3 of column G, which has no name",
    CLEAN.replace("Seal", "#REF!"): "`parts.title`, row 4 holds a spreadsheet's error",
    "ada@example.test,Ada\nbob@example.test,Bob\n": "values, not the names of columns",
    "name\nLovelace, Ada\nHopper, Grace\n": "header in row 1 or in row 2",
    "a,b;c\nd,e;f\n": 'could have "," or ";" between its cells',
}


@pytest.mark.parametrize(("content", "cause"), BROKEN.items(), ids=range(len(BROKEN)))
def test_a_broken_file_is_refused_with_its_row_and_none_of_its_values(files, content, cause):
    files.write("parts.csv", content)
    said = files.refusal()
    assert cause in said and not any(value in said for value in ("Ada", "ada", "Pump", "late"))


def test_a_company_named_total_is_data_once_the_policy_says_so(files):
    files.write("parts.csv", "name,wells\nShell,5\nTotal,7\n")
    assert "If it is data, set `footer_rows` to 0" in files.refusal()
    assert files.read(footer_rows=0)[1][-1] == {"name": "Total", "wells": 7}


def test_quotes_may_be_declared_to_mean_nothing(files):
    files.write("parts.tsv", 'id\ttitle\n1\t"Big" pump\n')
    assert files.read(quoted=False)[1] == [{"id": 1, "title": '"Big" pump'}]


def test_a_header_keeps_its_humps_and_takes_the_policys_spelling(files):
    files.write("PARTS.CSV.GZ", gzip.compress(b",OwnerEmail,UNIT  PRICE,PART_NO,skuID\n0,a,1,b,c\n"))
    assert list(files.read("PARTS")[0]) == ["column_1", "ownerEmail", "unit_price", "part_no", "skuID"]
    entity = {"identity_property": "PartNo", "property_allowlist": ["unitPrice"]}
    with files.opened({"entities": {"Parts": entity}}) as opened:
        assert opened.rows("Parts", "PartNo", "unitPrice") == [("b", 1)]


@pytest.mark.parametrize("page_size", [1, 2, 5, 100])
def test_a_footer_is_left_out_wherever_the_pages_end(files, page_size):
    files.write("parts.csv", "id,n\n" + "".join(f"{each},1\n\n" for each in range(7)) + "Total,7\nEnd of report\n")
    with files.opened({"tables": {"parts": {"footer_rows": 2}}}) as opened:
        pages = opened.pages("parts", "id", page_size=page_size)
    assert [row for page in pages for row in page] == list(zip(range(7))) and max(map(len, pages)) <= page_size


def test_a_line_or_a_quoted_cell_without_end_stops_at_the_bound_on_a_row(files):
    files.write("parts.csv", "id,title\n1," + "x" * 2**20)
    assert "ingest_max_row_bytes" in files.refusal(ingest_max_row_bytes=4096)


def test_any_text_comes_back_whatever_separates_it(files):
    words = st.text(",;\t|\"'\\\r\n\0 aé", max_size=6).map("x{}y".format)

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.lists(st.tuples(words, words), min_size=1, max_size=5), st.sampled_from(",;\t|"))
    def check(rows, delimiter):
        cells = [(number, *row) for number, row in enumerate(rows)]
        files.write("parts.csv", written([("id", "a", "b"), *cells], delimiter=delimiter))
        assert [tuple(row.values()) for row in files.read()[1]] == cells

    check()


@pytest.mark.parametrize("header", ["id,part_name", "ID, Part Name", "\ufeffId,PART-NAME"])
def test_files_that_were_joined_give_no_row_of_names(files, header):
    files.write("parts.csv", f"id,part_name\r\nA1,Valve\r\n{header}\r\nA2,Pump\r\n\x1a")
    assert files.read()[1] == [{"id": "A1", "part_name": "Valve"}, {"id": "A2", "part_name": "Pump"}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,name\nA1,Valve\nname,id\nPump,A2\n", "header again in row 3, with the columns in another order"),
        ("# id,name\nA1,Valve\nA2,Pump\n", "could have its header in row 1 or in row 2"),
        ("id,name\nA1,Val" + "\0" * 500, "ends in zero bytes"),
    ],
    ids=range(3),
)
def test_rows_that_would_be_misread_are_refused(files, content, cause):
    files.write("parts.csv", content)
    assert cause in files.refusal()


WORDS = "name,town,state\nAcme,Ulm,Open\nBolt,Bern,Shut\n"
SECOND_TABLES = {
    "as wide": (f"{WORDS}\nproduct,colour,size\nValve,red,big\n", 5),
    "narrower": (f"{WORDS},,\nproduct,colour,\nValve,red,\n", 5),
    "wider": (f"{WORDS}\nproduct,colour,size,maker\nValve,red,big,Acme\n", 5),
    "with a title": (f"{WORDS}\nProducts,,\nproduct,colour,size\nValve,red,big\n", 5),
    "with its first name as a title": (f"{WORDS}\nProduct,,\nProduct,Colour,Size\nValve,Red,Big\n", 5),
    "below codes": ("id,name\n1,Acme\n2,Bolt\n\nproduct,Address 1\nValve,red\n", 5),
    "joined": ("id,name\n1,Acme\n2,Bolt\nid,colour\n1,red\n", 4),
    "with nothing between": ("id,name,cost\n1,Acme,2.5\n2,Bolt,3\nsku,label,price\n7,Valve,9\n", 4),
    "with other kinds of columns": ("name,cost\nAcme,2.5\nBolt,3\nyear,town\n2024,Ulm\n", 4),
    "narrower, with nothing between": ("id,name,cost\nA1,Acme,2\nA2,Bolt,3\ntown,size,\nUlm,7,\n", 4),
    "with most of the header": (f"{WORDS}maker,town,state\nCog,Graz,Sold\n", 4),
    "with nothing before a page": ("id,name,cost\n" + "1,Acme,2\n" * 2000 + "sku,label,price\n7,Valve,9\n", 2002),
    "at a page's start": ("id,name\n" + "1,Acme\n" * 2000 + "\nproduct,colour\nValve,red\n", 2003),
}


@pytest.mark.parametrize(("content", "row"), SECOND_TABLES.values(), ids=SECOND_TABLES)
def test_a_second_table_is_refused_until_the_policy_leaves_it_out(files, content, row):
    files.write("parts.csv", content)
    assert f"may have a second table, or a heading, from row {row:,}" in files.refusal()
    rows = files.read(footer_rows=content.count("\n") - row + 1)[1]
    assert {each["name"] for each in rows} <= {"Acme", "Bolt"} and len(rows) >= 2


@pytest.mark.parametrize(
    ("content", "spec"),
    [
        (f"{WORDS}\nCog,Graz,Open\n", {}),
        ("name,town,state\nAcme,Ulm,open\nBolt,Bern,shut\n\nCog,Graz,sold\n", {}),
        (f"{WORDS}\nCog,Graz,Sold\n", {"footer_rows": 0}),
        (f"{WORDS}Cog,Graz,Sold\n".replace("\n", "\r\r\n"), {}),
        (f"{WORDS}\nname,town,state\nCog,Graz,Sold\n", {}),
        (f"{WORDS}Sold,,\nCog,Graz,Sold\n", {"skip_rows": [4]}),
        ("id,name\nA1,Acme\nA2,Bolt\n\nB10,Cog\n", {}),
        ("name\nAcme\nBolt\n\nCog\n", {}),
    ],
    ids=range(8),
)
def test_words_after_an_empty_row_are_data_if_something_shows_it(files, content, spec):
    files.write("parts.csv", content)
    assert [each["name"] for each in files.read(**spec)[1]] == ["Acme", "Bolt", "Cog"]


@pytest.mark.parametrize(
    "rows",
    [
        "name,cost,due\nAcme,2,2024-01-31\nBolt,3,2024-02-01\nCog,unknown,soon\nDyn,4,2024-03-01\n",
        "size,name,cost\n1,Acme,2\n2,Bolt,3\nunknown,Cog,unknown\n4,Dyn,5\n",
        "size,name,cost\n1,Acme,2\n2,Bolt,3\nother,Cog,n/a\n4,Dyn,5\n",
        "name,code,lot\nAcme,A1,L1\nBolt,A2,L2\nCog,misc,mixed\nDyn,A3,L3\n",
        "code,name\nA1,Acme\nA2,Bolt\nmisc,Cog\nA3,Dyn\n",
        "name,town,state\nAcme,Ulm,Open\nBolt,Bern,Shut\nCog,town,Sold\nDyn,Graz,Open\n",
        "model,name,engine\nA4,Acme,2.0 TDI\nX5,Bolt,3.0d\nLeaf,Cog,Electric\nC3,Dyn,1.2 PureTech\n",
        "model,name,engine\nA4,Acme,2.0 TDI\nX5,Bolt,3.0d\nLeaf,Cog,Electric\nZoe,Dyn,Hybrid\n",
        "host,name,state\nweb01,Acme,up\nweb02,Bolt,idle\nbastion,Cog,down\ndb01,Dyn,503\n",
    ],
    ids=range(9),
)
def test_a_row_of_words_among_values_is_data_without_a_second_sign(files, rows):
    files.write("parts.csv", rows)
    found = files.read(empty_values=["unknown", "soon", "other"])[1]
    assert [each["name"] for each in found] == ["Acme", "Bolt", "Cog", "Dyn"]


def test_a_word_among_numbers_or_dates_is_data_in_columns_declared_as_text(files):
    files.write("parts.csv", "Version,Name,Due\n11,Acme,2021-08-14\n12,Bolt,2023-06-10\nsid,Cog,rolling\n13,Dyn,\n")
    found = files.read(columns={"version": "text", "due": "text"})[1]
    assert [each["version"] for each in found] == ["11", "12", "sid", "13"]


GROUPS = {
    "by a word": "Team,Town\nSales,Ulm\nSales,Bern\n,\nSupport,Graz\nSupport,Linz\n",
    "at a page's end": "Team,Town\n" + "Sales,Ulm\n" * 1999 + ",\nSupport,Graz\n" + "Support,Linz\n" * 3,
    "no number": "Item,Count\nApple,3\nPear,4\n,\nHammer,n/a\nSaw,2\n",
    "answers": "Item,Stocked\nApple,Yes\nPear,Yes\n,\nHammer,No\nSaw,Yes\n",
    "sentences": "Term,Meaning\nACL,Who may read a record.\n,\nBOM,A mark that starts a text.\n",
    "hashes": "id,Item\n3f2b8c1e-9d4a-4e7b-8a21-0c5d6e7f8a9b,Apple\n,\nb71c0e55-aa10-4f00-9bcd-e1d2c3b4a596,Saw\n",
}


@pytest.mark.parametrize("content", GROUPS.values(), ids=GROUPS)
def test_groups_of_rows_that_are_set_apart_are_one_table(files, content):
    files.write("parts.csv", content)
    assert len(files.read()[1]) == content.count("\n") - 2
