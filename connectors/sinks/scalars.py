"""Which values nearly every target holds as they are."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import Any

_LEAST, _MOST = -(2**63), 2**63 - 1
_SCALARS = frozenset({str, int, float, bool})


def is_scalar(value: object) -> bool:
    """Valid text with no NUL, a 64-bit integer, a finite float or a boolean."""
    if type(value) is str:
        return is_text(value)
    if type(value) is int:
        return _LEAST <= value <= _MOST
    return math.isfinite(value) if type(value) is float else type(value) is bool


def are_scalars(values: Sequence[Any]) -> bool:
    """Quick for many. It also says no to floats whose sum overflows."""
    kinds = set(map(type, values))
    if not kinds <= _SCALARS:
        return False
    if len(kinds) > 1:
        return all(are_scalars([value for value in values if type(value) is kind]) for kind in kinds)
    if int in kinds:
        return bool(min(values) >= _LEAST and max(values) <= _MOST)
    return is_text("".join(values)) if str in kinds else math.isfinite(sum(values))


def hold_only_scalars(maps: Sequence[dict[str, Any]], width: int) -> bool:
    """Where all have `width` properties, each slice is one of those, and so mostly of one type."""
    values = list(chain.from_iterable(map(dict.values, maps)))
    return all(are_scalars(values[first::width]) for first in range(width))


def is_nest(value: object, *, objects: bool, nulls: bool) -> bool:
    """Scalars in lists to any depth, and if the target has them, in objects and beside nulls."""
    if type(value) is list:
        return all(is_nest(member, objects=objects, nulls=nulls) for member in value)
    if type(value) is dict:
        return objects and is_nest([*value, *value.values()], objects=objects, nulls=nulls)
    return nulls if value is None else is_scalar(value)


def is_text(text: str) -> bool:
    """With no NUL and no lone surrogate."""
    try:
        return "\0" not in text if text.isascii() else b"\0" not in text.encode()
    except UnicodeEncodeError:
        return False
