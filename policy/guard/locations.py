"""Detectors for what locates a person or a system: e-mail, URLs, DSNs, hosts, network addresses and paths."""

import re

from policy.guard.detector import EDGE, END, START, Detector, word

# Every script's letters and marks. Listing what they are not compiles far faster.
_NOT_LETTER = r"\x00-\x20!\"#$&()*,/:;<=>?@\[\\\]^`{|}~\x7f-\xbf\u2000-\u2bff\u3000-\u303f\uff00-\uff65"
_LOCAL = f"[^{_NOT_LETTER}]"
_LABEL = f"[^{_NOT_LETTER}%'+.]"
_DOMAIN = (
    rf"(?!\dx\.(?:png|jpe?g|gif|svg|webp){END})"
    rf"(?:(?:{_LABEL}++\.){{1,16}}(?:xn--[-a-z0-9]++|[A-Za-z]{{2,}}+|[^{_NOT_LETTER}!-~]{{2,}}+)"
    r"|localhost|\[[0-9A-Za-z:.]{7,50}\]|\d{1,3}(?:\.\d{1,3}){3})"
)
_AT = r" ?[\[(](?:at|AT)[\])] ?|&#64;"
_DOT = r" ?[\[(](?:dot|DOT|\.)[\])] ?| dot "

_REST = r"""[^\s<>"`]*[^\s<>"`'.,;:!?)\]}]"""
_DATABASES = (
    r"(?i:postgres(?:ql)?|mysql|mariadb|mongodb|rediss?|amqps?|mssql|sqlserver|oracle|sqlite|bolt|neo4j|clickhouse"
    r"|snowflake|ldaps?|kafka|nats)(?:\+\w{1,20})?"
)
_DSN_KEYS = "(?i:host|hostaddr|server|data source|dbname|database|initial catalog|user|username|user id|uid)"

# No common file extension (md, py, rs, sh, pl) is here. Endings that are also words or attributes need more evidence.
_ENDINGS = (
    "com|org|net|edu|gov|mil|biz|io|internal|intranet|local|localdomain|lan|corp|example|invalid|arpa|onion|xyz"
    "|uk|de|fr|nl|eu|ru|cn|jp|kr|br|au|nz|ca|ch|se|dk|fi|cz|hu|ie|za|mx|ua|tw|hk|sg|COM|ORG|EDU|GOV|LOCAL|INTERNAL"
)
_WORD_ENDINGS = "dev|app|cloud|info|tech|test|site|online|svc|ai|co|us|me|tv|it|es|in|at|be|no|pt|gr|tr|ar|il|NET"
# Before a path, these need no other evidence: `bit.ly/a`, `t.me/a`.
_PATH_ENDINGS = "dev|app|info|ai|co|us|me|tv|it|es|in|at|be|no|pt|gr|tr|ly|gl|gg|pl|ro"
_HOST = (
    rf"(?<!{_LABEL})(?:(?:{_LABEL}++\.){{1,16}}(?:{_ENDINGS})"
    rf"|(?:(?:{_LABEL}++\.){{2,16}}|[a-z0-9]++-[-a-z0-9]++\.)(?:{_WORD_ENDINGS})){END}(?!\.[a-z0-9])(?::\d{{2,5}})?"
)
_HOST_CUE = rf"\.(?:{_ENDINGS}|{_WORD_ENDINGS})"

_OCTET = r"(?:25[0-5]|2[0-4]\d|[01]?\d?\d)"
_IPV4 = rf"{_OCTET}(?:\.{_OCTET}){{3}}"
_HEX = "[0-9A-Fa-f]"
_GROUP = f"{_HEX}{{1,4}}"
_IPV6 = (
    rf"(?:{_GROUP}:){{6}}(?:{_IPV4}|{_GROUP}:{_GROUP})"
    rf"|(?:{_GROUP}(?::{_GROUP}){{0,6}})?::(?:(?:{_GROUP}:){{0,6}}(?:{_IPV4}|{_GROUP}))?"
)

_SEGMENT = r"""[^\s/\\<>"'`|,;:()]"""
_PATH_END = r"(?<![.!?])"


def _is_ipv6(text: str) -> bool:
    """Unlike `Face::add` and the slice `1::2`."""
    return text == "::1" or (any(map(str.isdigit, text)) and bool(re.search(f"{_HEX}{{3}}|(?::.*){{7}}", text)))


def _is_mac(text: str) -> bool:
    """Unlike a run of two-digit numbers."""
    return ":" in text or text.startswith("00") or any(map(str.isalpha, text))


DETECTORS = (
    Detector("dsn", rf"{START}(?:jdbc:\w{{2,20}}:|{_DATABASES}://){_REST}", f"jdbc:|{_DATABASES}://", sign=":"),
    Detector(
        "url",
        rf"{START}(?:[A-Za-z][A-Za-z0-9+]{{0,30}}(?:://|:\\/\\/|%3A%2F%2F)|www\.){_REST}",
        r"://|:\\/\\/|%3A%2F%2F|www\.",
    ),
    Detector("dsn", rf"{START}{_DSN_KEYS}=(?P<hit>[^\s;&,]++)", f"{_DSN_KEYS}="),
    Detector("email", rf"(?<!{_LOCAL})'*+(?P<hit>{_LOCAL}++@{_DOMAIN}(?>(?:{_LOCAL}*+@{_DOMAIN})*))", "@", sign="@"),
    Detector("email", rf'"[^"\n]{{1,64}}"@{_DOMAIN}', '"@'),
    Detector("email", rf"{START}[\w.+-]{{1,64}}(?:%40|{_AT}){_DOMAIN}", f"%40|{_AT}"),
    Detector(
        "email",
        rf"{START}[\w.+-]{{1,64}}(?:@|{_AT}| at (?!the |a ))(?:[\w-]{{1,64}}(?:{_DOT})){{1,4}}(?:{_ENDINGS}){END}",
        rf"(?:{_DOT})(?:{_ENDINGS}){EDGE}",
    ),
    Detector(
        "url", rf"(?<![\w./-])(?:[a-z0-9-]{{1,63}}\.){{1,8}}(?:{_PATH_ENDINGS})/{_REST}", rf"\.(?:{_PATH_ENDINGS})/"
    ),
    Detector("url", rf"{_HOST}/{_REST}", rf"{_HOST_CUE}(?::\d+)?/", sign="/"),
    Detector("host", _HOST, _HOST_CUE + EDGE, sign="."),
    word("host", r"localhost:\d{2,5}"),
    Detector("ip", rf"{START}(?<!\d\.)(?<![Vv]ersion ){_IPV4}{END}(?!\.\d)", EDGE + _IPV4),
    Detector("ip", rf"{START}(?:{_IPV6}){END}", rf"::|(?:{_GROUP}:){{6}}", _is_ipv6),
    word(
        "mac", rf"{_HEX}{{2}}(?:(?::{_HEX}{{2}}){{5}}|(?:-{_HEX}{{2}}){{5}})|{_HEX}{{4}}(?:\.{_HEX}{{4}}){{2}}", _is_mac
    ),
    Detector(
        "path",
        rf"""(?<![^\s"'`=:,;(\[{{>])(?:~\w{{0,32}}|/(?![\d-]){_LOCAL}{{2,64}})"""
        rf"(?:/++{_SEGMENT}+(?: [A-Z]{_SEGMENT}*+(?=/))?)+/?{_PATH_END}",
        r"[^0-9A-Za-z](?:~\w*|/[A-Za-z_.%+'\x80-\xff][\w.%+'\x80-\xff-]+)/",
    ),
    Detector(
        "path",
        rf"(?:{START}[A-Za-z]:|(?<!\\)\\{{2,4}}[\w.$-]{{2,64}})"
        rf"(?:[\\/]++{_SEGMENT}+(?:(?: \(?{_SEGMENT}++\)?){{1,3}}(?=\\))?)+{_PATH_END}",
        r"[^0-9A-Za-z][A-Za-z]:[\\/]|\\\\",
    ),
)
