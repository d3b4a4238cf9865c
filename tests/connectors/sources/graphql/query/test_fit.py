import pytest
from graphql import build_schema, parse, validate

from connectors.sources.graphql.discovery.sdl import from_supplied
from connectors.sources.graphql.query.fit import Fit
from connectors.sources.graphql.query.supplied import Supplied
from connectors.sources.graphql.query.syntax import parse_query
from policy.errors import Code
from tests.support.graphql_plans import SDL, obstacle_of, paged, plan_of, prepared, reading_of

CATALOG = from_supplied(SDL.encode())
SCHEMA = build_schema(SDL)


def misfits(text, **values):
    return Fit(parse_query(text).bound_to(CATALOG), CATALOG, Supplied(frozenset(), (values,))).misfits


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{ allParts { titel } }", "`Part` has no field `titel` (nearest: `title`)"),
        ("{ search { id } }", "`Found` has no field `id`"),
        ("{ allParts }", "needs a selection"),
        ("{ allParts { id { x } } }", "has no fields to select"),
        ("{ allParts(sight: 1) { id } }", "has no argument `sight` (nearest: `site`)"),
        ("{ part { id } }", "needs the argument `id`"),
        ("{ part(id: null) { id } }", "cannot be null"),
        ("{ allParts(site: 7) { id } }", "not a valid `String`"),
        ("{ allParts(site: MARKER) { id } }", "not a valid `String`"),
        ('{ parts(first: "MARKER") { totalCount } }', "not a valid `Int`"),
        ("{ parts(order: MARKER) { totalCount } }", "not a valid `Order`"),
        ('{ parts(order: "NAME") { totalCount } }', "not a valid `Order`"),
        ("{ parts(filter: {cost: {most: 1}}) { totalCount } }", "`Range` has no field `most`"),
        ("{ parts(filter: 3) { totalCount } }", "not a valid `PartFilter`"),
        ("query($id: ID) { part(id: $id) { id } }", "`$id` is declared `ID`, but `Query.part.id` takes `ID!`"),
        ("query($n: [Int]) { parts(first: $n) { totalCount } }", "takes `Int`"),
        ("{ allParts { ... on Ghost { id } } }", "no object, interface or union `Ghost`"),
        ("{ allParts { ... on User { id } } }", "a `Part` can never be a `User`"),
        ("{ allParts { x: title x: code } }", "selected twice"),
        ("{ search { ... on Part { x: cost } ... on User { x: name } } }", "selected twice"),
        ("{ allParts { top(limit: 1) { id } top(limit: 2) { id } } }", "selected twice"),
    ],
)
def test_what_graphql_core_refuses_is_refused_in_words_that_quote_no_value(text, words):
    assert validate(SCHEMA, parse(text))
    found = "; ".join(misfits(text))
    assert words in found
    assert "MARKER" not in found


@pytest.mark.parametrize(
    "text",
    [
        "{ search { __typename ... on Node { id } ... on Part { x: title } ... on User { x: name } } }",
        "{ node(id: 7) { ...F } } fragment F on Actor { login ... on User { email } }",
        'query($id: ID = "1") { part(id: $id) { id id } }',
        "query($n: Int!) { parts(first: $n, legacy: 1, filter: {old: 2, status: ACTIVE}) { totalCount } }",
        '{ parts(since: "2024-01-01", after: null) { ... { totalCount } } }',
        "query($on: Boolean!) { allParts { meta title @include(if: $on) } }",
    ],
)
def test_what_graphql_core_accepts_fits(text):
    assert validate(SCHEMA, parse(text)) == []
    assert misfits(text) == []


def test_values_from_the_variables_document_are_checked_and_never_shown():
    text = "query($filter: PartFilter) { parts(filter: $filter) { totalCount } }"
    assert misfits(text, filter={"status": "ACTIVE", "cost": {"min": 1}}) == []
    assert misfits(text, filter={"status": "MARKER"}) == ["the value for `PartFilter.status` is not a valid `Status`"]
    assert misfits(text, filter={"ada@example.test": 1}) == ["`PartFilter` has no field `<key>`"]


def test_a_query_that_no_longer_fits_gives_a_plan_to_compare_and_an_obstacle():
    operation = paged("id title cost", property_allowlist=["title", "cost"])
    before = plan_of(operation)
    after = reading_of(operation, sdl=SDL.replace("title: String, cost: Float", "title: String")).plan
    assert after.obstacle.code is Code.QUERY_REJECTED
    assert after.obstacle.message.startswith("Operation `main`: `Part` has no field `cost`")
    assert before.schema.elements.keys() - after.schema.elements.keys() == {("Part", "cost")}
    assert "cost" in after.vocabulary
    assert [rule.name for rule in after.operations[0].rules[0].properties] == ["title", "cost"]


def with_fallback(main, fallback):
    spare = {"query": paged(fallback)["query"], "codes": ["FORBIDDEN"], "paths": ["parts.nodes.rating"]}
    return {**paged(main, property_allowlist=["title"]), "optional_field_fallbacks": [spare]}


def test_a_fallback_knows_its_trigger_and_what_it_leaves_out():
    main, fallback = prepared(with_fallback("id title maker { id name } cost", "id title maker { id }")).queries
    assert (main.trigger, main.missing_paths) == (None, ())
    assert fallback.trigger.codes == ("FORBIDDEN",)
    assert fallback.missing_paths == (("parts", "nodes", "cost"), ("parts", "nodes", "maker", "name"))


def test_reading_starts_from_a_fallback_when_only_that_fits():
    operation = with_fallback("id title rating", "id title")
    (query,) = prepared(operation).queries
    assert "rating" not in query.text
    assert query.missing_paths == (("parts", "nodes", "rating"),)
    assert any("starts from fallback 1" in note for note in plan_of(operation).notes)


@pytest.mark.parametrize(
    ("fallback", "words"),
    [
        ("id titel", "has no field `titel`"),
        ("id title: ownerEmail", "`parts.nodes.title` is another field"),
        ("title", "leaves out `parts.nodes.id`"),
    ],
)
def test_a_fallback_may_only_leave_out_optional_fields(fallback, words):
    message = obstacle_of(with_fallback("id title cost", fallback)).message
    assert message.startswith("Fallback 1 of operation `main`")
    assert words in message
