import pytest
from graphql import build_schema, introspection_from_schema

from connectors.sources.graphql.discovery.introspection import from_introspection
from connectors.sources.graphql.discovery.scalars import scalar_kind
from connectors.sources.graphql.discovery.sdl import from_supplied
from policy.errors import Code, Refusal

AWKWARD = r'''
"""type Ghost { a: Int } \""" { ( # """
schema @tag(name: "query: Wrong") { mutation: type, query: Root }
directive @tag(name: String = "}", on: Options = {deep: {depth: 1}}) repeatable on SCHEMA | OBJECT | SCALAR
directive @type on OBJECT
# type Comment { "
input Options { deep: Options, "a \" {" depth: Int = 3 }
scalar input @tag(name: "scalar Fake")
interface Base { id: ID! }
interface Named implements Base { id: ID!, type: String }
type type implements & Named & Base @type { id: ID!, type: String, input(enum: [input!] = [], x: Int!): input }
union Any =
  | type
  | Root
enum Keyword { type enum }
type Root { any: Any, word: Keyword }
extend type Root implements Base { id: ID! }
extend enum Keyword { input }
'''


def facts(definition):
    return definition.kind, definition.fields, definition.members


def test_splitting_sdl_finds_what_a_full_parse_finds():
    catalog = from_supplied(b"\xef\xbb\xbf" + AWKWARD.encode())
    reference = from_introspection(introspection_from_schema(build_schema(AWKWARD)), "introspection")
    assert catalog.root_name == "Root"
    assert set(catalog.names) == {"Options", "input", "Base", "Named", "type", "Any", "Keyword", "Root"}
    for name in catalog.names:
        assert facts(catalog.get(name)) == facts(reference.get(name))
    assert set(catalog.whole().query_type.fields) == {"any", "word", "id"}


def test_a_subgraph_that_only_extends_its_query_type_works():
    catalog = from_supplied(b"extend type Query { a: Int }")
    assert list(catalog.get("Query").fields) == list(catalog.whole().query_type.fields) == ["a"]


def test_a_fault_in_a_type_that_is_never_reached_is_not_judged():
    catalog = from_supplied(b"type Query { a: Int } type Broken { MARKER MARKER }")
    assert list(catalog.get("Query").fields) == ["a"]
    with pytest.raises(Refusal, match="syntax error in the type `Broken`") as caught:
        catalog.get("Broken")
    assert "MARKER" not in repr(caught.value)


@pytest.mark.parametrize(
    "raw", [b"", b"\xff\xfe", b"<html>MARKER</html>", b"{ MARKER", b"type Query { a: Int", b"type Part { id: ID }"]
)
def test_what_is_no_schema_is_refused(raw):
    with pytest.raises(Refusal) as caught:
        from_supplied(raw)
    assert caught.value.code is Code.INVALID_PROFILE
    assert "MARKER" not in repr(caught.value)


@pytest.mark.parametrize("junk", ['"', '\\"', '"""\\', "(", "type ", "query "])
def test_a_long_repetition_is_refused(junk):
    with pytest.raises(Refusal):
        from_supplied(f"schema {junk * 100_000}".encode())


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("id", "ID uuid UUID GitObjectID ObjectId"),
        ("text", "String URI URL HTML citext EmailAddress PhoneNumber GitSSHRemote"),
        ("integer", "Int bigint BigInt smallint UnsignedInt64 Long"),
        ("float", "Float numeric float8 Decimal"),
        ("date", "Date DateTime timestamptz ISO8601DateTime PreciseDateTime GitTimestamp DateTimeISO"),
        ("other", "JSON jsonb JSONObject Update DateRange Any _"),
    ],
)
def test_custom_scalars_get_their_kind(kind, names):
    assert {scalar_kind(name) for name in names.split()} == {kind}
