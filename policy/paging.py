"""Items in lists of one size or weight. `itertools.batched` needs Python 3.12."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def pages_of(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])


def pages_weighing(items: Iterable[T], weight: Callable[[T], int], enough: int, most: int = 0) -> Iterator[list[T]]:
    """Each but the last ends with the item that makes it weigh enough, or that is its `most`."""
    page: list[T] = []
    total = 0
    for item in items:
        page.append(item)
        if (total := total + weight(item)) >= enough or len(page) == most:
            yield page
            page, total = [], 0
    if page:
        yield page
