"""How each of PostgreSQL's types is selected, and becomes one of the gateway's own without loss."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.msgpack import Ext
from psycopg.sql import SQL, Composable, Identifier

from connectors.sources.json_cells import document
from connectors.sources.tables.sql.database import Decode
from policy import typed
from policy.graphs.catalog import ValueType

SETTINGS = {"DateStyle": "ISO", "IntervalStyle": "iso_8601", "TimeZone": "'UTC'", "bytea_output": "hex"}
"""The spellings that are read here."""
_DAY = re.compile(r"(\d+)-(\d\d)-(\d\d)")
_OFFSET = re.compile(r"[+-]\d\d$")
_INTERVAL = re.compile(
    r"P(?:(-?\d+)Y)?(?:(-?\d+)M)?(?:(-?\d+)D)?(?:T(?:(-?\d+)H)?(?:(-?\d+)M)?(?:(-?)(\d+)(?:\.(\d+))?S)?)?"
)


def _moment(code: int, text: str) -> Ext | str:
    """A date or a timestamp. The infinities have no such type, and stay words."""
    if text[4] != "-" or text[-1] == "C":
        if not (day := _DAY.match(text)):
            return text
        year = 1 - int(day[1]) if text.endswith(" BC") else int(day[1])
        text = f"{typed.shown(typed.date(year, int(day[2]), int(day[3])))}{text[day.end() :].removesuffix(' BC')}"
    text = text.replace(" ", "T")
    return Ext(code, (f"{text[:-3]}Z" if text.endswith("+00") else text).encode())


def _time(text: str) -> Ext:
    if _OFFSET.search(text):
        text = f"{text[:-3]}Z" if text.endswith("+00") else f"{text}:00"
    return Ext(typed.Typed.TIME.value, text.encode())


def _interval(text: str) -> Ext | str:
    if not (found := _INTERVAL.fullmatch(text)):
        return text
    *counts, sign, seconds, fraction = found.groups("")
    years, months, days, hours, minutes = (int(count or 0) for count in counts)
    nanoseconds = (hours * 60 + minutes) * 60 * 10**9 + int(f"{sign}{seconds}{fraction:0<9}")
    return typed.duration(years * 12 + months, days, nanoseconds)


def _decimal(text: str) -> Ext | float:
    return typed.decimal(text) if text[-1].isdigit() else float(text)


class _Reading(Struct, frozen=True):
    kind: ValueType
    casts: tuple[str, ...] = ("text",)
    decode: Decode | None = None
    is_short: bool = True


_TEXT, _OTHER = _Reading(ValueType.STRING, is_short=False), _Reading(ValueType.OTHER, is_short=False)
_JSON = _Reading(ValueType.MAP, decode=document, is_short=False)
_READINGS = {
    **{name: _Reading(ValueType.INTEGER, (name,)) for name in ("int2", "int4", "int8", "oid")},
    **{name: _Reading(ValueType.FLOAT, (name,)) for name in ("float4", "float8")},
    **dict.fromkeys(("json", "jsonb"), _JSON),
    **dict.fromkeys(("numeric", "money"), _Reading(ValueType.DECIMAL, ("numeric", "text"), _decimal)),
    **dict.fromkeys(("time", "timetz"), _Reading(ValueType.TIME, decode=_time)),
    **dict.fromkeys(
        ("timestamp", "timestamptz"), _Reading(ValueType.DATETIME, decode=partial(_moment, typed.Typed.DATETIME.value))
    ),
    "date": _Reading(ValueType.DATE, decode=partial(_moment, typed.Typed.DATE.value)),
    "interval": _Reading(ValueType.DURATION, decode=_interval),
    "bool": _Reading(ValueType.BOOLEAN, ("bool",)),
    "bytea": _Reading(ValueType.BYTES, ("bytea",), is_short=False),
    "uuid": _Reading(ValueType.UUID),
}
# Strings, enums and network addresses.
_TEXT_CATEGORIES = "SEI"
_BYTES, _ITEMS = SQL("pg_catalog.octet_length({})"), SQL("pg_catalog.cardinality({})")
# As a text, `bytea` has twice its length.
_BYTES_OF_ITEMS = SQL("pg_catalog.octet_length(pg_catalog.array_to_string({}, '')) OPERATOR(pg_catalog./) 2")


class Column(Struct, frozen=True):
    name: str
    type_name: str
    """Under any domains, and of the items if it is an array. Empty for one of the database's own."""
    category: str
    """That type's `typcategory`."""
    is_array: bool
    is_nullable: bool

    @property
    def kinds(self) -> frozenset[ValueType]:
        return frozenset({self._reading.kind, *[ValueType.LIST] * self.is_array})

    @property
    def selected(self) -> Composable:
        value: Composable = Identifier("t", self.name)
        if self._is_record:
            value = SQL("pg_catalog.to_jsonb({})").format(value)
        for cast in self._reading.casts:
            value = SQL("{}::{}[]" if self._is_list else "{}::{}").format(value, Identifier("pg_catalog", cast))
        return value

    @property
    def least_bytes(self) -> list[SQL]:
        """Terms over the selected value `{}`, which add up to no more than the bytes that the gateway would count."""
        if self._is_list:
            return [_ITEMS] if self._reading.is_short else [_ITEMS, _BYTES_OF_ITEMS]
        return [] if self._reading.is_short else [_BYTES]

    @property
    def decode(self) -> Decode | None:
        decode = self._reading.decode
        return partial(_each, decode) if decode and self._is_list else decode

    @property
    def _is_list(self) -> bool:
        return self.is_array and not self._is_record

    @property
    def _is_record(self) -> bool:
        """Read as an object, so that the privacy guard sees the names of its members."""
        return self.category == "C" or self.type_name == "hstore"

    @property
    def _reading(self) -> _Reading:
        if self._is_record:
            return _JSON
        return _READINGS.get(self.type_name) or (_TEXT if self.category in _TEXT_CATEGORIES else _OTHER)


def _each(decode: Callable[[Any], Any], items: Any) -> Any:
    if isinstance(items, list):
        return [_each(decode, item) for item in items]
    return None if items is None else decode(items)
