import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connectors.sources.contract import Completion, Coverage
from tests.support.graphql_plans import PAGE_INFO, paged, plain
from tests.support.graphql_reads import MARKER, in_turn, parts, read, reading, refused, serving
from tests.support.graphql_server import Reply, connection

IDS = [f"p{at}" for at in range(5)]
CURSOR = paged(arguments=f', search: "{MARKER}"')
OFFSET = {
    **plain("query($n: Int!, $skip: Int!) { partList(limit: $n, offset: $skip) { id } }", "partList"),
    "pagination": {"page_size_variable": "n", "offset_variable": "skip"},
}
WHOLE = plain("{ allParts { id } }", "allParts")


@pytest.fixture
def server():
    with serving(parts(5)) as server:
        yield server


def bounded(maximum, selection=""):
    query = f"query($n: Int!) {{ parts(first: $n) {{ nodes {{ id }} {selection} }} }}"
    return {**plain(query, "parts", records_path="nodes"), "read_bound": {"variable": "n", "maximum": maximum}}


def without_flag(next_cursor_path="parts.pageInfo.endCursor"):
    paging = {"cursor_variable": "after", "page_size_variable": "first", "next_cursor_path": next_cursor_path}
    return {**CURSOR, "query": CURSOR["query"].replace("nodes", "edges { cursor } nodes"), "pagination": paging}


def page(ids, cursor, more):
    info = {"endCursor": cursor, "hasNextPage": more}
    return Reply({"data": {"parts": {"nodes": [{"id": each} for each in ids], "pageInfo": info}}})


def sent(server, name):
    return [request.variables.get(name) for request in server.requests]


def test_cursor_paging_reads_every_page_and_charges_it(server):
    outcome = read(server, CURSOR)
    assert outcome.ids() == IDS
    assert outcome.events[-1] == Completion("main", Coverage.SNAPSHOT)
    assert sent(server, "after") == [None, "cursor-2", "cursor-4"]
    assert (outcome.meter.pages, outcome.meter.bytes) == (3, sum(batch.size for batch in outcome.batches()))


@settings(max_examples=25)
@given(count=st.integers(0, 9), size=st.integers(1, 5), cap=st.integers(1, 5), style=st.integers(0, 3))
def test_every_record_comes_once_whatever_size_the_server_allows(count, size, cap, style):
    items = parts(count)
    operation = (CURSOR, without_flag(), without_flag("parts.edges.cursor"), OFFSET)[style]
    with serving() as server:
        server.root["parts"] = connection(items, most=cap)
        server.root["partList"] = lambda _, limit, offset: items[offset:][: min(limit, cap)]
        outcome = read(server, operation, page_size=size)
    assert outcome.ids(path=() if operation is OFFSET else ("nodes",)) == [item["id"] for item in items]
    assert outcome.coverage() is Coverage.SNAPSHOT


def test_an_empty_page_and_a_repeated_id_do_not_end_cursor_paging(server):
    server.hook = in_turn(page("a", "1", True), page("", "2", True), page("a", "3", True), page("b", None, False))
    assert read(server, CURSOR).ids() == ["a", "a", "b"]


def test_pages_that_only_look_alike_are_not_a_loop(server):
    replies = [page(["x", str(at), "y"], str(at), at < 9) for at in range(10)]
    server.hook = in_turn(*[page("zz", f"z{at}", True) for at in range(10)], *replies)
    assert len(read(server, CURSOR, page_size=3).batches()) == 20


@pytest.mark.parametrize(
    "second",
    [
        page("b", None, True),
        page("b", "", True),
        page("b", MARKER, True),
        page("b", "next", None),
        page("b", "next", "false"),
        Reply({"data": None}),
        Reply({"data": {}}),
        Reply({"data": {"parts": None}}),
        Reply({"data": {"parts": MARKER}}),
        Reply({"data": {"parts": {"nodes": [], "pageInfo": None}}}),
        Reply({"data": {"parts": {"nodes": None, "pageInfo": {"hasNextPage": False}}}}),
        Reply({"data": {"parts": {"nodes": {"id": "b"}, "pageInfo": {"hasNextPage": False}}}}),
    ],
)
def test_a_page_without_evidence_is_an_incomplete_read(server, second):
    server.hook = in_turn(page("a", MARKER, True), second)
    with refused("incomplete_read"):
        read(server, CURSOR)


def test_without_a_flag_a_null_page_info_is_not_the_end(server):
    server.hook = lambda _, reply: reply.body["data"]["parts"].update(pageInfo=None)
    with refused("incomplete_read", "no cursor"):
        read(server, without_flag())


def test_without_a_flag_an_empty_page_may_echo_the_cursor(server):
    server.hook = in_turn(page("a", "1", None), page("", "1", None))
    assert read(server, without_flag()).coverage() is Coverage.SNAPSHOT


def test_a_cycle_of_cursors_ends(server):
    server.hook = lambda *_: page([str(len(server.requests))], str(len(server.requests) % 3), True)
    with refused("incomplete_read", "repeated a cursor"):
        read(server, CURSOR)


def test_a_server_that_ignores_the_cursor_but_gives_new_ones_does_not_loop(server):
    server.hook = lambda *_: page("ab", str(len(server.requests)), True)
    with refused("incomplete_read", "same page"):
        read(server, CURSOR)
    assert len(server.requests) == 3


@pytest.mark.parametrize(("count", "most_requests"), [(2, 3), (1, 102)])
def test_a_server_that_ignores_the_offset_does_not_loop(server, count, most_requests):
    server.root["partList"] = parts(count)
    with refused("incomplete_read", "same page"):
        read(server, OFFSET)
    assert len(server.requests) == most_requests


@pytest.mark.parametrize("operation", [CURSOR, OFFSET, bounded(2)])
def test_more_items_than_asked_for_are_refused(server, operation):
    server.root |= {"partList": parts(3), "parts": connection(parts(3))(None)}
    with refused("source_error", "asked for 2 items and got 3"):
        read(server, operation)


def test_the_page_budget_holds(server):
    with refused("budget_exceeded", "ingest_max_pages"):
        read(server, CURSOR, ingest_max_pages=2)
    assert len(server.requests) == 2


@pytest.mark.parametrize(("maximum", "coverage"), [(4, Coverage.WINDOW), (5, Coverage.WINDOW), (6, Coverage.SNAPSHOT)])
def test_a_full_bounded_read_is_a_window(server, maximum, coverage):
    outcome = read(server, bounded(maximum))
    assert (outcome.ids(), outcome.coverage(), sent(server, "n")) == (IDS[:maximum], coverage, [maximum])


def test_a_bounded_read_that_the_server_capped_is_a_window(server):
    server.root["parts"] = connection(parts(5), most=3)
    assert read(server, bounded(9, PAGE_INFO)).coverage() is Coverage.WINDOW


@pytest.mark.parametrize(("wanted", "expected"), [(3, 3), (30, 4), (0, 4)])
def test_a_variable_may_lower_a_read_bound_but_not_raise_it(server, wanted, expected):
    read(server, bounded(4), variables={"n": wanted})
    assert sent(server, "n") == [expected]


def test_an_operation_without_paging_is_one_request(server):
    outcome = read(server, WHOLE)
    assert (outcome.ids(path=()), outcome.coverage(), len(server.requests)) == (IDS, Coverage.SNAPSHOT, 1)


@pytest.mark.parametrize(
    ("operation", "data"),
    [
        (WHOLE, None),
        (WHOLE, {"allParts": None}),
        (OFFSET, {"partList": None}),
        (bounded(9), {"parts": {"nodes": None}}),
        (plain("{ estate { units { id } } }", "estate", records_path="units"), {"estate": {}}),
    ],
)
def test_a_null_in_place_of_the_records_is_never_a_snapshot(server, operation, data):
    server.hook = in_turn(Reply({"data": data}))
    with refused("incomplete_read"):
        read(server, operation)


def test_one_missing_list_of_several_makes_a_window(server):
    operation = plain("{ estate { units { id } apps { id } } }", "estate", records_path="units")
    operation["mappings"]["apps"] = {"records_path": "apps"}
    server.hook = in_turn(Reply({"data": {"estate": {"units": [{"id": "a"}], "apps": None}}}))
    assert read(server, operation).coverage() is Coverage.WINDOW


@pytest.mark.parametrize("status", [502, 504])
def test_a_heavy_page_is_halved_and_stays_halved(server, status):
    server.hook = lambda request, _: Reply(MARKER.encode(), status) if request.variables["first"] > 2 else None
    assert read(server, CURSOR, page_size=8).ids() == IDS
    assert sent(server, "first") == [8] * 4 + [4] * 4 + [2] * 3


@pytest.mark.parametrize(
    ("status", "size", "tried"), [(502, 100, {100, 50, 25, 12, 6, 3}), (504, 2, {2, 1}), (503, 100, {100})]
)
def test_halving_is_bounded(server, status, size, tried):
    server.hook = lambda *_: Reply(MARKER.encode(), status)
    with refused("source_unavailable", str(status)):
        read(server, CURSOR, page_size=size)
    assert set(sent(server, "first")) == tried


def test_each_operation_gets_its_own_declared_variables_in_the_order_asked(server):
    sited = plain("query($site: String) { allParts(site: $site) { id } }", "allParts")
    variables = {"operations": {"a": {"site": "north", "other": MARKER}, "b": {"site": "south", "first": 99}}}
    outcome = read(server, {"a": sited, "b": CURSOR}, variables=variables, only=("b", "a"), page_size=9)
    assert [request.variables for request in server.requests] == [{"first": 9}, {"site": "north"}]
    assert [event.operation for event in outcome.events] == ["b", "b", "a", "a"]


def test_a_keys_only_read_sends_the_narrow_query(server):
    outcome = read(server, CURSOR, keys_only=True)
    assert (outcome.items(), outcome.coverage()) == ([{"id": each} for each in IDS], Coverage.SNAPSHOT)


def test_a_read_asks_only_as_it_is_consumed_and_may_be_closed(server):
    with reading(server, CURSOR) as (events, _):
        next(events)
        events.close()
    assert len(server.requests) == 1
