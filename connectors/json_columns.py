"""Decodes a JSON list of records straight into columns, with no dict for each record."""

from collections.abc import Callable, Collection
from functools import lru_cache, reduce
from operator import iadd
from typing import Any

import msgspec
from msgspec.structs import astuple

from connectors.exact_json import exact_json
from policy.budgets import Bounds, over_budget
from policy.columns import Columns
from policy.errors import Code, Refusal
from policy.paths import Path, column


def columns_in(text: bytes, paths: Collection[Path], bounds: Bounds) -> Columns:
    """What `Columns.of` gives for the decoded list. A bad byte or number outside `paths` may go unnoticed."""
    try:
        return _columns(text, paths)
    except RecursionError:
        raise over_budget("ingest_max_nesting_depth", bounds.ingest_max_nesting_depth) from None
    except ValueError:
        hint = "Check that the source answers in UTF-8, with no number beyond a float's range."
        raise Refusal(Code.SOURCE_ERROR, "The source's records are not valid JSON.", hint) from None


def _columns(text: bytes, paths: Collection[Path]) -> Columns:
    # msgspec finds a member at once if it comes in this order, and a mapping mostly follows its query.
    names = tuple(dict.fromkeys(path[0] for path in paths))
    try:
        records = _decoder(names)(text)
    except ValueError:
        # A lone surrogate, or a name that msgspec takes for no field.
        return Columns.of(exact_json(text), paths)
    cells: list[Any] = reduce(iadd, map(astuple, records), [])
    members = {name: cells[at :: len(names)] for at, name in enumerate(names)}
    return Columns(len(records), {path: column(members[path[0]], path[1:]) for path in paths})


@lru_cache(64)
def _decoder(names: tuple[str, ...]) -> Callable[[bytes], list[Any]]:
    fields = {f"field{at}": name for at, name in enumerate(names)}
    record = msgspec.defstruct("Record", [(each, Any, None) for each in fields], rename=fields, gc=False)
    return msgspec.json.Decoder(list[record]).decode  # type: ignore[valid-type]
