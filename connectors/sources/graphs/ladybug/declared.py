"""How a value of each declared type is asked for and converted, so that nothing of it is lost.

Left to itself the binding makes a month 30 days, drops nanoseconds, and crashes on a year past 9999.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from msgspec import Struct

from connectors.sources.graphs.ladybug import values
from connectors.sources.json_cells import document
from policy.graphs.catalog import ValueType

Convert = Callable[[Any], Any]

_INTEGERS = ("SERIAL", *(f"{sign}INT{bits}" for sign in ("", "U") for bits in (8, 16, 32, 64)))
_AS_THEY_ARE = {
    "STRING": ValueType.STRING,
    "BOOL": ValueType.BOOLEAN,
    "BLOB": ValueType.BYTES,
    **dict.fromkeys(("FLOAT", "DOUBLE"), ValueType.FLOAT),
    **dict.fromkeys(_INTEGERS, ValueType.INTEGER),
}
_AS_TEXT: dict[str, tuple[ValueType, Convert | None]] = {
    "UUID": (ValueType.UUID, None),
    "JSON": (ValueType.OTHER, document),
    "DATE": (ValueType.DATE, values.date),
    "INTERVAL": (ValueType.DURATION, values.interval),
    **dict.fromkeys(("INT128", "UINT128"), (ValueType.INTEGER, int)),
    **{f"TIMESTAMP{unit}": (ValueType.DATETIME, values.timestamp) for unit in ("", "_SEC", "_MS", "_TZ")},
}
_TEXT_KEYS = {*_AS_THEY_ARE, *_AS_TEXT} - {"FLOAT", "DOUBLE"}
_LIST = re.compile(r"(.+)\[\d*\]", re.DOTALL)
_MAP = frozenset({ValueType.MAP})


class Unreadable(Exception):
    """Ladybug has no way to return this type whole."""


class Reader(Struct, frozen=True):
    types: frozenset[ValueType]
    cast: str
    """The type to ask for."""
    convert: Convert | None = None
    pair: tuple[str, str] | None = None
    """Expressions for a `value` and a `check` that are asked for together. `{0}` is the property, `{1}` its cast."""


@cache
def reader(declared: str) -> Reader:
    """For a property. Three types need a second expression, which a value inside another cannot have."""
    name, inside = _split(declared)
    if name == "TIMESTAMP_NS":
        return Reader(
            frozenset({ValueType.DATETIME}), declared, values.fine_timestamp, ("hash({0})", "to_epoch_ms({0})")
        )
    if name == "UNION":
        return _union(_fields(inside))
    found = _nested(declared)
    return Reader(_MAP, found.cast, _counted(found.convert), ("{1}", "cardinality({0})")) if name == "MAP" else found


def _nested(declared: str) -> Reader:
    name, inside = _split(declared)
    if name == "LIST":
        return _list(_nested(inside))
    if name == "STRUCT":
        return _struct(_fields(inside))
    if name == "MAP" and len(members := list(_members(inside))) == 2 and _split(members[0])[0] in _TEXT_KEYS:
        return _map(_nested(members[1]))
    if name == "DECIMAL":  # A cast of a list of them to text crashes the library.
        return Reader(frozenset({ValueType.DECIMAL}), declared, _or_null(values.decimal))
    if name in _AS_TEXT:
        kind, convert = _AS_TEXT[name]
        return Reader(frozenset({kind}), "STRING", convert and _or_null(convert))
    if name in _AS_THEY_ARE:
        return Reader(frozenset({_AS_THEY_ARE[name]}), name)
    raise Unreadable


def _list(item: Reader) -> Reader:
    each = item.convert
    convert = each and _or_null(lambda items: list(map(each, items)))
    return Reader(item.types | {ValueType.LIST}, f"{item.cast}[]", convert)


def _map(member: Reader) -> Reader:
    each = member.convert
    convert = each and _or_null(lambda found: {key: each(value) for key, value in found.items()})
    return Reader(_MAP, f"MAP(STRING, {member.cast})", convert)


def _struct(fields: dict[str, Reader]) -> Reader:
    converts = {name: field.convert for name, field in fields.items() if field.convert}
    convert = _or_null(lambda found: found | {name: each(found[name]) for name, each in converts.items()})
    return Reader(_MAP, f"STRUCT({_listed(fields)})", convert if converts else None)


def _union(fields: dict[str, Reader]) -> Reader:
    """As a map of one member, since the tag is part of the value."""

    def convert(pair: dict[str, Any]) -> object:
        if (tag := pair["check"]) is None:
            return None
        each = fields[tag].convert
        return {tag: each(pair["value"]) if each else pair["value"]}

    return Reader(_MAP, f"UNION({_listed(fields)})", convert, ("{1}", "union_tag({0})"))


def _counted(each: Convert | None) -> Convert:
    """Ladybug lets a map hold a key twice, and the binding keeps only the last."""

    def convert(pair: dict[str, Any]) -> object:
        if len(pair["value"] or ()) != (pair["check"] or 0):
            raise values.Inexact
        return each(pair["value"]) if each else pair["value"]

    return convert


def _or_null(convert: Convert) -> Convert:
    return lambda value: None if value is None else convert(value)


def _split(declared: str) -> tuple[str, str]:
    if found := _LIST.fullmatch(declared):
        return "LIST", found[1]
    name, _, inside = declared.partition("(")
    return name, inside[:-1]


def _fields(inside: str) -> dict[str, Reader]:
    """Ladybug writes a field's name unquoted, and reads it up to the first space."""
    return {name: _nested(kind) for name, _, kind in (member.partition(" ") for member in _members(inside))}


def _listed(fields: dict[str, Reader]) -> str:
    return ", ".join(f"{name} {field.cast}" for name, field in fields.items())


def _members(inside: str) -> Iterator[str]:
    depth = start = 0
    for position, character in enumerate(inside):
        depth += (character == "(") - (character == ")")
        if character == "," and not depth:
            yield inside[start:position]
            start = position + len(", ")
    yield inside[start:]
