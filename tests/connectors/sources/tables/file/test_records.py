"""JSON and JSON Lines."""

import json

import pytest

from policy import typed

RECORDS = [
    {"id": 1, "zip": "90210", "made": "2024-02-01", "cost": 2, "size": {"w": 1, "h": 2.5}, "tags": ["a", "b"]},
    {"id": 2, "zip": "10115", "cost": 2.5, "size": None, "tags": []},
]
TYPES = {"id": "integer", "zip": "string", "made": "date", "cost": "float"}
TYPES |= {"size.w": "integer", "size.h": "float", "tags": "list string"}
ROWS = [
    dict(zip(TYPES, row, strict=True))
    for row in ((1, "90210", typed.date(2024, 2, 1), 2.0, 1, 2.5, ["a", "b"]), (2, "10115", None, 2.5, None, None, []))
]
LINES = "".join(f"{json.dumps(each)}\n" for each in RECORDS)
FORMS = {
    "an array": ("parts.json", json.dumps(RECORDS, indent=2), {}),
    "lines": ("parts.jsonl", LINES, {}),
    "Windows": ("parts.ndjson", "\ufeff" + LINES.replace("\n", "\r\n \r\n"), {}),
    "lines named .json": ("parts.json", LINES, {}),
    "an array named .jsonl": ("parts.jsonl", json.dumps(RECORDS), {}),
    "an envelope": ("parts.json", json.dumps({"total": 2, "errors": [], "items": RECORDS}), {}),
    "deep": ("parts.json", json.dumps({"data": {"a": [{}], "b": RECORDS}}), {"records_path": "data.b"}),
    "Python's NaN": ("parts.json", json.dumps([RECORDS[0], RECORDS[1] | {"made": float("nan")}]), {}),
    "PowerShell": ("parts.json", json.dumps(RECORDS).encode("utf-16"), {"encoding": "utf-16"}),
}


@pytest.mark.parametrize(("name", "content", "spec"), FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_rows(files, name, content, spec):
    files.write(name, content)
    assert files.read(**spec) == (TYPES, ROWS)


def test_an_object_of_records_gives_its_keys_as_a_column(files):
    files.write("parts.json", '{"NA": {"name": "Namibia"}, "DE": {"name": "Germany"}}')
    assert "`key_column`" in files.refusal()
    assert files.read(key_column="code")[1] == [{"name": "Namibia", "code": "NA"}, {"name": "Germany", "code": "DE"}]


def test_a_key_that_two_records_share_is_refused(files):
    files.write("parts.json", '{"NA": {"name": "Namibia"}, "NA": {"name": "North America"}}')
    assert "one key twice" in files.refusal({"tables": {"parts": {"key_column": "code"}}})


@pytest.mark.parametrize(
    ("content", "spec"),
    [
        ('{"items": [{"id": 1}], "\\u0069tems": [{"id": 2}]}', {}),
        ('{"data": {"items": [{"id": 1}], "items": [{"id": 2}]}}', {"records_path": "data.items"}),
        ('{"data": {"NA": {"id": 1}, "NA": {"id": 2}}}', {"records_path": "data", "key_column": "code"}),
    ],
)
def test_a_key_that_stands_twice_around_the_records_is_refused(files, content, spec):
    files.write("parts.json", content)
    assert "one key twice" in files.refusal({"tables": {"parts": spec}})


def test_no_digit_is_lost(files):
    files.write("parts.jsonl", '{"big": 123456789012345678901234567890, "fine": 0.12345678901234567890123}\n')
    assert files.read()[1] == [
        {"big": 123456789012345678901234567890, "fine": typed.decimal("0.12345678901234567890123")}
    ]


def test_numbers_in_quotes_stay_text_until_they_are_declared(files):
    files.write("parts.json", '[{"cost": "1.50", "stock": "3"}, {"cost": "2", "stock": 4}]')
    assert files.read()[1] == [{"cost": "1.50", "stock": 3}, {"cost": "2", "stock": 4}] and "in quotes" in files.notes
    assert [row["cost"] for row in files.read(columns={"cost": "number"})[1]] == [1.5, 2.0]


def test_an_object_whose_keys_may_be_data_stays_whole_however_late_that_shows(files):
    records = [{"id": 1, "votes": {"ada": 1}}] * 2500 + [{"id": 2, "votes": {"grace": 1}}]
    files.write("parts.json", json.dumps(records))
    assert files.read() == ({"id": "integer", "votes": "map"}, records)
    with files.opened({"entities": {"parts": {"property_allowlist": ["votes.ada"]}}}) as opened:
        assert opened.rows("parts", "votes.ada")[-2:] == [(1,), (None,)]


def test_a_key_that_looks_like_personal_data_names_no_column_unless_the_policy_does(files):
    record = {"id": 1, "qzjx@example.test": 2, "Mark Price": 3, "votes": {"total": 1, "qzjx@example.test": 1}}
    files.write("parts.json", json.dumps([record]))
    with files.opened({"entities": {"parts": {"property_allowlist": ["votes.total", "Mark Price"]}}}) as opened:
        assert list(opened.catalog.tables["parts"].columns) == ["id", "Mark Price", "votes.total"]
        assert "keys that look like personal data" in opened.catalog.notes[0]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("parts.jsonl", LINES + '\n{"id": 3, "zip": "qzjx', "at line 4"),
        ("parts.json", json.dumps(RECORDS, indent=1)[:-2], "it ends too early"),
        ("parts.json", '[{"qzjx": 1},]', "a comma before the closing bracket"),
        ("parts.json", "[{'qzjx': 1}]", "a single quote at line 1, column 3"),
        ("parts.json", '[{"a": 1}, "qzjx"]', "something other than an object as record 2"),
        ("parts.json", '{"parts": [{}], "qzjx@example.test": [{}]}', "several lists (`parts`, `<key>`)"),
        ("parts.json", '[{"a": ' + "[" * 100_000, "ingest_max_nesting_depth"),
        ("parts.jsonl", '{"a": ' + "9" * 5000 + "}", "a number that is too long"),
        ("parts.json", '[{"a.b": 1, "a": {"b": 2}}]', "two members that are both `a.b`"),
        ("parts.json", " \n", "is empty"),
        ("parts.json", '[{"qzjx": 1, "qzjx" : 2}]', "one key twice"),
        ("parts.jsonl", '{"id": "a:b"}\n{"id": 2, "size": {"qzjx": 1, "qzjx": 2}}\n', "one key twice"),
        ("parts.jsonl", '{"qzjx": 1, "qzjx": "\\u003a"}\n', "one key twice"),
        ("parts.jsonl", '{"a": 1e999999999}', "a number that is too long"),
    ],
    ids=range(14),
)
def test_a_broken_file_names_the_cause_and_no_value(files, name, content, cause):
    files.write(name, content)
    said = files.refusal()
    assert cause in said and "qzjx" not in said
