"""The Cypher that graphglot lacks: map projections, YIELD ... WHERE, and any function or index as an operand."""
# mypy: disable-error-code="import-untyped, misc"

from typing import Any, Final

from graphglot import ast
from graphglot.ast.cypher import CypherPatternPredicate
from graphglot.dialect.neo4j import Neo4j
from graphglot.lexer import TokenType

_COMPARING: Final = frozenset({"=", "<>", "<", ">", "<=", ">=", "IN", "IS"})


class FunctionCall(ast.Expression):
    arguments: list[Any]


class MapProjection(ast.Expression):
    """`x {.a, .*}`"""


class FilteredYield(ast.Expression):
    parts: list[Any]


class NullTest(ast.Expression):
    operand: Any


def _call(parser: Any) -> FunctionCall:
    """Every function is passed as COUNT, since graphglot takes only aggregates as operands."""
    parser.seq(TokenType.COUNT, TokenType.LEFT_PAREN, parser.opt({TokenType.DISTINCT, TokenType.ASTERISK}))
    arguments, _ = parser.seq(parser.list_(_argument, TokenType.COMMA, min_items=0), TokenType.RIGHT_PAREN)
    return FunctionCall(arguments=arguments)


def _argument(parser: Any) -> Any:
    return parser.parse_one_of(_pattern_argument, parser.get_parser(ast.ValueExpression))


def _pattern_argument(parser: Any) -> Any:
    """The `-` of `abs(-1)` would also begin a pattern."""
    pattern = parser.get_parser(CypherPatternPredicate)(parser)
    return pattern if parser._match(TokenType.RIGHT_PAREN) else None


def _value(parser: Any) -> Any:
    ahead = [token and token.token_type for token in map(parser._peek_at, range(3))]
    if ahead != [TokenType.VAR, TokenType.LEFT_BRACE, TokenType.PERIOD]:
        return Neo4j.Parser.PARSERS[ast.CommonValueExpression](parser)
    parser.seq(TokenType.VAR, TokenType.LEFT_BRACE, parser.list_(_selector, TokenType.COMMA), TokenType.RIGHT_BRACE)
    return MapProjection()


def _selector(parser: Any) -> Any:
    return parser.seq(TokenType.PERIOD, {TokenType.VAR, TokenType.ASTERISK})


def _yield(parser: Any) -> FilteredYield:
    return FilteredYield(
        parts=parser.seq(Neo4j.Parser.PARSERS[ast.YieldClause], parser.opt(parser.get_parser(ast.WhereClause)))
    )


def _test(parser: Any) -> Any:
    return parser.parse_one_of(_null_test, Neo4j.Parser.PARSERS[ast.BooleanTest])


def _null_test(parser: Any) -> NullTest | None:
    """The stock rule takes no `a[0] IS NULL`, but it does take `a IS NULL = b`."""
    operand, *_ = parser.seq(
        parser.get_parser(ast.CommonValueExpression), TokenType.IS, parser.opt(TokenType.NOT), TokenType.NULL
    )
    return None if parser._curr and parser._curr.text in _COMPARING else NullTest(operand=operand)


RULES: Final = {
    ast.BooleanTest: _test,
    ast.YieldClause: _yield,
    ast.AggregateFunction: _call,
    ast.CommonValueExpression: _value,
    # The stock rule searches the rest of the query for a byte string, which Cypher lacks, at every operand.
    ast.StringValueExpression: Neo4j.Parser.PARSERS[ast.CharacterStringValueExpression],
}
