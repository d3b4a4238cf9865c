"""Tells each word's part: a keyword, a name, or a function or procedure that is called."""

from typing import Final

from msgspec.structs import replace

from policy.cypher.lexing import NOTHING, Token, lexemes
from policy.cypher.names import unquoted
from policy.cypher.rejection import Flaw

KEYWORDS: Final = frozenset(
    """MATCH OPTIONAL WHERE WITH UNWIND RETURN AS DISTINCT ASC ASCENDING DESC DESCENDING SKIP LIMIT UNION ALL CALL YIELD
    AND OR XOR NOT IN IS NULL TRUE FALSE CASE WHEN THEN ELSE END STARTS ENDS CONTAINS""".split()  # noqa: SIM905
)
# The grammar has no place for these either. They are known so that a refusal can name them.
_CLAUSES: Final = frozenset(
    "CREATE MERGE INSERT SET REMOVE DELETE DETACH FOREACH LOAD USE DROP ALTER".split()  # noqa: SIM905
)
_COMMANDS: Final = frozenset(
    """COPY EXPORT IMPORT ATTACH INSTALL UNINSTALL UPDATE BEGIN COMMIT ROLLBACK CHECKPOINT COMMENT EXPLAIN PROFILE
    CYPHER SHOW GRANT DENY REVOKE RENAME START STOP TERMINATE""".split()  # noqa: SIM905
)
_PAIRS: Final = {("ORDER", "BY"): "ORDER BY", ("SHOW", "CONSTRAINTS"): "SHOW CONSTRAINTS"}
_SUBQUERIES: Final = frozenset({"EXISTS", "COUNT"})


def tokens(text: str) -> list[Token]:
    """Those of one statement, without its semicolon."""
    told = [NOTHING]
    written = _one_statement(lexemes(text))
    for token, following in zip(written, [*written[1:], NOTHING], strict=True):
        if token.kind == "word":
            token = _word(told, token, following)
        elif token.kind == "name" and not _is_named(told[-1], following):
            _require_no_keyword(token)
        elif token.kind == "(" and told[-1].kind == "name":
            told.append(_called(told))
        told.append(token)
    return told[1:]


def _one_statement(written: list[Token]) -> list[Token]:
    if written and written[-1].kind == ";":
        written.pop()
    if not written:
        raise Flaw("is empty")
    for token in written:
        if token.kind == ";":
            raise Flaw("holds more than one statement", token.offset)
    return written


def _word(told: list[Token], token: Token, following: Token) -> Token:
    previous, word = told[-1], token.text.upper()
    if _is_named(previous, following):
        return replace(token, kind="name")
    if previous.kind == "name" and (pair := _PAIRS.get((previous.text.upper(), word))):
        return replace(told.pop(), kind=pair, text=pair)
    if word in _CLAUSES or (previous is NOTHING and word in _COMMANDS and (word, following.text.upper()) not in _PAIRS):
        raise Flaw(f"uses {word}, which is not allowed", token.offset)
    if word in KEYWORDS or (word in _SUBQUERIES and following.kind == "{" and token.inside not in ("(", "-[")):
        return _keyword(token, word)
    return replace(token, kind="name")


def _keyword(token: Token, word: str) -> Token:
    if not token.text.isascii():
        raise Flaw("has a word that servers could read differently", token.offset)
    return replace(token, kind=word, text=word)


def _require_no_keyword(variable: Token) -> None:
    """Apache AGE reads a keyword in backticks as the keyword."""
    word = unquoted(variable.text).upper()
    if word in KEYWORDS or word in _CLAUSES:
        raise Flaw(f"has a variable named {word}, which a server could read as the keyword", variable.offset)


def _is_named(previous: Token, following: Token) -> bool:
    """Whether only a property, an alias, a label, a type, a map key or a variable can stand here."""
    return (
        previous.kind in (".", "AS")
        or (previous.kind == ":" and previous.inside != "{")
        or (previous.kind == "|" and previous.inside == "-[")
        or following.kind in (":", ".")
    )


def _called(told: list[Token]) -> Token:
    """Takes the dotted name off the end. Backticks stay in it, so a quoted name is on no list."""
    parts = [told.pop()]
    while told[-1].kind == "." and told[-2].kind == "name":
        parts.append(told[-2])
        del told[-2:]
    kind = "procedure" if told[-1].kind == "CALL" else "function"
    return replace(parts[-1], kind=kind, text=".".join(part.text for part in reversed(parts)))
