"""Finds a record's own key, or that of a parent or of a record that it links to, repeated inside its other values."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import compress, count
from operator import contains
from os.path import commonprefix
from typing import Any, NamedTuple

from policy import canonical
from policy.guard.renaming import renamed
from policy.identity import key_text

MARKER = "[id]"
_SHORTEST = 6
# A word, a small number or a date is as likely to be a coincidence. `PRT-0042`, a UUID and 81234567 are not.
_DISTINCTIVE = re.compile(r"(?!\d{4}-\d\d-\d\d)(?:(?=\S*\d)(?=\S*[^\d\s.])\S{6,}|\d{8,}|(?=\S*[A-Z_=:])\S{16,})")
# Under `scan`, the record's own key needs less: a whole value, or the last step of a path.
_SMALL_NUMBER = re.compile(r"[-\d.]{1,4}")


class Keys(NamedTuple):
    """Raw keys with their identities, each belonging to the record at the same place in `positions`."""

    positions: Sequence[int]
    texts: Sequence[str]
    identities: Sequence[bytes]
    is_own: bool = False


def hide_echoes(
    columns: dict[str, list[Any]], scanned: Collection[str], key_sets: Sequence[Keys]
) -> dict[str, list[Any]]:
    """A value that is such a key becomes its identity, and a text that holds one gets a marker there."""
    key_sets = [keys for keys in key_sets if any(keys.is_own or len(text) >= _SHORTEST for text in keys.texts)]
    # Keys mostly share a prefix, such as `PRT-`, and a column without it holds none of them.
    prefixes = {commonprefix(keys.texts).lower() for keys in key_sets}  # noqa: RUF071 - by character is meant
    prefixes = {prefix for prefix in prefixes if not prefix.startswith(tuple(prefixes - {prefix}))}
    searched = dict(_searchable(columns, prefixes))
    if not searched:
        return columns
    haystacks = list(map(str.lower, map("\n".join, zip(*searched.values(), strict=True))))
    hits = [
        (-len(keys.texts[at]), keys.texts[at], keys.positions[at], keys.identities[at], keys.is_own)
        for keys in key_sets
        for at in compress(
            count(), map(contains, map(haystacks.__getitem__, keys.positions), map(str.lower, keys.texts))
        )
    ]
    hidden = {name: list(columns[name]) for name in searched}
    # The longest first, since one key may hold another.
    for _, key, position, identity, is_own in sorted(hits):
        is_distinctive = _DISTINCTIVE.fullmatch(key)
        for name, values in hidden.items():
            if is_distinctive or (is_own and name in scanned):
                values[position] = _everywhere(values[position], _anywhere if is_distinctive else _whole, key, identity)
    return columns | hidden


def _searchable(columns: dict[str, list[Any]], prefixes: set[str]) -> Iterator[tuple[str, list[str]]]:
    numeric = (int, float) if any(not prefix or prefix.isdigit() for prefix in prefixes) else ()
    for name, values in columns.items() if prefixes else ():
        try:
            whole = "".join(values)
        except TypeError:
            if set(map(type, values)).isdisjoint((str, list, dict, *numeric)):
                continue
            values = list(map(_all_text, values))
            whole = "".join(values)
        if any(map(whole.lower().__contains__, prefixes)):
            yield name, values


def _all_text(value: object) -> str:
    if isinstance(value, dict):
        return "\n".join(map(_all_text, (*value, *value.values())))
    return "\n".join(map(_all_text, value)) if isinstance(value, list) else key_text(value) or ""


def _everywhere(value: object, hide: Callable[[object, str, str], object], key: str, identity: bytes) -> object:
    if isinstance(value, list):
        return [_everywhere(member, hide, key, identity) for member in value]
    if isinstance(value, dict):
        members = {name: _everywhere(member, hide, key, identity) for name, member in value.items()}
        return renamed(members, {name: str(hide(name, key, MARKER)) for name in value})
    hidden = hide(value, key, MARKER)
    return canonical.pseudonym(identity) if hidden == MARKER != value else hidden


def _anywhere(value: object, key: str, marker: str) -> object:
    if not isinstance(value, str):
        return marker if key_text(value) == key else value
    for spelling in (key, key.lower(), key.upper()):
        value = value.replace(spelling, marker)
    return value


def _whole(value: object, key: str, marker: str) -> object:
    if value == key and not _SMALL_NUMBER.fullmatch(key):
        return marker
    if isinstance(value, str) and value.endswith(f"/{key}") and value[-len(key) - 2 : -len(key) - 1].isalpha():
        return value.removesuffix(key) + marker
    return value
