"""A query's shape: its tokens' kinds. That is all that the grammar needs, and many queries share one."""

from collections.abc import Sequence
from typing import Final

from policy.cypher.lexing import Token

_OWN_SYNTAX: Final = {"any": "ANY", "none": "NONE", "single": "SINGLE", "reduce": "REDUCE"}

Shape = tuple[str, ...]


def shape(tokens: Sequence[Token]) -> tuple[Shape, list[int]]:
    """With each kind's offset in the text.

    Of a run of items that stand between commas and have one shape, only the first is kept, so width costs no parsing.
    """
    kinds: list[str] = []
    offsets: list[int] = []
    commas: list[list[int]] = []
    for token in tokens:
        commas[token.depth + 1 :] = []
        commas += [[] for _ in range(token.depth + 1 - len(commas))]
        if token.kind == ",":
            end = _without_repeat(kinds, commas[token.depth])
            del kinds[end:], offsets[end:]
        kinds.append(_OWN_SYNTAX.get(token.text.lower(), token.kind) if token.kind == "function" else token.kind)
        offsets.append(token.offset)
    return tuple(kinds), offsets


def _without_repeat(kinds: list[str], commas: list[int]) -> int:
    """Notes where the next comma goes: at the end, or in the last one's place if the item after that one repeats."""
    if len(commas) < 2 or kinds[commas[-2] : commas[-1]] != kinds[commas[-1] :]:
        commas.append(len(kinds))
    return commas[-1]
