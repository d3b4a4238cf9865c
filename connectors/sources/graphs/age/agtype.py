"""Decodes agtype text: JSON, but for NaN, the infinities, and annotations such as `1.5::numeric`."""

import json
import re
from collections import deque
from collections.abc import Sequence
from typing import Any

import msgspec

from policy import typed
from policy.errors import Code, Refusal

# Strings are matched first, so that nothing is found inside one.
_TOKEN = re.compile(
    r'"(?>(?:[^"\\]++|\\.)*)"|(?P<number>-?(?:NaN|Infinity|[\d.]++(?=::)))(?P<exact>::numeric)?|(?P<entity>::)'
)


def decode(texts: Sequence[str], name: str) -> list[Any]:
    """One property's values."""
    text = f"[{','.join(texts)}]"
    try:
        return _plain(text) or _exact(text, name)
    except RecursionError:
        raise _unreadable(name, "nests too deeply") from None


def _plain(text: str) -> list[Any] | None:
    try:
        values: list[Any] = msgspec.json.decode(text)
    except msgspec.DecodeError:
        return None
    return values


def _exact(text: str, name: str) -> list[Any]:
    """Each number that JSON lacks is put aside and replaced by NaN, for which the parser asks in the same order."""
    aside: deque[object] = deque()

    def replaced(token: re.Match[str]) -> str:
        if token["entity"]:
            raise _unreadable(name, "holds a vertex, an edge or a path")
        if not token["number"]:
            return token[0]
        aside.append(typed.decimal(token["number"]) if token["exact"] else float(token["number"]))
        return "NaN"

    try:
        values: list[Any] = json.loads(_TOKEN.sub(replaced, text), parse_constant=lambda _: aside.popleft())
    except ValueError:
        pass
    else:
        return values
    raise _unreadable(name, "holds a value that is not valid agtype")


def _unreadable(name: str, reason: str) -> Refusal:
    hint = "Leave it out of the policy's allowlist, or correct it in the source."
    return Refusal(Code.SOURCE_ERROR, f"The property `{name}` {reason}, so it cannot be read.", hint)
