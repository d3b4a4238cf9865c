"""Decodes the JSON that others send, with no value lost and none that JSON does not have."""

import json
import math
from typing import Any

import msgspec

from policy.budgets import SMALLER_PAGES
from policy.errors import Code, Refusal

MAX_CONTAINERS = 3_000_000
"""Each takes up to 200 bytes once it is decoded, for as few as two in the text."""
ALWAYS_FEW_CONTAINERS = 2 * MAX_CONTAINERS
"""A text of up to so many bytes is within that bound."""
_PIECE_BYTES = 2**20


def exact_json(body: bytes) -> Any:
    if len(body) > ALWAYS_FEW_CONTAINERS and _brackets(body) > MAX_CONTAINERS and _containers(body) > MAX_CONTAINERS:
        message = f"The JSON holds more than {MAX_CONTAINERS:,} objects and lists."
        raise Refusal(Code.BUDGET_EXCEEDED, message, SMALLER_PAGES)
    try:
        return msgspec.json.decode(body)
    except msgspec.DecodeError:
        # A lone surrogate is valid JSON, which msgspec refuses.
        return json.loads(body, parse_float=_finite, parse_constant=_finite)


def _brackets(text: bytes) -> int:
    return text.count(b"{") + text.count(b"[")


def _containers(body: bytes) -> int:
    """The brackets outside strings."""
    if not (encoding := json.detect_encoding(body)).startswith("utf-8"):
        body = body.decode(encoding, "replace").encode()
    text = body.replace(b"\\\\", b"").replace(b'\\"', b"")
    count = quotes = 0
    for start in range(0, len(text), _PIECE_BYTES):
        parts = text[start : start + _PIECE_BYTES].split(b'"')
        count += _brackets(b"".join(parts[quotes % 2 :: 2]))
        quotes += len(parts) - 1
    return count


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError
    return number
