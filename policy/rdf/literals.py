"""Values as RDF literals, spelled so that Turtle, N-Quads and SPARQL all read them."""

import base64
import json
import math
import re
from contextlib import suppress
from decimal import Decimal
from typing import Any

import msgspec
from msgspec.msgpack import Ext

from policy import lexical
from policy.outward.values import json_text, plain
from policy.rdf.names import PREFIXES
from policy.typed import Typed, trimmed

JSON = "rdf:JSON"
SPACES = " \t\r\n"
"""What XML Schema allows around a number."""
# TDB2 reads an offset such as -00:30 as UTC.
_OFFSET = r"(?:Z|(?!-00)[+-](?:(?:0\d|1[0-3]):\d\d|14:00))?"
_DAY, _CLOCK = r"(?!0000)\d{4}-\d\d-\d\d", r"\d\d:\d\d:\d\d(?:\.\d+)?"
_XSD = {
    Typed.DATE: ("xsd:date", re.compile(_DAY)),
    Typed.TIME: ("xsd:time", re.compile(_CLOCK + _OFFSET)),
    Typed.DATETIME: ("xsd:dateTime", re.compile(f"{_DAY}T{_CLOCK}{_OFFSET}")),
    Typed.DURATION: ("xsd:duration", re.compile(r"P\d{1,9}M\d{1,9}DT\d{1,9}(?:\.\d+)?S")),
    Typed.DECIMAL: ("xsd:decimal", re.compile(r"-?\d+(?:\.\d+)?")),
}
_OUTSIDE_XSD = re.compile("[\0\ud800-\udfff\ufffe\uffff]")
_SPECIAL_DOUBLES = {"nan": "NaN", "inf": "INF", "-inf": "-INF"}
_DURATION = re.compile(
    r"P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?", re.ASCII
)
_encode = msgspec.json.Encoder().encode


def quoted(text: str) -> str:
    """Each of JSON's escapes is one of Turtle's too."""
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return _encode(text).decode()


def literal(value: Any) -> tuple[str, str | None]:
    """Its text and its datatype, which is None for a string. What XML Schema has no type for is JSON."""
    match value:
        case str() if value.isprintable() or not _OUTSIDE_XSD.search(value):
            return value, None
        case bool():
            return str(value).lower(), "xsd:boolean"
        case int() if -(2**63) <= value < 2**63:  # Stores need not hold a larger one exactly.
            return str(value), "xsd:integer"
        case float():
            return repr(value) if math.isfinite(value) else _SPECIAL_DOUBLES[repr(value)], "xsd:double"
        case bytes():
            return base64.b64encode(value).decode(), "xsd:base64Binary"
        case Ext() if value.code in _XSD:
            datatype, form = _XSD[Typed(value.code)]
            if form.fullmatch(text := plain(value).partition("[")[0]):
                return _canonical_decimal(text) if value.code == Typed.DECIMAL else text, datatype
    return as_json(value), JSON


def as_json(value: object) -> str:
    return _OUTSIDE_XSD.sub(lambda found: f"\\u{ord(found[0]):04x}", json_text(value))


def says_less(value: object) -> bool:
    """Whether literals leave something out: a list's order and repeats, a zone's name, or a decimal's scale."""
    if not isinstance(value, Ext):
        return isinstance(value, list)
    if value.code == Typed.DECIMAL:
        text, datatype = literal(value)
        return datatype != JSON and text != plain(value)
    return value.code == Typed.DATETIME and b"[" in bytes(value.data)


def value_of(text: str, datatype: str) -> Any:
    """In JSON's own types, and the same however a store has respelled the literal. `datatype` is a whole IRI."""
    kind = datatype.removeprefix(PREFIXES["xsd"])
    with suppress(ValueError, ArithmeticError, RecursionError):
        match kind:
            case "string" | "date" | "base64Binary":
                return text
            case "integer":
                return lexical.integer(text.strip(SPACES))
            case "double":
                return plain(lexical.double(text.strip(SPACES)))
            case "boolean" if text in ("true", "1", "false", "0"):
                return text in ("true", "1")
            case "decimal":
                return trimmed(format(lexical.decimal(text.strip(SPACES)), "f"))
            case "time" | "dateTime":
                return re.sub(r"\.\d+", lambda part: trimmed(part[0]), re.sub(r"[+-]00:00$", "Z", text))
            case "duration" if found := _DURATION.fullmatch(text):
                years, months, days, hours, minutes, seconds = (Decimal(part or 0) for part in found.groups())
                days_on, rest = divmod((hours * 60 + minutes) * 60 + seconds, 86_400)
                return f"P{years * 12 + months}M{days + days_on}DT{trimmed(format(rest, 'f'))}S"
            case _ if datatype == PREFIXES["rdf"] + "JSON":
                return json.loads(text)
    return {"text": text, "datatype": datatype}


def _canonical_decimal(text: str) -> str:
    """TDB2 stores the scale but reads the canonical form back, so it could never delete any other spelling."""
    short = trimmed(format(Decimal(text), "f"))
    return short if "." in short else f"{short}.0"
