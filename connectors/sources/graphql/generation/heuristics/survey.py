"""What has been chosen so far, and how much of the bounds is left."""

from collections.abc import Iterable

from graphql import GraphQLObjectType, GraphQLSchema, get_named_type

from connectors.sources.graphql.discovery.catalog import BUILT_IN_SCALARS
from connectors.sources.graphql.generation.heuristics.keys import Keys
from connectors.sources.graphql.generation.shapes import Shape, members_of
from connectors.sources.graphql.generation.vocabulary import Choices, Omission, target
from policy.budgets import Bounds
from policy.schema import Name


class Survey:
    def __init__(self, schema: GraphQLSchema, query: GraphQLObjectType, bounds: Bounds) -> None:
        self.schema, self.query, self.bounds = schema, query, bounds
        self.keys = Keys(schema, query)
        self.choices: Choices = {}
        self.listed: dict[str, GraphQLObjectType] = {}
        """The types of which a root field gives every record."""
        self._reached = {query.name}

    def reach(self, types: Iterable[str]) -> bool:
        """Takes all of them into `discovery_max_types`, or none."""
        added = set(types) - self._reached - BUILT_IN_SCALARS
        fits = len(self._reached) + len(added) <= self.bounds.discovery_max_types
        if fits:
            self._reached |= added
        return fits

    def keyed(self, shape: Shape) -> list[GraphQLObjectType]:
        return [member for member in members_of(self.schema, shape.item) if self.keys.of(member)]

    def admit(self, name: Name, shape: Shape, wanted: list[GraphQLObjectType], *types: str) -> list[GraphQLObjectType]:
        """Those of the wanted types that fit, together with the way to them. The others get their omission."""
        admitted = []
        for member in members_of(self.schema, shape.item):
            key_types = [get_named_type(member.fields[part].type).name for part in self.keys.of(member)]
            if member in wanted and self.reach([*shape.types, *types, member.name, *key_types]):
                admitted.append(member)
            elif member in wanted or not key_types:
                self.choices[target(name, member)] = Omission.TYPES if key_types else Omission.KEYLESS
        return admitted
