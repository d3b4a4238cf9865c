"""The detectors of personal names."""

from functools import partial

from policy.guard.detector import EDGE, END, START, Detector, Reader
from policy.guard.names import capitalised, romanised, terms, uncapitalised
from policy.guard.names.letters import (
    CAPITALISED,
    HAN,
    KANA,
    LETTER,
    UPPER,
    WORD_END,
    WORD_REST,
    folded,
)
from policy.guard.names.lexicon import Sort, lexicon, sort_of

_TITLES = r"(?:Mrs?|Ms|Mx|Dr|Prof|Mme|Mlle|Sra|Dott)(?:\. ?| )|(?:MRS?|DR|PROF|Rev|Sr)\. ?"
_LOWER_TITLES = r"(?:mrs?|dr|prof)\.? "
_OWN = "my|his|her|your|their|first|last|full|given|family|middle|maiden"
_INTRODUCTIONS = (
    rf"(?i:(?:(?:{_OWN}) |sur|nick)name(?: is| was|'s|:|\?)|me llamo|mi chiamo|m'appelle|mein name ist|meu nome é"
    r"|mi nombre es) {1,4}"
)
_PARTICLE = f"(?:{'|'.join(sorted(terms.PARTICLES))}) "
_FULL_NAME = (
    rf"(?:{UPPER}\. ?|{_PARTICLE}){{0,3}}{CAPITALISED}(?: (?:{UPPER}\. |{_PARTICLE}){{0,2}}{CAPITALISED}){{0,2}}"
)
_ANY_CASE = rf"{LETTER}{WORD_REST}{WORD_END}(?: {LETTER}{WORD_REST}{WORD_END}){{0,2}}"
_GREETINGS = (
    r"(?i:hi|hey|hello|dear|thanks|thank you|thx|cheers|regards|ping|cc|i am|i'm|(?:spoke|talk(?:ed)?) (?:to|with))"
    r"[,:]?[ \t\r\n]{1,4}"
)
_USER_NAME = r"(?i:user[ _]?name)(?:: {0,4}| is )"
_GREAT_SURNAMES = "|".join(sorted(terms.GREAT_SURNAMES))
_HONORIFICS = "さん|さま|様|氏|くん|ちゃん"
# Pairs of `lexicon.Sort`, as in `DOE, JOHN`.
_SURNAME_FIRST = {*(last + "F" for last in "FGLSUls"), "LG", "SG", "lG", "Lf", "Sf", "LU", "SU"}


def _is_name(phrase: str) -> bool:
    """After a title even a common word is a name, but only the first."""
    first, *others = [word for word in phrase.split() if not word.endswith(".")] or ["a"]
    if others:
        return sort_of(others[-1]) not in "wp"
    return len(first) > 1 and folded(first) not in terms.GRAMMAR and not phrase.endswith(".")


def _is_name_in_any_case(phrase: str) -> bool:
    first, *others = map(sort_of, phrase.split())
    return first not in "wsI" and all(sort in "FGLSUlp" for sort in others) and others[-1:] != ["p"]


def _is_given_first(phrase: str) -> bool:
    """With no capital to go by, it must be listed as a given name, and be no word."""
    first = phrase.split()[0]
    return sort_of(first) in "FGL" and folded(first) in lexicon().given and _is_name_in_any_case(phrase)


def _is_surname_first(phrase: str) -> bool:
    last, first = phrase.split(", ")
    return sort_of(last) + sort_of(first) in _SURNAME_FIRST and folded(first) not in lexicon().places


def _after(lead: str, name: str, *, any_case: bool = False) -> Detector:
    check = _is_name_in_any_case if any_case else _is_name
    return Detector("name", f"{START}(?:{lead})(?P<hit>{name})", f"{EDGE}(?:{lead})", check, trims=True)


DETECTORS = (
    Reader("name", capitalised.find_each, capitalised.CUE),
    _after(f"{_TITLES}|{_INTRODUCTIONS}", _FULL_NAME),
    _after(f"{_TITLES}|{_LOWER_TITLES}|{_INTRODUCTIONS}", _ANY_CASE, any_case=True),
    Detector(
        "name",
        rf"(?<!{HAN}|{KANA})(?![皆客奥王神仕同多模各異一])(?P<hit>{HAN}{{2,5}}|{KANA}{{2,12}})(?:{_HONORIFICS})",
        _HONORIFICS,
    ),
    Detector("name", rf"(?:我叫|名字是|姓名[:\uff1a] ?)(?P<hit>{HAN}{{2,3}})", "我叫|名字是|姓名"),
    Detector(
        "name",
        rf"{START}{_GREETINGS}(?P<hit>(?=[a-z]{{3}}){_ANY_CASE})",
        rf"{EDGE}{_GREETINGS}[a-z]",
        _is_given_first,
        trims=True,
    ),
    Detector(
        "name",
        rf"{START}[a-z]{{3,16}}+ (?:{_GREAT_SURNAMES}){END}",
        rf"[a-z] (?:{_GREAT_SURNAMES}){EDGE}",
        _is_given_first,
    ),
    Detector(
        "name",
        rf"{START}{_USER_NAME}(?P<hit>\w[\w.-]{{0,62}}\w)",
        EDGE + _USER_NAME,
        lambda handle: sort_of(handle.lower()) is not Sort.WORD or not handle.isalpha(),
    ),
    Detector(
        "name", rf"{START}[A-Z][-A-Z']{{2,30}}+, {CAPITALISED}", "[-A-Z']{2}, [^\\x00-@\\[-\\x7f]", _is_surname_first
    ),
    *romanised.DETECTORS,
    Reader("name", partial(map, uncapitalised.lower_case), uncapitalised.LOWER_CUE),
    Reader("name", partial(map, uncapitalised.caseless), uncapitalised.CASELESS_CUE),
    Reader("name", partial(map, uncapitalised.east_asian), uncapitalised.EAST_ASIAN_CUE),
)
