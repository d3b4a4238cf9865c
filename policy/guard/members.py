"""Classifies the members of a JSON object, which no schema describes, by their keys."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from policy.guard.classes import Evidence, FieldClass
from policy.guard.fields import held_by_person
from policy.guard.naming import by_name, is_describing
from policy.guard.people import names_a_thing, person_type, person_under, role
from policy.guard.vocabulary import FACETS, TERMS
from policy.guard.words import LONGEST_NAME, is_plural, words
from policy.mapping import SourceField, Treatment, ValueKind

_KINDS = {bool: ValueKind.BOOLEAN, int: ValueKind.INTEGER, float: ValueKind.FLOAT, str: ValueKind.TEXT}
_LABELS = ("key", "name", "field", "label", "type")
_STRUCTURE = FACETS | {"item", "name", "value"}


@dataclass(frozen=True, slots=True)
class Place:
    """Where a value sits."""

    name: str
    person: Evidence
    """Whether what holds it is a person."""
    hidden: bool = False
    """Every scalar here becomes a token."""

    @classmethod
    def of(cls, field: SourceField, treatment: Treatment) -> Self:
        return cls("".join(field.names[-1:]), held_by_person(field), treatment is Treatment.PSEUDONYMIZE)

    def members(self, value: dict[str, Any]) -> Iterator[tuple[str, Treatment, "Place"]]:
        """Each key with its treatment and its own place."""
        keys = [key[-LONGEST_NAME:] for key in value]
        typed = [name[-LONGEST_NAME:] for key in ("__typename", "@type", "type") if type(name := value.get(key)) is str]
        inherited = Evidence.NONE if names_a_thing(self.name) else self.person
        shown = person_type([self.name, *typed], keys)
        person = person_under(self.name, max(inherited, shown))
        for key, name in zip(value, keys, strict=True):
            names = [name, *_labels(value)] if name.lower() == "value" else [name]
            treatment = self._treatment(names, value[key], person)
            yield key, treatment, Place(name, person, self.hidden or treatment is Treatment.PSEUDONYMIZE)

    def is_person_key(self, key: str) -> bool:
        """In a map under `users` or `scoreByAuthor`, a key that is no known word says who."""
        holder, phrase = words(self.name), words(key[-LONGEST_NAME:])
        lists_people = role(holder) is Evidence.SOLID and (is_plural(self.name) or holder[-2:-1] == ("by",))
        is_known = is_describing(phrase) or "".join(phrase) in TERMS or not _STRUCTURE.isdisjoint(phrase[-1:])
        return lists_people and not is_known

    def _treatment(self, names: list[str], member: object, person: Evidence) -> Treatment:
        for name in names:
            found = by_name(name, _kind(member), (self.name,), person)
            if found and found.field_class.is_sensitive:
                # The object under `author` is a person, whose own keys say what to hide.
                is_someone = found.field_class is FieldClass.PERSON_NAME and role(words(name)) and _is_objects(member)
                return Treatment.SCAN if is_someone else found.field_class.treatment
        return Treatment.SCAN


def _labels(value: dict[str, Any]) -> list[str]:
    """In `{"key": "password", "value": ...}`, the name of the value is itself a value."""
    return [label[-LONGEST_NAME:] for key, label in value.items() if key.lower() in _LABELS and type(label) is str]


def _kind(value: object) -> ValueKind:
    return _KINDS.get(type(value), ValueKind.OTHER)


def _is_objects(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and all(isinstance(item, dict) for item in value))
