"""The functions that any query may call: each computes a value, and reaches no file, network or other query."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from policy.cypher.clauses import items
from policy.cypher.lexing import NOTHING, Token
from policy.cypher.names import unquoted
from policy.cypher.rejection import Flaw

_CLOCKS: Final = ("date", "datetime", "localdatetime", "localtime", "time")
_STEADY: Final = """
    avg collect count max min percentileCont percentileDisc stDev stDevP sum
    any none single exists isEmpty isNaN coalesce nullIf reduce
    elementId id keys label labels properties type valueType startNode endNode nodes relationships length
    head last range reverse size tail
    abs ceil floor round sign e exp log log10 sqrt pi sin cos tan cot asin acos atan atan2 degrees radians haversin
    left right lTrim rTrim trim replace split substring toLower toUpper lower upper
    toBoolean toFloat toInteger toString toBooleanOrNull toFloatOrNull toIntegerOrNull toStringOrNull
    toBooleanList toFloatList toIntegerList toStringList
    duration duration.between duration.inDays duration.inMonths duration.inSeconds
    datetime.fromEpoch datetime.fromEpochMillis point point.distance point.withinBBox
    list_contains regexp_matches starts_with ends_with date_part
"""
_UNSTEADY: Final = [
    "rand",
    "randomUUID",
    *(f"{clock}.{moment}" for clock in _CLOCKS for moment in ("realtime", "statement", "transaction")),
]
# Without this many arguments, these read the clock.
_ARGUMENTS: Final = {"timestamp": 1} | dict.fromkeys(_CLOCKS, 1) | {f"{clock}.truncate": 2 for clock in _CLOCKS}

FUNCTIONS: Final = {name.lower(): name for name in (*_STEADY.split(), *_UNSTEADY, *_ARGUMENTS)}
"""Each one's usual spelling, by its lower-case name."""

# Any other name may be a private word of the query.
_WELL_KNOWN: Final = re.compile(r"(?:apoc|gds|genai|dbms|db|tx)(?=\.)|(?:nextval|currval|shortestpath)\Z")
_BUILT_IN: Final = "Call no procedure, and only built-in functions that compute a value, such as toLower() and size()."


def require_listed(tokens: Sequence[Token], procedures: frozenset[str], functions: frozenset[str]) -> None:
    for previous, token in pairwise([NOTHING, *tokens]):
        if previous.kind == "CALL" and token.kind not in ("procedure", "{", "("):
            raise Flaw("calls a procedure that is not allowed", token.offset, _BUILT_IN)
        if token.kind == "function":
            _require(token, "function", token.text.lower() in FUNCTIONS or token.text.lower() in functions)
        elif token.kind in ("procedure", "SHOW CONSTRAINTS"):
            _require(token, "procedure", token.text.lower() in procedures)


def _require(token: Token, kind: str, listed: bool) -> None:
    if listed and token.text.isascii():
        return
    known = _WELL_KNOWN.match(token.text.lower())
    named = f": {known[0]}{'.*' if '.' in token.text else ''}" if known else ""
    raise Flaw(f"calls a {kind} that is not allowed{named}", token.offset, _BUILT_IN)


def varies(function: Token, arguments: Sequence[Sequence[Token]]) -> bool:
    """Whether two calls could give different values."""
    name = FUNCTIONS[function.text.lower()]
    if name not in _ARGUMENTS:
        return name in _UNSTEADY
    return len(arguments) < _ARGUMENTS[name] or _is_only_a_zone(arguments[_ARGUMENTS[name] - 1])


def _is_only_a_zone(argument: Sequence[Token]) -> bool:
    """`date({timezone: 'UTC'})` is today."""
    fields = items(argument[1:-1]) if argument[0].kind == "{" else []
    return [unquoted(field[0].text).lower() for field in fields] == ["timezone"]
