"""What a column's declared type says of its values. SQLite stores whatever it is given, so any other stays as it is."""

import re
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from connectors.sources.json_cells import document
from connectors.sources.tables.iso import moment_of, time_of
from connectors.sources.tables.sql.database import Decode
from policy.graphs.catalog import ValueType

_TRUTHS: dict[object, bool] = {0: False, "f": False, "false": False, 1: True, "t": True, "true": True}


def _from_text(parse: Callable[[str], Any]) -> Decode:
    def decode(value: Any) -> Any:
        try:
            return (parse(value) if value else None) if type(value) is str else value
        except ValueError:
            return value

    return decode


_document_in_text = _from_text(document)


def _document(value: Any) -> Any:
    """Some drivers bind JSON's text as a blob, even with its closing NUL. A scalar's could be JSONB, and stays."""
    if type(value) is bytes:
        parsed = document(value.rstrip(b"\0").decode(errors="surrogateescape"))
        return parsed if isinstance(parsed, dict | list) else value
    return _document_in_text(value)


def _boolean(value: Any) -> Any:
    return _TRUTHS.get(value.lower(), value or None) if type(value) is str else _TRUTHS.get(value, value)


class Reading(Struct, frozen=True):
    kind: ValueType
    decode: Decode | None = None
    stray: str = "0"
    """An expression that is true of text which is no such value. Names could hide in it, so discovery looks for it."""
    selected: str = "{0}"
    stray_blob: str = "typeof({0}) = 'blob'"
    """The same for a blob, whose format the guard may not be able to read."""

    @property
    def survey(self) -> str:
        """An aggregate, for `kinds`."""
        return f"max(CASE WHEN {self.stray_blob} THEN 2 WHEN {self.stray} THEN 1 END)"

    def kinds(self, surveyed: int | None) -> frozenset[ValueType]:
        return frozenset({self.kind, *(ValueType.STRING, ValueType.BYTES)[: surveyed or 0]})


# The `sqlite3` shell imports an empty cell as an empty text.
_NUMBER = {"stray": "{0} > ''", "selected": "nullif({0}, '')"}
_NO_TIME = "{0} > '' AND julianday({0}) IS NULL"
_TEXT = Reading(ValueType.STRING)
# The first that the declared type holds, in the order of SQLite's own rules.
_READINGS = {
    "INT": Reading(ValueType.INTEGER, None, **_NUMBER),
    "CHAR|CLOB|TEXT": _TEXT,
    "BLOB": Reading(ValueType.BYTES, None, "typeof({0}) = 'text'", stray_blob="0"),
    "REAL|FLOA|DOUB|DEC|NUM": Reading(ValueType.FLOAT, None, **_NUMBER),
    "BOOL": Reading(ValueType.BOOLEAN, _boolean, "{0} > '' AND lower({0}) NOT IN ('t', 'f', 'true', 'false')"),
    "DATETIME|TIMESTAMP": Reading(ValueType.DATETIME, _from_text(moment_of), _NO_TIME),
    "DATE": Reading(ValueType.DATE, _from_text(moment_of), _NO_TIME),
    "TIME": Reading(ValueType.TIME, _from_text(time_of), _NO_TIME),
    "JSON": Reading(ValueType.MAP, _document, stray_blob="typeof({0}) = 'blob' AND NOT json_valid(CAST({0} AS TEXT))"),
}


def reading_of(declared: str) -> Reading:
    return next((each for words, each in _READINGS.items() if re.search(words, declared.upper())), _TEXT)
