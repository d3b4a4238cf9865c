"""Says what a word can be. The lists are loaded for the first word that is asked about."""

import re
from bisect import bisect_right
from enum import StrEnum
from functools import cache, lru_cache

from policy.guard.lists import common
from policy.guard.names import terms
from policy.guard.names.letters import folded

_INNER_CAPITAL = re.compile(r"(?!Ma?c|D[aeiu]|L[ae]|Van|Fitz|Al|El).*?[a-z][A-Z]")
_SEARCHES_WORTH_A_SET = 10_000
_OTHER_USE = terms.PROPER | terms.CALENDAR
_NEVER = terms.GRAMMAR | terms.HEADS
_COMMON_GIVEN = terms.RATHER_NAMES.union(common.GIVEN.split())
FREQUENT_GIVEN = frozenset(filter(str.isascii, _COMMON_GIVEN)) - _OTHER_USE - _NEVER
"""Looking up every word of every text would double the cost of a scan. These few fit into the prefilter."""


class Sort(StrEnum):
    """One letter each, so that a pattern can describe a sequence of words. In lower case, it has another use too."""

    COMMON_GIVEN = "F"
    GIVEN = "G"
    COMMON_SURNAME = "L"
    SURNAME = "S"
    UNKNOWN = "U"
    INITIAL = "I"
    WORD_OR_COMMON_GIVEN = "f"
    WORD_OR_GIVEN = "g"
    WORD_OR_COMMON_SURNAME = "l"
    WORD_OR_SURNAME = "s"
    PARTICLE = "p"
    WORD = "w"


_AS_WORD = {sort: Sort(sort.lower()) for sort in Sort if sort in "FGLS"} | {Sort.UNKNOWN: Sort.WORD}


class WordList:
    """Sorted lines of words. They are searched in place until that has cost as much as making a set of them."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._lines = [f" {line} " for line in text.splitlines()]
        self._searches = 0
        self._words: frozenset[str] = frozenset()

    def __contains__(self, word: str) -> bool:
        if self._words:
            return word in self._words
        self._searches += 1
        if self._searches == _SEARCHES_WORTH_A_SET:
            self._words = frozenset(self._text.split())
        return f" {word} " in self._lines[bisect_right(self._lines, f" {word}!") - 1]


class Lexicon:
    def __init__(self) -> None:
        from policy.guard.lists import ordinary, people, places

        self.words, self.places = WordList(ordinary.WORDS), WordList(places.PLACES)
        self.given, self.surnames = WordList(people.GIVEN), WordList(people.SURNAMES)
        self._common_surnames = frozenset(common.SURNAMES.split())

    def sort(self, key: str) -> Sort:
        if key in _NEVER:
            return Sort.WORD
        if key in terms.RATHER_NAMES:
            return Sort.COMMON_GIVEN
        if key in terms.GREAT_SURNAMES:
            return Sort.COMMON_SURNAME
        as_name = self._as_name(key)
        if key in _OTHER_USE or key in self.words:
            return _AS_WORD[as_name]
        return Sort.SURNAME if as_name is Sort.UNKNOWN and key[3:].endswith(terms.SURNAME_ENDINGS) else as_name

    def _as_name(self, key: str) -> Sort:
        if key in _COMMON_GIVEN:
            return Sort.COMMON_GIVEN
        if key in self._common_surnames:
            return Sort.COMMON_SURNAME
        return Sort.GIVEN if key in self.given else Sort.SURNAME if key in self.surnames else Sort.UNKNOWN


lexicon = cache(Lexicon)


@lru_cache(maxsize=65_536)
def sort_of(word: str) -> Sort:
    key = folded(word)
    if len(key) == 1:
        return Sort.INITIAL
    if key in terms.PARTICLES:
        return Sort.PARTICLE
    if "-" in key:
        return _of_parts([sort_of(part) for part in word.split("-")])
    sort = lexicon().sort(key)
    if word.istitle():
        return sort
    is_coined = _INNER_CAPITAL.match(word) or (word.isupper() and len(key) < 5 and sort in "US")
    return Sort.WORD if is_coined else sort


def _of_parts(sorts: list[Sort]) -> Sort:
    """As in Jean-Luc and Smith-Jones, unlike Follow-up and X-Ray."""
    if Sort.WORD in sorts or Sort.INITIAL in sorts or "".join(sorts).islower():
        return Sort.WORD
    if sorts[0] in "FG":
        return sorts[0]
    return Sort.UNKNOWN if set(sorts) <= set("Ugs") else Sort.SURNAME
