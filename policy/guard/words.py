"""Splits a name in any case style into singular, lower-case words."""

import re
from functools import lru_cache

from policy.guard.vocabulary import GLUED_BEGINNINGS, PEOPLE, TERMS

Words = tuple[str, ...]

# A key in a JSON value can be of any length, and what it means is at its end.
LONGEST_NAME = 128

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_IRREGULAR = {"people": "person", "cookies": "cookie", "movies": "movie", "diagnoses": "diagnosis", "uris": "uri"}
_UNCHANGED = ("ss", "us", "is", "has", "alias", "dns", "nhs", "gps", "requires")


@lru_cache(maxsize=4096)
def words(name: str) -> Words:
    """`dateOfBirth` reads as `birth date`, so that the word that matters always comes last."""
    found = [part for word in _WORD.findall(name[-LONGEST_NAME:]) for part in _unglued(_singular(word.lower()))]
    for preposition in ("of", "for"):
        if preposition in found[1:-1] and "".join(found) not in PEOPLE:
            at = found.index(preposition, 1)
            head = ["count"] if found[:at] in (["number"], ["no"]) else found[:at]
            return (*found[at + 1 :], *head)
    return tuple(found)


@lru_cache(maxsize=4096)
def is_plural(name: str) -> bool:
    last = "".join(_WORD.findall(name[-LONGEST_NAME:])[-1:]).lower()
    return _singular(last) != last


def without_endings(phrase: Words, endings: frozenset[str]) -> Words:
    while len(phrase) > 1 and phrase[-1] in endings:
        phrase = phrase[:-1]
    return phrase


def _singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("ies"):
        return f"{word[:-3]}y"
    if word.endswith(("sses", "aliases", "statuses")):
        return word[:-2]
    return word if word.endswith(_UNCHANGED) or len(word) < 3 else word.removesuffix("s")


def _unglued(word: str) -> Words:
    """Splits `customeremail`, but only into two known words: `voicemail` and `valid` stay whole."""
    if word not in TERMS:
        for at in range(2, len(word) - 1):
            if word[:at] in GLUED_BEGINNINGS and (word[at:] in TERMS or word[at:] == "name"):
                return word[:at], word[at:]
    return (word,)
