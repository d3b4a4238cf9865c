"""Argument values as plain Python, with variables and enum values told apart from strings."""

from collections.abc import Iterator

from graphql import language as ast
from msgspec import Struct


class Variable(Struct, frozen=True):
    name: str


class EnumWord(str):
    """An enum value, written without quotes."""


def value_of(node: ast.ValueNode) -> object:
    match node:
        case ast.VariableNode():
            return Variable(node.name.value)
        case ast.ListValueNode():
            return list(map(value_of, node.values or ()))
        case ast.ObjectValueNode():
            return {field.name.value: value_of(field.value) for field in node.fields or ()}
        case ast.IntValueNode() if len(node.value) < 100:
            return int(node.value)
        case ast.IntValueNode() | ast.FloatValueNode():
            return float(node.value)
        case ast.EnumValueNode():
            return EnumWord(node.value)
        case ast.StringValueNode() | ast.BooleanValueNode():
            return node.value
    return None


def leaves(value: object, name: str = "") -> Iterator[tuple[str, object]]:
    """Every scalar and variable in a value, with the name of the argument or input field that takes it."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from leaves(member, key)
    elif isinstance(value, list):
        for member in value:
            yield from leaves(member, name)
    else:
        yield name, value


def variables_in(value: object) -> set[str]:
    return {leaf.name for _, leaf in leaves(value) if isinstance(leaf, Variable)}


def written_type(node: ast.TypeNode) -> str:
    if isinstance(node, ast.NonNullTypeNode):
        return f"{written_type(node.type)}!"
    if isinstance(node, ast.ListTypeNode):
        return f"[{written_type(node.type)}]"
    return node.name.value if isinstance(node, ast.NamedTypeNode) else ""
