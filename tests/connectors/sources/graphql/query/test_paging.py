import pytest

from connectors.sources.graphql.prepared import NestedConnection
from policy.errors import Code
from tests.support.graphql_plans import (
    PAGE_INFO,
    cursor_paging,
    obstacle_of,
    paged,
    plain,
    plan_of,
    prepared,
    refusal_on_opening,
)

HEAD = "query($first: Int!, $after: String)"
PAGE = f"{{ nodes {{ id }} {PAGE_INFO} }}"
OFFSETS = {"page_size_variable": "n", "offset_variable": "at"}


def written(query, **keys):
    return {**paged(), "query": query, **keys}


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (f"{HEAD} {{ parts(first: $first) {PAGE} }}", "never passes `after`"),
        (f"query($first: Int!) {{ parts(first: $first) {PAGE} }}", "`pagination.cursor_variable` names `$after`"),
        (f"{HEAD} {{ parts(first: $first) @mark(at: $after) {PAGE} }}", "`pagination.cursor_variable`"),
        (f"{HEAD} {{ parts(first: $first) {PAGE} other(after: $after) {PAGE} }}", "`pagination.cursor_variable`"),
        (f"{HEAD} {{ parts(first: 5, after: $after) {PAGE} other(first: $first) {PAGE} }}", "`$first` is not passed"),
        (f"{HEAD} {{ parts(first: 5, least: $first, after: $after) {PAGE} }}", "does not give `parts` its size"),
        (f"{HEAD} {{ parts(first: $after, after: $first) {PAGE} }}", "does not give `parts` its size"),
        (f"{HEAD} {{ parts(first: $first, after: $after) {PAGE} b(after: $after) {PAGE} }}", "pages both"),
        (f"{HEAD} {{ parts(last: $first, after: $after) {PAGE} }}", "two directions"),
        (
            f"{HEAD} {{ parts {{ nodes {{ id members(first: $first, after: $after) {PAGE} }} {PAGE_INFO} }} }}",
            "inside a list",
        ),
        (f'query($first: Int!, $after: String = "c") {{ parts(first: $first, after: $after) {PAGE} }}', "beginning"),
        (f"query($first: Int!, $after: String!) {{ parts(first: $first, after: $after) {PAGE} }}", "non-null"),
    ],
)
def test_paging_variables_must_reach_the_right_argument_before_any_request(query, words):
    refusal = refusal_on_opening(written(query))
    assert refusal.code is Code.QUERY_REJECTED
    assert words in refusal.message


def test_a_cursor_from_the_variables_document_is_refused_but_a_null_is_not():
    assert "beginning" in refusal_on_opening(paged(), variables={"after": "MARKER"}).message
    assert prepared(paged(), variables={"after": None, "first": 3}).items_path == ("parts", "nodes")


def test_paging_evidence_must_be_the_paged_field_s_own():
    inner = paged(f"id members(first: 1) {PAGE}") | {"pagination": cursor_paging("parts.nodes.members")}
    assert "a connection inside `parts`" in refusal_on_opening(inner).message
    typo = paged() | {"pagination": cursor_paging() | {"has_more_path": "parts.pageInfo.hasNext"}}
    assert "(nearest: `hasNextPage`)" in refusal_on_opening(typo).message


def test_the_schema_says_which_argument_is_the_cursor():
    obstacle = obstacle_of(written(f"{HEAD} {{ parts(first: $first, search: $after) {PAGE} }}"))
    assert "`$after` does not give `parts` its position" in obstacle.message


def test_a_second_start_on_a_paged_field_is_refused():
    assert "also told where to start" in obstacle_of(paged(arguments='before: "c"')).message


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"watermark": {"variable": "x", "path": "id"}}, "`watermark.variable`"),
        ({"read_bound": {"variable": "x", "maximum": 5}}, "`read_bound.variable`"),
    ],
)
def test_other_driven_variables_must_reach_the_records_field(keys, words):
    operation = plain("query($x: Int) { allParts { id } other(x: $x) }", "allParts") | keys
    assert words in refusal_on_opening(operation).message


@pytest.mark.parametrize(
    ("selection", "root", "records", "items"),
    [
        ("partList(limit: $n, offset: $at) { id }", "partList", None, ("partList",)),
        ("p: partPage(limit: $n, offset: $at) { total items { id } }", "p", "items", ("p", "items")),
        ("nested(pagination: {limit: $n, start: $at}) { id }", "nested", None, ("nested",)),
    ],
)
def test_offset_paging_finds_its_list(selection, root, records, items):
    operation = plain(f"query($n: Int, $at: Int) {{ {selection} }}", root, records_path=records)
    found = prepared(operation | {"pagination": OFFSETS})
    assert (found.items_path, found.queries[0].nested) == (items, ())


def test_an_offset_is_not_a_page_number():
    operation = plain("query($n: Int, $at: Int) { list(limit: $n, page: $at) { id } }", "list")
    assert "as a page number" in refusal_on_opening(operation | {"pagination": OFFSETS}).message


def test_of_edges_and_nodes_the_mapped_one_is_counted():
    body = f"{{ nodes {{ id }} edges {{ node {{ id }} }} {PAGE_INFO} }}"
    for records, items in (("nodes", "nodes"), ("edges.node", "edges")):
        operation = paged(records_path=records) | {"query": f"{HEAD} {{ parts(first: $first, after: $after) {body} }}"}
        assert prepared(operation).items_path == ("parts", items)


def test_paging_backwards_throughout_works():
    info = "pageInfo { startCursor hasPreviousPage }"
    paths = {"next_cursor_path": "parts.pageInfo.startCursor", "has_more_path": "parts.pageInfo.hasPreviousPage"}
    query = f"{HEAD} {{ parts(last: $first, before: $after) {{ nodes {{ id }} {info} }} }}"
    assert prepared(written(query, pagination=cursor_paging() | paths)).items_path == ("parts", "nodes")


@pytest.mark.parametrize(
    "operation",
    [
        paged("id members { nodes { id } }"),
        paged("id members(first: null) { nodes { id } }"),
        paged("id top { id }"),
        plain("{ partList { id } }", "partList"),
        plain("{ partPage { items { id } } }", "partPage.items"),
        plain("{ nested { id } }", "nested"),
    ],
)
def test_a_list_that_takes_a_size_must_be_given_one(operation):
    obstacle = obstacle_of(operation)
    assert (obstacle.code, "is read with no size" in obstacle.message) == (Code.QUERY_REJECTED, True)


def test_a_count_needs_no_size_and_a_list_with_no_paging_argument_gets_a_note():
    operation = plain("{ allParts { id members { totalCount } images { title } } }", "allParts")
    assert prepared(operation).queries[0].nested == ()
    assert any("`allParts`, `allParts.images` with no paging argument" in note for note in plan_of(operation).notes)


MEMBERS = ("parts", "nodes", "members")
NODES = (("nodes",),)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (f"members(first: 5) {PAGE}", (MEMBERS, NODES, ("pageInfo", "hasNextPage"), 5)),
        ("members(first: $first) { nodes { id } }", (MEMBERS, NODES, None, "first")),
        (
            "members(first: 2) { nodes { id } edges { role } p: pageInfo { more: hasNextPage } }",
            (MEMBERS, (("edges",), ("nodes",)), ("p", "more"), 2),
        ),
        (f"members(last: 5) {PAGE}", (MEMBERS, NODES, None, 5)),
        (
            "members(last: 5) { nodes { id } pageInfo { hasPreviousPage } }",
            (MEMBERS, NODES, ("pageInfo", "hasPreviousPage"), 5),
        ),
        (f'members(first: 5, after: "c") {PAGE}', (MEMBERS, NODES, None, 0)),
        ("top(limit: 3) { id }", (("parts", "nodes"), (("top",),), None, 3)),
    ],
)
def test_each_nested_list_says_how_to_tell_that_it_was_cut(fields, expected):
    assert prepared(paged(f"id {fields}")).queries[0].nested == (NestedConnection(*expected),)


@pytest.mark.parametrize(
    ("query", "variables", "limit"),
    [
        ("{ partList(limit: 50) { id } }", None, 50),
        ("query($n: Int) { partList(limit: $n) { id } }", {"n": 7}, "n"),
        ("query($n: Int = 9) { partList(limit: $n) { id } }", None, 9),
        ("query($n: Int = 9) { partList(limit: $n) { id } }", {"n": 4}, 4),
        ("{ partList(limit: 50, offset: 0) { id } }", None, 50),
        ("{ partList(limit: 50, offset: 50) { id } }", None, 0),
        ("query($at: Int) { partList(limit: 50, offset: $at) { id } }", {"at": 50}, 0),
    ],
)
def test_a_top_list_with_a_size_and_no_pagination_may_be_cut(query, variables, limit):
    found = prepared(plain(query, "partList"), variables=variables)
    assert found.queries[0].nested == (NestedConnection((), (("partList",),), None, limit),)


def test_a_list_that_the_source_pages_by_itself_is_never_whole():
    operation = plain("{ numbered { items { id } } }", "numbered.items")
    assert prepared(operation).queries[0].nested == (NestedConnection(("numbered",), (("items",),), None, 0),)
    assert any("never deleted" in note for note in plan_of(operation).notes)


def test_a_connection_s_own_name_for_its_nodes_counts_and_its_facets_do_not():
    operation = plain("{ parts(first: 2) { parts { id } facets { title } } }", "parts.parts")
    assert prepared(operation).queries[0].nested == (NestedConnection(("parts",), (("parts",),), None, 2),)


def test_a_read_bound_below_the_record_also_marks_its_list():
    bound = {"read_bound": {"variable": "n", "maximum": 5}}
    top = prepared(plain("query($n: Int) { partList(limit: $n) { id } }", "partList") | bound)
    assert (top.items_path, top.queries[0].nested) == (("partList",), ())
    below = prepared(plain("query($n: Int) { part(id: 1) { id top(limit: $n) { id } } }", "part") | bound)
    assert below.queries[0].nested == (NestedConnection(("part",), (("top",),), None, "n"),)


def test_a_record_above_the_paged_list_cannot_take_links_from_it():
    link = {"relation": "HAS", "target_type": "User", "target_id_path": "members.nodes.id"}
    query = f"{HEAD} {{ part(id: 1) {{ id members(first: $first, after: $after) {PAGE} }} }}"
    operation = plain(query, "part", links=[link]) | {"pagination": cursor_paging("part.members")}
    assert "each page has only a part" in obstacle_of(operation).message

    back = {"relation": "HAS", "target_type": "Part", "target_id_path": "$parent.id", "direction": "in"}
    operation["mappings"] = {"a": {}, "b": {"within": "a", "records_path": "members.nodes", "links": [back]}}
    assert prepared(operation).items_path == ("part", "members", "nodes")
