"""Cuts a date, in any common spelling, to its year."""

import re
from datetime import UTC, date, datetime, timedelta

from msgspec.msgpack import Ext

from policy.typed import Typed, shown

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_FIRST_YEAR, _LAST_YEAR = 1000, 2100
_EPOCH_SECONDS = range(-120 * 365 * 86_400, 130 * 365 * 86_400)
# A smaller number is an age, a day or a code more often than a moment on 1 January 1970.
_SMALLEST_EPOCH = 100_000

_MONTH, _DAY, _CENTURY = "(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])", r"((?:18|19|20)\d\d)"
_COMPACT = re.compile(
    rf"{_CENTURY}{_MONTH}{_DAY}(?:[T ].*|\d{{6}}|\d{{9}})?|(?:{_DAY}{_MONTH}|{_MONTH}{_DAY}){_CENTURY}"
)
_NUMBER = re.compile(r"(?:/Date\()?(-?\d{1,20})(?:\.\d+|(?:[-+]\d{4})?\)/)?")
# Not a time zone's offset, nor a fraction of a second.
_YEAR = re.compile(r"(?<![\d+])(?<!:\d\d[.-])(?<!:\d\d -)(1\d{3}|20\d\d)(?!\d)")


def year_of(value: object) -> int | None:
    match value:
        case bool():
            return None
        case date():
            return value.year
        case int() | float():
            return _of_number(int(value)) if abs(value) < 1e20 else None
        case str():
            return _of_text(value.strip())
        case Ext() if value.code in (Typed.DATE, Typed.DATETIME, Typed.DECIMAL):
            return year_of(shown(value))
        case {"year": year}:
            return year_of(year)
        case {"date": moment} | {"$date": moment} | {"value": moment}:
            return year_of(moment)
    return None


def _of_text(text: str) -> int | None:
    if compact := _COMPACT.fullmatch(text):
        return int(compact[1] or compact[2])
    if (number := _NUMBER.fullmatch(text)) and (year := _of_number(int(number[1]))):
        return year
    found = _YEAR.search(text)
    return int(found[1]) if found else None


def _of_number(number: int) -> int | None:
    if abs(number) < _SMALLEST_EPOCH:
        return number if _FIRST_YEAR <= number <= _LAST_YEAR else None
    if compact := _COMPACT.fullmatch(str(number)):
        return int(compact[1] or compact[2])
    # Seconds, then milliseconds and finer: the first unit that gives a year in which someone could be born.
    seconds = next((number // unit for unit in (1, 10**3, 10**6, 10**9) if number // unit in _EPOCH_SECONDS), None)
    return None if seconds is None else (_EPOCH + timedelta(seconds=seconds)).year
