"""Finds each type's key, and the root field that looks a record up by it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from graphql import GraphQLField, GraphQLObjectType, GraphQLSchema, GraphQLType, get_named_type, is_non_null_type

from connectors.sources.graphql.discovery.scalars import scalar_kind
from connectors.sources.graphql.generation.heuristics.fields import required_arguments
from connectors.sources.graphql.generation.heuristics.names import lists_all, names_type
from connectors.sources.graphql.generation.shapes import fields_of, is_leaf, is_list, members_of
from policy.mapping import ValueKind

Key = tuple[str, ...]

_IDS = ("id", "ID", "Id", "_id", "uuid", "uid", "guid", "nodeId")
_CODES = ("code", "key", "slug", "sku", "isbn", "handle", "login", "username")
_KEY_KINDS = (ValueKind.ID, ValueKind.TEXT, ValueKind.INTEGER, ValueKind.OTHER)
_FOREIGN_KEY = re.compile(r"(\w+?)(?:_ids?|(?<=[a-z0-9])I[dD]s?)")
_OWN_CODE = re.compile(r"(\w+?)(?:_(?:number|no|code|key)|Number|No|Code|Key)")


def referred_to(name: str) -> str | None:
    """`author` for `authorId`, `author_id` or `authorIds`."""
    found = _FOREIGN_KEY.fullmatch(name)
    return found[1] if found else None


def are_alike(one: GraphQLType, other: GraphQLType) -> bool:
    """An integer beside an `ID` is as likely to be a database's key beside a global one."""
    kinds = {scalar_kind(get_named_type(each).name) for each in (one, other)}
    return get_named_type(one) is get_named_type(other) or kinds == {ValueKind.INTEGER} or kinds <= {*_KEY_KINDS[:2]}


class Keys:
    def __init__(self, schema: GraphQLSchema, root: GraphQLObjectType) -> None:
        self._root = root
        self._lookups: dict[str, list[tuple[str, GraphQLField]]] = defaultdict(list)
        for name, field in fields_of(root).items():
            if field.args and field.deprecation_reason is None and not is_list(field.type):
                for member in members_of(schema, get_named_type(field.type)):
                    self._lookups[member.name].append((name, field))
        self.of = cache(self._key)

    def lookup(self, owner: GraphQLObjectType) -> tuple[str, GraphQLField] | None:
        """The type's own lookup, else one for an interface such as `node(id:)`."""
        key = self.of(owner)
        fitting = [
            (name, field)
            for name, field in self._lookups[owner.name]
            if required_arguments(field) <= set(key) <= field.args.keys()
            and all(are_alike(field.args[part].type, owner.fields[part].type) for part in key)
            and not any(is_list(field.args[part].type) for part in key)
        ]
        fitting.sort(key=lambda each: (get_named_type(each[1].type) is not owner, not names_type(each[0], owner)))
        return fitting[0] if key and fitting else None

    def _key(self, owner: GraphQLObjectType) -> Key:
        usable = {name for name, field in owner.fields.items() if _can_be_key(field)}
        candidates = () if owner is self._root else self._candidates(owner)
        return next((key for key in candidates if key and usable.issuperset(key)), ())

    def _candidates(self, owner: GraphQLObjectType) -> Iterator[Key]:
        """Best first. A `code` may be unique only within its holder, so it needs a sign that it stands alone."""
        fields = fields_of(owner)
        own = [(name, field) for name, field in self._lookups[owner.name] if get_named_type(field.type) is owner]
        certain = [name for name, field in fields.items() if is_non_null_type(field.type)]
        yield from (tuple(sorted(required_arguments(field))) for name, field in own if name.endswith("_by_pk"))
        yield from ((name,) for name in _IDS)
        yield from ((name,) for name in fields if names_type(referred_to(name) or "", owner))
        yield from (tuple(sorted(required_arguments(field))) for name, field in own if names_type(name, owner))
        identifiers = [name for name in certain if get_named_type(fields[name].type).name == "ID"]
        yield from ((name,) for name in identifiers if name in _CODES)
        if any(lists_all(name, owner) for name in self._root.fields):
            yield from ((name,) for name in (*identifiers, *_CODES) if name in certain and not referred_to(name))
            yield from ((name,) for name in certain if (of := _OWN_CODE.fullmatch(name)) and names_type(of[1], owner))


def _can_be_key(field: GraphQLField) -> bool:
    plain = is_leaf(field) and not is_list(field.type) and not required_arguments(field)
    return plain and field.deprecation_reason is None and scalar_kind(get_named_type(field.type).name) in _KEY_KINDS
