"""Applies a treatment to a column of values. It goes by what each value is, never by what the schema promised."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import chain, islice
from operator import is_
from typing import Any

from msgspec.msgpack import Ext
from msgspec.structs import replace

from policy.guard import embedded
from policy.guard.members import Place, place_of
from policy.guard.numbers import any_is_card
from policy.guard.renaming import renamed
from policy.guard.scanner import NameModel, Search, marker, scan, scan_column
from policy.guard.years import year_of
from policy.identity import key_text
from policy.mapping import SourceField, Treatment
from policy.paths import UNKNOWN
from policy.typed import Typed

_REMEMBERED = 50_000
_LONGEST_REMEMBERED = 128
_ABSENT = frozenset({type(None), type(UNKNOWN)})
_NUMBERS = frozenset({int, float, bool})


def scrub(text: str) -> str:
    """Free text, such as a rejection's reason, with markers for its identifiers, secrets and names."""
    return scan(text, Counter())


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
    def __init__(self, pseudonym: Callable[[str], object], model: NameModel | None = None) -> None:
        self._model = model
        self.hits: Counter[str] = Counter()
        """The markers written so far, by kind."""
        self._tokens = _Tokens(pseudonym)

    def treat(
        self, values: list[Any], field: SourceField, treatment: Treatment, without: str | None = None
    ) -> list[Any]:
        """One column of a batch. `values` is never changed, and is itself returned if nothing in it had to be."""
        if treatment is Treatment.DROP:
            raise ValueError("A dropped field has no values to treat.")
        if treatment is Treatment.YEAR:
            return list(map(_year, values))
        search = Search(False, without) if treatment is Treatment.KEEP else Search(True, without, self._model)
        return self._column(values, place_of(field, treatment, search))

    def _column(self, values: list[Any], place: Place) -> list[Any]:
        types = set(map(type, values))
        if types == {str} and place.hidden:
            return list(map(self._tokens.__getitem__, values))
        if types == {str}:
            return scan_column(self._opened(values, place), self.hits, place.search)
        if types == {list}:
            return self._lists(values, place)
        if not place.hidden and types <= _NUMBERS and not any_is_card(values):
            return values
        if len(types) > 1 or types <= _ABSENT:
            return self._by_type(values, types - _ABSENT, place)
        treated = [self._value(value, place) for value in values]
        return values if all(map(is_, treated, values)) else treated

    def _opened(self, texts: list[str], place: Place) -> list[str]:
        if not embedded.may_hold_object(texts):
            return texts
        guarded = partial(self._value, place=replace(place, quoted=place.quoted + 1))
        opened = [embedded.rewritten(text, place.quoted, guarded, self._marker) for text in texts]
        return texts if all(map(is_, opened, texts)) else opened

    def _by_type(self, values: list[Any], types: set[type], place: Place) -> list[Any]:
        treated = values
        for wanted in types:
            alike = [value for value in values if type(value) is wanted]
            if (cleaned := self._column(alike, place)) is not alike:
                remaining = iter(cleaned)
                treated = [
                    next(remaining) if type(old) is wanted else new for old, new in zip(values, treated, strict=True)
                ]
        return treated

    def _lists(self, lists: list[list[Any]], place: Place) -> list[Any]:
        items = list(chain.from_iterable(lists))
        cleaned = self._column(items, replace(place, listed=True))
        if cleaned is items:
            return lists
        remaining = iter(cleaned)
        return [list(islice(remaining, len(members))) for members in lists]

    def _value(self, value: object, place: Place) -> object:
        if value is None or value is UNKNOWN:
            return value
        if isinstance(value, dict):
            return self._object(value, place)
        if isinstance(value, list | tuple):
            return self._column(value if isinstance(value, list) else list(value), replace(place, listed=True))
        if place.hidden:
            return self._tokens[_text(value)]
        return self._scanned(self._opened([value], place)[0] if isinstance(value, str) else value, place.search)

    def _scanned(self, value: object, search: Search) -> object:
        if isinstance(value, int | float):
            return self._marker("card") if search.without != "card" and any_is_card([value]) else value
        if isinstance(value, bytes):
            return scan(value.decode(errors="surrogateescape"), self.hits, search).encode(errors="surrogateescape")
        if isinstance(value, Ext) and value.code != Typed.DECIMAL:
            return value
        text = _text(value)
        cleaned = scan(text, self.hits, search)
        return value if cleaned is text else cleaned

    def _object(self, value: dict[str, Any], place: Place) -> dict[str, Any]:
        kept = {
            key: _year(value[key]) if treatment is Treatment.YEAR else self._value(value[key], inner)
            for key, treatment, inner in place.members(value)
            if treatment is not Treatment.DROP
        }
        keys = dict(zip(kept, scan_column(list(kept), self.hits, place.search), strict=True))
        keys.update({key: self._marker("name") for key in place.keys_of_people(kept) if keys[key] == key})
        if all(keys.get(key) == key and kept[key] is member for key, member in value.items()):
            return value
        return renamed(kept, keys)

    def _marker(self, kind: str) -> str:
        self.hits[kind] += 1
        return marker(kind)


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else key_text(value) or str(value)


def _year(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_year, value))
    return value if value is UNKNOWN else year_of(value)
