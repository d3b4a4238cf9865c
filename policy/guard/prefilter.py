"""Uses the detectors' cues to rule out nearly all text in one RE2 pass."""

from collections.abc import Sequence
from functools import cached_property

import re2

from policy.canonical import each_text_bytes, text_bytes
from policy.guard import disguises
from policy.guard.detector import Finder

# No cue's repeat crosses this character, so a search never reads far past the text that it stops in.
_SEPARATOR = "\x1e"
_SEPARATOR_BYTE = _SEPARATOR.encode()
_INERT = "\0"
"""What a separator of the text's own becomes."""
_DISGUISE = disguises.cue(except_for=_SEPARATOR)
# Finding a suspect costs as much as `cued`, so in a column of little else the search only adds to the cost.
_ENOUGH_SUSPECTS, _DENSE = 32, 0.7


class Prefilter:
    def __init__(self, detectors: Sequence[Finder]) -> None:
        self._cues = [*(detector.cue for detector in detectors), _DISGUISE]
        self.detectors = detectors
        # Anchored, RE2 finds where a cue ends without a second automaton to find where it starts.
        self._any = re2.compile(f"(?s:.*?)(?:{'|'.join(self._cues)})".encode(), _options())

    @cached_property
    def _each(self) -> re2.Set:
        each = re2.Set.SearchSet(_options())
        # A set that runs out of memory reports no match. The last pattern always matches, which tells the two apart.
        for cue in (*self._cues, _SEPARATOR):
            each.Add(cue.encode())
        each.Compile()
        return each

    def cued(self, texts: Sequence[str]) -> tuple[list[list[int]], list[int]]:
        """For each detector, the positions of the texts in which it may have a hit.

        Also those of the texts of which that cannot be told, as when they hold a disguise.
        """
        positions: list[list[int]] = [[] for _ in range(len(self.detectors) + 2)]
        untold = (len(self.detectors),)
        framed = [f"{_SEPARATOR}{text}{_SEPARATOR}" for text in _inert(texts)]
        for at, matched in enumerate(list(map(self._each.Match, each_text_bytes(framed)))):
            for cue in matched or untold:
                positions[cue].append(at)
        return positions[:-2], positions[-2]

    def suspects(self, texts: Sequence[str]) -> list[int]:
        """The positions of the texts that hold a cue or a disguise. Once most do, the rest are taken unread."""
        data = text_bytes(disguises.without_typography(_SEPARATOR.join(["", *_inert(texts), ""])))
        found: list[int] = []
        position, offset = -1, 0
        while match := self._any.match(data, offset):
            inside = match.end() - 1
            position += _separators_in(data[offset:inside])
            found.append(position)
            if len(found) >= _ENOUGH_SUSPECTS and len(found) > _DENSE * position:
                return [*found, *range(position + 1, len(texts))]
            offset = data.find(_SEPARATOR_BYTE, inside)
        return found


def _options() -> re2.Options:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.never_capture = True
    options.log_errors = False
    options.max_mem = 32 << 20
    return options


def _separators_in(data: bytes) -> int:
    """`replace` finds them with memchr, where `count` looks at one byte at a time."""
    return len(data) - len(data.replace(_SEPARATOR_BYTE, b""))


def _inert(texts: Sequence[str]) -> Sequence[str]:
    return [text.replace(_SEPARATOR, _INERT) for text in texts] if _SEPARATOR in "".join(texts) else texts
