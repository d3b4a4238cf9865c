import pytest
from graphql import GraphQLError

from connectors.sources.contract import Coverage
from connectors.sources.graphql.pages.unknowns import hidden
from policy.paths import UNKNOWN
from tests.support.graphql_plans import paged
from tests.support.graphql_reads import MARKER, error, in_turn, parts, read, refused, serving
from tests.support.graphql_server import Reply


def failing(code="FORBIDDEN"):
    def resolve(*_, **__):
        raise GraphQLError(f"{MARKER} may not", extensions={"code": code})

    return resolve


def allowing(fields, *paths):
    return {**paged(fields), "partial_errors": {"codes": ["FORBIDDEN"], "paths": list(paths)}}


def falling_back(main, *fallbacks):
    written = [{"query": paged(fields)["query"], "codes": ["FORBIDDEN"], "paths": [at]} for fields, at in fallbacks]
    return {**paged(main), "optional_field_fallbacks": written}


def read_with(second, operation, **options):
    items = parts(3)
    items[1] |= second
    with serving(items) as server:
        return read(server, operation, **options)


def test_an_approved_error_makes_its_field_unknown_and_leaves_other_nulls():
    outcome = read_with({"cost": failing()}, allowing("id cost", "parts.nodes.cost"))
    assert [item["cost"] for item in outcome.items()] == [None, UNKNOWN, None]
    assert outcome.coverage() is Coverage.PARTIAL


def test_unknown_goes_where_the_null_bubbled_up_to():
    outcome = read_with({"maker": {"id": failing()}}, allowing("id maker { id }", "parts.nodes.maker"))
    assert outcome.items()[1] == {"id": "p1", "maker": UNKNOWN}


def test_a_hidden_list_item_is_unknown_and_paging_goes_on():
    operation = allowing("id", "parts.edges")
    operation["query"] = operation["query"].replace("nodes { id }", "edges { node { id } }")
    operation["mappings"] = {"entities": {"records_path": "edges.node"}}
    outcome = read_with({"id": failing()}, operation)
    assert outcome.items(path=("edges", "node")) == [{"id": "p0"}, UNKNOWN, {"id": "p2"}]


def test_a_null_that_bubbles_to_the_top_is_an_incomplete_read():
    with refused("incomplete_read", "no data"):
        read_with({"id": failing()}, allowing("id", "parts"))


@pytest.mark.parametrize(
    ("found", "path", "requests"),
    [
        (None, ["nodes", 0, "id"], 1),
        ({"nodes": [{"id": "a"}], "pageInfo": None}, ["pageInfo", "endCursor"], 1),
        ({"nodes": None, "pageInfo": {"endCursor": "cursor-2", "hasNextPage": True}}, ["nodes", 0, "id"], 2),
    ],
)
def test_paging_goes_as_far_as_an_approved_error_lets_it(found, path, requests):
    reply = Reply({"data": {"parts": found}, "errors": [error("FORBIDDEN", "parts", *path)]})
    with serving(parts(3), hook=in_turn(reply)) as server:
        assert read(server, allowing("id", "parts")).coverage() is Coverage.PARTIAL
    assert len(server.requests) == requests


@pytest.mark.parametrize(
    ("value", "path", "expected"),
    [
        ({"a": ""}, ("a",), {"a": UNKNOWN}),
        ({"a": [1]}, ("a", 4, "b"), {"a": [1, UNKNOWN]}),
        ({"a": [1]}, ("a", -1), {"a": [1, UNKNOWN]}),
        ({"a": [{"b": None}, {"b": None}]}, ("a", "b"), {"a": [{"b": UNKNOWN}, {"b": UNKNOWN}]}),
        ({"a": {"alias": None}}, ("a", "b"), {"a": UNKNOWN}),
        ({"a": UNKNOWN}, ("a", 0, "b"), {"a": UNKNOWN}),
    ],
)
def test_a_path_that_does_not_fit_the_data_hides_more_not_less(value, path, expected):
    assert hidden(value, path) == expected


@pytest.mark.parametrize(
    ("second", "words"),
    [
        ({"cost": failing("INTERNAL")}, "the code `INTERNAL`, at `parts.nodes.cost`"),
        ({"title": failing()}, "auth document"),
        ({"cost": failing(), "title": failing()}, "`parts.nodes.title`"),
        ({"cost": failing(MARKER)}, "a code that is not shown"),
        ({"status": MARKER}, "no code, at `parts.nodes.status`"),
    ],
)
def test_an_error_must_match_both_code_and_path(second, words):
    with refused("source_error", words):
        read_with(second, allowing("id title cost status", "parts.nodes.cost"))


@pytest.mark.parametrize("path", [(), ("parts", MARKER), (MARKER,)])
def test_a_path_is_shown_only_if_the_query_selects_it(path):
    reply = Reply({"data": None, "errors": [error("FORBIDDEN", *path)] * 2})
    with serving(hook=in_turn(reply)) as server, refused("source_error", "2 errors"):
        read(server, paged(arguments=f', search: "{MARKER}"'))


def test_a_fallback_serves_only_the_page_that_needs_it():
    outcome = read_with({"cost": failing()}, falling_back("id cost", ("id", "parts.nodes.cost")))
    assert [item["cost"] for item in outcome.items()] == [UNKNOWN, UNKNOWN, None]
    assert (outcome.coverage(), outcome.meter.pages) == (Coverage.SNAPSHOT, 2)


def test_fallbacks_are_tried_in_order():
    operation = falling_back("id cost title", ("id title", "parts.nodes.cost"), ("id", "parts.nodes.title"))
    outcome = read_with({"cost": failing(), "title": failing()}, operation)
    assert outcome.items()[1] == {"id": "p1", "cost": UNKNOWN, "title": UNKNOWN}


@pytest.mark.parametrize("second", [{"cost": failing("INTERNAL")}, {"cost": failing(), "title": failing()}])
def test_a_fallback_excuses_no_other_error(second):
    with refused("source_error"):
        read_with(second, falling_back("id cost title", ("id title", "parts.nodes.cost")))


def test_a_main_query_that_the_schema_lacks_a_field_for_starts_from_its_fallback():
    outcome = read_with({}, falling_back("id weight", ("id", "parts.nodes.weight")))
    assert [item["weight"] for item in outcome.items()] == [UNKNOWN] * 3
