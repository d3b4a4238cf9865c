"""Detectors for keys, tokens and passwords."""

from policy.guard.detector import EDGE, START, Detector, word

_BASE64 = "[0-9A-Za-z_-]"
_PREFIXES = (
    r"gh[pousr]_|github_pat_|gl(?:pat|ptt|rt|dt)-|xox[abeprs]-|xapp-|[sr]k_(?:live|test)_|whsec_|sk-(?:proj|ant)-"
    r"|AIza|ya29\.|GOCSPX-|hv[sbr]\.|pypi-Ag|shp(?:at|ca|pa|ss)_|do[opr]_v1_|dckr_pat_|ATATT|lin_api_"
)
_PASSWORDS = "(?i:password|passwd|pwd|passphrase|passcode)"
_SECRETS = "(?i:secret|token|credentials?|(?:api|access|secret|private|account|signing|encryption)[ _-]?key)"
_QUOTE = r"""\\?["']?"""
_VALUE = r"""(?P<hit>"[^"\n]{1,256}"|'[^'\n]{1,256}'|\S++)"""
# Unlike the next word of a sentence, this has a digit or a sign in it, a capital inside it, or great length.
_NO_WORD = r"(?=\S{0,32}?(?:[0-9_+/=@#$%^&*]|[a-z][A-Z])|\S{20})(?=\S{6})"
_SCHEMES = "(?i:bearer|basic|token|digest|negotiate)"

DETECTORS = (
    Detector("pem", r"-----BEGIN [A-Z0-9 ]{1,40}-----(?s:.*?)(?:-----END [A-Z0-9 ]{1,40}-----|\Z)", "-----BEGIN "),
    # The dots are optional, so that a cut token is caught and no long run is read twice.
    Detector("jwt", rf"{START}eyJ{_BASE64}{{12,}}+(?:\.{_BASE64}++){{0,4}}", f"{EDGE}eyJ"),
    word("api_key", "(?:AKIA|ASIA|AGPA|AIDA|AROA)[0-9A-Z]{16}"),
    Detector(
        "api_key", rf"{START}(?:{_PREFIXES}){_BASE64}{{10,}}+(?>(?:\.{_BASE64}{{10,}}+)*)", f"{EDGE}(?:{_PREFIXES})"
    ),
    word("api_key", rf"(?:sk-|npm_|hf_|dapi)[0-9A-Za-z]{{20,200}}|SG\.{_BASE64}{{16,32}}\.{_BASE64}{{16,64}}"),
    Detector("token", rf"{START}(?i:bearer) {{1,4}}{_NO_WORD}(?P<hit>[\w.~+/=-]*[\w=])", "(?i:bearer) "),
    Detector(
        "token",
        rf"""(?i:authorization){_QUOTE} ?[:=] ?{_QUOTE}(?:{_SCHEMES} |{_NO_WORD})(?P<hit>[^\s"']++)""",
        f"(?i:authorization){_QUOTE} ?[:=]",
    ),
    Detector(
        "secret", rf"{_PASSWORDS}{_QUOTE} {{0,4}}(?:=>|:=|[:=])[ \t]{{0,8}}{_VALUE}", f"{_PASSWORDS}{_QUOTE} *[:=]"
    ),
    Detector("secret", rf"{_PASSWORDS} (?:is |was )?{_NO_WORD}{_VALUE}", f"{_PASSWORDS} "),
    Detector(
        "secret",
        rf"""{_SECRETS}{_QUOTE} {{0,4}}(?:= {{0,4}}|: {{0,4}}(?:(?=["'])|{_NO_WORD})){_VALUE}""",
        f"{_SECRETS}{_QUOTE} *[:=]",
    ),
)
