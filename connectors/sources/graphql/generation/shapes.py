"""How a field holds its objects and how it is paged, as far as the choices say."""

from collections.abc import Iterator, Mapping

import graphql
from graphql import GraphQLField, GraphQLInputType, GraphQLNamedType, GraphQLObjectType, GraphQLSchema, get_named_type
from msgspec import Struct

from connectors.sources.graphql.generation.vocabulary import Choice, argument
from policy.mapping import Recall
from policy.paths import Path
from policy.schema import Name

RELAY_PAGE_INFO = (("pageInfo", "endCursor"), ("pageInfo", "hasNextPage"))
_BRANCHES = (Choice.ITEMS, Choice.NODE, Choice.PAGE_INFO)


class Slot(Struct, frozen=True):
    """An argument, or a field of an input object that is one."""

    path: Path
    type: GraphQLInputType


class Shape(Struct, frozen=True):
    item: GraphQLNamedType
    path: Path
    """From the field to an item, such as `edges.node`."""
    is_many: bool
    edge_properties: tuple[Path, ...]
    next_cursor: Path
    has_more: Path
    slots: Mapping[str, Slot]
    """By choice."""
    types: frozenset[str]
    """Those that selecting it reaches, down to the item."""
    levels: int
    """What it takes of `discovery_max_depth`."""

    @property
    def by_cursor(self) -> bool:
        return bool(self.next_cursor) and {Choice.SIZE, Choice.CURSOR} <= self.slots.keys()

    @property
    def is_pageable(self) -> bool:
        return self.by_cursor or {Choice.SIZE, Choice.OFFSET} <= self.slots.keys()

    @property
    def is_whole(self) -> bool:
        """One answer holds all of it."""
        return not (self.slots or self.next_cursor or self.has_more)

    @property
    def can_be_complete(self) -> bool:
        return self.is_whole or self.is_pageable

    @property
    def is_relay(self) -> bool:
        return self.by_cursor and (self.next_cursor, self.has_more) == RELAY_PAGE_INFO


def shape_of(name: Name, field: GraphQLField, recall: Recall) -> Shape:
    inner = list(_marked(name, (), field, recall))
    paths = {choice: path for path, _, choice in inner}
    path = paths.get(Choice.NODE) or paths.get(Choice.ITEMS, ())
    item = next((member for at, member, _ in inner if at == path), field)
    slots = {choice: slot for slot in slots_of(field) if (choice := recall(argument(name, slot.path)))}
    reached = [field.type, *(member.type for _, member, _ in inner), *(slot.type for slot in slots.values())]
    reached += [field.args[slot.path[0]].type for slot in slots.values()]
    return Shape(
        item=get_named_type(item.type),
        path=path,
        is_many=bool(path) or is_list(field.type),
        edge_properties=tuple(at for at, _, choice in inner if choice == Choice.PROPERTY),
        next_cursor=paths.get(Choice.NEXT_CURSOR, ()),
        has_more=paths.get(Choice.HAS_MORE, ()),
        slots=slots,
        types=frozenset(get_named_type(each).name for each in reached),
        levels=2 if path and "pageInfo" not in fields_of(field.type) else 1,
    )


def _marked(name: Name, path: Path, field: GraphQLField, recall: Recall) -> Iterator[tuple[Path, GraphQLField, str]]:
    for key, member in fields_of(field.type).items():
        choice = recall((*name, *path, key))
        if choice and (choice in _BRANCHES) != is_leaf(member):
            yield (*path, key), member, choice
            if choice != Choice.NODE:
                yield from _marked(name, (*path, key), member, recall)


def slots_of(field: GraphQLField) -> Iterator[Slot]:
    for name, given in sorted(field.args.items()):
        yield Slot((name,), given.type)
        if isinstance(holder := graphql.get_nullable_type(given.type), graphql.GraphQLInputObjectType):
            yield from (Slot((name, key), member.type) for key, member in sorted(holder.fields.items()))


def fields_of(wrapped: graphql.GraphQLType) -> dict[str, GraphQLField]:
    """Sorted, since a source that reorders its fields has not drifted."""
    named = get_named_type(wrapped)
    return dict(sorted(named.fields.items())) if isinstance(named, GraphQLObjectType) else {}


def members_of(schema: GraphQLSchema, named: GraphQLNamedType) -> list[GraphQLObjectType]:
    if isinstance(named, graphql.GraphQLInterfaceType | graphql.GraphQLUnionType):
        return sorted(schema.get_possible_types(named), key=lambda member: member.name)
    return [named] if isinstance(named, GraphQLObjectType) else []


def is_leaf(field: GraphQLField) -> bool:
    return graphql.is_leaf_type(get_named_type(field.type))


def is_list(wrapped: graphql.GraphQLType) -> bool:
    return str(wrapped).startswith("[")
