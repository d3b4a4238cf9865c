"""The introspection queries, and the catalog that their result gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal

import msgspec
from graphql import GraphQLError, GraphQLSchema, build_client_schema

from connectors.sources.graphql.discovery.catalog import Catalog, FieldDef, Kind, TypeDef
from policy.errors import Code, Refusal

# The review prints these names, so nothing else may pass for one.
_Name = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z_][A-Za-z0-9_]*\Z", max_length=1024)]


def _query(depth: int, *, deprecated_inputs: bool = False) -> str:
    """Nests `depth` fields deep, and asks for no descriptions."""

    def type_ref(room: int) -> str:
        return "type{" + "kind name ofType{" * room + "kind name" + "}" * (room + 1)

    everything, flag = ("(includeDeprecated:true)", "isDeprecated ") if deprecated_inputs else ("", "")
    arguments = f"args{everything}{{name defaultValue {flag}{type_ref(depth - 6)}}}"
    return (
        "query IntrospectionQuery{__schema{queryType{name}types{kind name "
        f"fields(includeDeprecated:true){{name isDeprecated deprecationReason {arguments}{type_ref(depth - 5)}}}"
        f"inputFields{everything}{{name defaultValue {type_ref(depth - 5)}}}"
        "interfaces{kind name}possibleTypes{kind name}enumValues(includeDeprecated:true){name}}}}"
    )


# From the most telling to the one that the oldest and most guarded servers answer.
QUERIES = (_query(13, deprecated_inputs=True), _query(13), _query(9), _query(8))


class _Named(msgspec.Struct):
    name: _Name


class _TypeRef(msgspec.Struct, rename="camel"):
    kind: str
    name: _Name | None = None
    of_type: "_TypeRef | None" = None


class _Field(_Named, rename="camel"):
    type: _TypeRef
    default_value: str | None = None
    args: "list[_Field] | None" = None


class _Type(_Named, rename="camel"):
    kind: Literal["OBJECT", "INTERFACE", "UNION", "ENUM", "SCALAR", "INPUT_OBJECT"]
    fields: list[_Field] | None = None
    input_fields: list[_Field] | None = None
    enum_values: list[_Named] | None = None
    possible_types: list[_Named] | None = None


def from_introspection(result: Any, method: str) -> Catalog:
    with _readable():
        schema = result.get("data", result)["__schema"]
        types = {entry["name"]: entry for entry in schema["types"]}
        names = msgspec.convert(list(types), frozenset[_Name])
        root = msgspec.convert(schema["queryType"], _Named).name
        arguments = (arg for entry in types.values() for field in entry.get("fields") or () for arg in field["args"])
        lists_deprecated = "isDeprecated" in next(arguments, {"isDeprecated": False})

    def define(name: str) -> TypeDef:
        with _readable():
            return _type_def(msgspec.convert(types[name], _Type))

    def whole() -> GraphQLSchema:
        with _readable():
            msgspec.convert(schema["types"], list[_Type])
            return build_client_schema({"__schema": schema}, assume_valid=True)

    return Catalog(method, root, names, define, whole, lists_deprecated)


def _type_def(found: _Type) -> TypeDef:
    members = frozenset(member.name for member in found.enum_values or found.possible_types or ())
    return TypeDef(found.name, Kind[found.kind], _field_defs(found.fields or found.input_fields), members)


def _field_defs(fields: list[_Field] | None) -> dict[str, FieldDef]:
    return {
        field.name: FieldDef(_written(field.type), field.default_value is not None, _field_defs(field.args))
        for field in fields or ()
    }


def _written(reference: _TypeRef | None) -> str:
    """`?` stands where a shallow query could not see the end of the type."""
    if reference is None:
        return "?"
    if reference.kind == "NON_NULL":
        return f"{_written(reference.of_type)}!"
    return f"[{_written(reference.of_type)}]" if reference.kind == "LIST" else reference.name or "?"


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (msgspec.ValidationError, GraphQLError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise Refusal(
            Code.INCOMPLETE_DISCOVERY,
            "The introspection result is malformed or incomplete.",
            "Supply the whole schema with `discovery.sdl_ref`, and turn introspection off.",
        ) from None
