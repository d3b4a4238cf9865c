"""Finds a record's own key, or that of a parent or of a record that it links to, repeated inside its other values."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import contains
from os.path import commonprefix
from typing import Any

from policy import canonical
from policy.identity import key_text

MARKER = "[id]"
_SHORTEST = 6
# A word, a small number or a date is as likely to be a coincidence. `PRT-0042`, a UUID and 81234567 are not.
_DISTINCTIVE = re.compile(r"(?!\d{4}-\d\d-\d\d)(?:(?=\S*\d)(?=\S*[^\d\s.])\S{6,}|\d{8,}|(?=\S*[A-Z_=:])\S{16,})")


@dataclass(frozen=True, slots=True)
class Keys:
    """Raw keys with their identities, each belonging to the record at the same place in `positions`."""

    positions: Sequence[int]
    texts: Sequence[str]
    identities: Sequence[bytes]


def hide_echoes(columns: list[list[Any]], key_sets: Sequence[Keys]) -> list[list[Any]]:
    """A value that is such a key becomes its identity, and a text that holds one gets a marker there."""
    key_sets = [keys for keys in key_sets if any(len(text) >= _SHORTEST for text in keys.texts)]
    if not key_sets:
        return columns
    # Keys mostly share a prefix, such as `PRT-`, and a column without it holds none of them.
    prefixes = {commonprefix(keys.texts) for keys in key_sets}  # noqa: RUF071 - by character is meant
    prefixes = {prefix for prefix in prefixes if not prefix.startswith(tuple(prefixes - {prefix}))}
    numeric = any(not prefix or prefix.isdigit() for prefix in prefixes)
    searched = list(_searchable(columns, prefixes, numeric=numeric))
    haystacks = list(map("\n".join, zip(*searched, strict=True)))
    hits = [
        (keys.positions[at], keys.texts[at], keys.identities[at])
        for keys in (key_sets if searched else ())
        for at in compress(count(), map(contains, map(haystacks.__getitem__, keys.positions), keys.texts))
        if _DISTINCTIVE.fullmatch(keys.texts[at])
    ]
    if hits:
        columns = [list(values) for values in columns]
    # The longest first, since one key may hold another.
    for position, key, identity in sorted(hits, key=lambda hit: (-len(hit[1]), hit)):
        for values in columns:
            values[position] = _hidden(values[position], key, identity)
    return columns


def _searchable(columns: list[list[Any]], prefixes: set[str], *, numeric: bool) -> Iterator[list[str]]:
    for values in columns:
        try:
            whole = "".join(values)
        except TypeError:
            if set(map(type, values)).isdisjoint((str, list, dict, *((int, float) if numeric else ()))):
                continue
            values = list(map(_all_text, values))
            whole = "".join(values)
        if any(prefix in whole for prefix in prefixes):
            yield values


def _all_text(value: object) -> str:
    if isinstance(value, dict):
        return "\n".join(map(_all_text, (*value, *value.values())))
    return "\n".join(map(_all_text, value)) if isinstance(value, list) else key_text(value) or ""


def _hidden(value: object, key: str, identity: bytes) -> object:
    if isinstance(value, list):
        return [_hidden(member, key, identity) for member in value]
    if isinstance(value, dict):
        return {name.replace(key, identity.hex()): _hidden(member, key, identity) for name, member in value.items()}
    if key_text(value) == key:
        return canonical.pseudonym(identity)
    return value.replace(key, MARKER) if isinstance(value, str) else value
