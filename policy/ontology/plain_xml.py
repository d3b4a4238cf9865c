"""Writes XML again with no DTD. The RDF parser would expand entities without bound, and reads only UTF-8."""

import io
import re
from xml.parsers import expat
from xml.sax.saxutils import XMLGenerator
from xml.sax.xmlreader import AttributesImpl

from policy.ontology.faults import too_deep, unreadable
from policy.rdf.parsing import MOST_DEPTH

_MOST_CHARACTERS = 128 * 2**20
_REFERENCE = re.compile(r"&([^;&#]+);")
_PREDEFINED = dict.fromkeys(("amp", "lt", "gt", "quot", "apos"), 1)
_OWL = "http://www.w3.org/2002/07/owl#"
_EXTERNAL = "refers to an external entity or DTD, which is never read"
_SAVE_PLAIN = "Save it with its IRIs written out, or as Turtle."


def without_dtd(raw: bytes) -> str:
    parser, copy = expat.ParserCreate(), _Copy(raw.count(b"&"))
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler, parser.EntityDeclHandler = copy.doctype, copy.entity
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = copy.start, copy.end, copy.text
    try:
        parser.Parse(raw, True)
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        raise unreadable(f"is not valid XML: {expat.ErrorString(error.code)} at {place}") from None
    except (ValueError, LookupError):
        raise unreadable("is in an encoding that cannot be read", "Save it as UTF-8.") from None
    return copy.written.getvalue()


class _Copy:
    def __init__(self, references: int) -> None:
        self.written = io.StringIO()
        self._writer, self._references, self._depth = XMLGenerator(self.written, "utf-8"), max(references, 1), 0
        self._sizes = dict(_PREDEFINED)

    def doctype(self, _name: str, system_id: str | None, *_: object) -> None:
        if system_id:
            raise unreadable(_EXTERNAL, _SAVE_PLAIN)

    def entity(self, name: str, is_parameter: int, value: str | None, *_: object) -> None:
        if value is None or is_parameter:
            raise unreadable(_EXTERNAL, _SAVE_PLAIN)
        inner = [self._sizes.get(each, 0) for each in _REFERENCE.findall(value)]
        if not all(inner):
            raise unreadable("uses an entity before it is declared", _SAVE_PLAIN)
        self._sizes[name] = len(value) + sum(inner) or 1
        _require_room(self._sizes[name] * self._references)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if not self._depth and name.rpartition(":")[2] == "Ontology" and _OWL in attributes.values():
            raise unreadable("is in the syntax OWL/XML")
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise too_deep(MOST_DEPTH)
        self._writer.startElement(name, AttributesImpl(attributes))
        _require_room(self.written.tell())

    def end(self, name: str) -> None:
        self._depth -= 1
        self._writer.endElement(name)

    def text(self, content: str) -> None:
        self._writer.characters(content)


def _require_room(characters: int) -> None:
    if characters > _MOST_CHARACTERS:
        raise unreadable("has entities that could expand it beyond 128 MiB", _SAVE_PLAIN)
