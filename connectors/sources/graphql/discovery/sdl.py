"""A catalog from a supplied schema. SDL is only split into definitions here; each is parsed when it is reached."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import msgspec
from graphql import DocumentNode, GraphQLError, GraphQLSchema, build_ast_schema, parse
from msgspec import Struct

from connectors.sources.graphql.discovery.catalog import Catalog, FieldDef, Kind, TypeDef
from connectors.sources.graphql.discovery.introspection import from_introspection
from connectors.sources.graphql.query.values import written_type
from connectors.sources.graphql.refusals import invalid
from policy.errors import Refusal

METHOD = "sdl"
_KINDS = {"type" if kind is Kind.OBJECT else kind.value: kind for kind in Kind}
_KEYWORDS = {*_KINDS, "schema", "directive"}
# After one of these comes a name, even if it reads like a keyword.
_BEFORE_A_NAME = {"=", "|", "&", "@", "implements"}
# A string need not be closed, so that no match fails and is tried again from the next quote.
_PROSE = re.compile(r'#[^\n\r]*+|"""(?>(?:[^"\\]++|\\"""|\\|"(?!""))*)(?:""")?|"(?>(?:[^"\\\n\r]++|\\.)*)"?')
_TOP_LEVEL = re.compile(r'\w+|"-"|[=|&@{(]', re.ASCII)
_BRACKET = re.compile(r"[{}()]")


class _Definition(Struct, frozen=True):
    words: list[str]
    """Its tokens outside any bracket, from the keyword on."""
    text: str

    @property
    def interfaces(self) -> Iterator[str]:
        return takewhile(lambda word: word != "@", self.words[3:] if self.words[2:3] == ["implements"] else ())


def from_supplied(raw: bytes) -> Catalog:
    """SDL, or an introspection result as JSON."""
    try:
        text = raw.decode("utf-8-sig")
        result = msgspec.json.decode(text) if text.lstrip().startswith("{") else None
    except (ValueError, RecursionError):
        raise _unreadable("is neither SDL nor JSON in UTF-8") from None
    return _from_sdl(text) if result is None else from_introspection(result, METHOD)


def _from_sdl(text: str) -> Catalog:
    parts: dict[str, list[_Definition]] = defaultdict(list)
    implementers: dict[str, set[str]] = defaultdict(set)
    roots = []
    for definition in _definitions(_PROSE.sub(lambda found: " " if found[0][0] == "#" else ' "-" ', text)):
        keyword, name, *_ = *definition.words, ""
        if keyword == "schema":
            roots += re.findall(r"[{\s,]query\s*:\s*(\w+)", definition.text, re.ASCII)
        elif keyword in _KINDS:
            parts[name].append(definition)
            for interface in definition.interfaces if keyword == "type" else ():
                implementers[interface].add(name)
    root = roots[0] if roots else "Query"
    if root not in parts:
        raise _unreadable("defines no query type")

    def source(name: str) -> str:
        return " extend ".join(part.text for part in parts[name])

    def define(name: str) -> TypeDef:
        nodes = _parse(source(name), f"has a syntax error in the type `{name}`").definitions
        return _type_def(name, _KINDS[parts[name][0].words[0]], nodes, implementers[name])

    def whole() -> GraphQLSchema:
        document = _parse(" ".join([f"schema {{ query: {root} }}", *map(source, parts)]), "has a syntax error")
        try:
            return build_ast_schema(document, assume_valid=True, assume_valid_sdl=True)
        except (GraphQLError, TypeError):
            raise _unreadable("uses a type that it does not define, or one of the wrong kind") from None

    return Catalog(METHOD, root, parts, define, whole)


def _definitions(text: str) -> Iterator[_Definition]:
    """Without descriptions and without `extend`."""
    words: list[str] = []
    start = end = position = 0
    expects_name = False
    while token := _TOP_LEVEL.search(text, position):
        word = token[0]
        position = _past_brackets(text, token.start()) if word in "{(" else token.end()
        if word == '"-"' or (word == "extend" and not expects_name):
            continue
        opens = word in _KEYWORDS and not expects_name
        if opens:
            yield from [_Definition(words, text[start:end])] if words else ()
            words, start = [], token.start()
        words.append(word)
        end, expects_name = position, opens or word in _BEFORE_A_NAME
    yield from [_Definition(words, text[start:end])] if words else ()


def _past_brackets(text: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] in "{(" else -1
        if depth == 0:
            return bracket.end()
    raise _unreadable("has a bracket that is never closed")


def _parse(text: str, fault: str) -> DocumentNode:
    try:
        return parse(text, no_location=True)
    except GraphQLError:
        raise _unreadable(fault) from None


def _type_def(name: str, kind: Kind, nodes: tuple[Any, ...], implementers: set[str]) -> TypeDef:
    members = {member.name.value for member in _gathered(nodes, "values") + _gathered(nodes, "types")}
    return TypeDef(name, kind, _field_defs(_gathered(nodes, "fields")), frozenset(members | implementers))


def _field_defs(nodes: list[Any]) -> dict[str, FieldDef]:
    return {
        node.name.value: FieldDef(
            written_type(node.type),
            getattr(node, "default_value", None) is not None,
            _field_defs(_gathered((node,), "arguments")),
        )
        for node in nodes
    }


def _gathered(nodes: tuple[Any, ...], attribute: str) -> list[Any]:
    return [item for node in nodes for item in getattr(node, attribute, None) or ()]


def _unreadable(reason: str) -> Refusal:
    return invalid(f"`discovery.sdl_ref` {reason}", "Supply the source's whole schema, as SDL or introspection JSON.")
