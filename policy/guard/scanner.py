"""Finds structured identifiers in text and replaces each by a typed marker."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from policy.guard import credentials, disguises, locations, numbers, phones
from policy.guard.detector import Detector, Hit

if TYPE_CHECKING:
    from policy.guard.prefilter import Prefilter

# Of two hits on the same characters, the earlier detector names the marker.
DETECTORS = (*credentials.DETECTORS, *locations.DETECTORS, *numbers.DETECTORS, *phones.DETECTORS)
KINDS = frozenset({"name", "address", *(detector.kind for detector in DETECTORS)})

Choice = Callable[[str], Sequence[Detector]]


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
def _prefilter() -> "Prefilter":
    from policy.guard.prefilter import Prefilter

    return Prefilter(DETECTORS)


def marker(kind: str) -> str:
    return f"[{kind}]"


def find(text: str, search: Search = EVERYTHING) -> list[Hit]:
    """The hits in order, with those that overlap made one."""
    detectors = _prefilter().detectors_for(text)
    if detectors is None:
        return find_with(lambda view: _wanted(_choose(view), search), text)
    return _merged([hit for detector in _wanted(detectors, search) for hit in detector.find(text)])


def find_with(choose: Choice, text: str) -> list[Hit]:
    """Reads the text in every way that a disguise calls for, with the detectors chosen for each reading."""
    hits = [hit for view in disguises.views(text) for hit in _hits(choose, view)]
    if view := disguises.unbroken(text):
        hits += _hidden(hits, _hits(choose, view))
    return _merged(hits)


def redact(text: str, hits: Sequence[Hit]) -> str:
    pieces: list[str] = []
    position = 0
    for start, end, kind in hits:
        pieces += text[position:start], marker(kind)
        position = end
    return "".join([*pieces, text[position:]])


def scan(text: str, counts: Counter[str], search: Search = EVERYTHING) -> str:
    hits = find(text, search)
    for hit in hits:
        counts[hit.kind] += 1
    return redact(text, hits) if hits else text


def scan_column(texts: list[str], counts: Counter[str], search: Search = EVERYTHING) -> list[str]:
    """`scan` of each text. The same list if none has a hit."""
    cleaned = texts
    seen: dict[str, list[Hit]] = {}
    for position in _prefilter().suspects(texts):
        text = texts[position]
        if text not in seen:
            seen[text] = find(text, search)
        if hits := seen[text]:
            cleaned = list(texts) if cleaned is texts else cleaned
            cleaned[position] = redact(text, hits)
            for hit in hits:
                counts[hit.kind] += 1
    return cleaned


def _choose(text: str) -> Sequence[Detector]:
    detectors = _prefilter().detectors_for(text)
    return DETECTORS if detectors is None else detectors


def _wanted(detectors: Sequence[Detector], search: Search) -> list[Detector]:
    return [detector for detector in detectors if detector.kind != search.without]


def _hits(choose: Choice, view: disguises.View) -> list[Hit]:
    hits = [hit for detector in choose(view.text) for hit in detector.find(view.text)]
    return list(map(view.in_original, hits)) if view.gaps else hits


def _hidden(plain: list[Hit], unbroken: list[Hit]) -> list[Hit]:
    """Hits that show only once the breaks are gone. One that merely grows across a break would swallow it."""
    known = set(plain)
    hidden = []
    for run in _overlapping([*plain, *unbroken]):
        kinds = {hit.kind for hit in run if hit in known}
        hidden += [hit for hit in run if hit.kind not in kinds]
    return hidden


def _merged(hits: list[Hit]) -> list[Hit]:
    if len(hits) < 2:
        return hits
    return [Hit(run[0].start, max(hit.end for hit in run), run[0].kind) for run in _overlapping(hits)]


def _overlapping(hits: Iterable[Hit]) -> Iterator[list[Hit]]:
    run: list[Hit] = []
    reach = 0
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if run and hit.start >= reach:
            yield run
            run = []
        run.append(hit)
        reach = max(reach, hit.end)
    if run:
        yield run
