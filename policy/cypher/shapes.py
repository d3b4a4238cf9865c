"""A query's shape: its tokens' kinds. That is all that the grammar needs, and many queries share one.

A list item or a label test that repeats an earlier one's shape is left out, so a wide query costs no more parsing
than a narrow one.
"""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct, field

from policy.cypher.clauses import OPENING
from policy.cypher.lexing import Token

Shape = tuple[str, ...]

_OWN_SYNTAX: Final = {"any": "ANY", "none": "NONE", "single": "SINGLE", "reduce": "REDUCE"}
_LABEL_TEST: Final = ["AND", "NOT", "name", ":", "name"]


class _Items(Struct):
    """Those between the commas of one clause or one pair of brackets."""

    comma: int | None = None
    seen: set[Shape] = field(default_factory=set)

    def next_comma(self, kinds: list[str]) -> int:
        """Where it goes: at the end, or in the last one's place if the item after that one is a repeat."""
        item = () if self.comma is None else tuple(kinds[self.comma :])
        if self.comma is None or item not in self.seen:
            self.seen.add(item)
            self.comma = len(kinds)
        return self.comma


def shape(tokens: Iterable[Token]) -> tuple[Shape, list[int]]:
    """With each kind's offset in the text."""
    kinds: list[str] = []
    offsets: list[int] = []
    lists: dict[int, _Items] = {}
    for token in tokens:
        lists.pop(token.depth + 1, None)
        end = len(kinds)
        if token.kind == ",":
            end = lists.setdefault(token.depth, _Items()).next_comma(kinds)
        elif token.kind == "AND" and kinds[-2 * len(_LABEL_TEST) :] == 2 * _LABEL_TEST:
            end -= len(_LABEL_TEST)
        elif token.kind in OPENING:
            lists.pop(token.depth, None)
        kinds[end:], offsets[end:] = [_kind(token)], [token.offset]
    return tuple(kinds), offsets


def _kind(token: Token) -> str:
    return _OWN_SYNTAX.get(token.text.lower(), token.kind) if token.kind == "function" else token.kind
