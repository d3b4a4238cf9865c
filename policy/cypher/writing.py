"""Writes tokens as one canonical text: white space, comments, letter case of keywords and style of quotes are lost."""

import re
from collections.abc import Iterable
from typing import Final

from policy.cypher.calls import FUNCTIONS
from policy.cypher.lexing import NOTHING, Token
from policy.cypher.names import quoted, unquoted

# Ladybug allows no space before an index.
_ARROWS: Final = frozenset({"-[", "<-[", "]-", "]->", "--", "-->", "<--", "<-->"})
_NO_SPACE_AFTER: Final = _ARROWS | {"", "(", "[", "{", ".", "..", "function"}
_NO_SPACE_BEFORE: Final = _ARROWS | {")", "]", "}", ",", ".", "..", ":"}
_INDEXED: Final = frozenset({"name", "string", ")", "]", "}"})

_ESCAPE: Final = re.compile(r"\\(u....|.)")
_MEANINGS: Final = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
_ESCAPED: Final = str.maketrans({"\\": "\\\\", "'": "\\'"} | {char: f"\\{code}" for code, char in _MEANINGS.items()})


def written(tokens: Iterable[Token]) -> str:
    parts, previous = [], NOTHING
    for token in tokens:
        parts += ["" if _touch(previous, token) else " ", _spelling(token)]
        previous = token
    return "".join(parts)


def _touch(previous: Token, token: Token) -> bool:
    return (
        previous.kind in _NO_SPACE_AFTER
        or token.kind in _NO_SPACE_BEFORE
        or (previous.kind == ":" and previous.inside != "{")
        or (previous.kind in _INDEXED and token.kind == "[")
        or (token.inside == "-[" and "*" in (previous.kind, token.kind))
    )


def _spelling(token: Token) -> str:
    match token.kind:
        case "name":
            return quoted(unquoted(token.text))
        case "function":
            return FUNCTIONS[token.text.lower()]
        case "string":
            return "'" + _ESCAPE.sub(_character, token.text[1:-1]).translate(_ESCAPED) + "'"
        case "number":
            return _number(token.text)
    return token.text


def _character(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code.startswith("u") else _MEANINGS.get(code, code)


def _number(text: str) -> str:
    """Ladybug reads neither 0x1F nor 1e+3."""
    if text.startswith(("0x", "0o")):
        return str(int(text, 0))
    return ("0" if text.startswith(".") else "") + text.lower().replace("+", "")
