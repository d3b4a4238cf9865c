"""Lets through one Cypher statement that only reads."""

from functools import lru_cache
from typing import NewType

from policy.cypher.calls import require_listed
from policy.cypher.choosing import require_bounded_paths, selection
from policy.cypher.clauses import Clause, clauses, first, kinds
from policy.cypher.lexing import Token
from policy.cypher.rejection import Flaw, rejecting
from policy.cypher.selection import Selection
from policy.cypher.shapes import shape
from policy.cypher.tokens import tokens

CheckedQuery = NewType("CheckedQuery", str)


@lru_cache(maxsize=256)
def checked(
    text: str,
    *,
    procedures: frozenset[str] = frozenset(),
    functions: frozenset[str] = frozenset(),
    what: str = "A query",
) -> CheckedQuery:
    """It only reads, and it ends in RETURN ... LIMIT, as does each side of a UNION."""
    with rejecting(text, what):
        _require_bounded(clauses(read_only(text, procedures, functions)))
    return CheckedQuery(text)


@lru_cache(maxsize=256)
def parameters_of(text: str, what: str) -> frozenset[str]:
    """Checks a query that a user asks of the gateway's own graph, and names its parameters."""
    with rejecting(text, what):
        told = read_only(text, frozenset(), frozenset())
        require_bounded_paths(told, "To go any distance, ask a `paths` or an `impact` query.")
    return frozenset(token.text[1:] for token in told if token.kind == "parameter")


def select(text: str, label: str, what: str) -> Selection:
    """A policy's own query for a label."""
    with rejecting(text, what):
        return selection(read_only(text, frozenset(), frozenset()), label)


def read_only(text: str, procedures: frozenset[str], functions: frozenset[str]) -> list[Token]:
    """`procedures` and `functions` are lower-case dotted names, beyond the built-in list of functions."""
    from policy.cypher.tree import require_reading_shape  # graphglot takes a tenth of a second to import

    told = tokens(text)
    require_listed(told, procedures, functions)
    if not first(told, {"RETURN"}):
        raise Flaw("has no RETURN")
    outline, offsets = shape(told)
    try:
        require_reading_shape(outline)
    except Flaw as flaw:
        raise Flaw(flaw.problem, None if flaw.offset is None else offsets[flaw.offset], flaw.hint) from None
    return told


def _require_bounded(statement: list[Clause]) -> None:
    ends = [index for index, clause in enumerate(statement) if clause.kind == "UNION"]
    for end in (*ends, len(statement)):
        *leading, last = (clause for clause in statement[:end] if clause.kind not in ("ORDER BY", "SKIP"))
        is_limit = last.kind == "LIMIT" and kinds(last.body) in ("number", "parameter")
        if not (is_limit and leading[-1].kind == "RETURN"):
            raise Flaw("is not bounded", hint="End it with RETURN ... LIMIT and a number or a parameter.")
