"""Nodes and edges as documents. Every property becomes a scalar or a list of them, which any field can take."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from msgspec import json
from msgspec.structs import asdict, replace

from connectors.sinks.batches import names_in
from connectors.sinks.scalars import hold_only_scalars, is_scalar
from policy.outward.elements import Edge, Element, Node
from policy.outward.values import json_text, plain

# A dot would nest one field in another, and a name of white space is refused.
_NOT_IN_A_NAME = re.compile(r"[%.\x00-\x1f\ud800-\udfff]|^\s|\s$")
_encode = json.Encoder().encode


def held(element: Element) -> Element:
    element = replace(element, type=_text(element.type), properties=_properties(element.properties))
    if isinstance(element, Node):
        return replace(element, labels=list(map(_text, element.labels)))
    return replace(element, start_type=_text(element.start_type), end_type=_text(element.end_type))


def each_held(elements: Sequence[Element]) -> Sequence[Element]:
    """Nearly every batch can go as it is, and is judged whole."""
    rows = [element.properties for element in elements]
    names = names_in(rows)
    if all(_name(name) == name for name in names) and hold_only_scalars(rows, len(names)):
        return elements
    return [replace(element, properties=_properties(element.properties)) for element in elements]


def indexing(sink: str, elements: Sequence[Element]) -> list[bytes]:
    """For elements that have been through `each_held`."""
    action = b'{"index":{"_id":"%s"}}\n%s\n'
    try:
        return [action % (each.id.encode(), _encode(_document(sink, each))) for each in elements]
    except UnicodeEncodeError:
        return indexing(sink, [replace(held(each), properties=each.properties) for each in elements])


def deleting(ids: Sequence[str]) -> list[bytes]:
    return [b'{"delete":{"_id":%s}}\n' % _encode(each) for each in ids]


def element_of(document: Mapping[str, Any]) -> Element:
    """A field that someone removed is None, so that the document counts as different."""
    build: Any = Edge if document.get("element") == "edge" else Node
    element: Element = build(*map(document.get, build.__struct_fields__))
    return element


def _document(sink: str, element: Element) -> dict[str, object]:
    document = asdict(element)
    document["element"], document["graphwarden_sink"] = "node" if type(element) is Node else "edge", sink
    return document


def _properties(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {_name(name): _value(value) for name, value in properties.items()}


@lru_cache(maxsize=4096)
def _name(name: str) -> str:
    return _NOT_IN_A_NAME.sub(_escaped, name) or "%"


def _escaped(found: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in found[0].encode(errors="surrogatepass"))


def _text(text: str) -> str:
    """A type or a label. It is changed only if it has no UTF-8."""
    return text if is_scalar(text.replace("\0", "")) else json_text(text)


def _value(value: Any) -> Any:
    if is_scalar(value):
        return value
    simple = plain(value)
    members = simple if isinstance(simple, list) else [simple]
    return simple if all(each is None or is_scalar(each) for each in members) else json_text(value)
