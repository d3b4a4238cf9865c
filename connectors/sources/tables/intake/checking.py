"""Holds pushed rows to their table's schema. A refusal names the row and the column, and never a value."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial
from itertools import repeat
from typing import Any

from connectors.sources.tables.intake.profiles import PushedTable
from connectors.sources.tables.iso import moment_of, plain_moments, time_of
from policy import typed
from policy.errors import Code, Refusal
from policy.identity import key_texts
from policy.wording import named, nearest

_DIGITS = re.compile(r"-?[0-9]{1,1000}(?:\.[0-9]{1,1000})?")
_HINT = "Nothing of the batch was kept. Correct the agent, or declare the change and have it approved."


def misfit(message: str) -> Refusal:
    return Refusal(Code.SCHEMA_DRIFT, message, _HINT)


def _require(is_fit: object, value: Any) -> Any:
    if not is_fit:
        raise ValueError
    return value


def _exactly(kind: type, value: Any) -> Any:
    return _require(type(value) is kind, value)


def _integer(value: Any) -> int:
    """Data frames write whole numbers as `7.0` once a column has a gap."""
    return int(_require(type(value) is int or (type(value) is float and value % 1 == 0 and abs(value) < 2**53), value))


def _float(value: Any) -> float:
    return float(_require(type(value) is float or (type(value) is int and abs(value) <= 2**53), value))


def _decimal(value: Any) -> object:
    digits = str(_require(type(value) in (str, int), value))
    return typed.decimal(f"{Decimal(_require(_DIGITS.fullmatch(digits), digits)):f}")


def _moment(code: typed.Typed, value: Any) -> object:
    moment = moment_of(_exactly(str, value))
    return _require(moment.code == code, moment)


# How a value is read, the type that needs no reading, and what a refusal asks for.
_TYPES: dict[str, tuple[Callable[[Any], Any], type | None, str]] = {
    "string": (partial(_exactly, str), str, "a string"),
    "integer": (_integer, int, "a whole number"),
    "float": (_float, float, "a number"),
    "decimal": (_decimal, None, 'a decimal in a string, such as "12.50"'),
    "boolean": (partial(_exactly, bool), bool, "true or false"),
    "date": (partial(_moment, typed.Typed.DATE), None, 'a date such as "2024-01-31"'),
    "time": (lambda value: time_of(_exactly(str, value)), None, 'a time such as "08:30:00"'),
    "datetime": (partial(_moment, typed.Typed.DATETIME), None, 'an instant such as "2024-01-31T08:30:00Z"'),
    "object": (partial(_exactly, dict), dict, "an object"),
}


def checked(name: str, table: PushedTable, rows: Sequence[dict[str, Any]]) -> dict[str, list[Any]]:
    """By column. One that a row lacks is null, and of the rows with one key only the last is left."""
    for unknown in sorted(set[str]().union(*rows) - table.columns.keys()):
        at = next(at for at, row in enumerate(rows, 1) if unknown in row)
        # Its name could be data.
        place = f"In row {at}, member {list(rows[at - 1]).index(unknown) + 1}"
        raise misfit(f"{place} is no column that {named(name)} was approved with{nearest(unknown, table.columns)}.")
    columns = {each: _read(each, kind, list(map(dict.get, rows, repeat(each)))) for each, kind in table.columns.items()}
    keys = [key_texts(columns[column]) for column in table.key]
    for column, texts in zip(table.key, keys, strict=True):
        if None in texts:
            raise misfit(f"Row {texts.index(None) + 1} has no {named(column)}, which is its key or part of it.")
    latest = {key: at for at, key in enumerate(zip(*keys, strict=True))}.values()
    return columns if len(latest) == len(rows) else {n: [each[at] for at in latest] for n, each in columns.items()}


def _read(column: str, kind: str, values: list[Any]) -> list[Any]:
    read, plain, wanted = _TYPES[kind.removesuffix("[]")]
    if kind.endswith("[]"):
        read, wanted = partial(_each, read), f"a list, each item {wanted}"
    elif set(map(type, values)) <= {plain, type(None)}:
        return values
    elif kind == "datetime" and (moments := plain_moments(values)):
        return moments
    done: list[Any] = []
    try:
        for value in values:
            done.append(None if value is None else read(value))
    except ValueError:
        raise misfit(f"In row {len(done) + 1}, {named(column)} must be {wanted}.") from None
    return done


def _each(read: Callable[[Any], Any], items: Any) -> list[Any]:
    return [None if item is None else read(item) for item in _exactly(list, items)]
