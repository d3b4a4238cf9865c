"""Says what a word can be. The lists are loaded for the first word that is asked about."""

import re
from bisect import bisect_right
from collections.abc import Callable, Container
from enum import StrEnum
from functools import cache, lru_cache

from policy.guard.lists import common
from policy.guard.names import terms
from policy.guard.names.letters import folded

_INNER_CAPITAL = re.compile(r"(?!Ma?c|D[aeiu]|L[ae]|Van|Fitz|Al|El).*?[a-z][A-Z]")
_WORDS_WORTH_SETS = 10_000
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


_GIVEN, _SURNAME, _UNKNOWN = Sort.GIVEN, Sort.SURNAME, Sort.UNKNOWN
_ENDINGS = {
    last: tuple(ending for ending in terms.SURNAME_ENDINGS if ending.endswith(last))
    for last in {ending[-2:] for ending in terms.SURNAME_ENDINGS}
}
"""By their last two letters."""
_AS_WORD = {sort: Sort(sort.lower()) for sort in Sort if sort in "FGLS"} | {Sort.UNKNOWN: Sort.WORD}


class WordList:
    """Sorted lines of words. Searching them in place spares a process the time and memory of a set."""

    def __init__(self, text: str) -> None:
        self._lines = text.splitlines()

    def __contains__(self, word: object) -> bool:
        return f" {word} " in f" {self._lines[bisect_right(self._lines, f'{word}!') - 1]} "


class Lexicon:
    def __init__(self) -> None:
        self._load(WordList)
        self._sorted = 0
        self._settled = {
            **dict.fromkeys(terms.GREAT_SURNAMES, Sort.COMMON_SURNAME),
            **dict.fromkeys(terms.RATHER_NAMES, Sort.COMMON_GIVEN),
            **dict.fromkeys(_NEVER, Sort.WORD),
            **dict.fromkeys(terms.PARTICLES, Sort.PARTICLE),
        }
        self._common = {
            **dict.fromkeys(common.SURNAMES.split(), Sort.COMMON_SURNAME),
            **dict.fromkeys(_COMMON_GIVEN, Sort.COMMON_GIVEN),
        }

    def _load(self, hold: Callable[[str], Container[str]]) -> None:
        from policy.guard.lists import ordinary, people, places

        self.words, self.places = hold(ordinary.WORDS), hold(places.PLACES)
        self.given, self.surnames = hold(people.GIVEN), hold(people.SURNAMES)

    def sort(self, key: str) -> Sort:
        if settled := self._settled.get(key):
            return settled
        self._sorted += 1
        if self._sorted == _WORDS_WORTH_SETS:
            self._load(lambda text: frozenset(text.split()))
        as_name = self._common.get(key) or (
            _GIVEN if key in self.given else _SURNAME if key in self.surnames else _UNKNOWN
        )
        if key in _OTHER_USE or key in self.words:
            return _AS_WORD[as_name]
        return _SURNAME if as_name is _UNKNOWN and key.endswith(_ENDINGS.get(key[-2:], ()), 3) else as_name


lexicon = cache(Lexicon)


@lru_cache(maxsize=65_536)
def sort_of(word: str) -> Sort:
    key = folded(word)
    if len(key) == 1:
        return Sort.INITIAL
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
