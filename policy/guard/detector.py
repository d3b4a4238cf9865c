"""One kind of identifier in one spelling, and how to find it."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

START = r"(?<![0-9A-Za-z])"
END = r"(?![0-9A-Za-z])"
# Digits that continue a decimal, a version or a part number are no number of their own.
NUMBER_START = rf"{START}(?<![0-9]\.)(?<![0-9A-Z]-)(?<![0-9a-f]{{4}}-)"
NUMBER_END = rf"{END}(?![-.][0-9])(?!-[A-Z]{{2}}|-[0-9a-f]{{4}})"
# In a cue: the byte before a word. Every text is searched with a separator on both sides.
EDGE = "[^0-9A-Za-z]"
NUMBER_EDGE = r"(?:[^0-9A-Za-z.-]|[^0-9]\.|[^0-9A-Z]-)"
# A number after one of these belongs to it, and not to a label further back.
_OTHER_LABEL = r"(?i:order|invoice|ticket|case|batch|serial|sku|ref|reference)(?i: no\.?| number| id)?[ :#]{1,3}\d"

_BEHIND = re.compile(r"\(\?<!\[(\^?)((?:\\.|[^]\\])+)\]\)")
_compile = cache(partial(re.compile, flags=re.ASCII))


class Hit(NamedTuple):
    start: int
    end: int
    kind: str


hit: Callable[[tuple[int, int, str]], Hit] = partial(tuple.__new__, Hit)
"""Makes one in a third of the time that its constructor takes."""


@dataclass(frozen=True, eq=False)
class Detector:
    kind: str
    pattern: str
    """For `re`, in ASCII mode. To stay linear, each repeat is bounded or is entered only at the start of its run.

    If it has a group `hit`, only that is replaced. If it opens with a look behind at one class of characters, that
    must hold for all of its alternatives, and allow a space.
    """
    cue: str
    """For RE2, over UTF-8 bytes. It matches somewhere in every text that `pattern` has a hit in."""
    check: Callable[[str], bool] | None = None
    """Only for a pattern of bounded length."""
    trims: bool = False
    """A match that fails the check is tried without its last words, which may not belong to it."""
    sign: str | None = None
    """If every hit holds this and no space, only the words that hold it are searched."""
    rest: str | None = None
    """A pattern for what belongs to a hit if it follows. Detectors that share one compile it once."""

    @cached_property
    def _compiled(self) -> tuple[re.Pattern[str], int, str]:
        """The pattern, the group to replace, and what is put before the text.

        `re` tries a pattern that opens by looking behind at every position. One that opens by taking that character
        is tried only where such a character is.
        """
        behind = None if self.sign else _BEHIND.match(self.pattern)
        edge = f"[{'' if behind[1] else '^'}{behind[2]}]" if behind else ""
        compiled = _compile(f"{edge}({self.pattern[behind.end() if behind else 0 :]})")
        return compiled, compiled.groupindex.get("hit", 1), " " if edge else ""

    def find_each(self, texts: Iterable[str]) -> Iterator[list[Hit]]:
        compiled, group, margin = self._compiled
        search, shift, sign, check, kind = compiled.search, len(margin), self.sign, self.check, self.kind
        for text in texts:
            found, framed = [], margin + text
            for position, end in _words_with(sign, text) if sign else ((0, len(framed)),):
                while match := search(framed, position, end):
                    start, stop = match.span(group)
                    if check and not check(match[group]):
                        stop = start + self._trimmed(check, match[group])
                    if stop == start:
                        position = match.start() + 1
                        continue
                    if self.rest and (more := _compile(self.rest).match(framed, stop)):
                        stop = more.end()
                    found.append(hit((start - shift, position := stop - shift, kind)))
            yield found

    def _trimmed(self, check: Callable[[str], bool], found: str) -> int:
        """How much passes of a match that failed the check."""
        while self.trims and (found := found.rpartition(" ")[0]):
            if check(found):
                return len(found)
        return 0


@dataclass(frozen=True, eq=False)
class Reader:
    """A detector that takes more than a pattern."""

    kind: str
    find_each: Callable[[Iterable[str]], Iterable[Iterable[Hit]]]
    cue: str


Finder = Detector | Reader


def _words_with(sign: str, text: str) -> Iterator[tuple[int, int]]:
    end = 0
    while (at := text.find(sign, end)) >= 0:
        start, end = text.rfind(" ", 0, at) + 1, text.find(" ", at)
        end = len(text) if end < 0 else end
        if end > at + 1:  # A full stop after a word is no part of a hit.
            yield start, end


def word(kind: str, body: str, check: Callable[[str], bool] | None = None) -> Detector:
    """`body` is in the syntax that both engines share, so it is its own cue."""
    return Detector(kind, f"{START}(?:{body}){END}", f"{EDGE}(?:{body}){EDGE}", check)


def number(kind: str, body: str, check: Callable[[str], bool] | None = None) -> Detector:
    return Detector(kind, f"{NUMBER_START}(?:{body}){NUMBER_END}", f"{NUMBER_EDGE}(?:{body}){EDGE}", check)


def labelled(kind: str, labels: str, body: str, check: Callable[[str], bool] | None = None) -> Detector:
    """A number that shows what it is only by a word shortly before it."""
    gap = rf"(?![A-Za-z])(?:-|(?:(?!{START}{_OTHER_LABEL})[^0-9]){{0,40}}?{START}(?<![A-Z]-))"
    pattern = rf"{START}(?i:{labels}){gap}(?P<hit>{body}){NUMBER_END}"
    return Detector(kind, pattern, rf"{EDGE}(?i:{labels})(?:[^0-9A-Za-z\x1e][^0-9\x1e]*)?(?:{body})", check)


def digits(text: str) -> str:
    return text if text.isdigit() else "".join(filter(str.isdigit, text))
