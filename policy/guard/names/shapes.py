"""Which words of a capitalised run could be a name. The less they look like one, the more their context must say."""

import re
from collections import deque
from collections.abc import Collection
from functools import lru_cache
from itertools import takewhile

from policy.guard.names import terms
from policy.guard.names.context import Support
from policy.guard.names.letters import folded
from policy.guard.names.lexicon import lexicon, sort_of

# These are patterns over the letters of `lexicon.Sort`.
_PHRASE = re.compile(r"I{0,3}[FGLSUfgl](?:[Ip]{0,3}[FGLSUfgls]){0,4}(?:(?<=[FG])[Ip](?!.))?")
_LISTED_PAIR = re.compile("G[GS]+|SG")
_NEEDS = (
    (Support.AGAINST, r"F.*|G[Ip]*[FL].*|f[Ip]*[FGLSl].*|.+I[FGLS]|GI+.+"),
    (Support.NONE, r"[GL].*[FGSLUlgs].*|[gSUl].*[FL].*|.+I.*U|I+[FGLS]|[SUg].*S.*|[SU].*G.*|f.*U|fI+[sg]"),
    (Support.THING, r"L"),
    (Support.SUBJECT, r"G.*|[Sl].*[GU].*|[gl].*[GS]"),
    (Support.PROSE, r"S|L.+|U.*U|I+l"),
    (Support.HINT, r"f.*|S.+|[gl].*U|I+U"),
    (Support.PERSON, r"[Ugl].*"),
)


# Reading a member from its enum is slow before Python 3.12.
_THING, _PROSE, _HINT, _PERSON = Support.THING, Support.PROSE, Support.HINT, Support.PERSON


Candidates = tuple[tuple[int, int, Support], ...]
"""The start and end of each, and what it needs."""


def candidates_of(runs: Collection[str]) -> dict[str, Candidates]:
    """Their words are looked up first, and remembered, since that is quicker in one go."""
    deque(map(sort_of, " ".join(runs).replace(".", " ").split()), maxlen=0)
    return dict(zip(runs, map(candidates, runs), strict=True))


@lru_cache(maxsize=16_384)
def candidates(run: str) -> Candidates:
    if run.isalpha():  # As most are.
        sort = sort_of(run)
        needs = _ALONE.get(sort)
        needs = needs and _adjusted(needs, sort, run, [], [folded(run)], [])
        return ((0, len(run), needs),) if needs else ()
    spaced = run.replace(".", " ")
    words = spaced.split()
    phrases = _phrases(_sorts(words), run.startswith(("A ", "I ")))
    if not phrases:
        return ()
    found, keys = [], folded(spaced).split()
    for first, last, shape, needed in phrases:
        start = _offset(spaced, first) if first else 0
        end = len(run) if last == len(words) else _offset(spaced, last - 1) + len(words[last - 1])
        if needs := _adjusted(needed, shape, run[start:end], keys[:first], keys[first:last], keys[last:]):
            found.append((start, end, needs))
    return tuple(found)


@lru_cache(maxsize=4096)
def _phrases(sorts: str, start: int) -> list[tuple[int, int, str, Support]]:
    """Far fewer sequences of sorts occur than runs."""
    phrases = _PHRASE.finditer(sorts, start)
    return [(*phrase.span(), phrase[0], needs) for phrase in phrases if (needs := _needed_by(phrase[0]))]


def _sorts(words: list[str]) -> str:
    """Straight after a common given name, a head such as `Field` is a surname."""
    sorts = "".join(map(sort_of, words))
    at = sorts.find("Fw") + 1
    return f"{sorts[:at]}l{sorts[at + 1 :]}" if at and words[at].lower() in terms.SURNAME_HEADS else sorts


def _offset(spaced: str, word: int) -> int:
    return len(spaced) - len(spaced.split(None, word)[-1])


def _adjusted(
    needs: Support, shape: str, phrase: str, before: list[str], keys: list[str], after: list[str]
) -> Support | None:
    """What the phrase needs, given its letter case and the rest of its run."""
    is_alone, is_common, is_part = len(shape) == 1, "F" in shape or "L" in shape, before or after
    if keys[0] in (terms.CALENDAR if is_alone else terms.PLACE_PREFIXES):
        return None
    if is_part and _is_part_of_thing(shape, before, keys, after):
        return None
    if phrase.isupper() and (is_alone or not is_common) and not _LISTED_PAIR.fullmatch(shape):
        return _PERSON if len(keys[0]) > 3 and shape[0].isupper() else None
    as_place = _PERSON if not is_alone else _THING if is_common else _HINT
    if as_place > needs and _is_place(keys):
        needs = as_place
    if is_common:
        return needs
    # In a title every word has a capital, and a short word is often an abbreviation.
    if is_alone and (after or len(before) > 1 or len(phrase) < 4):
        return _PERSON
    return max(needs, _PROSE if "G" in shape else _HINT) if is_part else needs


def _needed_by(shape: str) -> Support | None:
    shapes = (shape, shape.lstrip("I"))
    return next((needs for needs, pattern in _NEEDS if any(re.fullmatch(pattern, one) for one in shapes)), None)


def _is_part_of_thing(shape: str, before: list[str], keys: list[str], after: list[str]) -> bool:
    return (
        not terms.PLACE_PREFIXES.isdisjoint(before[-1:])
        or (bool(after) and _has_head(shape, after))
        or _is_place([*before, *keys, *after])
    )


def _has_head(shape: str, after: list[str]) -> bool:
    """A head counts up to the next word of grammar. After a full name it must also be last, unlike in `Bank Loan`."""
    if terms.HEADS.isdisjoint(after):
        return False
    after = list(takewhile(lambda key: key not in terms.GRAMMAR, after))
    is_full_name = shape[0] == "F" and len(shape) > 1
    return not terms.HEADS.isdisjoint(after[:3]) and (not is_full_name or after[-1] in terms.HEADS)


def _is_place(keys: list[str]) -> bool:
    return "_".join(keys).replace("-", "_") in lexicon().places


_ALONE = {sort: needs for sort in "FGLSUfgl" for *_, needs in _phrases(sort, 0)}
