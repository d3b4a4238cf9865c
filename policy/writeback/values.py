"""Which values may be written, how they are spelled, and when a target already holds one."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC
from enum import StrEnum
from typing import Any

from msgspec.msgpack import Ext

from policy import canonical, lexical, typed
from policy.erasure import removal
from policy.guard.guard import MARKERS

_OURS = "|".join(map(re.escape, [removal.MARKER, *MARKERS]))
# A source or an agent may have masked a value before the gateway saw it.
_MARKER = re.compile(rf"{_OURS}|[\[<]redacted[^\]>]{{0,40}}[\]>]", re.IGNORECASE)


class Why(StrEnum):
    """Why a record, or one value of it, is not written."""

    NO_VALUE = "no_value"
    GUARDED = "guarded"
    DIFFERS_FROM_SOURCE = "differs_from_source"
    UNWRITABLE = "unwritable"
    NO_MATCH = "no_match"
    SEVERAL_MATCHES = "several_matches"
    NOT_IN_SOURCE = "not_in_source"
    UNUSABLE_KEY = "unusable_key"
    SHARED_KEY = "shared_key"
    NOT_IN_TARGET = "not_in_target"


def leaves(value: object) -> Iterator[object]:
    """An object's keys too."""
    if isinstance(value, dict | list | tuple):
        for member in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from leaves(member)
    else:
        yield value


def is_guarded(value: object) -> bool:
    """Whether it holds a pseudonym or a marker."""
    texts = (leaf for leaf in leaves(value) if isinstance(leaf, str))
    return bool(canonical.pseudonyms_in(value)) or any(map(_MARKER.search, texts))


def is_empty(value: object) -> bool:
    return value is None or value in ("", [], {})


def spelled(value: object, form: str | None) -> Any:
    """As JSON can hold it. Raises a ValueError for what it cannot."""
    try:
        text = json.dumps(value, allow_nan=False, ensure_ascii=False, default=_typed, separators=(",", ":"))
        plain = json.loads(text.encode())
    except (TypeError, UnicodeError):
        raise ValueError from None
    if form == "utc":
        return _in_utc(plain)
    return text if form == "text" and not isinstance(plain, str) else plain


def is_number(value: object) -> bool:
    return type(value) in (int, float) or (isinstance(value, Ext) and value.code == typed.Typed.DECIMAL)


def holds(current: object, new: object, *, as_number: bool = False) -> bool:
    """Many targets answer a number or a boolean as text, and an empty text as null.

    With `as_number`, the new value is a number even if it is spelled as text, and "2.50" holds "2.5".
    """
    if is_empty(current) or is_empty(new):
        return is_empty(current) and is_empty(new)
    if isinstance(current, str) and isinstance(new, str) and not as_number:
        return current == new
    with suppress(ValueError):
        return lexical.decimal(str(current)) == lexical.decimal(str(new))
    return _text(current) == _text(new)


def _text(value: object) -> str:
    return (
        value
        if isinstance(value, str)
        else json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    )


def _typed(value: object) -> object:
    if not (isinstance(value, Ext) and typed.text_of(value)):
        raise TypeError
    return typed.shown(value)


def _in_utc(value: object) -> str:
    instant = lexical.instant(value) if isinstance(value, str) else None
    if instant is None or instant.tzinfo is None:
        raise ValueError
    try:
        return instant.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "seconds")
    except OverflowError:
        raise ValueError from None
