"""Parses tokens with graphglot, in bounded time.

graphglot gets our tokens and not the text, because its lexer is no server's: it nests comments and reads '' as a quote.
"""
# mypy: disable-error-code="import-untyped, misc"

from collections.abc import Callable, Sequence
from threading import Lock
from typing import Any, Final

from graphglot.dialect.neo4j import Neo4j
from graphglot.lexer import Token, TokenType

from policy.cypher.extensions import RULES
from policy.cypher.lexing import SIMPLIFY
from policy.cypher.rejection import Flaw

MAX_SHAPE: Final = 2_000
MAX_STEPS: Final = 25_000

_TYPES: Final = {**Neo4j.Lexer.SINGLE_TOKENS, **Neo4j.Lexer.KEYWORDS}
_NAME: Final = (TokenType.VAR, "x")
_STAND_INS: Final = {
    "name": [_NAME],
    "function": [(TokenType.COUNT, "COUNT")],
    "procedure": [_NAME],
    "string": [(TokenType.STRING, "x")],
    "number": [(TokenType.NUMBER, "1")],
    "parameter": [(TokenType.DOLLAR_SIGN, "$"), _NAME],
    "COUNT": [(TokenType.EXISTS, "EXISTS")],
    "SHOW CONSTRAINTS": [(TokenType.CALL, "CALL"), _NAME, (TokenType.LEFT_PAREN, "("), (TokenType.RIGHT_PAREN, ")")],
}
# graphglot raises the process's recursion limit while it parses, and then puts it back.
_PARSING: Final = Lock()
_Rule = Callable[[Any], Any]


class _Cypher(Neo4j):
    NON_RESERVED_WORDS: Final[frozenset[TokenType]] = frozenset()


def _remembering(rule: _Rule) -> _Rule:
    """graphglot backtracks, which takes exponential time unless a rule runs only once at each place."""

    def run(parser: Any) -> Any:
        parser.step()
        place = (rule, parser._index)
        if place not in parser.outcomes:
            parser.outcomes[place] = None
            parser.outcomes[place] = (rule(parser), parser._index)
        if parser.outcomes[place] is None:
            parser.raise_error("")
        node, end = parser.outcomes[place]
        parser._retreat(end)
        return node

    return run


class _Parser(Neo4j.Parser):
    PARSERS: Final = {kind: _remembering(rule) for kind, rule in (Neo4j.Parser.PARSERS | RULES).items()}

    def __init__(self) -> None:
        super().__init__(dialect=_Cypher())
        self.outcomes: dict[tuple[_Rule, int], tuple[Any, int] | None] = {}
        self.steps = 0

    def step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise _too_complex()


def parse(shape: Sequence[str]) -> Any:
    """A flaw's offset is an index into `shape`."""
    if len(shape) > MAX_SHAPE:
        raise _too_complex()
    tokens = [
        Token(token_type, text, start=index)
        for index, kind in enumerate(shape)
        for token_type, text in _STAND_INS.get(kind) or [(_TYPES[kind], kind)]
    ]
    parser = _Parser()
    try:
        with _PARSING:
            return parser.parse(tokens)[0]
    except RecursionError:
        flaw = _too_complex()
    except Flaw:
        raise
    except Exception:  # on a query that stops short, graphglot also raises AttributeError
        reached = tokens[min(max(parser._furthest_index, 0), len(tokens) - 1)]
        flaw = Flaw("is not Cypher that can be checked", reached.start)
    raise flaw


def _too_complex() -> Flaw:
    return Flaw("is too complex to check", hint=SIMPLIFY)
