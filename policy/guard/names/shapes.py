"""Which words of a capitalised run could be a name. The less they look like one, the more their context must say."""

import re
from functools import lru_cache
from typing import NamedTuple

from policy.guard.names import terms
from policy.guard.names.context import Support
from policy.guard.names.letters import folded
from policy.guard.names.lexicon import lexicon, sort_of

# These are patterns over the letters of `lexicon.Sort`.
_PHRASE = re.compile(r"I{0,3}[FGLSUfgl](?:[Ip]{0,3}[FGLSUfgls]){0,4}(?:(?<=[FG])[Ip](?!.))?")
_NEEDS = (
    (Support.AGAINST, r"F.*|G[Ip]*[FL].*|f[Ip]*[FGLSl].*|.+I[FGLS]|GI+.+"),
    (Support.NONE, r"[GL].*[GSLUlgs].*|[gSUl].*[FL].*|.+I.*U|I+[FGLS]|[SUg].*S.*|[SU].*G.*|f.*U|fI+[sg]"),
    (Support.THING, r"L"),
    (Support.SUBJECT, r"G.*|[Sl].*[GU].*|[gl].*[GS]"),
    (Support.PROSE, r"S|L.+|U.*U|I+l"),
    (Support.HINT, r"f.*|S.+|[gl].*U|I+U"),
    (Support.PERSON, r"[Ugl].*"),
)
_WORD = re.compile(r"[^ .]+")


class Candidate(NamedTuple):
    start: int
    end: int
    needs: Support


@lru_cache(maxsize=16_384)
def candidates(run: str) -> tuple[Candidate, ...]:
    spans = list(_WORD.finditer(run))
    found = []
    sorts = "".join([sort_of(span[0]) for span in spans])
    for phrase in _PHRASE.finditer(sorts, run.startswith(("A ", "I "))):
        start, end = spans[phrase.start()].start(), spans[phrase.end() - 1].end()
        if needs := _needs(phrase[0], _keys(run[:start]), run[start:end], _keys(run[end:])):
            found.append(Candidate(start, end, needs))
    return tuple(found)


def _needs(shape: str, before: list[str], phrase: str, after: list[str]) -> Support | None:
    needs, keys = _needed_by(shape), _keys(phrase)
    if needs is None or _is_thing(before, keys, after):
        return None
    is_alone, is_common = len(shape) == 1, "F" in shape or "L" in shape
    if phrase.isupper() and (is_alone or not is_common):
        return Support.PERSON if len(keys[0]) > 3 and shape[0].isupper() else None
    if _is_place(keys):
        needs = max(needs, Support.PERSON if not is_alone else Support.THING if is_common else Support.HINT)
    if is_common:
        return needs
    # In a title every word has a capital, and a short word is often an abbreviation.
    if is_alone and (after or len(before) > 1 or len(phrase) < 4):
        return Support.PERSON
    return max(needs, Support.PROSE if "G" in shape else Support.HINT) if before or after else needs


@lru_cache(maxsize=4096)
def _needed_by(shape: str) -> Support | None:
    shapes = (shape, shape.lstrip("I"))
    return next((needs for needs, pattern in _NEEDS if any(re.fullmatch(pattern, one) for one in shapes)), None)


def _is_thing(before: list[str], keys: list[str], after: list[str]) -> bool:
    return (
        not terms.PLACE_PREFIXES.isdisjoint(before[-1:])
        or not terms.HEADS.isdisjoint(after[:3])
        or keys[0] in (terms.PLACE_PREFIXES if keys[1:] else terms.CALENDAR)
        or (bool(before or after) and _is_place([*before, *keys, *after]))
    )


def _is_place(keys: list[str]) -> bool:
    return "_".join(keys).replace("-", "_") in lexicon().places


def _keys(words: str) -> list[str]:
    return folded(words).replace(".", " ").split()
