"""Follows a variable through a policy's query, to see that it holds nodes of the label."""

from collections.abc import Iterator, Sequence

from policy.cypher.clauses import Clause, enclosed, kinds
from policy.cypher.lexing import Token
from policy.cypher.names import unquoted
from policy.cypher.rejection import Flaw
from policy.cypher.returned import FORM, aliased, projected


def require_bound(leading: Sequence[Clause], variable: Token, label: str) -> None:
    labels: dict[str, set[str | None]] = {}
    for clause in leading:
        if clause.kind == "WITH":
            labels = _carried(labels, clause.body)
        elif clause.kind in ("MATCH", "OPTIONAL"):
            for name, written in _nodes(clause.body):
                labels.setdefault(name, set()).update(written if clause.kind == "MATCH" else written - {label})
    _require_only(label, labels.get(unquoted(variable.text), set()), variable)


def _require_only(label: str, labels: set[str | None], variable: Token) -> None:
    if label not in labels:
        raise Flaw("returns a variable that no plain MATCH binds to this label", variable.offset, FORM)
    if len(labels) > 1:
        # Ladybug reads (p:A:B) as either label, and Neo4j as both.
        hint = "Give it this label alone, and test others in WHERE: MATCH (p:Label) WHERE p:Other RETURN p."
        raise Flaw("returns a variable that its patterns give other labels too", variable.offset, hint)


def _nodes(pattern: Sequence[Token]) -> Iterator[tuple[str, set[str | None]]]:
    """Each node's variable and labels. None stands for an operator between labels."""
    for index, token in enumerate(pattern):
        if token.kind == "(" and token.depth == 0 and kinds(pattern[index + 1 : index + 3]) == "name :":
            variable, *rest = enclosed(pattern, index)
            end = next((at for at, part in enumerate(rest) if part.kind in ("{", "WHERE")), len(rest))
            parts = (part for part in rest[:end] if part.kind != ":")
            yield unquoted(variable.text), {unquoted(part.text) if part.kind == "name" else None for part in parts}


def _carried(labels: dict[str, set[str | None]], body: Sequence[Token]) -> dict[str, set[str | None]]:
    carried: dict[str, set[str | None]] = {}
    for value, alias in map(aliased, projected(body)):
        if kinds(value) == "*":
            carried |= labels
        elif kinds(value) == "name":
            carried[alias or unquoted(value[0].text)] = labels.get(unquoted(value[0].text), set())
        elif alias:
            carried[alias] = set()
    return carried
