"""JSON that a database keeps as text."""

import json
from decimal import Decimal

from msgspec.msgpack import Ext

from policy import typed


def document(text: str) -> object:
    """Parsed, so that the privacy guard sees its keys. Text that is no JSON stays text."""
    try:
        return json.loads(text, parse_float=_number)
    except (ValueError, ArithmeticError):
        return text


def _number(digits: str) -> float | Ext:
    number = float(digits)
    return number if Decimal(repr(number)) == Decimal(digits) else typed.decimal(digits)
