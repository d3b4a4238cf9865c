"""The column type that each value asks for, and what PostgreSQL is given for it."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal, InvalidOperation
from enum import StrEnum
from types import NoneType
from typing import Any

from msgspec.msgpack import Ext

from connectors.sinks.scalars import is_text
from policy.outward.values import json_text, plain
from policy.typed import Typed


class Kind(StrEnum):
    """Spelt as `format_type` does. Of a property's new columns, the first in this order gets the plain name."""

    TEXT = "text"
    DOUBLE = "double precision"
    NUMERIC = "numeric"
    BIGINT = "bigint"
    BOOLEAN = "boolean"
    INSTANT = "timestamp with time zone"
    TIMESTAMP = "timestamp without time zone"
    DATE = "date"
    JSONB = "jsonb"
    TEXTS = "text[]"
    BYTES = "bytea"


TIMES = (Kind.INSTANT, Kind.TIMESTAMP, Kind.DATE)
_WIDER = {Kind.BIGINT: (Kind.DOUBLE, Kind.NUMERIC), Kind.TEXTS: (Kind.JSONB,)} | dict.fromkeys(TIMES, (Kind.TEXT,))
# A larger integer is `numeric`, so that any `bigint` column can become `double precision` with no loss.
_EXACT = 2**53
_MOST_DIGITS = 4000

_DAY = r"\d{4}-\d\d-\d\d"
_CLOCK = r"T(?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d{1,6}0{0,3})?"
_IN_UTC_TOO = r"(?!(?:0001|9999)[^+\n]{15,}[+-](?!00:00))"
_FORMS = {
    Kind.INSTANT: rf"{_IN_UTC_TOO}{_DAY}{_CLOCK}(?:Z|[+-](?:0\d|1[0-5]):[0-5]\d)",
    Kind.TIMESTAMP: _DAY + _CLOCK,
    Kind.DATE: _DAY,
}
_FORMS_OF = {kind: re.compile(form, re.ASCII).fullmatch for kind, form in _FORMS.items()}
_NOT_IN_JSONB = re.compile(r"(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])")

Cells = Sequence[Any]
"""One for each row, with None where the row has none."""


def common_kind(one: Kind, other: Kind) -> Kind | None:
    """The narrowest that holds the values of both."""
    return next((kind for kind in (one, *_WIDER.get(one, ())) if kind in (other, *_WIDER.get(other, ()))), None)


def by_kind(values: Cells) -> dict[Kind, Cells]:
    """One property's values in a batch."""
    if kind := _kind_as_they_are(values):
        return {kind: values}
    split: dict[Kind, list[Any]] = {}
    for row, value in enumerate(values):
        if value is not None:
            kind, cell = _cell(value)
            if kind not in split:
                split[kind] = [None] * len(values)
            split[kind][row] = cell
    return {kind: split[kind] for kind in Kind if kind in split}


def storable(text: str) -> str:
    """Text with a NUL or a lone surrogate becomes its JSON string."""
    return text if is_text(text) else json_text(text)


def each_storable(texts: Sequence[str]) -> Sequence[str]:
    return texts if is_text("".join(texts)) else list(map(storable, texts))


def held(value: object) -> Any:
    """The same for a value and for its cell, whichever column it has come to lie in. It is one of JSON's types."""
    return held_cell(*_cell(value))


def held_cell(kind: Kind, cell: Any) -> Any:
    match kind:
        case Kind.JSONB:
            return json.loads(cell, parse_float=_by_value)
        case Kind.NUMERIC:
            return int(cell) if cell.is_finite() and cell == cell.to_integral_value() else f"{cell:f}"
        case Kind.DOUBLE if cell.is_integer() and abs(cell) <= _EXACT:
            return int(cell)
        case Kind.TEXT | Kind.INSTANT | Kind.TIMESTAMP if _kind_of_texts([cell]) in (Kind.INSTANT, Kind.TIMESTAMP):
            time = datetime.fromisoformat(cell)
            return (time.astimezone(UTC) if time.tzinfo else time).isoformat()
    return plain(cell)


def _kind_as_they_are(values: Cells) -> Kind | None:
    """For nearly every column, which is judged whole."""
    types = set(map(type, values))
    if NoneType in types:
        values, types = [value for value in values if value is not None], types - {NoneType}
    if types == {str} and is_text("".join(values)):
        return _kind_of_texts(values)
    if types == {int} and min(values) >= -_EXACT and max(values) <= _EXACT:
        return Kind.BIGINT
    return Kind.DOUBLE if types == {float} else Kind.BOOLEAN if types == {bool} else None


def _kind_of_texts(texts: Sequence[str]) -> Kind:
    for kind, fits in _FORMS_OF.items():
        with suppress(ValueError):
            if all(map(fits, texts)) and all(map(datetime.fromisoformat, texts)):
                return kind
    return Kind.TEXT


def _cell(value: Any) -> tuple[Kind, Any]:
    match value:
        case str():
            return _kind_of_texts([value]), storable(value)
        case bool():
            return Kind.BOOLEAN, value
        case int():
            return (Kind.BIGINT, value) if abs(value) <= _EXACT else _numeric(Decimal(value))
        case float():
            return Kind.DOUBLE, value
        case bytes():
            return Kind.BYTES, value
        case Ext(code=Typed.DECIMAL):
            with suppress(InvalidOperation):
                return _numeric(Decimal(plain(value)))
        case list() if all(type(each) is str for each in value) and is_text("".join(value)):
            return Kind.TEXTS, value
    text = json_text(value)
    if text.startswith('"'):
        return _cell(json.loads(text))
    return Kind.TEXT if _NOT_IN_JSONB.search(text) else Kind.JSONB, text


def _numeric(number: Decimal) -> tuple[Kind, Any]:
    _, digits, exponent = number.as_tuple()
    fits = isinstance(exponent, int) and len(digits) + abs(exponent) <= _MOST_DIGITS
    return (Kind.NUMERIC, number) if fits else (Kind.TEXT, str(number))


def _by_value(digits: str) -> int | float:
    """`jsonb` keeps a number's value, and not its spelling."""
    number = Decimal(digits)
    return int(number) if number == number.to_integral_value() else float(number)
