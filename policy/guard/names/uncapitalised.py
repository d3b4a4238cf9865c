"""Names with no capital to mark them: in lower case, and in scripts that have no case."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from policy.guard.detector import Hit
from policy.guard.names.letters import CASELESS, HAN, HANGUL, LETTER, WORD_END, WORD_REST, folded
from policy.guard.names.lexicon import FREQUENT_GIVEN, Sort, lexicon, sort_of

_OPENS = r"\s\"'(\[,:;>@"
LOWER_CUE = rf"[^0-9A-Za-z_./-](?:{'|'.join(sorted(FREQUENT_GIVEN))})[^0-9A-Za-z]"
CASELESS_CUE = r"[\xd6-\xdb\xe0]|\xe1\x83"
EAST_ASIAN_CUE = r"[\xe4-\xed]"

_SURNAMES = re.compile(r"(?:[Ip]{0,2}[FGLSUl]){0,2}")
_SURE_SURNAMES = re.compile(r"(?:[Ip]{0,2}[FGLS]){0,2}")
_LONGEST_EAST_ASIAN = 6
_compiled = cache(re.compile)


def lower_case(text: str) -> list[Hit]:
    return [*_spaced(text), *_handles(text)]


def _spaced(text: str) -> Iterator[Hit]:
    """A frequent given name, with the surnames after it."""
    for word in _compiled(rf"(?<![^{_OPENS}])[a-z]{{3,16}}+{WORD_END}(?![-/@=]|\.\w)").finditer(text):
        if word[0] in FREQUENT_GIVEN:
            is_plain = sort_of(word[0]) is Sort.COMMON_GIVEN
            end = _end_of_surnames(text, word.end(), _SURNAMES if is_plain else _SURE_SURNAMES)
            if end > word.end() or (is_plain and len(word[0]) > 3 and word[0] not in lexicon().words):
                yield Hit(word.start(), end, "name")


def _handles(text: str) -> Iterator[Hit]:
    """A frequent given name joined to a surname, as in `maria.keller`."""
    for pair in _compiled(rf"(?<![^{_OPENS}])([a-z]{{3,16}}+)[._]([a-z]{{3,30}}+)\d{{0,4}}+(?!\w)").finditer(text):
        if pair[1] in FREQUENT_GIVEN and sort_of(pair[1]) is Sort.COMMON_GIVEN and sort_of(pair[2]) in "FGLS":
            yield Hit(*pair.span(), "name")


def _end_of_surnames(text: str, end: int, shape: re.Pattern[str]) -> int:
    ends, sorts = [end], ""
    while len(sorts) < 4 and (word := _compiled(rf" ({LETTER}{WORD_REST}){WORD_END}").match(text, ends[-1])):
        ends.append(word.end())
        sorts += "w" if word[1] in ("a", "i") else sort_of(word[1])
    fitting = shape.match(sorts)
    return ends[fitting.end() if fitting else 0]


def caseless(text: str) -> Iterator[Hit]:
    """A given name and another name. Most of either are also words, so one alone says too little."""
    for pair in _compiled(rf"(?<!{CASELESS})(?=({CASELESS}{{2,20}}+) ({CASELESS}{{2,30}}+))").finditer(text):
        if _is_given(pair[1]) and (_is_given(pair[2]) or _is_surname(pair[2])):
            yield Hit(pair.start(), pair.end(2), "name")


def east_asian(text: str) -> Iterator[Hit]:
    """A surname and a given name. With no spaces to go by, they must begin or end a stretch of their script."""
    for stretch in _compiled(f"{HAN}+(?:(?<!{HAN}{{4}}) {HAN}{{1,3}}(?!{HAN}))?|{HANGUL}+").finditer(text):
        start, end = stretch.span()
        for size in range(min(end - start, _LONGEST_EAST_ASIAN), min(end - start, 3) - 1, -1):
            places = [at for at in {start, end - size} if _is_full_name(text[at : at + size])]
            yield from (Hit(at, at + size, "name") for at in places)


@lru_cache(maxsize=16_384)
def _is_full_name(letters: str) -> bool:
    if len(letters) < 3 or letters != letters.strip():
        return False
    return any(_is_surname(letters[:cut]) and _is_given(letters[cut:].lstrip()) for cut in (1, 2, 3))


@lru_cache(maxsize=16_384)
def _is_given(word: str) -> bool:
    return bool(word) and folded(word) in lexicon().given


@lru_cache(maxsize=16_384)
def _is_surname(word: str) -> bool:
    return folded(word) in lexicon().surnames
