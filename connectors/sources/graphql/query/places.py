"""Follows a policy's dotted paths through a query's selection."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from connectors.sources.graphql.discovery.catalog import Kind
from connectors.sources.graphql.discovery.scalars import scalar_kind
from connectors.sources.graphql.query.tree import TYPENAME, Field
from connectors.sources.graphql.refusals import dotted, invalid, nearest
from policy.errors import Refusal
from policy.mapping import ValueKind
from policy.paths import INDEX, PARENT, Path

RELAY_LISTS = ("nodes", "edges")


@dataclass(frozen=True, repr=False)
class Place:
    """A position in the response, with every field that can fill it: fragments may give it several."""

    fields: tuple[Field, ...]
    inside: Path = ()
    """Further steps within a JSON scalar, about which no schema says anything."""
    is_record: bool = False
    """One item, although its field may be a list."""
    label: str | None = None
    """The policy's entity type for a record here."""
    only: str | None = None
    """The one member of a union or interface that is meant."""
    parent: "Place | None" = None
    is_indexed: bool = False

    @property
    def path(self) -> Path:
        return self.fields[0].path + self.inside

    @property
    def names(self) -> frozenset[str]:
        return frozenset(self.inside[-1:] or (field.name for field in self.fields))

    @cached_property
    def children(self) -> Mapping[str, "Place"]:
        found = defaultdict(list)
        for child in (child for field in self.fields for child in field.children if not self.inside):
            if self.only is None or child.owner is None or self.only in child.holders:
                found[child.path[-1]].append(child)
        return {key: Place(tuple(fields)) for key, fields in found.items()}

    @property
    def type_names(self) -> frozenset[str]:
        if self.only:
            return frozenset([self.only])
        return frozenset(field.type.name for field in self.fields if field.type and not self.inside)

    @property
    def possible(self) -> frozenset[str]:
        """The object types that can be here."""
        if self.only or not self.children:
            return frozenset([self.only] if self.only else ())
        return frozenset(name for field in self.fields if field.type for name in field.type.possible)

    @property
    def holders(self) -> frozenset[str]:
        return frozenset(name for field in self.fields for name in field.holders)

    @property
    def kind(self) -> ValueKind:
        if self.inside:
            return ValueKind.INTEGER if self.inside[-1] == INDEX else ValueKind.OTHER
        kinds = set(map(_kind, self.fields))
        return kinds.pop() if len(kinds) == 1 else ValueKind.OTHER

    @property
    def is_opaque(self) -> bool:
        """Nothing is selected below it, yet its value could be an object or a list."""
        return not self.children and self.kind is ValueKind.OTHER

    @property
    def is_list(self) -> bool | None:
        """None where no schema says."""
        if self.is_record:
            return False
        if self.inside:
            return None if self.is_opaque else False
        known = set(map(_is_list, self.fields))
        return True if True in known else None if self.is_opaque or None in known else False

    def named(self, name: str) -> "Place | None":
        """The child that is this field of the source, under whatever alias."""
        return next((child for _, child in sorted(self.children.items()) if child.names == {name}), None)

    def child(self, key: str) -> "Place | None":
        if key == PARENT:
            return self.parent
        if key == INDEX:
            return Place(self.fields, (*self.inside, INDEX)) if self.is_indexed else None
        return Place(self.fields, (*self.inside, key)) if self.is_opaque else self.children.get(key)

    def get(self, path: Path) -> "Place | None":
        place: Place | None = self
        for key in path:
            place = place and place.child(key)
        return place

    def trail(self, path: Path, what: str) -> list["Place"]:
        """This place, then one for each step. `what` is the policy key that holds the path."""
        trail = [self]
        for key in path:
            if not (found := trail[-1].child(key)):
                raise trail[-1]._lacks(key, f"`{what}` has {dotted(path)}")
            trail.append(found)
        return trail

    def find(self, path: Path, what: str) -> "Place":
        return self.trail(path, what)[-1]

    def single(self, path: Path, what: str) -> "Place":
        """A place that has one plain value for each of these."""
        trail = self.trail(path, what)
        if any(place.is_list for place in trail[1:]):
            raise invalid(f"`{what}` has {dotted(path)}, which is in a list", "Name a field with a single value.")
        if trail[-1].children:
            raise invalid(f"`{what}` has {dotted(path)}, which is an object", "Name one of its fields, such as `id`.")
        return trail[-1]

    def below(self) -> Iterator["Place"]:
        for _, child in sorted(self.children.items()):
            yield child
            yield from child.below()

    def as_record(self) -> "Place":
        return replace(self, is_record=True)

    def _lacks(self, key: str, what: str) -> Refusal:
        if key == PARENT:
            return invalid(f"{what}, but there is no parent here", "A parent comes from `within` or `for_each`.")
        if key == INDEX:
            return invalid(f"{what}, but there is no position here", "`$index` needs `within`, and no hierarchy.")
        aliases = [alias for alias, child in self.children.items() if key in child.names]
        guess = f" (it is selected as `{min(aliases)}`)" if aliases else nearest(key, self.children)
        where = f"in {dotted(self.path)}" if self.path else "at the top"
        return invalid(f"{what}, but the query selects no `{key}` {where}{guess}", "Correct the path, or select it.")


def _is_list(field: Field) -> bool | None:
    if field.definition:
        return field.definition.type.startswith("[")
    return True if field.name in RELAY_LISTS else False if field.name in ("node", "pageInfo", TYPENAME) else None


def _kind(field: Field) -> ValueKind:
    if field.name == TYPENAME or (field.type and field.type.kind is Kind.ENUM):
        return ValueKind.ENUM
    return scalar_kind(field.type.name) if field.type and field.type.kind is Kind.SCALAR else ValueKind.OTHER


def is_under(path: Path, prefix: Path) -> bool:
    return path[: len(prefix)] == prefix


def on_one_line(first: Path, second: Path) -> bool:
    return is_under(first, second) or is_under(second, first)
