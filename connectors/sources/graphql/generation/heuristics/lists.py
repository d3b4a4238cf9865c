"""Recognises connections and other wrappers around lists, and the arguments that page them."""

import re
from collections.abc import Iterator, Mapping

import graphql
from graphql import GraphQLField, GraphQLObjectType, get_named_type

from connectors.sources.graphql.discovery.scalars import scalar_kind
from connectors.sources.graphql.generation.heuristics.fields import is_private, required_arguments, unreadable
from connectors.sources.graphql.generation.heuristics.keys import Key, Keys
from connectors.sources.graphql.generation.heuristics.names import names_type, phrase
from connectors.sources.graphql.generation.shapes import Slot, fields_of, is_leaf, is_list, slots_of
from connectors.sources.graphql.generation.vocabulary import Choice, Choices, argument
from connectors.sources.graphql.query.arguments import CONTAINERS, LOOSE_SIZES, Role, role_of
from policy.mapping import ValueKind
from policy.paths import Path
from policy.schema import Name

_WRAPPER = re.compile(r"(Connection|Page|List|Collection|Results?|Response)$")
_ITEMS = ("nodes", "items", "results", "data", "records", "entries", "content", "docs", "rows")
_CONTAINERS = ((), *((name,) for name in CONTAINERS))
_STARTS = {
    Choice.CURSOR: re.compile(r"after|cursor|(next|page)_?token", re.IGNORECASE),
    Choice.OFFSET: re.compile(r"offset|skip|start(_?at)?", re.IGNORECASE),
}
_EVIDENCE = {
    Choice.NEXT_CURSOR: re.compile(r"(end|next)_?cursor|next_?(page_?)?token|cursor|after", re.IGNORECASE),
    Choice.HAS_MORE: re.compile(r"has_?(next(_?page)?|more)", re.IGNORECASE),
}


def mark_list(name: Name, field: GraphQLField, keys: Keys, *, edge_properties: bool) -> Choices:
    """Empty for a field that holds one object, or a list with no paging."""
    paging = {choice: slot for slot in reversed(list(slots_of(field))) if (choice := _role(slot, field))}
    marks: Choices = {argument(name, slot.path): choice for choice, slot in paging.items()}
    wrapper = get_named_type(field.type)
    if isinstance(wrapper, GraphQLObjectType) and not is_list(field.type):
        may_wrap = not keys.of(wrapper) and bool(paging or _WRAPPER.search(wrapper.name))
        if (may_wrap or "pageInfo" in wrapper.fields) and (items := _items(wrapper, edge_properties)):
            marks |= {(*name, *path): choice for path, choice in (*items.items(), *_evidence(wrapper))}
    if not paging and (is_list(field.type) or marks) and not is_leaf(field):
        marks |= {argument(name, slot.path): Choice.UNDRIVEN for slot in slots_of(field) if _may_cut(slot)}
    return marks


def mark_order(name: Name, field: GraphQLField, key: Key) -> tuple[Choices, set[str]]:
    """`order_by: {id: asc}`, with the types that it reaches. Offsets into an unordered list can skip records."""
    for given in sorted(field.args.keys() & {"order_by", "orderBy"}):
        order = get_named_type(field.args[given].type)
        if isinstance(order, graphql.GraphQLInputObjectType) and key and order.fields.keys() >= set(key):
            direction = get_named_type(order.fields[key[0]].type)
            values = direction.values if isinstance(direction, graphql.GraphQLEnumType) else {}
            for value in sorted(values.keys() & {"asc", "ASC", "Asc"}):
                marks = {(given,): Choice.ORDER, (given, value): Choice.ASCENDING}
                return {argument(name, path): choice for path, choice in marks.items()}, {order.name, direction.name}
    return {}, set()


def _role(slot: Slot, field: GraphQLField) -> Choice | None:
    name, named = slot.path[-1], get_named_type(slot.type)
    kind, role = scalar_kind(named.name), role_of(name)
    if slot.path[:-1] not in _CONTAINERS or not role or not graphql.is_scalar_type(named):
        return None
    is_number = kind in (ValueKind.INTEGER, ValueKind.FLOAT, ValueKind.OTHER)
    if kind in (ValueKind.DATE, ValueKind.BOOLEAN) or (name.startswith("start") and not is_number):
        return None
    if role is Role.SIZE:
        return Choice.SIZE if is_number and (name != "last" or "first" not in field.args) else None
    start = next((choice for choice, pattern in _STARTS.items() if pattern.fullmatch(name)), Choice.UNDRIVEN)
    return Choice.UNDRIVEN if "last" in field.args and "first" not in field.args else start


def _may_cut(slot: Slot) -> bool:
    """A source applies its own default for such an argument, so an answer without it may be only a first page."""
    name, named = slot.path[-1], get_named_type(slot.type)
    if slot.path[0] == "where":
        return False
    if isinstance(named, graphql.GraphQLInputObjectType):
        return name in CONTAINERS and len(slot.path) > 1 and any(map(role_of, named.fields))
    is_size = role_of(name) is Role.SIZE or (name in LOOSE_SIZES and slot.path[:-1] in _CONTAINERS)
    return is_size and scalar_kind(named.name) in (ValueKind.INTEGER, ValueKind.FLOAT)


def _items(wrapper: GraphQLObjectType, edge_properties: bool) -> Mapping[Path, Choice]:
    """The shortest way to the items that loses nothing."""
    lists = {
        name: get_named_type(field.type)
        for name, field in fields_of(wrapper).items()
        if is_list(field.type) and not is_leaf(field) and not unreadable(name, field, {})
    }
    edge = lists.get("edges")
    if not (isinstance(edge, GraphQLObjectType) and "node" in edge.fields):
        likely = [name for name in _ITEMS if name in lists] or (list(lists) if len(lists) == 1 else [])
        return {(name,): Choice.ITEMS for name in likely[:1]}
    kept: dict[Path, Choice] = {("edges", name): Choice.PROPERTY for name in _edge_properties(edge) if edge_properties}
    for name, item in lists.items():
        is_named = name in _ITEMS or names_type(name, item) or set(phrase(name)) <= set(phrase(wrapper.name))
        if is_named and not kept and item is get_named_type(edge.fields["node"].type):
            return {(name,): Choice.ITEMS}
    if is_leaf(edge.fields["node"]):
        return {}
    return {("edges",): Choice.ITEMS, ("edges", "node"): Choice.NODE, **kept}


def _edge_properties(edge: GraphQLObjectType) -> Iterator[str]:
    for name, field in fields_of(edge).items():
        if name != "cursor" and is_leaf(field) and not (unreadable(name, field, {}) or is_private(edge, (name,))):
            yield name


def _evidence(wrapper: GraphQLObjectType) -> Iterator[tuple[Path, Choice]]:
    """Where an answer says that there is more."""
    above: Path = ("pageInfo",) if "pageInfo" in wrapper.fields else ()
    fields = fields_of(wrapper.fields["pageInfo"].type if above else wrapper)
    plain = [name for name, field in fields.items() if is_leaf(field) and not required_arguments(field)]
    for choice, pattern in _EVIDENCE.items():
        for name in list(filter(pattern.fullmatch, plain))[-1:]:
            yield (*above, name), choice
            if above:
                yield above, Choice.PAGE_INFO
