"""A schema seen through recalled choices. It keeps each choice that it consults, so that they alone replay a build."""

from functools import cache, cached_property

from graphql import GraphQLField, GraphQLNamedType, GraphQLObjectType, GraphQLSchema, get_named_type

from connectors.sources.graphql.generation.notes import Notes
from connectors.sources.graphql.generation.shapes import Shape, fields_of, is_leaf, is_list, members_of, shape_of
from connectors.sources.graphql.generation.vocabulary import Choice, Choices, argument, target
from policy.mapping import Recall
from policy.schema import Name

_LEAVES = (Choice.KEY, Choice.PROPERTY, Choice.REFERENCE)
_IN_ORDER = (*_LEAVES, Choice.VALUE, Choice.LINK, Choice.PARTS)
_EXTENTS = (Choice.FULL, Choice.SUMMARY, Choice.TARGET)


class Recalled:
    def __init__(self, schema: GraphQLSchema, query: GraphQLObjectType, recall: Recall) -> None:
        self.query = query
        self.used: Choices = {}
        self.notes = Notes()
        self._schema = schema
        self._recall = cache(recall)
        self.fields = cache(self._fields)
        self.shape = cache(self._shape)

    def word(self, name: Name) -> str | None:
        if word := self._recall(name):
            self.used[name] = word
            self.notes.add(word, name)
        return word

    def key(self, owner: GraphQLObjectType) -> tuple[str, ...]:
        return tuple(name for name, choice in self.fields(owner) if choice is Choice.KEY)

    def targets(self, field: Name, item: GraphQLNamedType) -> list[tuple[GraphQLObjectType, Choice]]:
        """The types to read at a field, each with how much of it."""
        words = [(member, self.word(target(field, member))) for member in members_of(self._schema, item)]
        return [(member, Choice(word)) for member, word in words if word and word in _EXTENTS]

    def referred(self, field: Name) -> str | None:
        """The type that a foreign key points to."""
        return next((each.name for each in self._referable if self.word(target(field, each)) == Choice.TARGET), None)

    def lookup(self, owner: GraphQLObjectType) -> tuple[str, GraphQLField] | None:
        """A root field that takes the parts of the type's key as arguments of the same names."""
        for key, field in fields_of(self.query).items():
            name = (self.query.name, key)
            leads_there = not is_list(field.type) and owner in members_of(self._schema, get_named_type(field.type))
            if leads_there and self.word(target(name, owner)) == Choice.LOOKUP:
                taken = {part for part in field.args if self.word(argument(name, (part,))) == Choice.KEY}
                return (key, field) if taken.issuperset(self.key(owner)) else None
        return None

    @cached_property
    def _referable(self) -> list[GraphQLNamedType]:
        return [named for name, named in sorted(self._schema.type_map.items()) if self.word((name,)) == Choice.TARGET]

    def _shape(self, owner: GraphQLObjectType, name: str) -> Shape:
        return shape_of((owner.name, name), owner.fields[name], self.word)

    def _fields(self, owner: GraphQLObjectType) -> list[tuple[str, Choice]]:
        """Without any field that has changed between scalar and object since it was chosen."""
        words = [(name, self.word((owner.name, name)), is_leaf(field)) for name, field in fields_of(owner).items()]
        return [
            (name, choice)
            for choice in _IN_ORDER
            for name, word, leaf in words
            if word == choice and leaf == (choice in _LEAVES)
        ]
