"""How far the words around a phrase suggest that it names a person."""

import re
from enum import IntEnum

from policy.guard.names.terms import HEADS


class Support(IntEnum):
    PLACE = 0
    """After `University of`."""
    AGAINST = 1
    """After `in` or `a`."""
    NONE = 2
    """First in the text."""
    THING = 3
    """After `the` or `using`, or before a number, as sizes and models are."""
    SUBJECT = 4
    """First in the text, and before a verb."""
    PROSE = 5
    HINT = 6
    """Beside a word that often goes with people, and often with things."""
    PERSON = 7
    """Beside a role, a greeting or an act of speech."""


def _all(support: Support, phrases: str) -> dict[str, Support]:
    return {phrase.replace("_", " "): support for phrase in phrases.split()}


_BEFORE = {
    **_all(Support.PLACE, "city_of county_of institute_of republic_of state_of university_of"),
    **_all(Support.AGAINST, "a an in near inside outside across am das dem den der die ein eine im la le zum zur"),
    **_all(Support.THING, " ".join(HEADS)),
    **_all(Support.THING, "the our your this using via on install installed"),
    **_all(
        Support.HINT,
        """
        ask asked by call called contact email emailed invite invited meet met named name owner ping remind tell
        told with cc user client customer agent i'm i_am this_is it's he's she's
        """,
    ),
    **_all(
        Support.PERSON,
        """
        dear hello hey hi hola hallo bonjour ciao thanks thank_you thx congratulations congrats regards sincerely cheers
        yours attn assignee author reporter requester reviewer signed-off-by co-authored-by reviewed-by
        reported-by acked-by
        assigned_to according_to spoke_to spoke_with talk_to talked_to speak_to speak_with married_to written_by
        directed_by signed_by approved_by reviewed_by reported_by call_me calls_me said says asks replied wrote starring
        aunt boss boyfriend brother child colleague cousin coworker dad daughter father friend girlfriend grandfather
        grandmother husband kid mom mother mum neighbor neighbour nephew niece sister son uncle wife
        actor actress applicant artist attorney candidate captain ceo chairman chancellor coach composer detective
        director doctor employee founder governor journalist judge lawyer mayor minister nurse officer patient player
        poet president producer professor senator sergeant singer songwriter spokesman spokesperson spokeswoman student
        teacher technician witness writer miss sir madam lady lord herr frau monsieur madame señor señora signor
        """,
    ),
}
_AFTER = {
    **_all(Support.HINT, "asks called reported reports requested sent signed thinks wants who works approved"),
    **_all(
        Support.PERSON,
        """
        said says told wrote writes asked replied answered explained argued agreed admitted apologised apologized
        complained laughed shouted smiled whispered emailed phoned spoke lives lived married died resigned retired
        graduated was_born grew_up et_al
        """,
    ),
}
_ADDRESSED = ", (?:(?:can|could|would|will|did|do|are|have) (?:you|I|we)|please|thanks|thank you)"
_PREDICATE = (
    "[,:']| (?:is|was|has|had|will|would|can|could|should|did|does"
    "|came|gave|got|left|made|met|spent|took|went)[^a-z]"
    "| [a-z]+(?:ed|s) (?:an?|the|this|that|his|her|my|our|their|it|me|us|him|them)[^a-z]"
)
_VERB = f" ({'|'.join(_AFTER)})"
CUE = f"{_VERB}[^a-z]|{_PREDICATE}"
"""What must follow the first word of a text, for it to have any support."""

_FOLLOWER, _SUBJECT_OF = re.compile(rf"(?:{_VERB}|{_ADDRESSED})\b"), re.compile(f"{_PREDICATE}|\u2019")
_NUMBERED = re.compile(r" \d{1,4}(?![-\d]| \d)")
# Reading a member from its enum is slow before Python 3.12.
_PLACE, _LEAST, _NONE, _THING = Support.PLACE, Support.AGAINST, Support.NONE, Support.THING
_SUBJECT, _PROSE, _PERSON = Support.SUBJECT, Support.PROSE, Support.PERSON
_ENDS_OF_PAIRS = {phrase.split()[-1] for phrase in _BEFORE if " " in phrase}
_REACH = 32
_LOOSE = "\"'([\u201c\u2018,:"


def suffices(text: str, start: int, end: int, needed: Support) -> bool:
    """Reads no more of the context than it must. Most names need no support at all."""
    if needed is _LEAST and not text.endswith(" of ", 0, start):
        return True
    before = _before(text[start - _REACH if start > _REACH else 0 : start]) if start else _NONE
    if before is _PLACE:
        return False
    if before >= needed:
        return before is not _PROSE or needed <= _THING or not _NUMBERED.match(text, end)
    if after := _FOLLOWER.match(text, end):
        return _AFTER.get(after[1], _PERSON) >= needed
    return before is _NONE and needed <= _SUBJECT and bool(_SUBJECT_OF.match(text, end))


def _before(text: str) -> Support:
    words = text.lower().rsplit(None, 3)
    if words and not words[-1].strip(_LOOSE):
        words.pop()
    if not words:
        return _NONE
    last = words[-1].strip(_LOOSE)
    if last in _BEFORE:
        return _BEFORE[last]
    return _BEFORE.get(" ".join(words[-2:]).strip(_LOOSE), _PROSE) if last in _ENDS_OF_PAIRS else _PROSE
