"""JSON and JSON Lines. Each object is a row, and each member of an object inside it is a column of its own."""

import io
import json
import re
from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import closing, suppress
from decimal import Decimal
from functools import cache
from itertools import chain, filterfalse, islice, repeat
from typing import Any

import msgspec
from msgspec import Raw

from connectors.sources.tables.file.bulk_headers import Heading
from connectors.sources.tables.file.folder import File
from connectors.sources.tables.file.naming import Names
from connectors.sources.tables.file.numerals import fits_float
from connectors.sources.tables.file.pages import Page, Place, tidied_mixed
from connectors.sources.tables.file.profiles import FileTable
from connectors.sources.tables.file.text import blocks
from connectors.sources.tables.members import are_alike
from policy import typed
from policy.budgets import Meter, over_budget
from policy.documents import showable, syntax_cause
from policy.errors import Refusal
from policy.guard.guard import scrub
from policy.wording import listed, named

MOST_DOCUMENT_BYTES = 512 * 2**20
MOST_COLUMNS = 2000
_MOST_DIGITS = 4300
_LEFT_OUT = "has keys that look like personal data or addresses. They are read only if the policy names them"
_NOTHING: dict[str, Any] = {}
_UNSEEN: set[str] = set()
_BROKEN = (ValueError, msgspec.DecodeError)


def _number(digits: str) -> object:
    is_short = len(digits) <= 16 and "e" not in digits and "E" not in digits
    if not is_short and abs(Decimal(digits).adjusted()) > _MOST_DIGITS:
        raise ValueError
    return float(digits) if is_short or fits_float(digits) else typed.decimal(f"{Decimal(digits):f}")


class _Repeated(Exception):
    pass


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        raise _Repeated
    return members


class _Key:
    """It equals no other, so a decoder keeps each member of an object."""

    def __init__(self, name: str) -> None:
        self.name = name


_SHALLOW = msgspec.json.Decoder(list[Raw] | dict[_Key, Raw], dec_hook=lambda _, name: _Key(name))
_written = msgspec.json.Encoder(enc_hook=lambda _: None).encode
_QUICK = msgspec.json.Decoder(float_hook=_number)
# Python and pandas write NaN, which is then a marker like any other. This parser also says what is wrong,
# and notices a repeated key.
_LENIENT = json.JSONDecoder(parse_float=_number, parse_constant=str, object_pairs_hook=_unique)


class Nesting:
    """Which of a table's objects are taken apart into columns. The others stay whole, so the guard sees their keys."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._members: dict[str, set[str] | None] = {}
        self.has_changed = False
        """An object that was taken apart on earlier pages has to stay whole."""

    def is_opened(self, name: str, cells: list[Any]) -> bool:
        known = self._members.get(name, _UNSEEN)
        if known is None or self._names.has_members_of(name):
            return known is not None
        if not (kinds := set(map(type, cells)) - {type(None)}):
            return bool(known)
        objects = [cell for cell in cells if cell is not None] if kinds == {dict} else []
        members = set[str]().union(*objects)
        is_opened = bool(members) and are_alike(objects, members, known or members)
        self._members[name] = members if is_opened else None
        self.has_changed |= bool(known) and not is_opened
        return is_opened


class Records:
    has_commas, has_moments = True, False

    def __init__(self, file: File, place: Place, spec: FileTable, names: Names, nesting: Nesting) -> None:
        self._file, self._spec, self._names, self._nesting = file, spec, names, nesting
        self.place = Place(place.table, place.part, "record")
        self.notes: list[str] = []
        self._is_checked = False
        self._is_data = cache(lambda key: scrub(key) != key)
        """A column's name is shown and stored readable."""
        self.headings: dict[str, Heading] = {}

    def pages(self, size: int, meter: Meter, wanted: Collection[str] | None = None) -> Generator[Page, None, None]:
        self._is_checked = wanted is not None
        start, most = 1, meter.bounds.ingest_max_nesting_depth
        with closing(self._records(meter)) as records:
            try:
                while block := list(islice(records, size)):
                    meter.seconds_left()
                    numbers = range(start, start := start + len(block))
                    columns: dict[str, list[Any]] = {}
                    self._flatten(self._objects(numbers, block), "", columns, most)
                    names = columns if wanted is None else wanted
                    yield Page(numbers, {name: _cells(columns.get(name) or [""] * len(block)) for name in names})
            except RecursionError:
                raise over_budget("ingest_max_nesting_depth", most) from None

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def _objects(self, numbers: range, block: list[Any]) -> list[dict[str, Any]]:
        if set(map(type, block)) != {dict}:
            number = next(number for number, each in zip(numbers, block, strict=True) if type(each) is not dict)
            raise self.place.fault(
                f"has something other than an object as record {number:,}", "Make each one an object."
            )
        return block

    def _flatten(self, objects: list[dict[str, Any]], prefix: str, columns: dict[str, list[Any]], room: int) -> None:
        keys = dict.fromkeys(chain.from_iterable(objects))
        if len(keys) + len(columns) > MOST_COLUMNS:
            raise too_wide(self.place)
        for key in keys:
            name = self._names.spelled(prefix + key.strip())
            if self._is_data(key) and not self._names.is_mentioned(name):
                self._note(_LEFT_OUT)
                continue
            cells = list(map(dict.get, objects, repeat(key)))
            if room > 1 and name not in self._spec.columns and self._nesting.is_opened(name, cells):
                self._flatten(
                    [cell if type(cell) is dict else _NOTHING for cell in cells], f"{name}.", columns, room - 1
                )
            else:
                columns[name] = self._merged(name, columns[name], cells) if name in columns else cells

    def _merged(self, name: str, ours: list[Any], theirs: list[Any]) -> list[Any]:
        if any(None not in pair for pair in zip(ours, theirs, strict=True)):
            raise self.place.fault(f"has a record with two members that are both {named(name)}", "Rename one of them.")
        return [other if one is None else one for one, other in zip(ours, theirs, strict=True)]

    def _records(self, meter: Meter) -> Generator[Any, None, None]:
        """What the file holds decides, since many a `.json` has a record on each line, and the other way round."""
        with closing(blocks(self._file, self._spec, self.place, meter, in_lines=False)) as texts:
            first = next((text for text in texts if text.strip()), "")
            if not first:
                raise self.place.fault("is empty", "Export it again. A table with no rows is written `[]`.")
            if not self._is_in_lines(first.lstrip()):
                yield from self._in_document(self._whole(chain([first], texts)))
                return
        with closing(blocks(self._file, self._spec, self.place, meter)) as texts:
            first_line = 1
            for text in texts:
                lines = io.StringIO(text, None).readlines()
                yield from self._in_lines(lines, text, first_line)
                first_line += len(lines)

    def _in_lines(self, lines: list[str], text: str, first_line: int) -> Iterable[Any]:
        with suppress(*_BROKEN, ArithmeticError):
            values = list(map(_QUICK.decode, filterfalse(str.isspace, lines)))
            if self._is_checked or _has_every_member(values, text):
                return values
        return (self._parsed(line, number) for number, line in enumerate(lines, first_line) if not line.isspace())

    def _is_in_lines(self, text: str) -> bool:
        if self._spec.records_path or self._spec.key_column or text.startswith("["):
            return False
        return self._file.format == "jsonl" or re.match(r"\{[^\r\n]*\}[ \t]*[\r\n]\s*\{", text) is not None

    def _whole(self, texts: Iterator[str]) -> bytearray:
        document = bytearray()
        for text in texts:
            document += text.encode(errors="surrogatepass")
            if len(document) > MOST_DOCUMENT_BYTES:
                hint = "Save it as JSON Lines, which is read a record at a time."
                raise self.place.fault("is one JSON document of more than 512 MiB", hint)
        return document

    def _in_document(self, document: bytearray) -> Iterator[Any]:
        """Records stay unparsed until it is their turn."""
        try:
            node: Any = self._shallow(document)
        except _BROKEN:
            node = self._parsed(document.decode(errors="surrogatepass"))
        for step in self._spec.records_path.split(".") if self._spec.records_path else ():
            if not (isinstance(node, dict) and step in node):
                raise self.place.fault("has nothing at its `records_path`", "Correct the policy's `records_path`.")
            node = self._opened(node[step])
        if (key := self._spec.key_column) and isinstance(node, dict):
            return (self._keyed(key, name, self._value(each)) for name, each in node.items())
        if isinstance(node, dict):
            node = self._only_list(node)
        if not isinstance(node, list):
            raise self.place.fault("holds no list of records", "Save an array of objects, or JSON Lines.")
        return map(self._value, node)

    def _only_list(self, members: dict[str, Any]) -> list[Any]:
        lists = {name: each for name, raw in members.items() if isinstance(each := self._opened(raw), list)}
        lists = {name: each for name, each in lists.items() if all(map(_is_object, each[:1]))}
        lists = {name: each for name, each in lists.items() if each} or lists
        if len(lists) == 1 and not self._spec.records_path:
            [(name, records)] = lists.items()
            self._note(f"is the list {named(showable(name))} of its file. What stands beside that is not read")
            return records
        found = f"several lists ({listed(map(showable, lists))})" if len(lists) > 1 else "no list"
        hint = f"To say where the records are, {self.place.setting('records_path', 'data.items')}. "
        hint += "If each member is a record, set `key_column` to a name for their keys."
        raise self.place.fault(f"is an object with {found} of records", hint)

    def _keyed(self, key: str, name: str, record: Any) -> dict[str, Any]:
        record = record if type(record) is dict else {"value": record}
        if record.setdefault(key, name) != name and str(record[key]) != name:
            raise self.place.fault("has a record with its own `key_column`", "Give `key_column` another name.")
        return dict(record)

    def _shallow(self, text: bytearray | Raw) -> list[Raw] | dict[str, Raw]:
        node = _SHALLOW.decode(text)
        try:
            return node if isinstance(node, list) else _unique([(key.name, each) for key, each in node.items()])
        except _Repeated:
            raise self._repeated() from None

    def _repeated(self) -> Refusal:
        return self.place.fault("has an object that holds one key twice", "Remove or rename one of the two.")

    def _opened(self, node: Any) -> Any:
        if type(node) is Raw:
            with suppress(*_BROKEN):
                return self._shallow(node)
        return self._value(node)

    def _value(self, node: Any) -> Any:
        return self._parsed(node) if type(node) is Raw else node

    def _parsed(self, text: str | Raw, line: int = 1) -> Any:
        text = text if isinstance(text, str) else str(memoryview(text), errors="surrogatepass")
        try:
            value = _QUICK.decode(text)
            if self._is_checked or _has_every_member(value, text):
                return value
        except (*_BROKEN, ArithmeticError):
            pass
        try:
            return _LENIENT.decode(text)
        except _Repeated:
            raise self._repeated() from None
        except json.JSONDecodeError as error:
            is_cut = error.pos >= len(error.doc.rstrip())
            cause = "it ends too early" if is_cut else syntax_cause(error)
            where = f"line {line + error.doc.rstrip().count(chr(10), 0, error.pos):,}, column {error.colno:,}"
            raise self.place.fault(
                f"is not valid JSON: {cause} at {where}", "Correct it, or export it again."
            ) from None
        except (ValueError, ArithmeticError):
            raise self.place.fault("holds a number that is too long", "Put it in quotes.") from None


def _has_every_member(value: object, text: str) -> bool:
    """Of a repeated key only the last is decoded, and the colon of each other would be missing."""
    return _written(value).count(b":") == text.count(":") and "\\u003a" not in text and "\\u003A" not in text


def too_wide(place: Place) -> Refusal:
    return place.fault(f"has more than {MOST_COLUMNS:,} columns", "Give its records the same members.")


def _is_object(node: Any) -> bool:
    return bytes(memoryview(node)[:1]) == b"{" if type(node) is Raw else type(node) is dict


def _cells(values: list[Any]) -> list[Any]:
    return tidied_mixed(["" if each is None else each for each in values] if None in values else values)
