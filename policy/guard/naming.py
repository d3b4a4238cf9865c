"""Reads one field's name, in the light of its kind and of what holds it."""

from functools import lru_cache

from policy.guard import vocabulary
from policy.guard.classes import Evidence, FieldClass, Finding
from policy.guard.languages import english
from policy.guard.people import names_a_thing, role
from policy.guard.words import Words, is_plural, without_endings, words
from policy.mapping import ValueKind

_LONGEST_PHRASE = 3
_ANY_KIND = frozenset({FieldClass.BIRTH_DATE, FieldClass.SPECIAL_CATEGORY, FieldClass.TRAIT})
_POSSIBLE = {
    ValueKind.BOOLEAN: frozenset({FieldClass.SPECIAL_CATEGORY}),
    ValueKind.ENUM: frozenset({FieldClass.SPECIAL_CATEGORY, FieldClass.PERSON_NAME, FieldClass.TRAIT}),
    ValueKind.DATE: frozenset({FieldClass.BIRTH_DATE}),
    **dict.fromkeys(
        (ValueKind.INTEGER, ValueKind.FLOAT),
        frozenset(FieldClass) - {FieldClass.PROSE, FieldClass.HOST, FieldClass.URL, FieldClass.PATH, FieldClass.EMAIL},
    ),
}
# The other classes count even where an unknown word follows, as in `passwordHint` and `emailBackup`.
_ONLY_LAST = frozenset({FieldClass.ID, FieldClass.HOST, FieldClass.URL, FieldClass.PATH})


@lru_cache(maxsize=4096)
def by_name(name: str, kind: ValueKind, holders: tuple[str, ...], person: Evidence) -> Finding | None:
    """`holders` are the names of the field and types that hold it, and `person` is whether they are people."""
    phrase = english(name)
    if phrase[:2] in (("age", "at"), ("age", "in")):
        phrase = ("age",)
    if not phrase:
        return None
    if field_class := _by_holder_alone(name, kind, holders):
        return Finding(field_class)
    if _suggests_a_person(name, kind, holders):
        person = max(person, Evidence.WEAK)
    found = _with_holder(phrase, holders, person) or _read(phrase, person)
    if (found is None or found.field_class is FieldClass.PROSE) and kind not in _POSSIBLE:
        found = _mentioned(phrase, person) or found
    if found is None or found.field_class not in _POSSIBLE.get(kind, FieldClass):
        return None
    return _as_kind(found, name, kind)


def is_describing(phrase: Words) -> bool:
    """As `hasEmail`, `tokenCount` and `passwordChangedAt` are."""
    return bool(phrase) and (phrase[0] in vocabulary.FLAG_BEGINNINGS or phrase[-1] in vocabulary.DESCRIBING_ENDINGS)


def _by_holder_alone(name: str, kind: ValueKind, holders: tuple[str, ...]) -> FieldClass | None:
    phrase = english(name)
    held_by = {word for holder in holders for word in english(holder)[-1:]}
    if phrase == ("phone",) and ("country",) in map(english, holders):
        return FieldClass.PHONE  # Most often the dialling code.
    if phrase == ("parent",) and kind in (ValueKind.INTEGER, ValueKind.TEXT):
        return FieldClass.ID
    if phrase[-1] == "ref" and kind is ValueKind.TEXT and vocabulary.THINGS.intersection(phrase[-2:-1]):
        return FieldClass.ID
    if phrase == ("name",) and held_by & vocabulary.HOSTS:
        return FieldClass.HOST
    is_party = name.lower() in vocabulary.PARTIES and kind not in _POSSIBLE
    return FieldClass.PERSON_NAME if is_party and held_by & vocabulary.MESSAGES else None


def _suggests_a_person(name: str, kind: ValueKind, holders: tuple[str, ...]) -> bool:
    """`fullName` does, and so does `nom`, whose holder is likely to be a word that is not known."""
    is_telling = english(name) in (("full", "name"), ("fullname",)) or english(name) == ("name",) != words(name)
    return is_telling and kind not in _POSSIBLE and not any(map(names_a_thing, holders))


def _as_kind(found: Finding, name: str, kind: ValueKind) -> Finding | None:
    if found.field_class in _ANY_KIND or found.field_class is FieldClass.ID:
        return found
    if kind is ValueKind.ENUM:
        return found if found.evidence is Evidence.SOLID and english(name)[-1].endswith("name") else None
    if found.field_class is FieldClass.ADDRESS and kind is ValueKind.FLOAT:
        return found  # `coordinates`
    if kind in _POSSIBLE and (is_plural(name) or is_describing(english(name))):
        return None  # `followers` and `maxToken` are counts.
    if found.field_class is FieldClass.PERSON_NAME and kind in (ValueKind.INTEGER, ValueKind.FLOAT, ValueKind.ID):
        return Finding(FieldClass.ID, Evidence.WEAK if kind is ValueKind.FLOAT else found.evidence)
    return Finding(found.field_class) if english(name)[0] in ("is", "has") else found


def _with_holder(phrase: Words, holders: tuple[str, ...], person: Evidence) -> Finding | None:
    if len(phrase) > 1 or phrase[0] not in vocabulary.GENERIC:
        return None
    for holder in map(english, holders):
        if holder[-1:] == ("name",) and (found := _term((*phrase, "name"), person)):
            return found
        found = _read(holder + phrase, person) or (_term(holder, person) if phrase[0] in ("number", "no") else None)
        if found and found.field_class.is_sensitive and found.field_class is not FieldClass.PERSON_NAME:
            return found
    return None


def _read(phrase: Words, person: Evidence) -> Finding | None:
    bare = without_endings(phrase, vocabulary.NEUTRAL_ENDINGS)
    found = _term(bare, person) or _person(bare, person)
    return found or _term(phrase, person)


def _term(phrase: Words, person: Evidence) -> Finding | None:
    """The longest known term that the phrase ends in."""
    for size in range(min(_LONGEST_PHRASE, len(phrase)), 0, -1):
        if term := vocabulary.TERMS.get("".join(phrase[-size:])):
            whose = max(person, role(phrase[:-size]))
            evidence = Evidence.SOLID if phrase == ("token",) else max(term.anywhere, min(term.on_person, whose))
            if evidence:
                return Finding(term.field_class, evidence)
    return None


def _person(phrase: Words, person: Evidence) -> Finding | None:
    if phrase[-1] in ("number", "no", "code", "key", "ref") and (whose := role(phrase[:-1])):
        return Finding(FieldClass.ACCOUNT, whose if phrase[-1] in ("number", "no") else Evidence.WEAK)
    evidence = _whose_name(phrase, person) or role(phrase)
    return Finding(FieldClass.PERSON_NAME, evidence) if evidence else None


def _whose_name(phrase: Words, person: Evidence) -> Evidence:
    if phrase[-1].removesuffix("name") in vocabulary.NAME_QUALIFIERS and phrase[-1].endswith("name"):
        phrase = (*phrase[:-1], "name")
    if phrase[-1] != "name":
        # `name_en` and `nameKana`
        return min(person, Evidence(phrase[0] == "name" and not is_describing(phrase)))
    whose = tuple(word for word in phrase[:-1] if word not in vocabulary.NAME_QUALIFIERS)
    if not whose:
        return max(person, Evidence(not vocabulary.DELIVERY.isdisjoint(phrase)))
    return role(whose) or min(person, Evidence(whose[-1] not in vocabulary.THINGS))


def _mentioned(phrase: Words, person: Evidence) -> Finding | None:
    if is_describing(phrase):
        return None
    for end in range(len(phrase) - 1, 0, -1):
        found = _term(phrase[:end], person)
        if found and found.field_class.is_sensitive and found.field_class not in _ONLY_LAST:
            return Finding(found.field_class)
    return None
