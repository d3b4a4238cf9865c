"""The SQL, SPARQL and REST sources."""

import gzip
import json

import pytest

from tests.support.databases import SqliteFile, shared_database
from tests.support.graphql_server import Reply
from tests.support.limits import (
    BUDGET,
    MIB,
    PROFILE,
    approved_view,
    filled,
    names,
    nested,
    require_capped_refusal,
    sql_text,
    wide_view,
)
from tests.support.rest_server import RestServer
from tests.support.triples import running_endpoint

INGEST, PROPOSE = ("ingest", "parts"), ("propose", "parts")
ROW_BYTES, ITEMS, NESTING = "ingest_max_row_bytes", "ingest_max_collection_items", "ingest_max_nesting_depth"


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    is_file = request.param == "sqlite"
    return SqliteFile(tmp_path) if is_file else shared_database(request.getfixturevalue("postgres_server"))


def require_view_refused(home, database, rows, columns, words, **bounds):
    require_capped_refusal(home, approved_view(home, database, rows, columns, **bounds), BUDGET, words)


def test_sql_tables(home, database):
    database.run(";".join(f"CREATE TABLE {name} (id integer PRIMARY KEY)" for name in names(1000)))
    home.declare_graph("parts", database)
    require_capped_refusal(home, PROPOSE, "incomplete_discovery", "discovery_max_types")


@pytest.mark.parametrize(
    ("bound", "most"), [("ingest_max_records", 20_000), ("ingest_max_pages", 2), ("ingest_max_total_bytes", MIB)]
)
def test_sql_rows(home, database, bound, most):
    require_view_refused(home, database, 500_000, "'pump' AS title", bound, **{bound: most})


def test_an_sql_value(home, database):
    require_view_refused(home, database, 1, f"{sql_text(database, 200 * MIB)} AS title", ROW_BYTES)


def test_long_sql_values_after_short_ones(home, database):
    title = sql_text(database, f"CASE WHEN n > 600 THEN {2 * MIB} ELSE 1 END")
    require_view_refused(home, database, 2000, f"{title} AS title", ROW_BYTES)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_sql_rows_of_many_values_that_each_fit(home, database):
    require_capped_refusal(home, wide_view(home, database), BUDGET, ROW_BYTES)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("array_fill(1000 + n, ARRAY[40000000])", ROW_BYTES),
        (f"array_fill(repeat('p', {MIB} - n), ARRAY[400])", ROW_BYTES),
        ("array_fill(n, ARRAY[10001])", ITEMS),
        (f"'{nested(17)}'::jsonb", NESTING),
        (f"'{nested(5000)}'::jsonb", "nest"),
    ],
    ids=["array of many", "array of long ones", "array items", "json nesting", "json nesting by thousands"],
)
def test_a_structure_in_postgres(home, database, value, words):
    require_view_refused(home, database, 1, f"{value} AS extra", words)


@pytest.fixture
def endpoint(tmp_path):
    with running_endpoint(tmp_path) as endpoint:
        endpoint.update('INSERT DATA { <urn:part:1> <urn:parts:title> "Pump"; <urn:parts:size> 1, 2 }')
        yield endpoint


VIEW = {"query": "CONSTRUCT WHERE { ?part ?property ?value }"}


def declare_views(home, endpoint, views=None, **bounds):
    home.declare_tables("parts", "sparql", endpoint.documents(), {"tables": views or {"Part": VIEW}}, **bounds)


@pytest.mark.parametrize(
    ("views", "words"),
    [
        (lambda: dict.fromkeys(names(20_000), VIEW), "200"),
        (lambda: {"Part": {"query": VIEW["query"] + " " * MIB}}, "100000"),
        (lambda: {"Part": VIEW | {"columns": dict.fromkeys(names(100_000), "string")}}, "5000"),
    ],
    ids=["views", "characters", "columns"],
)
def test_a_sparql_policy(home, endpoint, views, words):
    declare_views(home, endpoint, views())
    require_capped_refusal(home, PROPOSE, PROFILE, words)


def about_a_part(said):
    return f"<urn:part:1> {said} ."


TRIPLES = {
    "columns": (lambda: about_a_part(";".join(f"<urn:parts:{name}> 1" for name in names(50_000))), "5,000"),
    "records": (lambda: "".join(f"<urn:part:{name}> <urn:parts:size> 1 ." for name in names(100_000)), "max_records"),
    "values": (lambda: about_a_part(f"<urn:parts:size> {','.join(map(str, range(100_000)))}"), ITEMS),
    "collection": (lambda: about_a_part(f"<urn:parts:size> ({'1 ' * 50_000})"), ITEMS),
    "blank nodes": (lambda: about_a_part("<urn:parts:in> " + nested(5000, "[ <urn:parts:in> ", "]")), NESTING),
    "row bytes": (lambda: f'<urn:part:2> <urn:parts:title> "{"pump " * MIB}" .', ROW_BYTES),
}


@pytest.mark.parametrize("limit", TRIPLES)
def test_a_sparql_view(home, endpoint, limit):
    turtle, words = TRIPLES[limit]
    declare_views(home, endpoint, ingest_max_records=20_000)
    home.approve("parts")
    endpoint.load("urn:more", turtle())
    endpoint.update("ADD <urn:more> TO DEFAULT")
    require_capped_refusal(home, INGEST, BUDGET, words)


def inflating(head):
    """To 4 GiB."""
    return gzip.compress(head) + gzip.compress(b"p" * 64 * MIB) * 64


def test_a_sparql_solution(home, endpoint):
    declare_views(home, endpoint)
    body = inflating(b'{"results":{"bindings":[{"value":{"type":"literal","value":"')
    endpoint.fault = lambda *_: (200, body, ("Content-Encoding", "gzip"))
    require_capped_refusal(home, PROPOSE, BUDGET, "67,108,864")


def listing(extra):
    return f'[{{"id":1,"extra":{extra}}}]'.encode()


def endless(asked):
    start = int(asked.query.get("at", 0))
    return [{"id": number, "extra": "pump " * 100} for number in range(start, start + 100)]


def replying(body, **headers):
    return lambda _: Reply(body(), headers={"Content-Type": "application/json", **headers})


ANSWERS = {
    "response size": (replying(lambda: b" " * 65 * MIB), {}, "67,108,864"),
    "response after gzip": (replying(lambda: inflating(b'["'), **{"Content-Encoding": "gzip"}), {}, "67,108,864"),
    "response nesting": (replying(lambda: listing(nested(MIB))), {}, "nest"),
    "response objects": (replying(lambda: filled("{}").encode()), {}, "3,000,000"),
    "response objects that fit": (
        replying(lambda: filled('{"id":1,"extra":"pum"}').encode()),
        {},
        "ingest_max_records",
    ),
    "value nesting": (replying(lambda: listing(nested(17))), {}, NESTING),
    "list items": (replying(lambda: listing([1] * 10_001)), {}, ITEMS),
    "row bytes": (replying(lambda: listing(f'"{"pump " * 12 * MIB}"')), {}, ROW_BYTES),
    "row bytes in items": (replying(lambda: listing(f"[{'1,' * 8 * MIB}1]")), {}, ROW_BYTES),
    "records in one answer": (
        replying(lambda: json.dumps([{"id": number} for number in range(1_000_001)]).encode()),
        {},
        "ingest_max_records",
    ),
    "records": (endless, {"ingest_max_records": 5000}, "ingest_max_records"),
    "pages": (endless, {"ingest_max_pages": 50}, "ingest_max_pages"),
    "total bytes": (endless, {"ingest_max_total_bytes": MIB}, "ingest_max_total_bytes"),
}
TABLE = {"path": "/parts", "paging": {"style": "offset", "parameter": "at"}, "key": "id"}


@pytest.mark.parametrize("limit", ANSWERS)
def test_a_rest_answer(home, limit):
    respond, bounds, words = ANSWERS[limit]
    with RestServer(lambda _: []) as server:
        table = TABLE | {"columns": {"id": "integer", "extra": "any?"}}
        server.declare(home, "parts", {"tables": {"Part": table}}, **bounds)
        home.approve("parts")
        server.respond = lambda asked: respond(asked) if bounds or asked.query.get("at", "0") == "0" else []
        require_capped_refusal(home, INGEST, BUDGET, words)


def test_a_rest_list_that_never_ends_while_its_columns_are_sought(home):
    with RestServer(endless) as server:
        server.declare(home, "parts", {"tables": {"Part": TABLE}}, ingest_max_records=5000)
        require_capped_refusal(home, PROPOSE, BUDGET, "ingest_max_records")


def test_rest_tables_within_tables(home):
    children = {f"c{n + 1}": {"for_each": f"c{n}", "records_path": "parts"} for n in range(150)}
    with RestServer() as server:
        server.declare(home, "parts", {"tables": {"c0": TABLE, **children}})
        require_capped_refusal(home, PROPOSE, PROFILE, "4")
