"""Finds identifiers, names and addresses in text and replaces each by a typed marker."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import compress
from operator import itemgetter
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from policy.guard import credentials, disguises, locations, numbers, phones
from policy.guard.addresses.detectors import DETECTORS as ADDRESSES
from policy.guard.detector import Finder, Hit, hit
from policy.guard.names.detectors import DETECTORS as NAMES

if TYPE_CHECKING:
    from policy.guard.prefilter import Prefilter

# Of two hits on the same characters, the earlier detector names the marker.
_STRUCTURED = (*credentials.DETECTORS, *locations.DETECTORS, *numbers.DETECTORS, *phones.DETECTORS)
DETECTORS = (*_STRUCTURED, *ADDRESSES, *NAMES)
KINDS = frozenset(detector.kind for detector in DETECTORS)

_start, _end, _kind = itemgetter(0), itemgetter(1), itemgetter(2)

Choice = Callable[[str], Sequence[Finder]]


class NameModel(Protocol):
    """Finds the names that the rules miss. It is hashable and can be pickled."""

    def find(self, texts: Sequence[str]) -> list[list[Hit]]:
        """The hits in each text."""


class Search(Struct, frozen=True):
    """What to look for."""

    names: bool = True
    """Personal names and street addresses."""
    without: str | None = None
    """The one of `KINDS` that is switched off."""
    model: NameModel | None = None


EVERYTHING = Search()


@cache
def _prefilter(names: bool) -> "Prefilter":
    from policy.guard.prefilter import Prefilter

    return Prefilter(DETECTORS if names else _STRUCTURED)


@cache
def marker(kind: str) -> str:
    return f"[{kind}]"


def find(text: str, search: Search = EVERYTHING) -> list[Hit]:
    """The hits in order, with those that overlap made one."""
    return find_each([text], search)[0]


def find_with(choose: Choice, text: str) -> list[Hit]:
    """Reads the text in every way that a disguise calls for, with the detectors chosen for each reading."""
    hits = [one for view in disguises.views(text) for one in _hits(choose, view)]
    if view := disguises.unbroken(text):
        hits += _hidden(hits, _hits(choose, view))
    return _merged(hits)


def redact(text: str, hits: Sequence[Hit]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end, kind in hits:
        pieces += text[position:start], marker(kind)
        position = end
    pieces.append(text[position:])
    return "".join(pieces)


def scan(text: str, counts: Counter[str], search: Search = EVERYTHING) -> str:
    hits = find(text, search)
    counts.update(map(_kind, hits))
    return redact(text, hits) if hits else text


def scan_column(texts: list[str], counts: Counter[str], search: Search = EVERYTHING) -> list[str]:
    """`scan` of each text. The same list if none has a hit."""
    positions = range(len(texts)) if search.model else _prefilter(search.names).suspects(texts)
    if not positions:
        return texts
    distinct = list({texts[position] for position in positions})
    found = {text: hits for text, hits in zip(distinct, find_each(distinct, search), strict=True) if hits}
    cleaned = list(texts) if found else texts
    replaced: list[Hit] = []
    for position in positions:
        if hits := found.get(texts[position]):
            cleaned[position] = redact(texts[position], hits)
            replaced += hits
    counts.update(map(_kind, replaced))
    return cleaned


def find_each(texts: list[str], search: Search) -> list[list[Hit]]:
    by_rules = _by_rules(texts, search)
    if not (search.model and search.names and search.without != "name"):
        return by_rules
    views = [(hits, view) for text, hits in zip(texts, by_rules, strict=True) for view in disguises.views(text)]
    for (hits, view), more in zip(views, search.model.find([view.text for _, view in views]), strict=True):
        hits += map(view.in_original, more)
    return list(map(_merged, by_rules))


def _by_rules(texts: list[str], search: Search) -> list[list[Hit]]:
    """One detector at a time, which keeps its pattern in the processor's cache."""
    found: list[list[Hit]] = [[] for _ in texts]
    prefilter = _prefilter(search.names)
    cued, untold = prefilter.cued(texts)
    if skipped := set(untold):
        cued = [[at for at in positions if at not in skipped] for positions in cued]
    for detector, positions in zip(prefilter.detectors, cued, strict=True):
        if positions and detector.kind != search.without:
            for at, hits in zip(positions, detector.find_each(map(texts.__getitem__, positions)), strict=True):
                found[at] += hits
    for at in untold:
        found[at] = find_with(partial(_choose, search), texts[at])
    return [_merged(hits) if len(hits) > 1 else hits for hits in found]


def _choose(search: Search, text: str) -> Sequence[Finder]:
    prefilter = _prefilter(search.names)
    cued, untold = prefilter.cued([text])
    detectors = prefilter.detectors if untold else compress(prefilter.detectors, cued)
    return [one for one in detectors if one.kind != search.without]


def _hits(choose: Choice, view: disguises.View) -> list[Hit]:
    hits = [one for detector in choose(view.text) for some in detector.find_each([view.text]) for one in some]
    return list(map(view.in_original, hits)) if view.gaps else hits


def _hidden(plain: list[Hit], unbroken: list[Hit]) -> list[Hit]:
    """Hits that show only once the breaks are gone. One that merely grows across a break would swallow it."""
    starts = list(map(_start, _merged([*plain, *unbroken])))
    known = {(bisect_right(starts, start), kind) for start, _, kind in plain}
    return [one for one in unbroken if (bisect_right(starts, one.start), one.kind) not in known]


def _merged(hits: list[Hit]) -> list[Hit]:
    """Of those that overlap, the longest of the first to start names the marker."""
    merged: list[Hit] = []
    reach = 0
    for one in sorted(sorted(hits, key=_end, reverse=True), key=_start):
        start, end, _ = one
        if start >= reach:
            merged.append(one)
            reach = end
        elif end > reach:
            merged[-1] = hit((merged[-1].start, reach := end, merged[-1].kind))
    return merged
