"""Applies a treatment to a column of values. It goes by what each value is, never by what the schema promised."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from policy.guard import scanner
from policy.guard.members import Place
from policy.guard.numbers import LARGEST_CARD, SMALLEST_CARD, is_card
from policy.guard.years import year_of
from policy.identity import key_text
from policy.mapping import SourceField, Treatment
from policy.paths import UNKNOWN

_REMEMBERED = 50_000
_LONGEST_REMEMBERED = 128
_INERT = frozenset({bool, type(None), type(UNKNOWN)})
_NUMBERS = frozenset({int, float})


def scrub(text: str) -> str:
    """Free text, such as a rejection's reason, with markers for its structured identifiers."""
    return scanner.scan(text, Counter())


class _Tokens(dict[str, object]):
    """The pseudonyms of recent texts."""

    def __init__(self, pseudonym: Callable[[str], object]) -> None:
        self._pseudonym = pseudonym

    def __missing__(self, text: str) -> object:
        token = self._pseudonym(text) if text else text
        if len(self) >= _REMEMBERED:
            self.clear()
        if len(text) <= _LONGEST_REMEMBERED:
            self[text] = token
        return token


class Guard:
    def __init__(self, pseudonym: Callable[[str], object]) -> None:
        self.hits: Counter[str] = Counter()
        """The markers written so far, by kind."""
        self._tokens = _Tokens(pseudonym)

    def treat(self, values: list[Any], field: SourceField, treatment: Treatment) -> list[Any]:
        """One column of a batch. `values` is never changed, and is itself returned if nothing in it had to be."""
        if treatment is Treatment.DROP:
            raise ValueError("A dropped field has no values to treat.")
        treated = _year(values) if treatment is Treatment.YEAR else self._column(values, field, treatment)
        return treated

    def _column(self, values: list[Any], field: SourceField, treatment: Treatment) -> list[Any]:
        types = set(map(type, values))
        if treatment is Treatment.PSEUDONYMIZE:
            if types == {str}:
                return list(map(self._tokens.__getitem__, values))
        elif types == {str}:
            return scanner.scan_column(values, self.hits)
        elif types - _INERT == {str}:
            return self._sparse_texts(values)
        elif types <= _INERT | _NUMBERS and _are_small(values, types):
            return values
        return self._items(values, Place.of(field, treatment))

    def _sparse_texts(self, values: list[Any]) -> list[Any]:
        texts = [value if type(value) is str else "" for value in values]
        cleaned = scanner.scan_column(texts, self.hits)
        return values if cleaned is texts else [text or value for text, value in zip(cleaned, values, strict=True)]

    def _items(self, values: list[Any], place: Place) -> list[Any]:
        treated = [self._value(value, place, in_list=True) for value in values]
        return values if all(new is old for new, old in zip(treated, values, strict=True)) else treated

    def _value(self, value: object, place: Place, in_list: bool = False) -> object:
        if value is None or value is UNKNOWN:
            return value
        if isinstance(value, dict):
            return self._object(value, place)
        if isinstance(value, list | tuple):
            return self._items(value if isinstance(value, list) else list(value), place)
        return self._tokens[_text(value)] if place.hidden else self._scanned(value)

    def _scanned(self, value: object) -> object:
        if isinstance(value, int | float):
            if not (SMALLEST_CARD <= abs(value) < LARGEST_CARD and value == int(value) and is_card(str(int(value)))):
                return value
            self.hits["card"] += 1
            return scanner.marker("card")
        text = _text(value)
        cleaned = scanner.scan(text, self.hits)
        return value if cleaned is text else cleaned

    def _object(self, value: dict[str, Any], place: Place) -> dict[str, Any]:
        kept = {
            key: _year(value[key]) if treatment is Treatment.YEAR else self._value(value[key], inner)
            for key, treatment, inner in place.members(value)
            if treatment is not Treatment.DROP
        }
        keys = _distinct({key: scanner.scan(key, self.hits) for key in kept})
        if len(kept) == len(value) and all(keys[key] == key and kept[key] is value[key] for key in value):
            return value
        return {keys[key]: member for key, member in kept.items()}


def _distinct(keys: dict[str, str]) -> dict[str, str]:
    """Numbers the new keys that would collapse, in an order that does not depend on the source's."""
    taken = {new for old, new in keys.items() if new == old}
    uses: Counter[str] = Counter()
    for old in sorted(keys.keys() - taken):
        stem = keys[old]
        while keys[old] in taken:
            uses[stem] += 1
            keys[old] = f"{stem}#{uses[stem] + 1}"
        taken.add(keys[old])
    return keys


def _are_small(values: list[Any], types: set[type]) -> bool:
    if types.isdisjoint(_NUMBERS):
        return True
    numbers = values if types <= _NUMBERS else [value for value in values if type(value) in _NUMBERS]
    return bool(max(map(abs, numbers)) < SMALLEST_CARD)


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else key_text(value) or str(value)


def _year(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_year, value))
    return value if value is UNKNOWN else year_of(value)
