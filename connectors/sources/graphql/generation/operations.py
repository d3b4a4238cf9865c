"""Builds a policy's `operations` from recalled choices. It guesses nothing, so a later release builds the same."""

from collections.abc import Iterator

from graphql import GraphQLField, GraphQLObjectType, GraphQLSchema, get_named_type, get_nullable_type
from msgspec import Struct

from connectors.sources.graphql.generation import naming
from connectors.sources.graphql.generation.drafts import Drafts, Unfinished
from connectors.sources.graphql.generation.notes import Caveat
from connectors.sources.graphql.generation.queries import block, call, document, nest, ordering, paging, wrapped
from connectors.sources.graphql.generation.recalled import Recalled
from connectors.sources.graphql.generation.room import OPERATION_COST, Room
from connectors.sources.graphql.generation.selecting import Selector, Site
from connectors.sources.graphql.generation.shapes import Shape, fields_of, shape_of
from connectors.sources.graphql.generation.vocabulary import Choice, levels
from policy.budgets import Bounds
from policy.mapping import Recall
from policy.paths import Path
from policy.schema import Name


class Generated(Struct, frozen=True):
    operations: dict[str, dict[str, object]]
    choices: dict[Name, str]
    """Those that were used. They alone give the same result again."""
    notes: tuple[str, ...]
    too_long: tuple[Name, ...] = ()
    """The root fields whose queries had no room for all that was chosen."""


def build(schema: GraphQLSchema, recall: Recall, bounds: Bounds) -> Generated:
    """An element with no choice, or one that no longer fits its choice, is left out."""
    if schema.query_type is None:
        return Generated({}, {}, ())
    recalled = Recalled(schema, schema.query_type, recall)
    builder = _Builder(recalled, bounds)
    for name, field in _roots(recalled, (recalled.query.name,), fields_of(recalled.query)):
        builder.add_root(name, field)
    return Generated(builder.operations, recalled.used, recalled.notes.sentences(), tuple(builder.too_long))


def _roots(recalled: Recalled, above: Name, fields: dict[str, GraphQLField]) -> Iterator[tuple[Name, GraphQLField]]:
    for key, field in fields.items():
        word = recalled.word(name := (*above, key))
        if word == Choice.ROOT:
            yield name, field
        elif word == Choice.GROUP:
            yield from _roots(recalled, name, fields_of(field.type))


class _Builder:
    def __init__(self, recalled: Recalled, bounds: Bounds) -> None:
        self.operations: dict[str, dict[str, object]] = {}
        self.too_long: list[Name] = []
        self._recalled, self._bounds = recalled, bounds
        self._room = Room()
        self._part_kinds: dict[str, Name] = {}

    def add_root(self, name: Name, field: GraphQLField) -> None:
        path, shape = name[1:], shape_of(name, field, self._recalled.word)
        self._room.begin_operation()
        selector = Selector(self._recalled, self._room, Drafts(self._part_kinds), self._bounds.ingest_page_size)
        levels_left = self._depth(name) - len(path[1:]) - shape.levels
        if items := selector.entities(name, shape, Site(levels_left), None):
            alias = self._add(path, self._read(path, path, shape, wrapped(shape, items), {}, self._order(name, shape)))
            self.operations[alias] |= {
                **({} if shape.is_many else {"optional_root": True}),
                "snapshot_authoritative": self._complete(alias, name, shape, selector.unfinished),
                "mappings": {key: draft.document() for key, draft in selector.drafts.by_alias.items()},
            }
        if self._room.ran_out:
            self.too_long.append(name)

    def _depth(self, root: Name) -> int:
        deepest = self._bounds.discovery_max_depth
        if chosen := self._recalled.word(levels(root)):
            self._recalled.notes.add(Caveat.SHALLOW, root)
        return min(deepest, int(chosen or deepest))

    def _complete(self, alias: str, name: Name, shape: Shape, unfinished: list[Unfinished]) -> bool:
        """Continues what can be continued, and says whether every record is then read."""
        cut = [each for each in unfinished if not self._continue(alias, each)]
        for each in cut:
            self._recalled.notes.add(Caveat.FIRST_PAGE, (each.holder.owner.name, *each.names))
        if not shape.can_be_complete:
            self._recalled.notes.add(Caveat.FIRST_PAGE, name)
        return shape.can_be_complete and not any(each.holds_records for each in cut)

    def _order(self, name: Name, shape: Shape) -> dict[Path, str]:
        if shape.by_cursor or not shape.is_pageable:
            return {}
        key = self._recalled.key(shape.item) if isinstance(shape.item, GraphQLObjectType) else ()
        order = ordering(name, shape, key, self._recalled.word) if key else {}
        if not order:
            self._recalled.notes.add(Caveat.UNORDERED, name)
        return order

    def _continue(self, parent: str, nested: Unfinished) -> bool:
        """Adds the operation that reads a nested connection's further pages, if there can be one."""
        holder = nested.holder
        lookup = nested.shape.is_relay and self._room.in_policy > 0 and self._recalled.lookup(holder.owner)
        if not lookup:
            return False
        name, field = lookup
        key = self._recalled.key(holder.owner)
        heads = [call(name, {(part,): f"${part}" for part in key})]
        if get_named_type(field.type) is not holder.owner:
            heads.append(f"... on {holder.owner.name}")
        variables = {part: f"{get_nullable_type(field.args[part].type)}!" for part in key}
        read = self._read((*heads, *nested.names), (name, *nested.names), nested.shape, nested.selection, variables, {})
        read["for_each"] = {
            "operation": parent,
            "mapping": holder.alias,
            "variables": {part: ".".join(path) for part, path in zip(key, holder.key, strict=True)},
            "continues": ".".join(nested.path),
        }
        self._add((holder.alias, *nested.names), read)
        self._room.in_policy -= len(" ".join(nested.selection).split())
        return True

    def _read(
        self, heads: Path, path: Path, shape: Shape, body: list[str], variables: dict[str, str], order: dict[Path, str]
    ) -> dict[str, object]:
        """An operation that drives the list at `path`. `heads` are the fields and fragments on the way, as written."""
        driven = paging(shape, path, self._bounds.ingest_page_size)
        selection = nest(heads[:-1], block(call(heads[-1], {**driven.arguments, **order}), body))
        query = document({**variables, **driven.variables}, selection)
        return {"query": query, "root_path": ".".join(path), **driven.settings}

    def _add(self, names: Path, operation: dict[str, object]) -> str:
        alias = naming.alias(names, self.operations)
        self.operations[alias] = operation
        self._room.in_policy -= OPERATION_COST
        return alias
