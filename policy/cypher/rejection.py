"""What is wrong with a query, in words that hold nothing of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from policy.errors import Code, Refusal

ONLY_READS: Final = "Write one statement of MATCH, WHERE, WITH, UNWIND and RETURN. Name no variable after a keyword."


class Flaw(Exception):
    """`problem` continues a sentence that begins with the query's description."""

    def __init__(self, problem: str, offset: int | None = None, hint: str = ONLY_READS) -> None:
        self.problem = problem
        self.offset = offset
        self.hint = hint


@contextmanager
def rejecting(text: str, what: str) -> Iterator[None]:
    try:
        yield
    except Flaw as flaw:
        raise Refusal(Code.QUERY_REJECTED, f"{what} {flaw.problem}{_place(text, flaw.offset)}.", flaw.hint) from None


def _place(text: str, offset: int | None) -> str:
    if offset is None:
        return ""
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return f" (line {line}, column {column})"
