"""Values that come with a request. They are stored and shown, so they must pass the guard unchanged."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from policy.guard.guard import Guard
from policy.guard.ids import Key, RecordIds, lowered
from policy.guard.scanner import marker
from policy.identity import key_text
from policy.mapping import SourceField, Treatment, ValueKind
from policy.writeback.document import TargetField
from policy.writeback.values import is_guarded, leaves

Scalar = str | int | float | bool
_TOKEN = re.compile(r"[0-9a-fA-F]{32}")
_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")
_BOOLEANS = {"true": True, "false": False}


def typed_as(field: TargetField, value: Scalar) -> Scalar:
    """A command line has only text. Raises a ValueError that says what is wrong, and not with what."""
    if isinstance(value, str) and field.supplied in ("integer", "number") and (found := _NUMBER.fullmatch(value)):
        value = float(value) if found[1] else int(value)
    elif isinstance(value, str) and field.supplied == "boolean":
        value = _BOOLEANS.get(value.lower(), value)
    if field.choices:
        if value not in field.choices:
            raise ValueError(f"must be one of: {', '.join(field.choices)}")
        return value
    if not _fits(field, value):
        raise ValueError(
            "must be a whole date, as YYYY-MM-DD"
            if field.supplied == "date"
            else f"must be of the type {field.supplied}"
        )
    if is_guarded(value) or _TOKEN.search(str(value)):
        raise ValueError("holds a pseudonym, an id or a redaction marker")
    if guarded(value, "value", ()) != value:
        raise ValueError("holds personal data, an identifier or a secret")
    return value


def guarded(value: object, name: str, key: Sequence[object]) -> object:
    """As a scanned field of that name would be stored, but with a marker for each token."""
    source = SourceField((name,), ValueKind.OTHER)
    (scanned,) = Guard(lambda texts: [marker("id")] * len(texts)).treat([value], source, Treatment.SCAN)
    keys = [Key(True, text, bytes(16)) for text in map(key_text, key) if text]
    texts = lowered("\n".join(map(str, leaves(scanned))))
    return RecordIds(keys, texts, lambda _: marker("id"), Counter()).hide(scanned, is_scanned=True)


def _fits(field: TargetField, value: Scalar) -> bool:
    if field.supplied == "date":
        with suppress(ValueError, TypeError):
            return date.fromisoformat(value).isoformat() == value  # type: ignore[arg-type]
        return False
    if field.supplied == "number":
        return type(value) is int or (type(value) is float and math.isfinite(value))
    return type(value) is {"text": str, "integer": int, "boolean": bool}[field.supplied or "text"]
