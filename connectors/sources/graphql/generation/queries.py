"""Writes query text, on one line as a JSON document holds it best, and the `pagination` that goes with it."""

from collections.abc import Iterable, Mapping

from graphql import GraphQLEnumType, GraphQLInputObjectType, get_named_type, get_nullable_type
from msgspec import Struct

from connectors.sources.graphql.generation.shapes import Shape, is_list
from connectors.sources.graphql.generation.vocabulary import Choice, argument
from policy.mapping import Recall
from policy.paths import Path
from policy.schema import Name


class Paging(Struct, frozen=True):
    """How an operation drives the list that it reads."""

    variables: Mapping[str, str]
    """Each with its type."""
    arguments: Mapping[Path, str]
    settings: Mapping[str, object]
    """The operation's `pagination` or `read_bound`."""


def block(head: str, members: Iterable[str]) -> str:
    return f"{head} {{ {' '.join(members)} }}"


def nest(heads: Path, text: str) -> str:
    for head in reversed(heads):
        text = block(head, [text])
    return text


def aliased(name: str, key: str) -> str:
    return name if key == name else f"{key}: {name}"


def call(name: str, arguments: Mapping[Path, str]) -> str:
    return f"{name}({_arguments(arguments)})" if arguments else name


def document(variables: Mapping[str, str], selection: str) -> str:
    return block(call("query", {(f"${name}",): written for name, written in variables.items()}), [selection])


def wrapped(shape: Shape, item: list[str], *, with_edges: bool = True) -> list[str]:
    """What to select on a field so as to select `item` on each of its items."""
    edge = [path[-1] for path in shape.edge_properties if with_edges]
    if len(shape.path) > 1:
        item = [*edge, block(shape.path[-1], item)]
    evidence = [path for path in (shape.next_cursor, shape.has_more) if path]
    flags = [path[-1] for path in evidence]
    if evidence and len(evidence[0]) > 1:
        flags = [block(evidence[0][0], flags)]
    return [block(shape.path[0], item), *flags] if shape.path else item


def paging(shape: Shape, path: Path, page_size: int) -> Paging:
    """`path` leads from `data` to the list's field."""
    if Choice.SIZE not in shape.slots:
        return Paging({}, {}, {})
    size = shape.slots[Choice.SIZE]
    limit = size.path[-1]
    variables, arguments = {limit: f"{get_nullable_type(size.type)}!"}, {size.path: f"${limit}"}
    if not shape.is_pageable:
        return Paging(variables, arguments, {"read_bound": {"variable": limit, "maximum": page_size}})
    start = shape.slots[Choice.CURSOR if shape.by_cursor else Choice.OFFSET]
    position = start.path[-1]
    settings = {"page_size_variable": limit, "cursor_variable" if shape.by_cursor else "offset_variable": position}
    if shape.by_cursor:
        settings["next_cursor_path"] = ".".join(path + shape.next_cursor)
    if shape.has_more:
        settings["has_more_path"] = ".".join(path + shape.has_more)
    variables[position] = str(get_nullable_type(start.type)) + ("" if shape.by_cursor else "!")
    return Paging(variables, {**arguments, start.path: f"${position}"}, {"pagination": settings})


def ordering(name: Name, shape: Shape, key: Path, recall: Recall) -> dict[Path, str]:
    """The argument that sorts a list by its items' key, if it has one."""
    slot = shape.slots.get(Choice.ORDER)
    order = get_named_type(slot.type) if slot else None
    if not (slot and isinstance(order, GraphQLInputObjectType) and order.fields.keys() >= set(key)):
        return {}
    direction = get_named_type(order.fields[key[0]].type)
    for value in sorted(direction.values) if isinstance(direction, GraphQLEnumType) else ():
        if recall(argument(name, (*slot.path, value))) == Choice.ASCENDING:
            if is_list(slot.type):
                return {slot.path: f"[{', '.join(f'{{{part}: {value}}}' for part in key)}]"}
            return {(*slot.path, part): value for part in key}
    return {}


def _arguments(arguments: Mapping[Path, str]) -> str:
    def value(name: str) -> str:
        members = {path[1:]: text for path, text in arguments.items() if path[0] == name}
        return members.get(()) or f"{{{_arguments(members)}}}"

    return ", ".join(f"{name}: {value(name)}" for name in dict.fromkeys(path[0] for path in arguments))
