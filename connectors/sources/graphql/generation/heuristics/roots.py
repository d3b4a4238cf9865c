"""Finds the root fields that can be read with no argument but paging."""

from collections.abc import Iterator

from graphql import GraphQLField, GraphQLObjectType, is_abstract_type
from msgspec import Struct
from msgspec.structs import replace

from connectors.sources.graphql.generation.heuristics.fields import unreadable
from connectors.sources.graphql.generation.heuristics.lists import mark_list
from connectors.sources.graphql.generation.heuristics.names import lists_all
from connectors.sources.graphql.generation.heuristics.survey import Survey
from connectors.sources.graphql.generation.shapes import Shape, fields_of, shape_of
from connectors.sources.graphql.generation.vocabulary import Choices, Omission
from policy.schema import Name

_MOST_GROUPS = 2


class Root(Struct, frozen=True):
    name: Name
    field: GraphQLField
    marks: Choices
    shape: Shape
    groups: tuple[str, ...]
    """The types on the way to it, after the query type."""
    omission: Omission | None

    @property
    def depth(self) -> int:
        return len(self.groups) + self.shape.levels

    @property
    def lists_all(self) -> bool:
        """`featuredBooks` and a list that cannot be paged to its end may each lack some."""
        return self.shape.is_many and self.shape.can_be_complete and lists_all(self.name[-1], self.shape.item)

    @property
    def rank(self) -> tuple[object, ...]:
        shape = self.shape
        paging = (not shape.by_cursor, not shape.is_pageable)
        return (not self.lists_all, not shape.is_many, is_abstract_type(shape.item), self.depth, *paging, self.name)


def find_roots(survey: Survey) -> list[Root]:
    """Best first."""
    return sorted(_roots_in(survey.query, (survey.query.name,), (), survey), key=lambda root: root.rank)


def _roots_in(owner: GraphQLObjectType, above: Name, groups: tuple[str, ...], survey: Survey) -> Iterator[Root]:
    for key, field in fields_of(owner).items():
        name = (*above, key)
        marks = mark_list(name, field, survey.keys, edge_properties=False)
        shape = shape_of(name, field, marks.get)
        root = Root(name, field, marks, shape, groups, unreadable(key, field, shape.slots))
        if root.omission or shape.is_many:
            yield root
        else:
            # One object that takes arguments is a lookup, even if all of them are optional.
            yield from _grouped(root, survey) or [replace(root, omission=Omission.ARGUMENTS) if field.args else root]


def _grouped(root: Root, survey: Survey) -> list[Root]:
    """The fields of an object such as `catalog`, if it has no key and some of them lead to records."""
    item = root.shape.item
    is_group = item is not survey.query and not (root.shape.slots or survey.keyed(root.shape))
    if not (is_group and isinstance(item, GraphQLObjectType) and len(root.groups) < _MOST_GROUPS):
        return []
    inner = list(_roots_in(item, root.name, (*root.groups, item.name), survey))
    return inner if any(not each.omission and survey.keyed(each.shape) for each in inner) else []
