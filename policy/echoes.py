"""Finds the few records of a batch that may repeat an upstream id inside their other values."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import compress
from operator import contains
from os.path import commonprefix
from typing import Any, NamedTuple

from msgspec.msgpack import Ext

from policy.guard import embedded, shapes
from policy.guard.ids import Key, RecordIds, lowered, readings
from policy.identity import key_text

_LONG_NUMBER = re.compile(rf"\n[-\d.]{{{shapes.SHORTEST_DISTINCTIVE},}}+(?!.)")
_HEX_DIGITS = "0123456789abcdef"
_HEX_LINE = re.compile(rf"\n[0-9a-fA-F]{{{shapes.HEX_LENGTHS.start},}}+(?!.)")
_AS_ZEROS = bytes(ord("0" if chr(byte) in _HEX_DIGITS else " ") for byte in range(256))
_HEX_RUN = b"0" * shapes.HEX_LENGTHS.start


class Keys(NamedTuple):
    """Raw keys with their identities, each belonging to the record at the same place in `positions`."""

    positions: Sequence[int]
    texts: Sequence[str]
    identities: Sequence[bytes]
    is_own: bool = False


class Echoes:
    def __init__(self, pseudonym: Callable[[str], object], hits: Counter[str]) -> None:
        self._pseudonym = pseudonym
        self._hits = hits

    def hide(
        self, columns: dict[str, list[Any]], scanned: Collection[str], key_sets: Sequence[Keys]
    ) -> dict[str, list[Any]]:
        """The columns that had to be searched, without the ids. The keys are of records, their parents and links."""
        key_sets = list(filter(_may_echo, key_sets))
        # Keys mostly share a prefix, such as `PRT-`, and a column without it holds none of them.
        starts = [shapes.stem(lowered(_shared_start(keys.texts))) for keys in key_sets]
        in_hex = list(compress(key_sets, map(_may_be_hex, key_sets, starts)))
        searched = dict(_searchable(columns, key_sets, starts, has_hex=bool(in_hex)))
        if not searched:
            return {}
        haystacks = list(map(_haystack, map("\n".join, zip(*searched.values(), strict=True))))
        hidden = {name: list(columns[name]) for name in searched}
        suspects = _suspects(haystacks, key_sets).union(_with_hex_ids(haystacks, in_hex))
        for position, keys in _keys_of(suspects, key_sets).items():
            ids = RecordIds(keys, haystacks[position], self._pseudonym, self._hits)
            for name, values in hidden.items():
                values[position] = ids.hide(values[position], is_scanned=name in scanned)
        return hidden


def _may_echo(keys: Keys) -> bool:
    return bool(keys.texts) and (keys.is_own or any(map(shapes.SHORTEST_DISTINCTIVE.__le__, map(len, keys.texts))))


def _shared_start(texts: Sequence[str]) -> str:
    return commonprefix([min(texts), max(texts)])  # noqa: RUF071 - by character


def _may_be_hex(keys: Keys, start: str) -> bool:
    return not start.strip(_HEX_DIGITS) and bool(_HEX_LINE.search("\n" + "\n".join(keys.texts)))


def _has_hex_run(haystack: str) -> bool:
    return _HEX_RUN in haystack.encode(errors="replace").translate(_AS_ZEROS)


def _with_hex_ids(haystacks: list[str], key_sets: Sequence[Keys]) -> Iterator[int]:
    for keys in key_sets if key_sets and _has_hex_run("\n".join(haystacks)) else ():
        for at, key in zip(keys.positions, keys.texts, strict=True):
            if _has_hex_run(haystacks[at]) and (shape := shapes.hex_shape(key)) and shape.search(haystacks[at]):
                yield at


def _searchable(
    columns: dict[str, list[Any]], key_sets: Sequence[Keys], starts: Sequence[str], *, has_hex: bool
) -> Iterator[tuple[str, list[str]]]:
    unprefixed = (keys for keys, start in zip(key_sets, starts, strict=True) if not start[:1].isalpha())
    has_numbers = any(_LONG_NUMBER.search("\n" + "\n".join(keys.texts)) for keys in unprefixed)
    types = (str, bytes, list, dict, *((int, float, Ext) if has_numbers else ()))
    for name, values in columns.items():
        try:
            whole = _haystack("\n".join(values))
        except TypeError:
            if set(map(type, values)).isdisjoint(types):
                continue
            values = list(map(_all_text, values))
            whole = _haystack("\n".join(values))
        if (
            any(map(whole.__contains__, set(starts)))
            or shapes.may_hold_opaque_id(whole)
            or (has_hex and _has_hex_run(whole))
        ):
            yield name, values


def _suspects(haystacks: list[str], key_sets: Sequence[Keys]) -> set[int]:
    found: set[int] = set()
    if shapes.may_hold_opaque_id("\n".join(haystacks)):
        found.update(at for at, haystack in enumerate(haystacks) if shapes.may_hold_opaque_id(haystack))
    for keys in key_sets:
        stems = keys.texts if "".join(keys.texts).isdigit() else map(shapes.stem, map(lowered, keys.texts))
        found.update(compress(keys.positions, map(contains, map(haystacks.__getitem__, keys.positions), stems)))
    return found


def _keys_of(positions: Iterable[int], key_sets: Sequence[Keys]) -> dict[int, list[Key]]:
    found: dict[int, list[Key]] = {position: [] for position in positions}
    for keys in key_sets if found else ():
        each = zip(keys.positions, keys.texts, keys.identities, strict=True)
        for position, text, identity in compress(each, map(found.__contains__, keys.positions)):
            found[position].append(Key(keys.is_own, text, identity))
    return found


def _haystack(text: str) -> str:
    if "\\" in text:
        text = f"{text}\n{embedded.unescaped(text)}"
    return text.lower() if text.isascii() else lowered("\n".join(view.text for view in readings(text)))


def _all_text(value: object) -> str:
    texts: list[str] = []
    _gather((value,), texts)
    return "\n".join(texts)


def _gather(values: Iterable[object], texts: list[str]) -> None:
    for value in values:
        if type(value) is str:
            texts.append(value)
        elif isinstance(value, dict | list):
            _gather((*value, *value.values()) if isinstance(value, dict) else value, texts)
        elif isinstance(value, bytes):
            texts += value.hex(), value.decode(errors="surrogateescape")
        else:
            texts.append(key_text(value) or "")
