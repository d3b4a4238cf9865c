"""Each type goes into a real database, and comes out of its engine."""

import pytest

from connectors.sources.graphs.ladybug import values
from policy import typed
from policy.canonical import encode
from policy.errors import Code
from policy.graphs.catalog import ValueType
from policy.graphs.scans import NodeSet, Outgoing
from tests.servers.ladybug import running_ladybug
from tests.support.ladybug_reads import LIMITS, meter, opened, refused, rows, scan_of

DAY = (2020, 1, 2)
MONTH = typed.duration(1, 0, 0)
UUID = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"
# More than one of Ladybug's vectors of 2,048, past which its functions on lists have gone wrong.
ROWS = 2100


def cast(declared, text, expected):
    return declared, f"CAST('{text}' AS {declared})", expected


CASES = {
    "text": ("STRING", "'é \\'\\\\'", "é '\\"),
    "boolean": ("BOOL", "false", False),
    "int8": cast("INT8", "-128", -128),
    "uint64": cast("UINT64", 2**64 - 1, 2**64 - 1),
    "int128": cast("INT128", 1 - 2**127, 1 - 2**127),
    "uint128": cast("UINT128", 2**128 - 1, 2**128 - 1),
    "float": cast("FLOAT", "0.1", 0.10000000149011612),
    "double": cast("DOUBLE", "0.30000000000000004", 0.1 + 0.2),
    "nan": cast("DOUBLE", "nan", float("nan")),
    "infinity": cast("DOUBLE", "-inf", float("-inf")),
    "decimal": cast("DECIMAL(38, 10)", "-0.0000000001", typed.decimal("-0.0000000001")),
    "long decimal": cast("DECIMAL(38, 2)", "9" * 36 + ".50", typed.decimal("9" * 36 + ".50")),
    "blob": ("BLOB", "BLOB('\\\\x00\\\\xFFa')", b"\x00\xffa"),
    "uuid": cast("UUID", UUID, UUID),
    "date": cast("DATE", "2020-01-02", typed.date(*DAY)),
    "far date": cast("DATE", "12020-01-02", typed.date(12020, 1, 2)),
    "year zero": ("DATE", "date('0001-01-01') - 1", typed.date(0, 12, 31)),
    "timestamp": cast("TIMESTAMP", "2020-01-02 03:04:05.0012", typed.datetime(DAY, (3, 4, 5, 1_200_000))),
    "far timestamp": cast("TIMESTAMP", "12020-01-02 03:04:05", typed.datetime((12020, 1, 2), (3, 4, 5, 0))),
    "zoned": cast("TIMESTAMP_TZ", "2020-01-02 03:04:05+02:00", typed.datetime(DAY, (1, 4, 5, 0), 0)),
    "seconds": cast("TIMESTAMP_SEC", "2020-01-02 03:04:05", typed.datetime(DAY, (3, 4, 5, 0))),
    "milliseconds": cast("TIMESTAMP_MS", "2020-01-02 03:04:05.123", typed.datetime(DAY, (3, 4, 5, 123 * 10**6))),
    "nanoseconds": cast("TIMESTAMP_NS", "1960-01-02 03:04:05.000001", typed.datetime((1960, 1, 2), (3, 4, 5, 1000))),
    "interval": cast("INTERVAL", "14 months 3 days 400 hours 5 us", typed.duration(14, 3, 400 * 3600 * 10**9 + 5000)),
    "no interval": cast("INTERVAL", "0 days", typed.duration(0, 0, 0)),
    "mixed signs": ("INTERVAL", "interval('2 days') - interval('13 months 5 us')", typed.duration(-13, 2, -5000)),
    "json": cast(
        "JSON",
        '{"a": [1, 1.0, 100000000000000000000, 0.10000000000000000001, null]}',
        {"a": [1, 1.0, 10**20, typed.decimal("0.10000000000000000001"), None]},
    ),
    "broken json": cast("JSON", "{a", "{a"),
    "list": ("STRING[]", "['a', '', NULL]", ["a", "", None]),
    "lists": ("INTERVAL[][]", "[[interval('1 month'), NULL], NULL]", [[MONTH, None], None]),
    "array": ("DOUBLE[2]", "[0.5, 1e-300]", [0.5, 1e-300]),
    "array of dates": ("DATE[1]", "[date('12020-01-02')]", [typed.date(12020, 1, 2)]),
    "struct": (
        "STRUCT(`order` INTERVAL, `é-1` DOUBLE, z DECIMAL(4, 2)[])",
        "{`order`: interval('1 month'), `é-1`: 1e-9, z: [CAST('1.5' AS DECIMAL(4, 2))]}",
        {"order": MONTH, "z": [typed.decimal("1.50")], "é-1": 1e-9},
    ),
    "decimals": ("DECIMAL(4, 2)[]", "[CAST('-0.05' AS DECIMAL(4, 2))]", [typed.decimal("-0.05")]),
    "structs": ("STRUCT(a INTERVAL)[]", "[{a: interval('1 month')}, NULL]", [{"a": MONTH}, None]),
    "map": ("MAP(INT64, INTERVAL)", "map([1, 2], [interval('1 month'), NULL])", {"1": MONTH, "2": None}),
    "map of lists": ("MAP(STRING, INT64[])", "map(['a'], [[1]])", {"a": [1]}),
    "union": ("UNION(a STRING, b INTERVAL)", "union_value(b := interval('1 month'))", {"b": MONTH}),
    "union as text": ("UNION(a STRING, b INTERVAL)", "union_value(a := '1 month')", {"a": "1 month"}),
    "plain union": ("UNION(a INT64, b STRING)", "union_value(b := 'x')", {"b": "x"}),
}


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """Every third node has no value, and every node has an edge with the values of its own."""
    columns = ", ".join(f"`{name}` {declared}" for name, (declared, _, _) in CASES.items())
    given = ", ".join(f"`{name}`: {written}" for name, (_, written, _) in CASES.items())
    with running_ladybug(tmp_path_factory.mktemp("types")) as database:
        database.run(
            f"CREATE NODE TABLE A(id INT64 PRIMARY KEY, {columns}); CREATE REL TABLE R(FROM A TO A, {columns})"
        )
        copied = ", ".join(f"n.`{name}`" for name in CASES)
        database.run(
            f"CREATE NODE TABLE Seed(id INT64 PRIMARY KEY, {columns}); CREATE (:Seed {{id: 0}});"
            f"CREATE (:Seed {{id: 1, {given}}});"
            f"COPY A FROM (UNWIND range(0, {ROWS - 1}) AS i MATCH (n:Seed)"
            f" WHERE (n.id = 0) = (i % 3 = 0) RETURN i, {copied});"
            f"COPY R FROM (MATCH (n:A) RETURN n.id, n.id AS other, {copied}); DROP TABLE Seed"
        )
        with opened(database.path) as found:
            yield found


@pytest.mark.parametrize("name", CASES)
def test_a_value_is_read_whole_from_nodes_and_edges(engine, name):
    scan = scan_of("A", "id", name, outgoing=(Outgoing("R", NodeSet("A"), ("id",), (name,)),))
    pages = list(engine.scan(scan, LIMITS, meter()))
    for found in (
        [page.properties for page in pages],
        [page.edges[0].key + page.edges[0].properties for page in pages],
    ):
        read = {key: value for columns in found for key, value in zip(*columns, strict=True)}
        assert len(read) == ROWS
        assert {encode(read[key]) for key in read if key % 3} == {encode(CASES[name][2])}
        assert {read[key] for key in read if not key % 3} == {None}


def test_the_catalog_has_the_declared_types(engine):
    catalog = engine.catalog(meter())
    (kind,) = catalog.kinds
    assert kind.properties.keys() - {"id"} == catalog.relationships["R"].keys() == CASES.keys()
    assert kind.properties["lists"] == {ValueType.LIST, ValueType.DURATION}
    assert kind.properties["uuid"] == {ValueType.UUID}


@pytest.mark.parametrize(
    ("hashed", "milliseconds", "expected"),
    [
        (10485871940319699995, 1577934245123, "2020-01-02T03:04:05.123456789"),
        (16608321545126183524, 0, "1969-12-31T23:59:59.9999985"),
    ],
)
def test_nanoseconds_are_recovered_and_proven(hashed, milliseconds, expected):
    """Cypher cannot write such a value. These are Ladybug's answers for two that were loaded from Arrow."""
    assert typed.shown(values.fine_timestamp({"value": hashed, "check": milliseconds})) == expected
    with pytest.raises(values.Inexact):
        values.fine_timestamp({"value": hashed + 1, "check": milliseconds})


def test_a_type_with_no_exact_form_is_left_out(database):
    database.run(
        "CREATE NODE TABLE A(id INT64 PRIMARY KEY, a TIMESTAMP_NS[], b MAP(DOUBLE, STRING), c MAP(INT64[], STRING),"
        " d STRUCT(x UNION(a INT64, b STRING)))"
    )
    with opened(database.path) as engine:
        assert list(engine.catalog(meter()).kinds[0].properties) == ["id"]


def test_a_map_that_holds_a_key_twice_is_refused_by_name(database):
    database.run("CREATE NODE TABLE A(id INT64 PRIMARY KEY, m MAP(INT64, INT64))")
    database.run("CREATE (:A {id: 1, m: map([1, 1], [2, 3])})")
    with opened(database.path) as engine, refused(Code.SOURCE_ERROR, "`m`"):
        rows(engine, scan_of("A", "id", "m"))


def test_json_of_great_depth_is_refused(database):
    database.run("CREATE NODE TABLE A(id INT64 PRIMARY KEY, j JSON)")
    database.run("CREATE (:A {id: 1, j: CAST(repeat('[', 100000) + repeat(']', 100000) AS JSON)})")
    with opened(database.path) as engine, refused(Code.BUDGET_EXCEEDED, "nests"):
        rows(engine, scan_of("A", "id", "j"))
