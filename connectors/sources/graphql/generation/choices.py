"""Decides what to read from a schema, as one word for each element."""

from graphql import GraphQLObjectType, GraphQLSchema

from connectors.sources.graphql.generation.heuristics.lists import mark_order
from connectors.sources.graphql.generation.heuristics.records import Records, Visit
from connectors.sources.graphql.generation.heuristics.roots import Root, find_roots
from connectors.sources.graphql.generation.heuristics.survey import Survey
from connectors.sources.graphql.generation.operations import build
from connectors.sources.graphql.generation.vocabulary import Choice, Omission, levels, target
from policy.budgets import Bounds
from policy.schema import Name


def choose(schema: GraphQLSchema, bounds: Bounds) -> dict[Name, str]:
    if schema.query_type is None:
        return {}
    survey = Survey(schema, schema.query_type, bounds)
    roots = find_roots(survey)
    visits = [Visit(member, root.depth) for root in roots for member in _read(root, survey)]
    records = Records(survey)
    for visit in visits:
        records.enter(visit)
    records.finish()
    _shorten({root.name: root for root in roots}, survey)
    return {name: str(word) for name, word in survey.choices.items()}


def _shorten(roots: dict[Name, Root], survey: Survey) -> None:
    """A query that is too long loses its deepest level, which matters less than the end of the alphabet."""
    for depth in reversed(range(1, survey.bounds.discovery_max_depth)):
        too_long = build(survey.schema, survey.choices.get, survey.bounds).too_long
        shorter = {levels(name): str(depth) for name in too_long if depth > roots[name].depth}
        if not shorter:
            return
        survey.choices |= shorter


def _read(root: Root, survey: Survey) -> list[GraphQLObjectType]:
    """Settles one root field, and returns the types that it reads."""
    keyed = survey.keyed(root.shape)
    wanted = [member for member in keyed if member.name not in survey.listed]
    omission = root.omission or (None if wanted else Omission.REPEATED if keyed else Omission.KEYLESS)
    if not omission and root.depth > survey.bounds.discovery_max_depth:
        omission = Omission.DEPTH
    admitted = [] if omission else _admit(root, wanted, survey)
    survey.choices[root.name] = Choice.ROOT if admitted else omission or Omission.TYPES
    survey.choices |= {root.name[:length]: Choice.GROUP for length in range(2, len(root.name))}
    survey.choices |= {target(root.name, member): Choice.FULL for member in admitted}
    if root.lists_all:
        survey.listed |= {member.name: member for member in admitted}
    return admitted


def _admit(root: Root, wanted: list[GraphQLObjectType], survey: Survey) -> list[GraphQLObjectType]:
    by_offset = root.shape.is_pageable and not root.shape.by_cursor
    key = survey.keys.of(wanted[0]) if by_offset and wanted == [root.shape.item] else ()
    order, order_types = mark_order(root.name, root.field, key)
    survey.choices |= root.marks | order
    return survey.admit(root.name, root.shape, wanted, *root.groups, *order_types)
