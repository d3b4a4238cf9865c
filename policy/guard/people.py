"""Tells whether a type, or the object under a field, stands for a person."""

from collections.abc import Iterable

from policy.guard.classes import Evidence
from policy.guard.vocabulary import CONTACT_FIELDS, FACETS, MAYBE_PEOPLE, PEOPLE, PERSONAL_FIELDS, THINGS
from policy.guard.words import Words, without_endings, words

_ACTS = frozenset({"created", "updated", "modified", "edited", "authored", "written", "approved", "reviewed", "signed"})
_NOT_ACTS = frozenset({"order", "ordered", "sort", "sorted", "group", "grouped", "filter", "stand", "powered", "use"})


def role(phrase: Words) -> Evidence:
    """Whether these words name a person, as `Patient`, `filmDirector` and `createdBy` do."""
    if len(phrase) > 1 and phrase[-1] == "by":
        return Evidence.SOLID if phrase[-2] in _ACTS else Evidence(phrase[-2] not in _NOT_ACTS)
    if phrase[-2:] == ("assigned", "to") or not PEOPLE.isdisjoint("".join(phrase[-size:]) for size in (1, 2, 3)):
        return Evidence.SOLID
    return Evidence(not MAYBE_PEOPLE.isdisjoint(phrase[-1:]))


def named_person(name: str) -> Evidence:
    phrase = words(name)
    return max(role(phrase), role(without_endings(phrase, FACETS)))


def names_a_thing(name: str) -> bool:
    return not THINGS.isdisjoint(without_endings(words(name), FACETS)[-1:])


def person_type(type_names: Iterable[str], field_names: Iterable[str]) -> Evidence:
    names = tuple(type_names)
    by_name = max(map(named_person, names), default=Evidence.NONE)
    by_fields = _shown_by(field_names)
    if by_name and by_fields:
        return Evidence.SOLID
    if names and all(map(names_a_thing, names)):
        # A company has an e-mail address too, and an order may carry its buyer's surname.
        return max(by_name, Evidence(by_fields is Evidence.SOLID))
    return max(by_name, by_fields)


def person_under(holder: str, by_type: Evidence) -> Evidence:
    """Weighs the field that holds an object, such as `author` or `company`, with what else is known of the object."""
    by_holder = named_person(holder)
    if by_holder and by_type:
        return Evidence.SOLID
    return max(by_holder, by_type)


def _shown_by(field_names: Iterable[str]) -> Evidence:
    phrases = {"".join(words(name)) for name in field_names}
    return Evidence.SOLID if phrases & PERSONAL_FIELDS else Evidence(bool(phrases & CONTACT_FIELDS))
