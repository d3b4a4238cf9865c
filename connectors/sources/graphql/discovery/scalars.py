"""What a scalar holds, as far as its name tells."""

import re

from policy.mapping import ValueKind

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
# A name's last word decides, so `JSONString` is text and `DateRange` could be anything.
_LAST_WORDS = {
    ValueKind.ID: "id uuid guid ulid cuid oid objectid uniqueidentifier",
    ValueKind.BOOLEAN: "boolean bool",
    ValueKind.INTEGER: "int integer long short bigint smallint tinyint uint serial bigserial",
    ValueKind.FLOAT: "float double decimal numeric real number money",
    ValueKind.DATE: "date time datetime timestamp timestamptz timetz instant",
    ValueKind.TEXT: "string text citext varchar bpchar char name refname html markdown uri url email address phone "
    "hostname inet cidr color code slug locale remote certificate",
}
_KINDS = {word: kind for kind, words in _LAST_WORDS.items() for word in words.split()}


def scalar_kind(name: str) -> ValueKind:
    words = [word.lower() for word in _WORD.findall(name) if word.lower() not in ("iso", "utc", "tz", "scalar")]
    if "phone" in words:
        return ValueKind.TEXT
    return _KINDS.get(words[-1], ValueKind.OTHER) if words else ValueKind.OTHER
