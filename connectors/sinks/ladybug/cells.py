"""Which type of column holds a value. A kind is the name of that type in Ladybug."""

from collections.abc import Collection, Sequence
from typing import Any, Final

from msgspec.msgpack import Ext

from connectors.sinks.scalars import is_scalar
from policy import typed
from policy.outward.values import json_text

EXACT: Final = 2**53
"""A double holds every integer up to this size."""
WIDER: Final = {"INT64": "DOUBLE", "INT64[]": "DOUBLE[]"}
SCALARS: Final = {str: "STRING", int: "INT64", float: "DOUBLE", bool: "BOOL"}


def cell(value: Any, kinds: Collection[str]) -> tuple[str, Any]:
    """The kind of its column, given those that its property has, and the value as that column holds it."""
    if type(value) is list:
        return _listed(value, kinds)
    if type(value) is int and "DOUBLE" in kinds and abs(value) <= EXACT:
        return "DOUBLE", float(value)
    if type(value) is float or is_scalar(value):
        return SCALARS[type(value)], value
    if type(value) is bytes:
        return "BLOB", value
    if type(value) is Ext and value.code != typed.Typed.POINT:
        return "STRING", typed.shown(value)
    return "JSON", json_text(value)


def _listed(members: Sequence[Any], kinds: Collection[str]) -> tuple[str, Any]:
    if not members:
        return next((kind for kind in kinds if kind.endswith("[]")), "STRING[]"), members
    types = set(map(type, members))
    if all(map(is_scalar, members)):
        is_fractional = types <= {int, float} and (float in types or "DOUBLE[]" in kinds)
        if is_fractional and all(type(member) is float or abs(member) <= EXACT for member in members):
            return "DOUBLE[]", list(map(float, members))
        if len(types) == 1:
            return f"{SCALARS[types.pop()]}[]", members
    return "JSON", json_text(members)
