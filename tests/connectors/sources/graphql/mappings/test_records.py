import pytest

from connectors.sources.graphql.prepared import NestedConnection
from policy.mapping import Identity
from policy.paths import ABOVE
from tests.support.graphql_plans import (
    PAGE_INFO,
    cursor_paging,
    obstacle_of,
    paged,
    plain,
    plan_of,
    prepared,
    refusal_on_opening,
    rule_of,
)

ID = (("id",),)
TYPENAME = ("__typename",)
BOTH = "{ search { __typename ... on Part { id } ... on User { id } } }"


@pytest.mark.parametrize(
    ("operation", "identity"),
    [
        (paged(), Identity(ID, "Part")),
        (paged(entity_type="Item"), Identity(ID, "Item")),
        (paged("code maker { id }", id_path=["maker.id", "code"]), Identity((("maker", "id"), ("code",)), "Part")),
        (
            plain("{ parts(first: 5) { edges { node { id } } } }", "parts.edges", id_path="node.id"),
            Identity((("node", "id"),), "Part"),
        ),
        (plain("{ node(id: 1) { ... on Maker { id } } }", "node"), Identity(ID, "Maker")),
        (plain("{ node(id: 1) { id } }", "node"), Identity(ID, "Node")),
        (plain(BOTH, "search"), Identity(ID, None, TYPENAME, ("Part", "User"))),
        (plain(BOTH, "search", entity_type_path="__typename"), Identity(ID, None, TYPENAME, ("Part", "User"))),
        (plain(BOTH, "search", entity_type="Hit"), Identity(ID, "Hit")),
        (
            plain(BOTH, "search", entity_type="User", entity_type_path="__typename"),
            Identity(ID, None, TYPENAME, ("User",)),
        ),
    ],
)
def test_the_kind_is_the_policy_s_or_the_source_s_own(operation, identity):
    assert rule_of(operation).identity == identity


@pytest.mark.parametrize(
    ("operation", "words"),
    [
        (paged("title"), "`id_path` has `id`"),
        (paged("tags", id_path="tags"), "in a list"),
        (paged("uses { id }", id_path="uses.id"), "in a list"),
        (paged("maker { id }", id_path="maker"), "is an object"),
        (paged(records_path="nodes.title"), "not objects"),
        (paged(entity_type_path="title"), "not `__typename`"),
        (paged("id __typename: title", entity_type_path="__typename"), "not `__typename`"),
        (plain(BOTH, "search", entity_type="Usr", entity_type_path="__typename"), "(nearest: `User`)"),
        (paged(id_path="$index"), "no position"),
        (paged("id children { title }", children_path="children"), "selects no `id` in `parts.nodes.children`"),
    ],
)
def test_a_key_or_kind_that_cannot_work_is_refused(operation, words):
    assert words in obstacle_of(operation).message


def with_sections(**keys):
    operation = paged("id readers title document { sections { title editor } }", access_path="readers")
    sections = {"within": "entities", "records_path": "document.sections", "id_path": ["$parent.id", "$index"]}
    operation["mappings"]["a_section"] = sections | keys
    return operation


def test_a_record_within_another_is_keyed_by_it_and_inherits_its_access():
    operation = with_sections(access_path="editor", property_allowlist=["$parent.title", "$index"])
    outer, inner = plan_of(operation).operations[0].rules
    assert (inner.within, inner.identity) == (outer, Identity((("$parent", "id"), ("$index",)), "Section"))
    assert inner.access_paths == (("editor",), ("$parent", "readers"))
    assert [(each.source.names, each.source.kind) for each in inner.properties] == [
        (("title",), "text"),
        (("index",), "integer"),
    ]
    assert inner.properties[0].source.owners == ("Part",)
    assert [rule.alias for rule in prepared(operation).rules] == ["a_section", "entities"]


def test_records_inside_restricted_ones_cannot_escape_their_access():
    operation = with_sections(within=None, records_path="nodes.document.sections", id_path="title")
    obstacle = obstacle_of(operation)
    assert "which have an `access_path`" in obstacle.message
    assert "`within`" in obstacle.hint


def members_of(parent="main", **for_each):
    page = f"members(first: $first, after: $after) {{ nodes {{ id login }} {PAGE_INFO} }}"
    return {
        "query": f"query($id: ID!, $first: Int, $after: String) {{ part(id: $id) {{ {page} }} }}",
        "root_path": "part.members",
        "pagination": cursor_paging("part.members"),
        "for_each": {"operation": parent, "variables": {"id": "id"}, **for_each},
    }


def test_a_child_operation_sees_its_parent_and_inherits_its_access():
    link = {"relation": "IN", "target_type": "Part", "target_id_path": "$parent.id"}
    child = members_of() | {"mappings": {"people": {"records_path": "nodes", "links": [link]}}}
    operations = {"a_child": child, "main": paged("id readers", access_path="readers")}
    parent, found = plan_of(operations).operations
    assert (parent.alias, found.alias, found.parent) == ("main", "a_child", "main")
    assert found.rules[0].access_paths == (("$parent", "readers"),)
    assert found.rules[0].links[0].target == Identity((("$parent", "id"),), "Part")
    assert prepared(operations, "a_child").parent_rule == parent.rules[0]


def continued(selection):
    return {"main": paged(f"id members(first: 2) {{ {selection} }}"), "rest": members_of(continues="members")}


def test_an_operation_that_continues_a_connection_yields_no_records():
    operations = continued(f"totalCount nodes {{ id login }} {PAGE_INFO}")
    plan = plan_of(operations)
    assert ([each.alias for each in plan.operations], plan.default_operations) == (["main"], ("main",))
    rest = prepared(operations, "rest")
    assert (rest.rules, rest.items_path) == ((), ("part", "members", "nodes"))


@pytest.mark.parametrize(
    ("selection", "words"),
    [
        (f"nodes {{ id name }} {PAGE_INFO}", "leaves out its `parts.nodes.members.nodes.name`"),
        (f"nodes {{ id login: name }} {PAGE_INFO}", "is another field"),
    ],
)
def test_a_continuation_must_select_the_same(selection, words):
    assert words in obstacle_of(continued(selection)).message


def test_a_continuation_needs_one_connection_on_each_side():
    operations = continued("nodes { id }")
    operations["rest"]["root_path"] = "part"
    assert "`root_path` must be `part.members`" in obstacle_of(operations).message
    inside = {
        "main": paged("id uses { members(first: 1) { nodes { id } } }"),
        "rest": members_of(continues="uses.members"),
    }
    assert "not one connection" in obstacle_of(inside).message


def test_a_child_s_variable_needs_one_value_in_the_parent():
    child = members_of(variables={"id": "usesIds"}) | {"mappings": {"people": {"records_path": "nodes"}}}
    assert "`for_each.variables` has `usesIds`" in obstacle_of({"main": paged("id usesIds"), "child": child}).message


@pytest.mark.parametrize(
    ("operations", "words"),
    [
        ({"a": members_of("b"), "b": members_of("a")}, "back to itself"),
        ({"a": members_of("ghost")}, "names `ghost`, which is not defined"),
        ({"main": with_sections(), "b": members_of()}, "`for_each.mapping` of `b`"),
        (with_sections(within="a_section"), "back to itself"),
        (paged() | {"read_bound": {"variable": "n", "maximum": 1}}, "not both"),
        (paged() | {"watermark": {"variable": "after", "path": "id"}}, "two purposes"),
        (paged() | {"pagination": {"page_size_variable": "first"}}, "either `cursor_variable`"),
        (paged() | {"pagination": {"page_size_variable": "first", "cursor_variable": "after"}}, "together"),
        (paged(links=[{"relation": "R", "target_id_path": "id"}]), "needs `target_type`"),
    ],
)
def test_a_document_that_contradicts_itself_is_refused(operations, words):
    assert words in refusal_on_opening(operations).message


def test_a_hierarchy_links_upward_and_is_incomplete_if_its_last_level_has_records():
    operation = paged("id children { id children { id } }", children_path="children")
    (link,) = rule_of(operation).links
    assert (link.relation, link.items_path, link.target) == ("PART_OF", (ABOVE,), Identity(ID, "Part"))
    cut = NestedConnection(("parts", "nodes", "children"), (("children",),), None, 1)
    assert prepared(operation).queries[0].nested == (cut,)
    assert any("selects 3 levels of the hierarchy" in note for note in plan_of(operation).notes)


def test_a_hierarchy_that_the_schema_ends_is_complete():
    operation = plain("{ estate { id units { id } } }", "estate", children_path="units", entity_type="Unit")
    assert prepared(operation).queries[0].nested == ()
