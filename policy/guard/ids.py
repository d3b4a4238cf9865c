"""Hides the upstream ids in the values of one record."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from policy import canonical
from policy.guard import disguises, embedded, shapes
from policy.guard.detector import Hit
from policy.guard.renaming import renamed
from policy.guard.scanner import marker, redact
from policy.identity import key_text

KIND = "id"
_SMALL_NUMBER = re.compile(r"[-\d.]{1,4}")


class Key(NamedTuple):
    is_own: bool
    text: str
    identity: bytes


def lowered(text: str) -> str:
    """Of the same length, which only this one letter would change."""
    return text.replace("\u0130", "I").lower()


def readings(text: str) -> list[disguises.View]:
    plain = disguises.View(text)
    return [plain] if text.isascii() else list(dict.fromkeys([plain, *disguises.views(text)]))


class RecordIds:
    """It knows only this record's keys, so a value is stored alike on whichever page it comes."""

    def __init__(self, keys: list[Key], haystack: str, pseudonym: Callable[[str], object], hits: Counter[str]) -> None:
        """`haystack` is all the record's text in lower case."""
        present = sorted(key for key in keys if lowered(key.text) in haystack)
        self._distinctive = {lowered(key.text): key.identity for key in present if shapes.is_distinctive(key.text)}
        self._own = {key.text: key.identity for key in present if key.is_own}
        self._shapes = set(filter(None, (shapes.shape_of(key.text) for key in keys)))
        self._pseudonym = pseudonym
        self._hits = hits

    def hide(self, value: object, *, is_scanned: bool) -> object:
        """A value that is an id becomes a token, and a text or a JSON key that holds one gets a marker there."""
        if isinstance(value, list):
            return [self.hide(member, is_scanned=is_scanned) for member in value]
        if isinstance(value, dict):
            members = {name: self.hide(member, is_scanned=is_scanned) for name, member in value.items()}
            names = {name: self._marked(name, self._spans(name, is_scanned)) for name in value}
            return renamed(members, names)
        if identity := self._identity(value, is_scanned):
            return canonical.pseudonym(identity)
        if isinstance(value, bytes):
            text = value.decode(errors="surrogateescape")
            return self._marked(text, self._spans(text, is_scanned)).encode(errors="surrogateescape")
        if not isinstance(value, str):
            return value
        value = embedded.rewritten(value, 0, partial(self.hide, is_scanned=is_scanned), self._marker)
        spans = self._spans(value, is_scanned)
        is_whole = spans == [(0, len(value))] and value.isascii()
        return self._pseudonym(value) if is_whole else self._marked(value, spans)

    def _identity(self, value: object, is_scanned: bool) -> bytes | None:
        if is_scanned and isinstance(value, str) and value in self._own and not _SMALL_NUMBER.fullmatch(value):
            return self._own[value]
        return self._distinctive.get(lowered(key_text(value) or ""))

    def _spans(self, text: str, is_scanned: bool) -> list[tuple[int, int]]:
        found = [view.in_original(Hit(*span, KIND))[:2] for view in readings(text) for span in self._found(view.text)]
        return list(_apart([*found, *(self._own_spans(text) if is_scanned else ())]))

    def _found(self, text: str) -> Iterator[tuple[int, int]]:
        yield from shapes.opaque_ids(text)
        for shape in self._shapes:
            yield from (found.span() for found in shape.finditer(text) if shapes.is_distinctive(found[0]))
        text = lowered(text)
        for key in self._distinctive:
            end = 0
            while (start := text.find(key, end)) >= 0:
                yield start, (end := start + len(key))

    def _own_spans(self, text: str) -> Iterator[tuple[int, int]]:
        """The record's own key need not be distinctive where it is the whole text, or the last step of a path."""
        for key in self._own:
            is_last_step = text.endswith(f"/{key}") and text[-len(key) - 2 : -len(key) - 1].isalpha()
            if is_last_step or (text == key and not _SMALL_NUMBER.fullmatch(key)):
                yield len(text) - len(key), len(text)

    def _marker(self, _: str) -> str:
        self._hits[KIND] += 1
        return marker(KIND)

    def _marked(self, text: str, spans: list[tuple[int, int]]) -> str:
        self._hits.update(KIND for _ in spans)
        return redact(text, [Hit(*span, KIND) for span in spans])


def _apart(spans: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """One key may hold another."""
    reach = 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if end > reach:
            yield max(start, reach), end
            reach = end
