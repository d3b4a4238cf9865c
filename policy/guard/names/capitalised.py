"""Names that are written with capitals."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from policy.guard.detector import Hit, hit
from policy.guard.names import context, terms
from policy.guard.names.letters import CAPITALISED, LETTER, UPPER, WORD_END, WORD_REST
from policy.guard.names.lexicon import FREQUENT_GIVEN
from policy.guard.names.shapes import Candidates, candidates_of

_PLAIN_OPENER = "|".join(sorted(map(str.capitalize, FREQUENT_GIVEN)))
# Nearly every text begins with a capital, so the first word counts only if it is frequent, odd or followed by a verb.
CUE = (
    r"[^0-9A-Za-z\x1e][A-Z]|\xc3[\x80-\x9e]|[\xc4-\xd5\xe1]"
    rf"|\x1e(?:(?:{_PLAIN_OPENER})[^a-z]|[A-Z][A-Za-z-]*(?:['\x80-\xff]|[a-z][A-Z]|[A-Z][a-z]|{context.CUE}))"
)

_MOST_WORDS = 12
_RUNS_AT_ONCE = 2000
_JOINS = (" and ", " & ", " or ")


@cache
def _runs(is_ascii: bool) -> re.Pattern[str]:
    particles = "|".join(sorted(terms.PARTICLES))
    dot = rf"(?:(?<!{LETTER}{{2}})|(?<=\b[SMF]t))\. ?"
    gap = rf"(?: {{1,2}}(?:(?:{particles}) ){{0,2}}(?:[ae]l-|d['\u2019])?|{dot})"
    # With the capital first, `re` skips to the next one at the speed of a plain search.
    first = rf"{UPPER}(?<!(?:{LETTER}|[0-9_]).){WORD_REST}{WORD_END}"
    pattern = rf"{first}(?:{gap}{CAPITALISED}){{0,{_MOST_WORDS}}}"
    return re.compile(pattern.replace(UPPER, "[A-Z]").replace(LETTER, "[A-Za-z]") if is_ascii else pattern)


def find_each(texts: Iterable[str]) -> Iterator[list[Hit]]:
    """One step at a time for many texts, which keeps that step's code and tables in the processor's cache."""
    waiting: list[list[re.Match[str]]] = []
    count = 0
    for text in texts:
        waiting.append(runs := list(_runs(text.isascii()).finditer(text)))
        if (count := count + len(runs)) >= _RUNS_AT_ONCE:
            yield from _names_in_each(waiting)
            waiting, count = [], 0
    yield from _names_in_each(waiting)


def _names_in_each(of_texts: list[list[re.Match[str]]]) -> list[list[Hit]]:
    found = candidates_of({run[0] for runs in of_texts for run in runs})
    return [_names(runs[0].string, runs, found) if runs else [] for runs in of_texts]


def _names(text: str, runs: list[re.Match[str]], candidates: dict[str, Candidates]) -> list[Hit]:
    sure: list[Hit] = []
    doubtful: list[tuple[int, int]] = []
    for run in runs:
        for first, last, needs in candidates[run[0]]:
            start, end = run.start() + first, run.start() + last
            if context.suffices(text, start, end, needs):
                sure.append(hit((start, end, "name")))
            else:
                doubtful.append((start, end))
    return [*sure, *_vouched_for(text, sure, doubtful)] if sure and doubtful else sure


def _vouched_for(text: str, sure: list[Hit], doubtful: list[tuple[int, int]]) -> Iterator[Hit]:
    """Those that repeat a part of a name, or that `and` joins to one."""
    words = {word for start, end, _ in sure for word in text[start:end].split()}
    joins = [join for join in _JOINS if join in text]
    starts = {end + len(join) for join in joins for _, end, _ in sure if text.startswith(join, end)}
    ends = {start - len(join) for join in joins for start, _, _ in sure if text.endswith(join, 0, start)}
    return (
        Hit(start, end, "name") for start, end in doubtful if start in starts or end in ends or text[start:end] in words
    )
