"""Completes a parent record's connection in place, from the pages of the operation that `continues` it."""

from collections.abc import Iterator
from typing import Any

from connectors.sources.contract import Coverage
from connectors.sources.graphql.pages.paging import Page, weakest
from connectors.sources.graphql.pages.unknowns import is_open, leave_open
from policy.budgets import over_budget
from policy.paths import UNKNOWN


def is_cut(connection: Any) -> bool:
    return any(map(is_open, _lists(connection)))


def complete(connection: Any, pages: Iterator[Page], max_items: int) -> Page:
    """Replaces the connection's items with those of `pages`, and returns them as one page."""
    whole, size, coverage = None, 0, Coverage.SNAPSHOT
    for page in pages:
        size, coverage = size + page.size, weakest(coverage, page.coverage)
        whole = _joined(whole, page.root)
        if any(len(items) > max_items for items in _lists(whole)):
            raise over_budget("ingest_max_collection_items", max_items)
    if coverage is not Coverage.SNAPSHOT:
        for items in _lists(whole):
            leave_open(items)
    _overwrite(connection, whole)
    return Page(connection, size, coverage)


def _joined(earlier: Any, later: Any) -> Any:
    if type(earlier) is list:
        earlier += later if type(later) is list else [UNKNOWN]
    elif type(earlier) is dict:
        for key, value in later.items() if type(later) is dict else ():
            earlier[key] = _joined(earlier.get(key), value)
    elif earlier is UNKNOWN and type(later) is list:
        return [UNKNOWN, *later]
    else:
        return later
    return earlier


def _overwrite(connection: Any, whole: Any) -> None:
    """A list that was not cut, such as facets, stays as it was. So does one that the pages did not bring."""
    if type(connection) is list and type(whole) is list and is_open(connection):
        connection[:] = whole
    elif type(connection) is dict and type(whole) is dict:
        for key, value in whole.items():
            if type(connection.get(key)) in (dict, list):
                _overwrite(connection[key], value)
            else:
                connection[key] = value


def _lists(value: Any) -> Iterator[list[Any]]:
    if type(value) is list:
        yield value
    elif type(value) is dict:
        for member in value.values():
            yield from _lists(member)
