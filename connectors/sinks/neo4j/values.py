"""Values as Neo4j holds them: its own dates, times, durations and points, and lists of one type."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from msgspec.msgpack import Ext
from neo4j._codec.packstream import Structure

from connectors.sinks.scalars import is_scalar
from policy import typed
from policy.typed import Typed

_NANOSECONDS = 10**9
_DAY = 86_400 * _NANOSECONDS
_EPOCH = date(1970, 1, 1)
_DATE = r"(?!0000)(\d{4}-\d\d-\d\d)"
_CLOCK = r"([01]\d|2[0-3]):(\d\d):([0-5]\d)(?:\.(\d{1,9}))?(Z|[+-](?:0\d|1[0-7]):\d\d)?"
_DURATION = r"P(-?\d{1,9})M(-?\d{1,9})DT(-?)(\d{1,15})(?:\.(\d{1,9}))?S"
# Coordinates by SRID. In the last two they are a longitude and a latitude.
_CARTESIAN, _GEOGRAPHIC = {7203: 2, 9157: 3}, {4326: 2, 4979: 3}


def sent(value: Any) -> Any:
    """As it goes over Bolt, or None for what Neo4j cannot hold exactly."""
    if type(value) is not list:
        return _single(value)
    members = [None if type(member) is bytes else _single(member) for member in value]
    kinds = set(map(_kind, members))
    return members if len(kinds) <= 1 and type(None) not in kinds else None


def held(value: Any) -> Any:
    """As it is read back."""
    return None if sent(value) is None else value


def _single(value: Any) -> Any:
    if type(value) is Ext:
        return _structure(value)
    if type(value) is str:
        return value if is_scalar(value.replace("\0", "")) else None
    return value if type(value) in (float, bytes) or is_scalar(value) else None


def _kind(member: Any) -> object:
    """The points of one list share their reference system."""
    if type(member) is Structure:
        return member.tag, member.fields[0] if member.tag in b"XY" else None
    return type(member)


def _structure(value: Ext) -> Structure | None:
    """A named time zone is left out, since a server that does not know it would refuse the whole batch."""
    shown = typed.shown(value)
    if isinstance(shown, dict):
        return _point(*shown.values())
    pattern, build = _BY_CODE.get(value.code, ("(?!)", _date))
    found = re.fullmatch(pattern, shown)
    return build(*found.groups("")) if found else None


def _point(srid: float, *coordinates: float) -> Structure | None:
    if not all(map(is_scalar, coordinates)) or len(coordinates) != (_CARTESIAN | _GEOGRAPHIC).get(int(srid)):
        return None
    if srid in _GEOGRAPHIC and (abs(coordinates[0]) > 180 or abs(coordinates[1]) > 90):
        return None
    return Structure(b"X" if len(coordinates) == 2 else b"Y", srid, *coordinates)


def _date(day: str) -> Structure:
    return Structure(b"D", _days(day))


def _time(hour: str, minute: str, second: str, fraction: str, offset: str) -> Structure:
    clock = _clock(hour, minute, second, fraction)
    return Structure(b"T", clock, _offset(offset)) if offset else Structure(b"t", clock)


def _datetime(day: str, hour: str, minute: str, second: str, fraction: str, offset: str) -> Structure:
    seconds, nanosecond = divmod(_days(day) * _DAY + _clock(hour, minute, second, fraction), _NANOSECONDS)
    if not offset:
        return Structure(b"d", seconds, nanosecond)
    return Structure(b"I", seconds - _offset(offset), nanosecond, _offset(offset))


def _duration(months: str, days: str, sign: str, seconds: str, fraction: str) -> Structure:
    return Structure(b"E", int(months), int(days), *divmod(int(sign + seconds + fraction.ljust(9, "0")), _NANOSECONDS))


def _days(day: str) -> int:
    return (date.fromisoformat(day) - _EPOCH).days


def _clock(hour: str, minute: str, second: str, fraction: str) -> int:
    return ((int(hour) * 60 + int(minute)) * 60 + int(second)) * _NANOSECONDS + int(fraction.ljust(9, "0"))


def _offset(text: str) -> int:
    return 0 if text == "Z" else int(f"{text[0]}60") * (int(text[1:3]) * 60 + int(text[4:]))


_BY_CODE: dict[int, tuple[str, Callable[..., Structure]]] = {
    Typed.DATE: (_DATE, _date),
    Typed.TIME: (_CLOCK, _time),
    Typed.DATETIME: (f"{_DATE}T{_CLOCK}", _datetime),
    Typed.DURATION: (_DURATION, _duration),
}
