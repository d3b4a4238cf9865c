"""Tells whether a type, or the object under a field, stands for a person."""

from collections.abc import Iterable
from functools import lru_cache

from policy.guard.classes import Evidence
from policy.guard.languages import english
from policy.guard.vocabulary import (
    ACTS,
    CONTACT_FIELDS,
    FACETS,
    HANDOVERS,
    MAYBE_PEOPLE,
    MAYBE_PEOPLE_TYPES,
    NOT_ACTS,
    ORGANISATIONS,
    PARTIES,
    PEOPLE,
    PERSONAL_FIELDS,
    THINGS,
)
from policy.guard.words import Words, without_endings


def role(phrase: Words) -> Evidence:
    """Whether these words name a person, as `Patient`, `filmDirector` and `createdBy` do."""
    if phrase == ("by",) or (len(phrase) > 1 and phrase[-1] in PARTIES and phrase[-2] in HANDOVERS):
        return Evidence.WEAK
    if len(phrase) > 1 and phrase[-1] == "by":
        return Evidence.SOLID if phrase[-2] in ACTS else Evidence(phrase[-2] not in NOT_ACTS)
    if phrase[-2:] == ("assigned", "to") or not PEOPLE.isdisjoint("".join(phrase[-size:]) for size in (1, 2, 3)):
        return Evidence.SOLID
    return Evidence(not MAYBE_PEOPLE.isdisjoint(phrase[-1:]))


@lru_cache(maxsize=4096)
def named_person(name: str) -> Evidence:
    phrase = english(name)
    is_party = len(phrase) == 1 and phrase[0] in (*PARTIES, "cc", "bcc")
    return max(Evidence(is_party), role(phrase), role(without_endings(phrase, FACETS)))


def names_a_thing(name: str) -> bool:
    return not THINGS.isdisjoint(without_endings(english(name), FACETS)[-1:])


def names_an_organisation(name: str) -> bool:
    return not ORGANISATIONS.isdisjoint(english(name)[-1:])


def person_type(type_names: Iterable[str], field_names: Iterable[str]) -> Evidence:
    names = tuple(type_names)
    by_name = max(map(_named_person_type, names), default=Evidence.NONE)
    by_fields = _shown_by(tuple(field_names))
    if names and all(map(names_a_thing, names)):
        # A company has an e-mail address too, and an order may carry its buyer's surname.
        by_fields = Evidence(by_fields is Evidence.SOLID)
    return together(by_name, by_fields)


def _named_person_type(name: str) -> Evidence:
    return max(named_person(name), Evidence("".join(english(name)) in MAYBE_PEOPLE_TYPES))


def together(one: Evidence, other: Evidence) -> Evidence:
    """Two weak signs of a person make a solid one."""
    return Evidence(min(one + other, Evidence.SOLID))


@lru_cache(maxsize=64)
def _shown_by(field_names: tuple[str, ...]) -> Evidence:
    phrases = {"".join(english(name)) for name in field_names}
    return Evidence.SOLID if phrases & PERSONAL_FIELDS else Evidence(bool(phrases & CONTACT_FIELDS))
