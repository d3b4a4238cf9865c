"""Recognises the arguments that size a list or say where it starts."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import TypeVar

from connectors.sources.graphql.discovery.catalog import Catalog, FieldDef
from connectors.sources.graphql.discovery.scalars import scalar_kind
from connectors.sources.graphql.query.tree import Field
from policy.mapping import ValueKind

V = TypeVar("V")


class Role(Enum):
    SIZE = auto()
    START = auto()


_NAMES = {
    Role.SIZE: re.compile(r"first|last|limit|take|top|page_?size|per_?page|max_?(results|items)", re.IGNORECASE),
    Role.START: re.compile(
        r"after|before|cursor|offset|skip|page(_?(number|token|index))?|next_?token|start(_?(at|index))?", re.IGNORECASE
    ),
}
# These size a list only sometimes, as `images(size: 200)` shows, so they are heeded but never demanded.
LOOSE_SIZES = ("size", "count", "max", "rows")
PAGE_NUMBER = re.compile(r"page(_?(number|index))?", re.IGNORECASE)
CONTAINERS = ("pagination", "paginate", "paging", "pageable", "page", "options", "input", "params", "args")


def role_of(name: str) -> Role | None:
    return next((role for role, pattern in _NAMES.items() if pattern.fullmatch(name)), None)


def given(field: Field, role: Role) -> dict[str, object]:
    """What the query passes in this role, also inside an object such as `pagination: {limit: 10}`."""
    passed = dict(_plain(field.arguments))
    for container in CONTAINERS:
        if isinstance(members := field.arguments.get(container), dict):
            passed.update(_plain(members))
    found = _in_role(passed, role)
    if role is Role.SIZE and not found:
        return {name: passed[name] for name in LOOSE_SIZES if name in passed}
    return found


def offered(field: Field, role: Role, catalog: Catalog | None) -> list[str]:
    """The arguments in this role that the schema gives the field."""
    if not (catalog and field.definition):
        return []
    arguments: dict[str, FieldDef] = dict(field.definition.arguments)
    for container in CONTAINERS:
        if container in arguments and (inner := catalog.get(arguments[container].type_name)) and inner.fields:
            del arguments[container]
            arguments.update(inner.fields)
    return sorted(name for name, slot in _in_role(arguments, role).items() if _can_page(name, slot))


def _can_page(name: str, slot: FieldDef) -> bool:
    """`after: DateTime` and `start: String` are filters, and `first: String` is a name."""
    kind = scalar_kind(slot.type_name)
    if role_of(name) is Role.SIZE or name.lower().startswith("start"):
        return kind in (ValueKind.INTEGER, ValueKind.FLOAT, ValueKind.OTHER)
    return kind not in (ValueKind.DATE, ValueKind.BOOLEAN)


def _in_role(arguments: Mapping[str, V], role: Role) -> dict[str, V]:
    return {name: value for name, value in arguments.items() if role_of(name) is role}


def _plain(arguments: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for name, value in arguments.items():
        if not isinstance(value, dict | list | bool | None) or (name == "cursor" and value):
            yield name, value
