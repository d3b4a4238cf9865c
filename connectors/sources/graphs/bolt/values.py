"""Decodes Bolt's structures straight into `policy.typed`.

The driver's own types would lose data: they hold only the years 1 to 9999, drop the seconds of an offset, and know
no summer time after 2037.
"""

import re
import struct
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from importlib.resources import files
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

import neo4j
from msgspec.msgpack import Ext
from neo4j._codec.packstream import Structure

from policy import typed

_NANOSECONDS = 10**9
_DAY = 86_400
# The calendar repeats every 400 years, so any moment has a twin within the years that Python knows.
_CYCLE = 146_097 * _DAY
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_ZONE_NAME = re.compile(r"[A-Za-z][\w+:-]{0,31}(?:/[\w+-]{1,32}){0,2}", re.ASCII)
_MAY_HOLD_A_UUID = frozenset({UUID, list, dict})
_VECTOR_ITEMS = {b"\xc8": "b", b"\xc9": "h", b"\xca": "i", b"\xcb": "q", b"\xc6": "f", b"\xc1": "d"}


class Undecodable(Exception):
    """A value that has no lossless form here."""


def decode_exactly(result: neo4j.Result) -> None:
    """Before its first record is taken. The driver has no public way to choose how values are decoded."""
    result._hydration_scope.hydration_hooks[Structure] = _decoded


def with_uuids_as_text(values: list[Any]) -> list[Any]:
    """A UUID is no structure, so it is not decoded here."""
    return values if _MAY_HOLD_A_UUID.isdisjoint(map(type, values)) else list(map(_as_text, values))


def _as_text(value: object) -> object:
    if isinstance(value, dict):
        return {name: _as_text(member) for name, member in value.items()}
    if isinstance(value, list):
        return with_uuids_as_text(value)
    return str(value) if isinstance(value, UUID) else value


def _decoded(structure: Structure) -> object:
    try:
        return _BY_TAG[structure.tag](*structure.fields)
    except (KeyError, TypeError, ValueError, struct.error):
        raise Undecodable from None


def _date(days: int) -> Ext:
    return typed.date(*_day(days * _DAY))


def _time(nanoseconds: int, offset: int | None = None) -> Ext:
    return typed.time(*_clock(*divmod(nanoseconds, _NANOSECONDS)), offset)


def _local(seconds: int, nanosecond: int, offset: int | None = None, zone: str = "") -> Ext:
    return typed.datetime(_day(seconds), _clock(seconds % _DAY, nanosecond), offset, zone)


def _instant(seconds: int, nanosecond: int, offset: int, zone: str = "") -> Ext:
    return _local(seconds + offset, nanosecond, offset, zone)


def _instant_in_zone(seconds: int, nanosecond: int, zone: str) -> Ext:
    """In a zone whose rules are unknown here, the same instant is written in UTC, with the zone's name."""
    rules = _rules(zone)
    offset = _twin(seconds).astimezone(rules).utcoffset() if rules else None
    return _instant(seconds, nanosecond, int(offset.total_seconds()) if offset else 0, zone)


def _local_in_zone(seconds: int, nanosecond: int, zone: str) -> Ext:
    """Before Bolt 5, a server may send the local clock with no offset."""
    offset = _twin(seconds).replace(tzinfo=_rules(zone)).utcoffset()
    return _local(seconds, nanosecond, None if offset is None else int(offset.total_seconds()), zone)


def _duration(months: int, days: int, seconds: int, nanoseconds: int) -> Ext:
    return typed.duration(months, days, seconds * _NANOSECONDS + nanoseconds)


def _point(srid: int, *coordinates: float) -> Ext:
    return typed.point(srid, coordinates)


def _vector(marker: bytes, data: bytes) -> list[float]:
    item = _VECTOR_ITEMS[marker]
    return list(struct.unpack(f">{len(data) // struct.calcsize(item)}{item}", data))


def _day(seconds: int) -> tuple[int, int, int]:
    cycles, rest = divmod(seconds, _CYCLE)
    twin = _EPOCH + timedelta(seconds=rest)
    return twin.year + 400 * cycles, twin.month, twin.day


def _clock(seconds: int, nanosecond: int) -> tuple[int, int, int, int]:
    return seconds // 3600, seconds // 60 % 60, seconds % 60, nanosecond


def _twin(seconds: int) -> datetime:
    """A moment with the same offset in every zone. Rules begin after the year 1570, and repeat after 2370."""
    return _EPOCH + timedelta(seconds=max(-_CYCLE, min(seconds, _CYCLE + seconds % _CYCLE)))


@lru_cache(maxsize=1024)
def _rules(zone: str) -> ZoneInfo | None:
    """From the copy that the driver depends on, since a machine's own may be missing or older."""
    if not _ZONE_NAME.fullmatch(zone):
        raise ValueError
    path = files("pytz") / "zoneinfo" / zone
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return ZoneInfo.from_file(file)


_BY_TAG: dict[bytes, Callable[..., object]] = {
    b"D": _date,
    b"T": _time,
    b"t": _time,
    b"d": _local,
    b"F": _local,
    b"f": _local_in_zone,
    b"I": _instant,
    b"i": _instant_in_zone,
    b"E": _duration,
    b"X": _point,
    b"Y": _point,
    b"V": _vector,
}
