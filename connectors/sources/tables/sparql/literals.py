"""Literals as typed values, the same however a store spells them. One that fits no type of ours stays text."""

import base64
import re
import struct
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from msgspec.msgpack import Ext

from connectors.sources.tables.sparql.terms import IRI
from policy import lexical, typed
from policy.rdf.literals import SPACES
from policy.rdf.names import PREFIXES

# Virtuoso counts the sign among a year's four digits.
_DAY = r"(-[0-9]{3}|-?[0-9]{4,9})-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
_CLOCK = r"([01][0-9]|2[0-3]|24(?=:00:00(?!\.0*[1-9]))):([0-5][0-9]):([0-5][0-9])(?:\.([0-9]+))?"
_ZONE = r"(Z|[+-][01][0-9]:[0-5][0-9])?"
_DATE, _TIME, _DATETIME = (re.compile(form + _ZONE) for form in (_DAY, _CLOCK, f"{_DAY}T{_CLOCK}"))
_AS_OURS = re.compile(r"(?!0000)[0-9]{4}-[0-9]{2}-[0-9]{2}T(?!24)[0-9]{2}:[0-9]{2}:[0-9]{2}Z?")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")
_NUMBER = re.compile(_DECIMAL.pattern + r"(?:e[+-][0-9]{2})?")
_DURATION = re.compile(
    r"(-?)P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?", re.ASCII
)
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_DAY_NANOSECONDS = 86_400 * 10**9


def _parts(form: re.Pattern[str], text: str) -> tuple[Any, ...]:
    if not (found := form.fullmatch(text)):
        raise ValueError
    return found.groups()


def _nanoseconds(fraction: str | None) -> int:
    return int((fraction or "")[:9].ljust(9, "0"))


def _offset(zone: str | None) -> int | None:
    if zone is None or zone == "Z":
        return None if zone is None else 0
    return int(f"{zone[0]}1") * (int(zone[1:3]) * 3600 + int(zone[4:]) * 60)


def _day(year: int, month: int, day: int, later: int = 0) -> tuple[int, int, int]:
    """The calendar repeats every 400 years, so a year that Python knows stands in for any."""
    cycles, rest = divmod(year - 2000, 400)
    twin = date(2000 + rest, month, day) + timedelta(later)
    return twin.year + 400 * cycles, twin.month, twin.day


def _date(text: str) -> Ext:
    return typed.date(*_day(*map(int, _parts(_DATE, text)[:3])))


def _time(text: str) -> Ext:
    hour, minute, second, fraction, zone = _parts(_TIME, text)
    return typed.time(int(hour) % 24, int(minute), int(second), _nanoseconds(fraction), _offset(zone))


def _datetime(text: str) -> Ext:
    if _AS_OURS.fullmatch(text):
        datetime.fromisoformat(text)
        return Ext(typed.Typed.DATETIME.value, text.encode())
    *whole, fraction, zone = _parts(_DATETIME, text)
    year, month, day, hour, minute, second = map(int, whole)
    clock = hour % 24, minute, second, _nanoseconds(fraction)
    return typed.datetime(_day(year, month, day, hour // 24), clock, _offset(zone))


def _duration(text: str) -> Ext:
    """Virtuoso sends a whole number of months, or seconds as a float."""
    if _NUMBER.fullmatch(text):
        digits = text.lstrip("+-")
        text = "-" * (text[0] == "-") + (f"P{digits}M" if digits.isdigit() else f"PT{Decimal(digits):f}S")
    sign, *parts = _parts(_DURATION, text)
    years, months, days, hours, minutes, seconds = (Decimal(part or 0) for part in parts)
    months, seconds = years * 12 + months, ((days * 24 + hours) * 60 + minutes) * 60 + seconds
    whole_days, nanoseconds = divmod(int(seconds * 10**9), _DAY_NANOSECONDS)
    return typed.duration(*(int(f"{sign}1") * part for part in (int(months), whole_days, nanoseconds)))


def _decimal(text: str) -> Ext:
    _parts(_DECIMAL, text)
    return typed.decimal(typed.trimmed(format(Decimal(text), "f")))


def _single(text: str) -> float:
    """The shortest number that stands for the same 32 bits."""
    bits = struct.pack("f", lexical.double(text))
    exact = struct.unpack("f", bits)[0]
    return next(short for digits in range(6, 10) if struct.pack("f", short := float(f"{exact:.{digits}g}")) == bits)


_INTEGERS = ("integer", "long", "int", "short", "byte", "unsignedLong", "unsignedInt", "unsignedShort", "unsignedByte")
_SIGNED = ("positiveInteger", "negativeInteger", "nonPositiveInteger", "nonNegativeInteger")
_BY_NAME: dict[str, tuple[str, Callable[[str], object]]] = {
    **dict.fromkeys(_INTEGERS + _SIGNED, ("integer", lexical.integer)),
    **dict.fromkeys(("dateTime", "dateTimeStamp"), ("datetime", _datetime)),
    **dict.fromkeys(("duration", "dayTimeDuration", "yearMonthDuration"), ("duration", _duration)),
    "double": ("float", lexical.double),
    "float": ("float", _single),
    "decimal": ("decimal", _decimal),
    "boolean": ("boolean", _BOOLEANS.__getitem__),
    "date": ("date", _date),
    "time": ("time", _time),
    "base64Binary": ("bytes", lambda text: base64.b64decode("".join(text.split()), validate=True)),
    "hexBinary": ("bytes", bytes.fromhex),
}
_READERS = {PREFIXES["xsd"] + name: reader for name, reader in _BY_NAME.items()}
DURATIONS = tuple(datatype for datatype, (name, _) in _READERS.items() if name == "duration")
_ILL_FORMED = (ValueError, KeyError, ArithmeticError)


def values_of(kind: str, texts: Sequence[str], types: set[str]) -> Sequence[Any]:
    """Adds the names of their types to `types`."""
    if not texts:
        return texts
    if kind not in _READERS:
        types.add(IRI if kind in (IRI, f"{PREFIXES['xsd']}anyURI") else "string")
        return texts
    name, read = _READERS[kind]
    with suppress(*_ILL_FORMED):
        values = list(map(read, texts))
        types.add(name)
        return values
    values = []
    for text in texts:
        try:
            values.append(read(text.strip(SPACES)))
            types.add(name)
        except _ILL_FORMED:
            values.append(text)
            types.add("string")
    return values
