"""Which nodes a query's filters let through. What is asked for is read as the kind of value that is stored."""

import math
import operator
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from msgspec.msgpack import Ext

from gateway.query.request import Condition, QueryRequest
from policy import lexical
from policy.envelope import ChangeEnvelope
from policy.identity import key_text
from policy.outward.values import plain
from policy.typed import Typed

Test = Callable[[Any], bool]
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_INFINITIES = (math.inf, -math.inf, plain(math.inf), plain(-math.inf))


def filter_of(
    request: QueryRequest, inferred: Collection[tuple[str, str]] = ()
) -> Callable[[ChangeEnvelope], bool] | None:
    """None if every node passes."""
    types, source = frozenset(request.types), request.source
    wider = {alias: types.union(label for its, label in inferred if its == alias) for alias in dict(inferred)}
    tests = [(each.property, _test(each), each.op == "exists" and each.value is False) for each in request.where]

    def passes(record: ChangeEnvelope) -> bool:
        if types and wider.get(record.source_system, types).isdisjoint(record.labels):
            return False
        if source and record.source_system != source:
            return False
        for name, test, if_missing in tests:
            value = record.payload.get(name)
            if not (if_missing if value is None else test(value)):
                return False
        return True

    return passes if types or source or tests else None


def _test(condition: Condition) -> Test:
    asked = condition.value
    match condition.op:
        case "exists":
            return lambda _: asked is not False
        case "in":
            return _one_of(asked)
        case "=":
            return _one_of([asked])
        case "!=":
            equals = _one_of([asked])
            return lambda value: not equals(value)
        case "starts_with":
            starts = _spellings(asked)
            return lambda value: isinstance(text := plain(value), str) and text.startswith(starts)
        case "contains":
            return _containing(asked)
    return _ordered(_ORDERS[condition.op], asked)


def _one_of(asked: list[Any]) -> Test:
    """As with keys, 7 and "7" are equal, and "07" is other text. True is not 1."""
    texts = {text for each in asked for text in _spellings(each)}
    decimals = {number for each in asked if (number := _decimal(each)) is not None}
    floats, instants = set(map(float, decimals)), set(filter(None, map(_instant, asked)))
    structures = [each for each in asked if isinstance(each, list | dict)]

    def test(value: Any) -> bool:
        kind = type(value)
        if kind is str:
            return value in texts
        if kind is bool:
            return str(value).lower() in texts
        if kind is int or kind is float:
            return value in (decimals if kind is int else floats)
        shown = plain(value)
        if _is(value, Typed.DECIMAL):
            return _finite(shown) in decimals
        if _is(value, Typed.DATETIME) and _instant(shown) in instants:
            return True
        return shown in (texts if isinstance(shown, str) else structures)

    return test


def _containing(asked: Any) -> Test:
    equals, parts = _one_of([asked]), _spellings(asked)

    def test(value: Any) -> bool:
        if type(value) is list:
            return any(equals(member) for member in value if member is not None)
        return isinstance(text := plain(value), str) and any(map(text.__contains__, parts))

    return test


def _ordered(holds: Callable[[Any, Any], bool], asked: float | str) -> Test:
    exact, instant = _decimal(asked), _instant(asked)
    rounded = None if exact is None else float(exact)

    def test(value: Any) -> bool:
        if type(value) is float:
            return rounded is not None and holds(value, rounded)
        if type(value) is int:
            return exact is not None and holds(value, exact)
        if not isinstance(shown := plain(value), str):
            return False
        if _is(value, Typed.DECIMAL) or not isinstance(asked, str):
            return exact is not None and (number := _finite(shown)) is not None and holds(number, exact)
        if instant and (then := _instant(shown)):
            return holds(then, instant)
        return holds(shown, asked)

    return test


def _spellings(asked: object) -> tuple[str, ...]:
    """As text. Keyboards and sources differ in whether an accent is a character of its own."""
    if not isinstance(asked, str | int | float):
        return ()
    text = str(asked).lower() if isinstance(asked, bool) else key_text(asked) or ""
    return tuple({text, normalize("NFC", text), normalize("NFD", text)})


def _is(value: object, code: Typed) -> bool:
    return isinstance(value, Ext) and value.code == code


def _decimal(value: object) -> Decimal | None:
    """What is asked for may also be an infinity, spelled as an answer does."""
    return Decimal(str(value)) if value in _INFINITIES else _finite(value)


def _finite(value: object) -> Decimal | None:
    if type(value) in (str, int, float):
        with suppress(ValueError):
            return lexical.decimal(str(value))
    return None


def _instant(value: object) -> datetime | None:
    """Of ISO 8601 text. A day stands for its start, and a time with no offset is taken as UTC."""
    if isinstance(value, str) and value[4:5] == "-":
        with suppress(ValueError):
            instant = lexical.instant(value)
            return instant if instant.tzinfo else instant.replace(tzinfo=UTC)
    return None
