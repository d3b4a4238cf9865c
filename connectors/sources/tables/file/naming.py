"""Gives a column one name, however its header was typed, and says what the name suggests of its values."""

import re
from collections.abc import Iterable

from policy.guard.words import words

_WORD = re.compile(r"[^\W_]+")
_PHRASE = re.compile(r"\w+(?: \w+)+")
_CODES = frozenset(
    "id code key no nr number ref reference sku isbn ean gtin serial zip postcode plz phone tel mobile fax ip "  # noqa: SIM905
    "account wbs hash".split()
)
_VERSIONS = frozenset({"version", "release", "revision", "firmware"})
_DAYS = frozenset({"date", "datum", "dob", "birthday", "created", "updated", "modified", "deadline", "at", "on"})


class Names:
    """The policy's spelling of a name wins over the file's."""

    def __init__(self, mentioned: Iterable[str]) -> None:
        self._exact = list(mentioned)
        self._folded = {folded(name): name for name in reversed(self._exact)}

    def spelled(self, name: str) -> str:
        return name if name in self._exact else self._folded.get(folded(name), name)

    def is_mentioned(self, name: str) -> bool:
        return name in self._exact

    def has_members_of(self, name: str) -> bool:
        start = f"{folded(name)}."
        return any(each.startswith(start) for each in self._folded)

    def of_header(self, name: str) -> str:
        if name in self._exact:
            return name
        lowered = _WORD.sub(_lowered, name)
        return self.spelled(lowered.replace(" ", "_") if _PHRASE.fullmatch(lowered) else lowered)


def folded(name: str) -> str:
    return "".join(name.casefold().split()).replace("_", "").replace("-", "") or name


def _lowered(found: re.Match[str]) -> str:
    """The humps of `ownerEmail` stay, since the guard finds a name's words by them."""
    word = found[0]
    if word.isupper() or word.istitle() or word[1:].islower():
        return word.lower()
    return word[0].lower() + word[1:] if word[1:2].islower() else word


def is_code(name: str) -> bool:
    return name in ("~from", "~to") or not _CODES.isdisjoint(words(name)[-1:])


def is_version(name: str) -> bool:
    return not _VERSIONS.isdisjoint(words(name)[-1:])


def is_day(name: str) -> bool:
    return not _DAYS.isdisjoint(words(name)[-1:])
