"""Decodes only what paging needs of a page. Its records stay JSON texts, for whichever process maps them."""

from collections.abc import Callable
from contextlib import suppress
from operator import itemgetter
from typing import Any, TypedDict

import msgspec

from connectors.exact_json import ALWAYS_FEW_CONTAINERS
from connectors.sources.graphql.answers import decode
from connectors.sources.graphql.prepared import PreparedOperation
from policy.budgets import Bounds
from policy.paths import Path, Raw, dig, split

# `0.5` takes nine bytes as a stored value, and nothing grows by more.
_MOST_GROWTH = 3


def skimmer(operation: PreparedOperation, bounds: Bounds) -> Callable[[bytes], Raw]:
    """A `decode` for an operation whose records no other needs. A page that is at all unusual is decoded whole."""
    if not (items_path := operation.items_path) or not _lists_plain_records(operation):
        return decode
    paging, path = operation.spec.pagination, ("data", *items_path)
    marks = [("data", *split(each)) for each in (paging.next_cursor_path, paging.has_more_path)] if paging else []
    if any(mark[: len(path)] == path for mark in marks):
        return decode
    outline = msgspec.json.Decoder(_outline(path, [("errors",), (*path[:-1], "pageInfo"), *marks])).decode

    def skim(body: bytes) -> Raw:
        with suppress(ValueError, RecursionError):
            document: Raw = outline(body) if len(body) <= ALWAYS_FEW_CONTAINERS else {}
            if (items := dig(document, path)) and not document.get("errors"):
                items[:] = map(bytes, items)
                are_objects = set(map(itemgetter(0), items)) == set(b"{")
                if are_objects and max(map(len, items)) * _MOST_GROWTH <= bounds.ingest_max_row_bytes:
                    return document
        return decode(body)

    return skim


def texts_in(data: Raw, operation: PreparedOperation) -> list[bytes] | None:
    """The records of a page that was skimmed."""
    items = dig(data, operation.items_path or ())
    return items if type(items) is list and items and type(items[0]) is bytes else None


def _lists_plain_records(operation: PreparedOperation) -> bool:
    """Whether each item of its list is one record, in which nothing has to be looked up or marked."""
    spec = operation.spec
    return not (
        spec.for_each
        or spec.watermark
        or any(query.nested or query.missing_paths for query in operation.queries)
        or any(rule.within or rule.children_path for rule in operation.rules)
        or any(split(spec.root_path) + rule.records_path != operation.items_path for rule in operation.rules)
    )


def _outline(path: Path, wanted: list[Path]) -> Any:
    """The type of an object with a list of texts at `path`, and with all that holds the `wanted` paths."""
    if not path:
        return list[msgspec.Raw]
    below = [each[1:] for each in wanted if each[0] == path[0] and each[1:]]
    members = dict.fromkeys((each[0] for each in wanted), Any) | {path[0]: _outline(path[1:], below)}
    return TypedDict("Outline", members, total=False)  # type: ignore[operator]
