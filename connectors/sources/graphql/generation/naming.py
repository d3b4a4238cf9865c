"""Spells relations and aliases. Approvals cover the results, so these rules never change."""

import re
from collections.abc import Container
from itertools import count

from policy.paths import Path

_BOUNDARY = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ENDING = re.compile(r"(?<=[a-z0-9])_(connection|ids?)$")
_LONGEST = 120


def relation(names: Path) -> str:
    """`characterConnection` gives `CHARACTER`, `authorId` gives `AUTHOR` and `address.country` `ADDRESS_COUNTRY`."""
    return _ENDING.sub("", _snake(names)).upper()


def alias(names: Path, taken: Container[str]) -> str:
    return unused(_snake(names), taken)


def unused(wanted: str, taken: Container[str]) -> str:
    numbered = (wanted[:_LONGEST] + (f"_{number}" if number > 1 else "") for number in count(1))
    return next(name for name in numbered if name not in taken)


def _snake(names: Path) -> str:
    joined = "_".join(_BOUNDARY.sub("_", name).strip("_").lower() for name in names)[:_LONGEST]
    return joined if joined[:1].isalpha() else f"field{joined}"
