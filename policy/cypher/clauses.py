"""Finds the parts of a statement whose syntax has been checked."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Final

from msgspec import Struct

from policy.cypher.lexing import Token

OPENING: Final = frozenset(
    {"MATCH", "OPTIONAL", "WHERE", "WITH", "UNWIND", "CALL", "RETURN", "ORDER BY", "SKIP", "LIMIT", "UNION"}
)
_CONTINUED: Final = {("STARTS", "WITH"), ("ENDS", "WITH"), ("OPTIONAL", "MATCH")}


class Clause(Struct, frozen=True):
    keyword: Token
    body: list[Token]

    @property
    def kind(self) -> str:
        return self.keyword.kind


def clauses(tokens: Sequence[Token]) -> list[Clause]:
    """The outermost ones. WHERE, ORDER BY, SKIP and LIMIT are each their own."""
    found = [Clause(tokens[0], [])]
    for previous, token in pairwise(tokens):
        if token.depth == 0 and token.kind in OPENING and (previous.kind, token.kind) not in _CONTINUED:
            found.append(Clause(token, []))
        else:
            found[-1].body.append(token)
    return found


def items(tokens: Sequence[Token]) -> list[list[Token]]:
    """What the outermost commas divide."""
    found: list[list[Token]] = [[]] if tokens else []
    for token in tokens:
        if token.kind == "," and token.depth == tokens[0].depth:
            found.append([])
        else:
            found[-1].append(token)
    return found


def enclosed(tokens: Sequence[Token], opening: int) -> Sequence[Token]:
    """What lies between the bracket at this index and its partner."""
    end = next(index for index in range(opening + 1, len(tokens)) if tokens[index].depth == tokens[opening].depth)
    return tokens[opening + 1 : end]


def kinds(tokens: Sequence[Token]) -> str:
    return " ".join(token.kind for token in tokens)


def first(tokens: Sequence[Token], wanted: Collection[str]) -> Token | None:
    return next((token for token in tokens if token.kind in wanted), None)
