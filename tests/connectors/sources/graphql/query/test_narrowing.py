from graphql import build_schema, parse, validate

from connectors.sources.graphql.query.syntax import parse_query
from tests.support.graphql_plans import SDL, paged, plain, prepared


def narrowed_paths(operations):
    query = prepared(operations).queries[0]
    assert validate(build_schema(SDL), parse(query.keys_text)) == []
    narrow = parse_query(query.keys_text)
    assert narrow.variables.keys() == query.variables
    return {".".join(field.path) for field in narrow.root.descendants() if not field.children}


def test_only_keys_and_paging_remain():
    found = narrowed_paths(paged("key: id title uses { id }", id_path="key", property_allowlist=["title"]))
    assert found == {"parts.nodes.key", "parts.pageInfo.endCursor", "parts.pageInfo.hasNextPage"}


def test_kinds_and_fragments_remain():
    query = "{ search { __typename ...P ... on User { login } } } fragment P on Part { id title }"
    assert narrowed_paths(plain(query, "search")) == {"search.__typename", "search.id"}


def test_nested_records_keep_the_evidence_that_their_list_is_whole():
    operation = plain(
        "{ allParts { id title members(first: 9) { nodes { id name } pageInfo { hasNextPage } } } }", "allParts"
    )
    operation["mappings"]["people"] = {"within": "entities", "records_path": "members.nodes"}
    assert narrowed_paths(operation) == {
        "allParts.id",
        "allParts.members.nodes.id",
        "allParts.members.pageInfo.hasNextPage",
    }


def test_what_a_child_operation_needs_remains():
    child = plain("query($code: ID!) { part(id: $code) { id } }", "part")
    child["for_each"] = {"operation": "main", "variables": {"code": "code"}}
    parent = plain("{ allParts { id code title } }", "allParts")
    assert narrowed_paths({"main": parent, "child": child}) == {"allParts.id", "allParts.code"}


def test_there_is_no_narrowing_that_saves_nothing_or_loses_a_variable():
    assert prepared(paged("id")).queries[0].keys_text is None
    assert prepared(paged("id top(limit: $n) { id }", variables="$n: Int = 2")).queries[0].keys_text is None
