"""The parts of an address as patterns: house numbers, names, units, towns and postcodes."""

from policy.guard.detector import END

# Whatever lies beyond Latin-1 counts as a capital letter. Exact classes take ten times as long to compile.
LETTER = r"[^\x00-@\[-`{-\xbf]"
IN_WORD = r"[^\x00-&(-,.-@\[-`{-\xbf]"
"""A letter, a hyphen or an apostrophe."""
_CAPITAL = r"[^\x00-@\[-\xbf\xdf-\xff]"
_WORD_REST = rf"{IN_WORD}{{0,40}}+(?![0-9_])"
WORD = _CAPITAL + _WORD_REST
WORD_START = rf"(?<!{LETTER})(?<![-0-9_])"
LOWER_WORD = r"[a-z][-a-z']{0,24}+"
LINK = "(?:de|del|della|delle|dei|des|di|do|dos|da|das|du|la|las|le|los|van|der|el) |[dl]['\u2019]"
_MORE_WORDS = rf"(?:\.? (?:{LINK}){{0,2}}{WORD}){{0,3}}"
NAME = rf"(?:{LINK}){{0,2}}{WORD}{_MORE_WORDS}"
# With the capital first, `re` skips to the next one at the speed of a plain search.
OPENING_NAME = rf"{_CAPITAL}(?<!{LETTER}.)(?<![-0-9_].){_WORD_REST}{_MORE_WORDS}"

_AFTER_DIGIT = r"\d{0,5}[A-Za-z]?(?:[-/]\d{1,4}[A-Za-z]?){0,2}"
NUMBER = rf"\d{_AFTER_DIGIT}"
FIRST = rf"\d(?<![-$#0-9A-Za-z].)(?<![0-9][.,:].){_AFTER_DIGIT}"
"""A house number before its street."""
LAST = rf"(?!\d{{5}} ){NUMBER}{END}(?![.,:]\d|%)"
"""A house number after its street."""

# One line break at most, also in a quoted e-mail. An empty line ends an address.
GAP = r"(?=[ ,\t\r\n])[ ,\t]{0,4}+(?>(?:\r?\n[ ,\t>]{0,8}+)?)"
DOOR = rf"(?:\d{{1,5}}[A-Za-z]?|[A-Z]\d{{0,3}}){END}"
_UNIT = (
    rf"(?:(?i:apt|apartment|suite|ste|unit|flat|floor|room|bldg|building)\.? ?#?|#|m\. ?|lok\. ?){DOOR}"
    rf"|\d{{1,2}}(?:(?:st|nd|rd|th) [Ff]loor|\.?[ºª°](?: ?[A-Z])?|\. ?(?:OG|Stock|Etage|sal|tv|th|mf)){END}"
    rf"|[A-Z] \d{{1,3}}{END}"
)

# The states by the first digits of their ZIP codes, which tells `Boise, ID 83701` from `Widget, ID 12345`.
_STATES = {
    "0\\d": "CT MA ME NH NJ RI VT AE",
    "1\\d": "DE NY PA",
    "2\\d": "DC MD NC SC VA WV",
    "3\\d": "AL FL GA MS TN AA",
    "4\\d": "KY MI OH",
    "4[67]": "IN",
    "5\\d": "IA MN MT ND SD WI",
    "6\\d": "IL KS MO NE",
    "7\\d": "AR LA OK TX",
    "8\\d": "AZ CO NM NV UT WY",
    "83": "ID",
    "9\\d": "AK CA HI WA AP",
    "97": "OR",
}
_STATE = "|".join(" ".join(_STATES.values()).split())
_ZIP = "|".join(f"(?:{states.replace(' ', '|')}),? {digits}" for digits, states in _STATES.items())
_STATE_NAMES = (
    "Alabama|Alaska|Arizona|Arkansas|California|Carolina|Colorado|Connecticut|Dakota|Delaware|Florida|Georgia|Hawaii"
    "|Idaho|Illinois|Indiana|Iowa|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Mississippi"
    "|Missouri|Montana|Nebraska|Nevada|New (?:Hampshire|Jersey|Mexico|York)|Ohio|Oklahoma|Oregon|Pennsylvania"
    "|Rhode Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming"
)
_AREAS = (
    "A[BL]|B[ABDHLNRST]?|C[ABFHMORTVW]|D[ADEGHLNTY]|E[CHNX]?|F[KY]|G[LUY]?|H[ADGPRSUX]|I[GMPV]|JE|K[ATWY]|L[ADELNSU]?"
    "|M[EKL]?|N[EGNPRW]?|O[LX]|P[AEHLOR]|R[GHM]|S[AEGKLMNOPRSTWY]?|T[ADFNQRSW]|UB|W[ACDFNRSV]?|YO|ZE"
)
BRITISH = rf"(?:{_AREAS})\d[0-9A-Z]? \d[ABD-HJLNP-UW-Z]{{2}}"
REGIONAL = rf"(?:{_ZIP}|(?:{_STATE_NAMES}),? \d\d)\d{{3}}(?:-\d{{4}})?|[A-Z]{{2}},? [A-Z]\d[A-Z] ?\d[A-Z]\d"
"""A state of the US or a province of Canada, with its postcode."""
CONTINENTAL = r"(?:[A-Z]{1,2}-)?(?:\d{4}(?: ?[A-Z]{2}|-\d{3})|\d{4,5}|\d{3} \d\d|\d\d-\d{3})"
"""A postcode that stands before its town."""

TOWN = rf"(?:(?:St|Ft|Mt)\. )?{WORD}(?: (?:(?:{LINK})|(?:upon|on|am|an der|sur|nad) )?{WORD}){{0,2}}"
_POSTCODE = rf"(?:\d{{5}}(?:-\d{{3,4}})?|[A-Z]{{1,2}}\d[0-9A-Z]? ?\d[A-Z]{{2}}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{{4}}){END}"
LOWER_LOCALITY = rf"(?:{LOWER_WORD}{GAP}){{0,3}}(?i:{REGIONAL}|{BRITISH}){END}"
_LOCALITY = (
    rf"(?:{TOWN}{GAP}){{1,4}}{_POSTCODE}(?![-. ]\d)|(?:- )?{CONTINENTAL} {TOWN}|{LOWER_LOCALITY}"
    rf"|(?<=, )\d{{5}} {LOWER_WORD}|{TOWN}, (?:{_STATE}){END}"
)
REST = rf"(?:\.?{GAP}(?:{_UNIT})){{0,2}}(?:\.?{GAP}(?:{_LOCALITY}))?"
"""What follows the street."""
