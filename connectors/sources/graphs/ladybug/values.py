"""Turns what Ladybug returns for a cast value into the gateway's own types."""

import re
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from msgspec.msgpack import Ext

from policy import typed

_DAY = r"(\d+)-(\d\d)-(\d\d)( \(BC\))?"
_CLOCK = r"(\d+):(\d\d):(\d\d)(?:\.(\d+))?"
_DATE = re.compile(_DAY)
_TIMESTAMP = re.compile(rf"{_DAY} {_CLOCK}(\+00)?")
_INTERVAL = re.compile(rf"(?:(-?\d+) years? ?)?(?:(-?\d+) months? ?)?(?:(-?\d+) days? ?)?(?:(-?){_CLOCK})?")
_EPOCH = datetime(1970, 1, 1)  # noqa: DTZ001 - a TIMESTAMP_NS is in no time zone
_UNMIX = pow(0xD6E8FEB86659FD93, -1, 2**64)


class Inexact(Exception):
    """A value did not come out of Ladybug whole."""


def date(text: str) -> Ext:
    return typed.date(*_day(*_parts(_DATE, text)))


def timestamp(text: str) -> Ext:
    year, month, day, era, hour, minute, second, fraction, zone = _parts(_TIMESTAMP, text)
    clock = int(hour), int(minute), int(second), _nanoseconds(fraction)
    return typed.datetime(_day(year, month, day, era), clock, 0 if zone else None)


def fine_timestamp(pair: dict[str, Any]) -> Ext | None:
    """Every cast, and the binding, drops the nanoseconds. Only `hash` sees them, and it can be undone.

    The milliseconds prove each result, so another hash function would be refused and never misread.
    """
    if pair["check"] is None:
        return None
    bits = pair["value"]
    for _ in range(2):
        bits = (bits ^ bits >> 32) * _UNMIX % 2**64
    nanoseconds = ((bits ^ bits >> 32) + 2**63) % 2**64 - 2**63
    if abs(nanoseconds - pair["check"] * 10**6) > 10**6:
        raise Inexact
    seconds, fraction = divmod(nanoseconds, 10**9)
    at = _EPOCH + timedelta(seconds=seconds)
    return typed.datetime((at.year, at.month, at.day), (at.hour, at.minute, at.second, fraction))


def interval(text: str) -> Ext:
    years, months, days, sign, hours, minutes, seconds, fraction = _parts(_INTERVAL, text)
    whole = int(hours or 0) * 3600 + int(minutes or 0) * 60 + int(seconds or 0)
    nanoseconds = (whole * 10**9 + _nanoseconds(fraction)) * (-1 if sign else 1)
    return typed.duration(int(years or 0) * 12 + int(months or 0), int(days or 0), nanoseconds)


def decimal(number: Decimal) -> Ext:
    return typed.decimal(f"{number:f}")


def _parts(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    if found := pattern.fullmatch(text):
        return found.groups("")
    raise Inexact


def _day(year: str, month: str, day: str, era: str) -> tuple[int, int, int]:
    return 1 - int(year) if era else int(year), int(month), int(day)


def _nanoseconds(fraction: str) -> int:
    return int(fraction.ljust(9, "0"))
