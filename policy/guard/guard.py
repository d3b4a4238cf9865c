"""Applies a treatment to a column of values. It goes by what each value is, never by what the schema promised."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import chain, islice
from operator import is_
from typing import Any

from msgspec.msgpack import Ext
from msgspec.structs import replace

from policy.guard import embedded, ids
from policy.guard.members import Place, likeness, place_of
from policy.guard.numbers import any_is_card
from policy.guard.renaming import renamed
from policy.guard.scanner import KINDS, NameModel, Search, marker, scan, scan_column
from policy.guard.years import year_of
from policy.identity import key_text
from policy.mapping import SourceField, Treatment
from policy.paths import UNKNOWN
from policy.typed import Typed

MARKERS = tuple(sorted(map(marker, {*KINDS, ids.KIND, embedded.HIDDEN})))
"""All that the guard writes in place of what it hides."""

_REMEMBERED = 50_000
_LONGEST_REMEMBERED = 128
_ABSENT = frozenset({type(None), type(UNKNOWN)})
_NUMBERS = frozenset({int, float, bool})


def scrub(text: str) -> str:
    """Free text, such as a rejection's reason, with markers for its identifiers, secrets and names."""
    return scan(text, Counter())


Pseudonyms = Callable[[Sequence[str]], Iterable[object]]
"""Gives one for each text."""


class _Tokens:
    """Remembers those of recent texts. An empty text stays empty."""

    def __init__(self, pseudonyms: Pseudonyms) -> None:
        self._pseudonyms = pseudonyms
        self._known: dict[str, object] = {"": ""}

    def of(self, texts: Sequence[str]) -> list[Any]:
        known = self._known
        try:
            return list(map(known.__getitem__, texts))
        except KeyError:
            new = list(set(texts).difference(known))
        known.update(zip(new, self._pseudonyms(new), strict=True))
        tokens = list(map(known.__getitem__, texts))
        if len(known) > _REMEMBERED or max(map(len, new)) > _LONGEST_REMEMBERED:
            self._known = {"": ""}
        return tokens


class Guard:
    def __init__(self, pseudonyms: Pseudonyms, model: NameModel | None = None) -> None:
        self._model = model
        self.hits: Counter[str] = Counter()
        """The markers written so far, by kind."""
        self._tokens = _Tokens(pseudonyms)

    def treat(
        self,
        values: list[Any],
        field: SourceField,
        treatment: Treatment,
        without: str | None = None,
        types: set[type] | None = None,
    ) -> list[Any]:
        """One column of a batch. `values` is never changed, and is itself returned if nothing in it had to be.

        `types` are those of the values, from a caller that has already looked.
        """
        if treatment is Treatment.DROP:
            raise ValueError("A dropped field has no values to treat.")
        if treatment is Treatment.YEAR:
            return list(map(_year, values))
        search = Search(False, without) if treatment is Treatment.KEEP else Search(True, without, self._model)
        return self._column(values, place_of(field, treatment, search), types)

    def _column(self, values: list[Any], place: Place, types: set[type] | None = None) -> list[Any]:
        types = types or set(map(type, values))
        if types == {str} and place.hidden:
            return self._tokens.of(values)
        if types == {int} and place.hidden:
            return self._tokens.of(list(map(str, values)))
        if types == {str}:
            return scan_column(self._opened(values, place), self.hits, place.search)
        if types == {list}:
            return self._lists(values, place)
        if types == {dict}:
            return self._objects(values, place)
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
            if (cleaned := self._column(alike, place, {wanted})) is not alike:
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
        rebuilt = (list(islice(remaining, len(members))) for members in lists)
        return [old if all(map(is_, old, new)) else new for old, new in zip(lists, rebuilt, strict=True)]

    def _value(self, value: object, place: Place) -> object:
        if value is None or value is UNKNOWN:
            return value
        if isinstance(value, dict):
            return self._alike([value], place)[0]
        if isinstance(value, list | tuple):
            return self._column(value if isinstance(value, list) else list(value), replace(place, listed=True))
        if place.hidden:
            return self._tokens.of([_text(value)])[0]
        if isinstance(value, bytes):
            return self._bytes(value, place)
        return self._scanned(self._opened([value], place)[0] if isinstance(value, str) else value, place.search)

    def _bytes(self, value: bytes, place: Place) -> bytes:
        text = value.decode(errors="surrogateescape")
        (opened,) = self._opened([text], place)
        # In JSON that is written anew, a lone surrogate goes back to its escape.
        errors = "surrogateescape" if opened is text else "backslashreplace"
        return scan(opened, self.hits, place.search).encode(errors=errors)

    def _scanned(self, value: object, search: Search) -> object:
        if isinstance(value, int | float):
            return self._marker("card") if search.without != "card" and any_is_card([value]) else value
        if isinstance(value, Ext) and value.code != Typed.DECIMAL:
            return value
        text = _text(value)
        cleaned = scan(text, self.hits, search)
        return value if cleaned is text else cleaned

    def _objects(self, objects: list[dict[str, Any]], place: Place) -> list[Any]:
        alike: dict[Hashable, list[int]] = defaultdict(list)
        for position, value in enumerate(objects):
            alike[likeness(value)].append(position)
        treated = list(objects)
        for positions in alike.values():
            for position, new in zip(positions, self._alike([objects[at] for at in positions], place), strict=True):
                treated[position] = new
        return objects if all(map(is_, treated, objects)) else treated

    def _alike(self, objects: list[dict[str, Any]], place: Place) -> list[dict[str, Any]]:
        """Objects of one likeness are a table, whose members are treated a column at a time."""
        columns: dict[str, list[Any]] = {}
        is_unchanged = True
        for key, treatment, inner in place.members(objects[0]):
            members = [value[key] for value in objects]
            if treatment is not Treatment.DROP:
                columns[key] = (
                    list(map(_year, members)) if treatment is Treatment.YEAR else self._column(members, inner)
                )
            is_unchanged = is_unchanged and key in columns and all(map(is_, columns[key], members))
        names = list(columns)
        hits: Counter[str] = Counter()
        cleaned = scan_column(names, hits, place.search)
        self.hits.update({kind: count * len(objects) for kind, count in hits.items()})
        has_plain_keys = cleaned is names and not place.may_map_people
        if is_unchanged and has_plain_keys:
            return objects
        kept = [{key: column[at] for key, column in columns.items()} for at in range(len(objects))]
        if not has_plain_keys:
            kept = [self._renamed(each, dict(zip(names, cleaned, strict=True)), place) for each in kept]
        return [old if _is_same(old, new) else new for old, new in zip(objects, kept, strict=True)]

    def _renamed(self, value: dict[str, Any], keys: dict[str, str], place: Place) -> dict[str, Any]:
        people = {key: self._marker("name") for key in place.keys_of_people(value) if keys[key] == key}
        return renamed(value, keys | people)

    def _marker(self, kind: str) -> str:
        self.hits[kind] += 1
        return marker(kind)


def _is_same(old: dict[str, Any], new: dict[str, Any]) -> bool:
    return list(old) == list(new) and all(map(is_, old.values(), new.values()))


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else key_text(value) or str(value)


def _year(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_year, value))
    return value if value is UNKNOWN else year_of(value)
