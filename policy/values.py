"""Takes the allowlisted values out of raw records, a column at a time, through the guard."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec.msgpack import Ext

from policy import canonical
from policy.budgets import Bounds, over_budget
from policy.columns import Columns
from policy.echoes import Echoes, Keys
from policy.errors import Refusal
from policy.guard.classes import READABLE
from policy.guard.guard import Guard
from policy.guard.scanner import NameModel
from policy.identity import Identities
from policy.mapping import Treatment
from policy.paths import UNKNOWN, Path, dig
from policy.treatments import TreatedField

_PLAIN = frozenset({str, int, float, bool, bytes, Ext, type(None)})

Observer = Callable[[TreatedField, list[Any], list[Any]], None]
"""Is shown a field with its raw values and what the guard made of them."""


class Values:
    def __init__(self, identities: Identities, bounds: Bounds, model: NameModel | None = None) -> None:
        self._model = model
        self._identities = identities
        self._bounds = bounds
        self._key_guards: dict[str, Guard] = {}
        self.observer: Observer | None = None

    def take_redactions(self) -> Counter[str]:
        """The markers written since the last call, by kind."""
        hits = self._guard.hits.copy()
        self._guard.hits.clear()
        return hits

    def columns(
        self,
        records: Columns,
        fields: Sequence[TreatedField],
        key_kinds: Mapping[Path, str | None],
        keys: Sequence[Keys],
    ) -> tuple[dict[str, list[Any]], dict[int, list[str]]]:
        """Each property's guarded values and, by position, the names of those that the source could not give."""
        columns: dict[str, list[Any]] = {}
        readable: dict[str, list[Any]] = {}
        unknown: dict[int, list[str]] = {}
        for field in fields:
            if field.treatment is not Treatment.DROP:
                name, values = field.rule.name, records[field.rule.path]
                if not (types := set(map(type, values))) <= _PLAIN:
                    values, gaps = self._known(values, field)
                    types = set(map(type, values))
                    for position in gaps:
                        unknown.setdefault(position, []).append(name)
                columns[name] = self._treated(values, field, key_kinds.get(field.rule.path), types)
                if _may_echo(field, types):
                    readable[name] = columns[name]
        scanned = {field.rule.name for field in fields if field.treatment is Treatment.SCAN}
        columns |= self._echoes.hide(readable, scanned, keys)
        for field in fields:
            if self.observer and field.treatment is not Treatment.DROP:
                self.observer(field, records[field.rule.path], columns[field.rule.name])
        return columns, unknown

    def _known(self, values: list[Any], field: TreatedField) -> tuple[list[Any], list[int]]:
        """The values with None for each that is not wholly known, and the positions of those."""
        room = self._bounds.ingest_max_nesting_depth
        try:
            whole = [self._is_whole(value, room) for value in values]
        except Refusal as past:
            message = f"{past.message} The value is in `{'.'.join(field.name[2:])}` of `{field.name[1]}`."
            raise Refusal(past.code, message, f"{past.hint} The treatment `drop` leaves a field out.") from None
        gaps = [position for position, is_whole in enumerate(whole) if not is_whole]
        return [value if is_whole else None for value, is_whole in zip(values, whole, strict=True)], gaps

    def _treated(
        self, values: list[Any], field: TreatedField, key_kind: str | None, types: set[type] | None = None
    ) -> list[Any]:
        if field.rule.max_items or field.rule.max_characters:
            _require_document_budgets(values, field)
        if field.members:
            return [self._members(value, field) for value in values]
        key_kind = key_kind or (field.source.refers_to if field.treatment is Treatment.PSEUDONYMIZE else None)
        guard = self._key_guard(key_kind) if key_kind else self._guard
        return guard.treat(values, field.source, field.treatment, field.without, types)

    def _members(self, value: object, field: TreatedField) -> object:
        if isinstance(value, list):
            return [self._members(item, field) for item in value]
        if not isinstance(value, dict):
            return None
        kept = {
            member.rule.name: self._treated([dig(value, member.rule.path)], member, None)[0]
            for member in field.members
            if member.treatment is not Treatment.DROP
        }
        return {name: member for name, member in kept.items() if member is not None}

    def _is_whole(self, value: object, room: int) -> bool:
        """Whether nothing in the value is unknown. Raises if it is deeper or wider than the bounds."""
        if not isinstance(value, dict | list):
            return value is not UNKNOWN
        if room == 0:
            raise over_budget("ingest_max_nesting_depth", self._bounds.ingest_max_nesting_depth)
        if len(value) > self._bounds.ingest_max_collection_items:
            raise over_budget("ingest_max_collection_items", self._bounds.ingest_max_collection_items)
        for member in value.values() if isinstance(value, dict) else value:
            if type(member) not in _PLAIN and not self._is_whole(member, room - 1):
                return False
        return True

    @cached_property
    def _guard(self) -> Guard:
        return Guard(lambda texts: map(canonical.pseudonym, self._identities.pseudonyms(texts)), self._model)

    @cached_property
    def _echoes(self) -> Echoes:
        return Echoes(self._pseudonym, self._guard.hits)

    def _pseudonym(self, text: str) -> Ext:
        return canonical.pseudonym(self._identities.pseudonym(text))

    def _key_guard(self, kind: str) -> Guard:
        """Pseudonymises a key as the identity that it stands for."""
        if kind not in self._key_guards:
            self._key_guards[kind] = Guard(lambda texts: map(canonical.pseudonym, self._identities.of(kind, texts)))
        return self._key_guards[kind]


def _may_echo(field: TreatedField, types: set[type]) -> bool:
    if field.treatment is Treatment.PSEUDONYMIZE:
        return not types <= _PLAIN  # The keys of an object stay readable.
    return field.treatment in READABLE and not field.is_key


def _require_document_budgets(values: list[Any], field: TreatedField) -> None:
    sections, characters = field.rule.max_items, field.rule.max_characters
    if sections and any(isinstance(value, list) and len(value) > sections for value in values):
        raise over_budget("max_sections", sections)
    if characters and any(_characters(value) > characters for value in values):
        raise over_budget("max_content_chars", characters)


def _characters(value: object) -> int:
    if isinstance(value, dict | list):
        return sum(map(_characters, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str) else 0
