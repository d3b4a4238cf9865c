"""Numbers and instants from outside text. Any other text is a ValueError, though Python's own readers take more.

Those allow underscores, the digits of any script, spaces, `infinity`, and any sign between a day and its clock.
"""

from datetime import datetime
from decimal import Decimal, InvalidOperation

_WHOLE = "0123456789+-"
_FINITE = f"{_WHOLE}.eE"
# As in XML Schema, in any letter case, since a store may print them as C does.
_NOT_FINITE = frozenset({"inf", "+inf", "-inf", "nan", "-nan"})


def integer(text: str) -> int:
    if text.strip(_WHOLE):
        raise ValueError
    return int(text)


def double(text: str) -> float:
    if text.strip(_FINITE) and text.lower() not in _NOT_FINITE:
        raise ValueError
    return float(text)


def decimal(text: str) -> Decimal:
    """It is finite, and may have an exponent."""
    if text.strip(_FINITE):
        raise ValueError
    try:
        return Decimal(text)
    except InvalidOperation:
        raise ValueError from None


def instant(text: str) -> datetime:
    """Of ISO 8601 with dashes in its day, and without the name of a zone that follows in brackets."""
    text = text.partition("[")[0]
    if not (text[4:5] == text[7:8] == "-" and text[10:11] in "Tt "):
        raise ValueError
    return datetime.fromisoformat(text)
