"""One operation's pages from first to last, each with how much it proves."""

from collections.abc import Iterator, Mapping
from typing import Any

from connectors.sources.contract import Coverage
from connectors.sources.graphql.pages.fetching import Fetched, Fetcher
from connectors.sources.graphql.pages.positions import Position, incomplete
from connectors.sources.graphql.pages.skimming import texts_in
from connectors.sources.graphql.pages.unknowns import mark_cut
from connectors.sources.graphql.prepared import PreparedOperation
from policy.paths import UNKNOWN, dig, split
from policy.unshown import Unshown

_STRONGEST_FIRST = (Coverage.SNAPSHOT, Coverage.CHANGES, Coverage.WINDOW, Coverage.PARTIAL)


class Page(Unshown, frozen=True):
    root: Any
    """None if the parent has vanished, an optional root is null, or an approved error hid it all."""
    size: int
    coverage: Coverage
    """The most that a read with this page in it can claim."""
    texts: list[bytes] | None = None


def weakest(*coverages: Coverage) -> Coverage:
    return max(coverages, key=_STRONGEST_FIRST.index)


def pages(fetcher: Fetcher, values: Mapping[str, object]) -> Iterator[Page]:
    operation, spec = fetcher.operation, fetcher.operation.spec
    root_path = split(spec.root_path)
    position = Position(operation.alias, spec.pagination) if spec.pagination else None
    goes_on = True
    while goes_on:
        fetched = fetcher.fetch({**values, **position.variables} if position else values)
        data = fetched.data
        if (spec.for_each or spec.optional_root) and dig(data, root_path) is None:
            yield Page(None, fetched.size, Coverage.PARTIAL if fetched.is_partial else Coverage.WINDOW)
            return
        coverage = _coverage(operation, fetched)
        goes_on = position is not None and position.advance(data, dig(data, operation.items_path or ()), fetched.count)
        for nested in fetched.query.nested:
            mark_cut(data, nested, fetched.variables)
        root = dig(data, root_path)
        yield Page(None if root is UNKNOWN else root, fetched.size, coverage, texts_in(data, operation))


def _coverage(operation: PreparedOperation, fetched: Fetched) -> Coverage:
    root = dig(fetched.data, split(operation.spec.root_path))
    found = [_is_there(dig(root, rule.records_path)) for rule in operation.rules if rule.within is None]
    if not _is_there(root) or not (any(found) or operation.spec.for_each):
        raise incomplete(operation.alias, "answered with a null where the records should be")
    if fetched.is_partial:
        return Coverage.PARTIAL
    is_cut = operation.spec.read_bound is not None and _may_have_more(operation, fetched)
    return Coverage.WINDOW if is_cut or root is UNKNOWN or not all(found) else Coverage.SNAPSHOT


def _is_there(value: Any) -> bool:
    return value is UNKNOWN or type(value) in (dict, list)


def _may_have_more(operation: PreparedOperation, fetched: Fetched) -> bool:
    if operation.items_path is None or fetched.count is None or fetched.is_full:
        return True
    # A source that caps the size gives a short list, and says so here if the query asks.
    flags = dig(fetched.data, (*operation.items_path[:-1], "pageInfo", "hasNextPage"))
    return any(flags) if type(flags) is list else bool(flags)
