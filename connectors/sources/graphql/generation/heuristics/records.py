"""Chooses what each field of a record becomes. Types nearest to a root come first, so bounds cut the farthest."""

from collections import deque

from graphql import GraphQLField, GraphQLObjectType, get_named_type
from msgspec import Struct

from connectors.sources.graphql.generation.heuristics.fields import is_private, unreadable
from connectors.sources.graphql.generation.heuristics.keys import are_alike, referred_to
from connectors.sources.graphql.generation.heuristics.lists import mark_list
from connectors.sources.graphql.generation.heuristics.names import names_type, phrase
from connectors.sources.graphql.generation.heuristics.survey import Survey
from connectors.sources.graphql.generation.shapes import Shape, fields_of, is_leaf, is_list, shape_of
from connectors.sources.graphql.generation.vocabulary import Choice, Omission, argument, target
from policy.paths import Path
from policy.schema import Name


class Visit(Struct, frozen=True):
    owner: GraphQLObjectType
    depth: int
    names: Path = ()
    """For a value: the fields from its record down to it, and the types that have them."""
    holders: tuple[str, ...] = ()


class Records:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._entered: set[str] = set()
        self._waiting: deque[Visit] = deque()

    def enter(self, visit: Visit) -> bool:
        """Settles a new type's scalars at once. False if it was met before."""
        if visit.owner.name in self._entered:
            return False
        self._entered.add(visit.owner.name)
        self._waiting.append(visit)
        self._settle(visit, leaves=True)
        return True

    def finish(self) -> None:
        while self._waiting:
            visit = self._waiting.popleft()
            self._mark_lookup(visit.owner)
            self._settle(visit, leaves=False)

    def _settle(self, visit: Visit, *, leaves: bool) -> None:
        for key, field in fields_of(visit.owner).items():
            if is_leaf(field) == leaves:
                name = (visit.owner.name, key)
                marks = mark_list(name, field, self._survey.keys, edge_properties=True)
                shape = shape_of(name, field, marks.get)
                # Paging arguments on anything but a list of objects would cut it with no sign.
                is_stray = shape.slots and (leaves or not shape.is_many)
                omission = unreadable(key, field, shape.slots) or (Omission.ARGUMENTS if is_stray else None)
                choice = omission or (self._leaf if leaves else self._object)(visit, name, shape)
                self._survey.choices |= {**marks, name: choice}

    def _leaf(self, visit: Visit, name: Name, shape: Shape) -> Choice | Omission:
        survey, owner, key = self._survey, visit.owner, name[-1]
        is_key = key in survey.keys.of(owner)
        if not is_key and is_private(owner, (*visit.names, key), visit.holders):
            return Omission.PRIVATE
        if not survey.reach(shape.types):
            return Omission.TYPES
        stem = referred_to(key)
        if stem and any(phrase(each) == phrase(stem) and self._is_link(field) for each, field in owner.fields.items()):
            return Choice.KEY if is_key else Omission.REPEATED
        if referred := stem and self._referred(stem, owner, owner.fields[key]):
            survey.choices |= {(referred.name,): Choice.TARGET, target(name, referred): Choice.TARGET}
        return Choice.KEY if is_key else Choice.REFERENCE if referred else Choice.PROPERTY

    def _is_link(self, field: GraphQLField) -> bool:
        named = get_named_type(field.type)
        is_keyed = isinstance(named, GraphQLObjectType) and bool(self._survey.keys.of(named))
        return is_keyed and not (field.args or field.deprecation_reason) and self._survey.bounds.discovery_max_depth > 1

    def _referred(self, stem: str, owner: GraphQLObjectType, field: GraphQLField) -> GraphQLObjectType | None:
        found = [
            listed
            for listed in self._survey.listed.values()
            if listed is not owner and names_type(stem, listed) and len(key := self._survey.keys.of(listed)) == 1
            if are_alike(field.type, listed.fields[key[0]].type)
        ]
        return found[0] if len(found) == 1 else None

    def _object(self, visit: Visit, name: Name, shape: Shape) -> Choice | Omission:
        survey, item, depth = self._survey, shape.item, visit.depth + shape.levels
        if depth > survey.bounds.discovery_max_depth:
            return Omission.DEPTH
        if survey.keyed(shape):
            return Omission.INVERSE if self._has_inverse(visit.owner, shape) else self._link(visit, name, shape)
        if not isinstance(item, GraphQLObjectType) or item is survey.query or "pageInfo" in item.fields:
            return Omission.KEYLESS
        names = (*visit.names, name[-1])
        if is_private(visit.owner, names, visit.holders):
            return Omission.PRIVATE
        if not survey.reach(shape.types):
            return Omission.TYPES
        self.enter(Visit(item, depth, names, (*visit.holders, visit.owner.name)))
        return Choice.PARTS if shape.is_many else Choice.VALUE

    def _link(self, visit: Visit, name: Name, shape: Shape) -> Choice | Omission:
        survey = self._survey
        admitted = survey.admit(name, shape, survey.keyed(shape))
        if not admitted:
            return Omission.TYPES
        for member in admitted:
            is_first = self.enter(Visit(member, visit.depth + shape.levels))
            extent = Choice.FULL if is_first else Choice.TARGET if member.name in survey.listed else Choice.SUMMARY
            survey.choices[target(name, member)] = extent
        return Choice.LINK

    def _has_inverse(self, owner: GraphQLObjectType, shape: Shape) -> bool:
        """A nested list that cannot be completed is better read from its items, if each says where it belongs."""
        if shape.is_whole or shape.is_relay or shape.item.name not in self._survey.listed:
            return False
        forth = [each for each in fields_of(owner).values() if get_named_type(each.type) is shape.item]
        back = [each for each in fields_of(shape.item).values() if get_named_type(each.type) is owner]
        singles = sum(self._is_link(each) and not is_list(each.type) for each in back)
        return singles >= max(1, sum(is_list(each.type) for each in forth))

    def _mark_lookup(self, owner: GraphQLObjectType) -> None:
        survey = self._survey
        if lookup := survey.keys.lookup(owner):
            name, field = (survey.query.name, lookup[0]), lookup[1]
            key = survey.keys.of(owner)
            types = (field.type, *(field.args[part].type for part in key))
            if survey.reach(get_named_type(each).name for each in types):
                survey.choices[target(name, owner)] = Choice.LOOKUP
                survey.choices |= {argument(name, (part,)): Choice.KEY for part in key}
