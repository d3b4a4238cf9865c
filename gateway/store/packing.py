"""Rows in the shape of the fastest bulk path: a few long values that one statement cuts into rows.

Binding each value from Python costs twice as much.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, repeat
from operator import add, lshift
from sys import getsizeof
from typing import NamedTuple

import msgspec

from policy.columns import select
from policy.contribution import Rows


class Packed(NamedTuple):
    """Rows that have the first four values in common."""

    type: str
    acl: str
    quarantined: bool
    gaps: str
    size: int
    record_ids: bytes
    versions: bytes
    link_counts: str
    rank_width: int
    ranks: bytes
    spans: str
    """Each body's start, shifted by 32 bits, plus its length."""
    bodies: bytes

    @property
    def weight(self) -> int:
        """About the bytes that it takes in memory."""
        return sum(map(getsizeof, self))


def pack(rows: Rows) -> list[Packed]:
    shared = (rows.types, rows.acls, rows.quarantined, rows.gaps)
    if all(values and values.count(values[0]) == len(values) for values in shared):
        return [_packed(rows)]
    groups: defaultdict[object, list[int]] = defaultdict(list)
    for position, common in enumerate(zip(*shared, strict=True)):
        groups[common].append(position)
    return [_packed(Rows(*(select(values, positions) for values in rows))) for positions in groups.values()]


def _packed(rows: Rows) -> Packed:
    lengths = list(map(len, rows.bodies))
    width = max(map(len, rows.ranks)) + 1
    return Packed(
        rows.types[0],
        rows.acls[0],
        rows.quarantined[0],
        rows.gaps[0],
        len(lengths),
        b"".join(rows.record_ids),
        b"".join(rows.versions),
        _json(rows.link_counts),
        width,
        "".join(map(str.ljust, rows.ranks, repeat(width))).encode(),
        _json(list(map(add, map(lshift, accumulate(lengths, initial=1), repeat(32)), lengths))),
        b"".join(rows.bodies),
    )


def _json(numbers: Sequence[int]) -> str:
    return msgspec.json.encode(numbers).decode()
