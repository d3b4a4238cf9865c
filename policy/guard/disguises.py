"""Characters that can hide an identifier: invisible ones, and look-alikes of ASCII."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from policy.guard.detector import Hit


def _between(*bounds: tuple[int, int]) -> list[int]:
    return [point for first, last in bounds for point in range(first, last + 1)]


_ZERO_WIDTH = _between(
    (0xAD, 0xAD), (0x34F, 0x34F), (0x200B, 0x200F), (0x202A, 0x202E), (0x2060, 0x2069), (0xFEFF, 0xFEFF)
)
# Control characters and lone surrogates.
_BREAKS = _between((0, 8), (0x0E, 0x1F), (0x7F, 0x7F), (0xD800, 0xDFFF))
_LOOK_ALIKES = {
    **dict.fromkeys(_between((0xA0, 0xA0), (0x2000, 0x200A), (0x202F, 0x202F), (0x3000, 0x3000)), " "),
    **dict.fromkeys(_between((0x2010, 0x2013), (0x2212, 0x2212)), "-"),
    **{point: chr(point - 0xFEE0) for point in _between((0xFF0B, 0xFF0B), (0xFF0D, 0xFF19), (0xFF20, 0xFF5A))},
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0, 0x966) for digit in range(10)},
}
_FOLDED = _LOOK_ALIKES | dict.fromkeys(_ZERO_WIDTH + _BREAKS, " ")


def _any_of(points: list[int]) -> re.Pattern[str]:
    runs = (list(run) for _, run in groupby(enumerate(sorted(points)), key=lambda pair: pair[1] - pair[0]))
    return re.compile("[" + "".join(rf"\u{run[0][1]:04x}-\u{run[-1][1]:04x}" for run in runs) + "]")


_ANY_DISGUISE, _ANY_ZERO_WIDTH, _ANY_INVISIBLE = map(_any_of, (list(_FOLDED), _ZERO_WIDTH, _ZERO_WIDTH + _BREAKS))


def cue(except_for: str) -> str:
    """An RE2 pattern for the UTF-8 bytes of any disguise."""
    encoded = (chr(point).encode("utf-8", "surrogatepass") for point in sorted(_FOLDED) if point != ord(except_for))
    return "|".join(
        f"{_escaped(lead)}[{_escaped(bytes(sign[-1] for sign in signs))}]"
        for lead, signs in groupby(encoded, key=lambda sign: sign[:-1])
    )


def without_typography(text: str) -> str:
    """Folds the look-alikes that ordinary typeset text is full of, which every view folds too."""
    for sign in "\u00a0\u202f\u2013":
        text = text.replace(sign, _FOLDED[ord(sign)])
    return text


def _escaped(data: bytes) -> str:
    return "".join(rf"\x{byte:02x}" for byte in data)


class View(Struct, frozen=True):
    """A text as the detectors read it."""

    text: str
    gaps: tuple[int, ...] = ()
    """For each character that was taken out, the position here that follows it."""

    def in_original(self, hit: Hit) -> Hit:
        start, last = (at + bisect_right(self.gaps, at) for at in (hit.start, hit.end - 1))
        return Hit(start, last + 1, hit.kind)


def views(text: str) -> Iterator[View]:
    """An invisible character may stand between two words or inside one, so the text is read both ways."""
    folded = _folded(text)
    yield View(folded)
    if _ANY_ZERO_WIDTH.search(text):
        yield _without(_ANY_ZERO_WIDTH, text)


def unbroken(text: str) -> View | None:
    """The text without its control characters and lone surrogates, if it has an invisible character."""
    return _without(_ANY_INVISIBLE, text) if _ANY_INVISIBLE.search(text) else None


def _folded(text: str) -> str:
    return _ANY_DISGUISE.sub(lambda match: _FOLDED[ord(match[0])], text)


def _without(pattern: re.Pattern[str], text: str) -> View:
    gaps = tuple(match.start() - earlier for earlier, match in enumerate(pattern.finditer(text)))
    return View(_folded(pattern.sub("", text)), gaps)
