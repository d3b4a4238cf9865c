"""JSON that a source holds as a string. Its keys say as much as those of any other object."""

import json
import re
from collections.abc import Callable
from itertools import chain

HIDDEN = "hidden"
"""The marker in place of a token, which erasure and rekeying could not find inside a text."""
_DEEPEST = 16
_MOST_QUOTED = 3
_ESCAPE = re.compile(r"(?<!\\)\\++(?:u([0-9a-fA-F]{4})|/)")


def may_hold_object(texts: list[str]) -> bool:
    return "{" in "".join(texts)


def unescaped(text: str) -> str:
    """With the characters that JSON may write as escapes, at any level of quoting."""
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else "/", text)


def rewritten(text: str, quoted: int, guarded: Callable[[object], object], mark: Callable[[str], str]) -> str:
    """The text itself unless it spells JSON that `guarded` changes. `quoted` counts the texts that it lies within."""
    if "{" not in text or not text.lstrip().startswith(("{", "[")):
        return text
    try:
        value = json.loads(text, strict=False)
    except RecursionError:
        return mark(HIDDEN)
    except ValueError:
        return text
    if quoted == _MOST_QUOTED or _is_too_deep(value):
        return mark(HIDDEN)
    cleaned = guarded(value)
    return text if cleaned == value else json.dumps(cleaned, ensure_ascii=False, default=lambda _: mark(HIDDEN))


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(_DEEPEST):
        holders = (each for each in level if isinstance(each, dict | list))
        level = list(chain.from_iterable(each.values() if isinstance(each, dict) else each for each in holders))
    return bool(level)
