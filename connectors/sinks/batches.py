"""Splits a batch by what one statement can write, and writes it while the next is prepared."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import reduce
from itertools import groupby, repeat
from operator import ior
from typing import Any, TypeVar

_Key = TypeVar("_Key", bound=Hashable)
_Item = TypeVar("_Item")
Columns = dict[str, list[Any]]
"""By property, with None where an element lacks it."""


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups = defaultdict[_Key, list[_Item]](list)
    for its_key, run in groupby(items, key):
        groups[its_key] += run
    return groups


def names_in(maps: Iterable[dict[str, Any]]) -> list[str]:
    """In the order in which they first come."""
    return list(reduce(ior, maps, {}))


def by_property(maps: Sequence[dict[str, Any]]) -> Columns:
    return {name: list(map(dict.get, maps, repeat(name))) for name in names_in(maps)}


def overlapped(prepared: Iterable[_Item], write: Callable[[_Item], object], writers: int = 1) -> None:
    """The caller's thread takes the items. No write is under way once this returns or raises."""
    under_way: deque[Future[object]] = deque()
    with ThreadPoolExecutor(writers, "mirror") as threads:
        for item in prepared:
            if len(under_way) == writers:
                under_way.popleft().result()
            under_way.append(threads.submit(write, item))
        for each in under_way:
            each.result()
