"""Tells an upstream id from a word, a number or a part number by its shape."""

import re
from functools import cache, lru_cache

from policy.guard.detector import END, START

SHORTEST_DISTINCTIVE = 6
HEX_LENGTHS = range(24, 65)
"""From an object id to a SHA-256."""
_LONGEST_SHAPED = 128
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_FLAGS = re.ASCII | re.IGNORECASE

# A word, a small number or a date is as likely to be a coincidence. `PRT-0042`, a UUID and 81234567 are not.
_DISTINCTIVE = re.compile(r"(?!\d{4}-\d\d-\d\d)(?:(?=\S*\d)(?=\S*[^\d\s.])\S{6,}|\d{8,}|(?=\S*[A-Z_=:])\S{16,})")
_PREFIXED = re.compile(r"((?:[a-z]+[-_:])+|[a-z]{2,}(?=\d{4,}$))([0-9a-z]+(?:[-_][0-9a-z]+)*)", _FLAGS)
_STEM = re.compile(r"[a-z]+[-_:]|[a-z]{2,}(?=\d*$)")
_HEX_KEY = re.compile(r"[0-9]*+[a-fA-F][0-9a-fA-F]*+")
_ANY_UUID = re.compile(_UUID, _FLAGS)
_WRAPPED_UUID = rf"(?:[a-z]{{1,16}}[-_:]){{0,2}}\{{?{_UUID}\}}?"
_OPAQUE = re.compile(rf"\s*+(?P<id>{_WRAPPED_UUID}|(?:[a-z]{{1,8}}_){{1,2}}(?P<body>[0-9a-z]{{12,64}}))\s*+", _FLAGS)
_CUES = {"-": re.compile(r"-[0-9a-f]{4}-[0-9a-f]{4}-"), "_": re.compile(r"_[0-9a-z]{12}")}
_RUN = re.compile(r"[0-9]+|[A-Z]+|[a-z]+")
_WORD = re.compile(r"[A-Z]?[a-z]{3,}")
_FEWEST_RANDOM_RUNS = 6


def is_distinctive(key: str) -> bool:
    return bool(_DISTINCTIVE.fullmatch(key))


def stem(key: str) -> str:
    """How every id of this lower-case key's shape begins. The key itself if it has no prefix."""
    found = _STEM.match(key)
    return found[0] if found else key


def shape_of(key: str) -> re.Pattern[str] | None:
    """Matches the other ids of a series that has a prefix, or that is of UUIDs or of hex digits."""
    if shape := hex_shape(key):
        return shape
    if _ANY_UUID.fullmatch(key):
        return _ANY_UUID
    if len(key) > _LONGEST_SHAPED or not is_distinctive(key) or not (found := _PREFIXED.fullmatch(key)):
        return None
    return _series(found[1].lower(), tuple(map(len, re.split(r"[-_]", found[2]))))


def hex_shape(key: str) -> re.Pattern[str] | None:
    """Matches the other ids of a source whose keys are hex digits. Anywhere else they are as likely to be hashes."""
    return _hex_run(len(key)) if len(key) in HEX_LENGTHS and _HEX_KEY.fullmatch(key) else None


@cache
def _hex_run(length: int) -> re.Pattern[str]:
    """Also after an escape in a URL."""
    return re.compile(rf"(?:(?<![0-9a-f])|(?<=%[0-9a-f]{{2}}))[0-9a-f]{{{length}}}(?![0-9a-f])", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _series(prefix: str, lengths: tuple[int, ...]) -> re.Pattern[str]:
    groups = "[-_]".join(rf"(?:\d{{1,32}}|[0-9a-z]{{{length}}})" for length in lengths)
    return re.compile(f"{START}{prefix}{groups}{END}", _FLAGS)


def may_hold_opaque_id(lowered: str) -> bool:
    return any(sign in lowered and cue.search(lowered) for sign, cue in _CUES.items())


def opaque_ids(text: str) -> list[tuple[int, int]]:
    """Where a value is wholly a UUID, or a prefix and random characters: an id, whoever's it is."""
    found = _OPAQUE.fullmatch(text)
    return [found.span("id")] if found and (not found["body"] or _is_random(found["body"])) else []


def _is_random(body: str) -> bool:
    """Unlike `getUserById2Name` or `20240115T103000Z`."""
    in_words = sum(map(len, _WORD.findall(body)))
    return not body.isalpha() and len(_RUN.findall(body)) >= _FEWEST_RANDOM_RUNS and in_words <= len(body) / 2
