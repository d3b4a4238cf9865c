"""Detectors for street addresses: a house number with a word for a street, or with words that announce an address."""

from policy.guard.detector import EDGE, END, START, Detector
from policy.guard.names.letters import HAN, HANGUL

# Whatever lies beyond Latin-1 counts as a capital letter. Exact classes take ten times as long to compile.
_LETTER = r"[^\x00-@\[-`{-\xbf]"
_WORD = rf"[^\x00-@\[-\xbf\xdf-\xff](?:{_LETTER}|[-']){{0,40}}+(?![0-9_])"
_WORD_START = rf"(?<!{_LETTER})(?<![-0-9_])"

_AFTER_DIGIT = r"\d{0,5}[A-Za-z]?(?:[-/]\d{1,4}[A-Za-z]?){0,2}"
_NUMBER = rf"\d{_AFTER_DIGIT}"
_FIRST = rf"\d(?<![-$#0-9A-Za-z].)(?<![0-9][.,:].){_AFTER_DIGIT}"
_LAST = rf"{_NUMBER}{END}(?![.,:]\d|%)"
_LINK = "(?:de|del|della|delle|dei|des|di|do|dos|da|das|du|la|las|le|los|van|der|el) |[dl]['\u2019]"
_NAME = rf"(?:{_LINK}){{0,2}}{_WORD}(?:\.? (?:{_LINK}){{0,2}}{_WORD}){{0,3}}"
_ENGLISH_NAME = rf"(?:(?:[NSEW]\.|St\.|\d{{1,3}}(?:st|nd|rd|th)|{_WORD}) ){{1,4}}"

_STREETS = "Street|St|Road|Rd|Avenue|Ave|Boulevard|Blvd"
_WAYS = (
    f"{_STREETS}|Lane|Ln|Drive|Dr|Court|Ct|Place|Pl|Square|Sq|Terrace|Way|Close|Crescent|Circle|Highway|Hwy|Parkway"
    "|Pkwy|Plaza|Trail|Alley|Gardens|Grove|Mews|Row|Quay|Parade|Walk|Hill|Heights|Broadway|Marg|Nagar"
)
_ENGLISH = f"{_WAYS}|{_WAYS.upper()}"
_LEADING = (
    "[Rr]ue|[Aa]venue|[Bb]oulevard|[Cc]hemin|[Aa]llée|[Ii]mpasse|[Qq]uai|Via|Viale|Vicolo|Piazza|Corso|[Cc]alle|C/"
    r"|Carrer|Carrera|[Aa]venida|Avda\.?|Av\.?|Paseo|Plaza|Camino|[Rr]ua|Travessa|Praça|Estrada|Alameda|[Uu]l\.|[Uu]lica"
    r"|Aleja|Strada|Str\.|Jalan|Jl\.|ул\.|улица|вул\.|проспект|Οδός|Λεωφόρος"
)
_JOINED = (
    r"stra(?:ß|ss)e|str\.|gasse|weg|platz|allee|damm|ufer|straat|laan|plein|gracht|kade|gatan|vägen|gränd|gade|vej"
    "|stræde|veien|vegen|gata|katu|ntie|kuja|braut|stræti|vegur"
)
_TRAILING = r"Stra(?:ß|ss)e|Str\.|Gasse|Weg|Platz|Allee|utca|út|u\.|tér|ulica|cesta|iela|Caddesi|Cad\.|Sokak|Sok\."
_ANNOUNCED = r"(?i:address(?: is| to|:)|(?:lives?|living|resides?|located) (?:at|on)|(?:ship|deliver)(?:ped|ed)? to:?)"

_POST_BOX = r"(?i:p\.? ?o\.? box|post office box|postfach|postbus|(?:psc|unit) \d{1,5},? box) \d{1,6}"

_GAP = r"(?:,?[ \n]{1,5}|,)"
_UNIT = rf"(?:(?i:apt|apartment|suite|ste|unit|flat|floor)\.? ?#?|#)(?:\d{{1,5}}[A-Za-z]?|[A-Z]\d{{0,3}}){END}"
_TOWN = rf"{_WORD}(?: {_WORD}){{0,2}}"
_POSTCODE = rf"(?:\d{{5}}(?:-\d{{3,4}})?|[A-Z]{{1,2}}\d[0-9A-Z]? ?\d[A-Z]{{2}}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{{4}}){END}"
_LOCALITY = rf"(?:{_TOWN}{_GAP}){{1,3}}{_POSTCODE}(?![-. ]\d)|\d{{4,5}}(?: [A-Z]{{2}})? {_WORD}"
_REST = rf"(?:\.?{_GAP}{_UNIT})?(?:\.?{_GAP}(?:{_LOCALITY}))?"

# As in `2 TB Hard Drive` and `5 km road`.
_NO_STREET = (
    r"(?!(?:\S{1,40} ){0,2}?(?i:[kmgt]b|k?m|mm|inch|miles?|pack|lane|way|hard|disk|flash|usb|ssd|belt|wheel|supreme"
    r"|district|tennis|the|an?|of|on|in|to|for|and|or|per|by|at|is|are|more|other|off)"
    rf" (?:\S{{1,40}} )?(?i:{_WAYS}){END})"
)
_WORDS_CUE = r"(?:[^ \x1e]+ )"


def _address(street: str, cue: str) -> Detector:
    return Detector("address", f"(?:{street}){_REST}", cue)


DETECTORS = (
    _address(
        rf"{_FIRST},? {_NO_STREET}"
        rf"(?:{_ENGLISH_NAME}(?:{_ENGLISH})|(?:[a-z0-9]{{1,20}} ){{1,2}}(?:{_STREETS.lower()})){END}"
        rf"(?: [NS][EW]{END})?",
        rf"\d[A-Za-z]?,? {_WORDS_CUE}{{1,4}}(?:{_ENGLISH}|{_STREETS.lower()}){EDGE}",
    ),
    _address(
        rf"{_FIRST}(?: bis)?,? (?:{_LEADING}) {_NAME}(?: {_LAST})?"
        rf"|{_WORD_START}(?:{_LEADING}) {_NAME},? (?:д\. ?)?{_LAST}"
        rf"|{_FIRST},? [Rr]ue (?:{_LINK}){{0,2}}{_LETTER}{{2,30}}",
        f"{EDGE}(?:{_LEADING}) ",
    ),
    _address(
        rf"{_WORD_START}(?:(?:{_LETTER}|-){{3,40}}(?:{_JOINED})|(?:{_WORD}[ -]){{1,3}}(?:{_TRAILING}))"
        rf" (?:No:? ?)?{_LAST}",
        rf"(?:{_JOINED}|{_TRAILING}) (?:No:? ?)?\d",
    ),
    _address(rf"{START}{_POST_BOX}{END}", _POST_BOX),
    Detector(
        "address",
        rf"{START}{_ANNOUNCED}\s{{1,8}}"
        rf"(?P<hit>(?:{_NUMBER},? ){{1,2}}{_NAME}(?: {_LAST})?{_REST}|{_NAME} {_LAST}{_REST})",
        rf"{_ANNOUNCED}\s",
    ),
    _address(
        rf"(?:{HAN}{{2,12}}(?:路|街|道)\d{{1,5}}[号號]|{HAN}{{2,12}}\d{{1,2}}丁目[-0-9番地号]{{1,12}}"
        rf"|{HANGUL}{{2,8}}(?:대로|길) ?{_NUMBER})",
        r"\d(?:号|號|丁目)|(?:대로|길) ?\d",
    ),
)
