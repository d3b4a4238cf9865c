"""Detectors for street addresses: by a word for a street, the words before them, or the unit or postcode after."""

from policy.guard.addresses import parts, streets
from policy.guard.addresses.parts import DOOR, FIRST, GAP, LAST, LETTER, LINK, NAME, NUMBER, WORD, WORD_START
from policy.guard.detector import EDGE, END, START, Detector
from policy.guard.names.letters import HAN, HANGUL, folded
from policy.guard.names.lexicon import lexicon

_ENGLISH_NAME = rf"(?:(?:[NSEW]\.|St\.|\d{{1,3}}(?:st|nd|rd|th)|{WORD}) ){{1,4}}"
_ANNOUNCED = r"(?i:address(?: is| to|:)|(?:lives?|living|resides?|located) (?:at|on)|(?:ship|deliver)(?:ped|ed)? to:?)"
_POST_BOX = r"(?i:p\.? ?o\.? box|post office box|postfach|postbus|(?:psc|unit) \d{1,5},? box) \d{1,6}"
# As in `2 TB Hard Drive` and `5 km road`.
_NO_STREET = (
    r"(?!(?:\S{1,40} ){0,2}?(?i:[kmgt]b|k?m|mm|inch|miles?|pack|lane|way|hard|disk|flash|usb|ssd|belt|wheel|supreme"
    r"|district|tennis|the|an?|of|on|in|to|for|and|or|per|by|at|is|are|more|other|off)"
    rf" (?:\S{{1,40}} )?(?i:{streets.LOWER}){END})"
)
# A suite counts after a comma or on a new line, unlike in `Office 2019 Suite 5`.
_UNIT_FOLLOWS = rf"(?=\.?{GAP}(?:Apt\.?|APT|(?<![^,\n> ] )Suite) {DOOR})"
_UNIT_CUE = r"\.?[ ,\t\r\n>]+(?:Apt\.?|APT|Suite) [0-9A-Z]"
_HOUSE = rf"(?:{FIRST}|{START}One(?= )|{WORD_START}{WORD} (?:Cottage|House|Farm|Lodge))"
_LINES = rf"(?:(?:{WORD}|#?\d{{1,5}}+[A-Za-z]{{0,2}})\.?{GAP}){{1,10}}"
# As in `S24 1TB` and `E2 3RD`.
_NO_SIZE = "(?<![GT]B|HP)(?<!1ST|2ND|3RD|[4-9]TH)"


def _address(street: str, cue: str) -> Detector:
    return Detector("address", street, cue, rest=parts.REST)


def _ends_in_town(text: str) -> bool:
    """Unlike `Invoice 7, 12000 Units`."""
    town = folded(text.rpartition(" ")[2])
    return town in lexicon().places or (len(town) > 3 and town not in lexicon().words)


_BY_STREET = (
    _address(
        rf"{FIRST},? {_NO_STREET}(?:{_ENGLISH_NAME}(?:{streets.ENGLISH})(?:(?<=Road|hway) {LAST}(?=,))?"
        rf"|(?:[a-z0-9]{{1,20}} ){{1,2}}(?:{streets.PLAIN_LOWER})){END}(?: [NS][EW]{END})?",
        # Counting the words since the number would double the states of the prefilter's automaton.
        rf" (?:{streets.ENGLISH}|{streets.PLAIN_LOWER}){EDGE}",
    ),
    _address(
        rf"{FIRST}(?: bis)?,? (?:{streets.LEADING}|(?:{streets.LEADING_WITH_LINK})(?= (?:{LINK}))) {NAME}(?: {LAST})?"
        rf"|{FIRST},? [Rr]ue (?:{LINK}){{0,2}}{LETTER}{{2,30}}",
        rf"\d[A-Za-z]?(?: bis)?,? (?:{streets.LEADING}|{streets.LEADING_WITH_LINK}) ",
    ),
    _address(rf"{WORD_START}(?:{streets.LEADING}) {NAME},? (?:д\. ?)?{LAST}", f"{EDGE}(?:{streets.LEADING}) "),
    _address(
        rf"{WORD_START}(?:{parts.IN_WORD}{{3,40}}(?:{streets.JOINED})|(?:{WORD} ){{1,3}}(?:{streets.TRAILING})"
        rf"|(?:{LETTER}{{1,20}}-){{1,3}}(?:{streets.TRAILING}))(?: (?:No:? ?)?|(?<=\.)){LAST}",
        rf"(?:{streets.JOINED}|{streets.TRAILING}) ?(?:No:? ?)?\d",
    ),
    _address(rf"{START}{_POST_BOX}{END}", _POST_BOX),
    _address(
        rf"(?:{HAN}{{2,12}}(?:路|街|道)\d{{1,5}}[号號]|{HAN}{{2,12}}\d{{1,2}}丁目[-0-9番地号]{{1,12}}"
        rf"|{HANGUL}{{2,8}}(?:대로|길) ?{NUMBER})",
        r"\d(?:号|號|丁目)|(?:대로|길) ?\d",
    ),
)
_BY_SURROUNDINGS = (
    _address(
        rf"{START}{_ANNOUNCED}\s{{1,8}}(?P<hit>(?:{NUMBER},? ){{1,2}}{NAME}(?: {LAST})?|{NAME} {LAST})",
        rf"{_ANNOUNCED}[\s\v]",
    ),
    _address(rf"{FIRST},? (?!(?i:bed|bedroom|br|room) )(?:{NUMBER} )?{NAME}(?: {LAST})?{_UNIT_FOLLOWS}", _UNIT_CUE),
    _address(rf"{parts.OPENING_NAME} {LAST}{_UNIT_FOLLOWS}", rf"\d[A-Za-z]?{_UNIT_CUE}"),
    Detector(
        "address",
        rf"(?:{_HOUSE}{GAP}{_LINES}|{WORD_START}{parts.TOWN}(?=,){GAP})(?:{parts.REGIONAL}){END}"
        rf"|(?:{_HOUSE}{GAP}{_LINES}|{START}){parts.BRITISH}{_NO_SIZE}{END}"
        rf"|{FIRST},? (?:{parts.LOWER_WORD} ){{1,3}}(?:{streets.LOWER})\.?{GAP}{parts.LOWER_LOCALITY}",
        rf"{EDGE}(?i:{parts.REGIONAL}|{parts.BRITISH}){EDGE}",
    ),
    Detector(
        "address",
        rf"{parts.OPENING_NAME} {LAST}(?= ?[,\r\n]){GAP}(?!(?:19|20)\d\d ){parts.CONTINENTAL} {WORD}",
        r"\d[A-Za-z]? ?[,\r\n][ ,\t\r\n>]*" + parts.CONTINENTAL + " ",
        _ends_in_town,
    ),
)
DETECTORS = (*_BY_STREET, *_BY_SURROUNDINGS)
