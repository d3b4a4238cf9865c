"""Uses the detectors' cues to rule out nearly all text in one RE2 pass."""

from collections.abc import Sequence

import re2

from policy.canonical import text_bytes
from policy.guard import disguises
from policy.guard.detector import Finder

# No cue's repeat crosses this character, so a search never reads far past the text that it stops in.
_SEPARATOR = "\x1e"
_SEPARATOR_BYTE = _SEPARATOR.encode()
# Finding a suspect costs as much as `detectors_for`, so in a column of little else the search only adds to the cost.
_ENOUGH_SUSPECTS, _DENSE = 32, 0.7


class Prefilter:
    def __init__(self, detectors: Sequence[Finder]) -> None:
        options = re2.Options()
        options.encoding = re2.Options.Encoding.LATIN1
        options.never_capture = True
        options.log_errors = False
        options.max_mem = 32 << 20
        cues = [*(detector.cue for detector in detectors), disguises.cue(except_for=_SEPARATOR)]
        self.detectors = detectors
        # Anchored, RE2 finds where a cue ends without a second automaton to find where it starts.
        self._any = re2.compile(f"(?s:.*?)(?:{'|'.join(cues)})".encode(), options)
        self._each = re2.Set.SearchSet(options)
        # A set that runs out of memory reports no match. The last pattern always matches, which tells the two apart.
        for cue in (*cues, _SEPARATOR):
            self._each.Add(cue.encode())
        self._each.Compile()

    def detectors_for(self, text: str) -> list[Finder] | None:
        """Those that may have a hit in the text. None if that cannot be told, as when it holds a disguise."""
        matched = self._each.Match(text_bytes(f"{_SEPARATOR}{_inert(text)}{_SEPARATOR}"))
        if not matched or len(self.detectors) in matched:
            return None
        matched.sort()
        return list(map(self.detectors.__getitem__, matched[:-1]))

    def suspects(self, texts: Sequence[str]) -> list[int]:
        """The positions of the texts that hold a cue or a disguise. Once most do, the rest are taken unread."""
        data = _framed(texts)
        if data.count(_SEPARATOR_BYTE) > len(texts) + 1:
            data = _framed(list(map(_inert, texts)))
        found: list[int] = []
        position, offset = -1, 0
        while match := self._any.match(data, offset):
            inside = match.end() - 1
            position += data.count(_SEPARATOR_BYTE, offset, inside)
            found.append(position)
            if len(found) >= _ENOUGH_SUSPECTS and len(found) > _DENSE * position:
                return [*found, *range(position + 1, len(texts))]
            offset = data.find(_SEPARATOR_BYTE, inside)
        return found


def _inert(text: str) -> str:
    """A separator of the text's own becomes another control character."""
    return text.replace(_SEPARATOR, "\0")


def _framed(texts: Sequence[str]) -> bytes:
    return text_bytes(disguises.without_typography(_SEPARATOR.join(["", *texts, ""])))
