"""The triples of a document in Turtle or RDF/XML."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator

from pyoxigraph import Quad, RdfFormat, parse

from policy.documents import pasted_cause
from policy.ontology.faults import too_deep, unreadable
from policy.ontology.plain_xml import without_dtd
from policy.rdf.parsing import MOST_DEPTH, TooDeepError, turtle_in

_BASE = "file:///ontology"
_XML = re.compile(rb"<[?!]|<[\w:.-]+\s")
_OTHER_SYNTAXES = {
    "JSON": re.compile(r'\[?\s*\{\s*"'),
    "OWL's functional syntax": re.compile(r"(Prefix|Ontology)\("),
    "the Manchester syntax": re.compile(r"(Prefix|Ontology):\s"),
    "the OBO format": re.compile(r"format-version:"),
}


def triples_of(raw: bytes) -> Iterator[Quad]:
    start = raw.removeprefix(BOM_UTF8).lstrip()
    if not start:
        raise unreadable("is empty")
    return _of_xml(start) if _XML.match(start) else _of_turtle(raw)


def _of_xml(raw: bytes) -> Iterator[Quad]:
    try:
        yield from parse(without_dtd(raw), RdfFormat.RDF_XML, base_iri=_BASE, lenient=True)
    except SyntaxError:
        raise unreadable("is XML, but not valid RDF/XML") from None


def _of_turtle(raw: bytes) -> Iterator[Quad]:
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise unreadable("is not UTF-8 text", "Save it as UTF-8.") from None
    try:
        yield from turtle_in(text, _BASE)
    except TooDeepError:
        raise too_deep(MOST_DEPTH) from None
    except SyntaxError as error:
        raise unreadable(_cause(text, error)) from None


def _cause(text: str, error: SyntaxError) -> str:
    if syntax := next((name for name, start in _OTHER_SYNTAXES.items() if start.match(text.lstrip())), None):
        return f"is in {syntax}"
    line, column = error.lineno or 1, error.offset or 1
    there = "".join(re.split("\r\n|\r|\n", text, maxsplit=line)[line - 1 : line])[column - 1 : column]
    cause = "a prefix that is not declared" if "has not been declared" in error.msg else pasted_cause(there)
    return f"is not valid Turtle: {cause or 'a syntax error'} at line {line}, column {column}"
