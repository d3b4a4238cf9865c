"""The reasons for leaving a field out that need no more than the field itself."""

import re
from collections.abc import Mapping

from graphql import GraphQLField, GraphQLObjectType, get_named_type, is_enum_type, is_required_argument

from connectors.sources.graphql.discovery.scalars import scalar_kind
from connectors.sources.graphql.generation.shapes import Slot, is_leaf
from connectors.sources.graphql.generation.vocabulary import Choice, Omission
from policy.guard.fields import is_left_out
from policy.mapping import SourceField, ValueKind
from policy.paths import Path

_AGGREGATE = re.compile(r"(_aggregate|[a-z]Aggregate)$|^aggregate[A-Z_]")


def required_arguments(field: GraphQLField) -> set[str]:
    return {name for name, given in field.args.items() if is_required_argument(given)}


def unreadable(name: str, field: GraphQLField, slots: Mapping[str, Slot]) -> Omission | None:
    """`slots` are its paging arguments, of which only the size is always given."""
    if field.deprecation_reason is not None:
        return Omission.DEPRECATED
    if _AGGREGATE.search(name) and not is_leaf(field):
        return Omission.AGGREGATE
    given = slots[Choice.SIZE].path[:1] if Choice.SIZE in slots else ()
    return Omission.ARGUMENTS if required_arguments(field).difference(given) else None


def is_private(owner: GraphQLObjectType, names: Path, holders: tuple[str, ...] = ()) -> bool:
    """`names` lead from the record to a field of `owner`, through values of the types `holders`."""
    field = owner.fields[names[-1]]
    named = get_named_type(field.type)
    kind = ValueKind.ENUM if is_enum_type(named) else scalar_kind(named.name) if is_leaf(field) else ValueKind.OTHER
    return is_left_out(SourceField(names, kind, named.name, (*holders, owner.name), tuple(owner.fields)))
