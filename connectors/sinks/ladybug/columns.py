"""Turns a batch of one type's properties into Arrow columns, one for each property and kind."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import pyarrow as pa

from connectors.sinks.batches import by_property
from connectors.sinks.ladybug import names
from connectors.sinks.ladybug.cells import SCALARS, WIDER, cell
from connectors.sinks.scalars import are_scalars

Columns = dict[str, dict[str, pa.Array]]
"""By property, and then by kind, the commonest first."""

_TEXT = pa.string()
_ARROW = {"INT64": pa.int64(), "DOUBLE": pa.float64(), "BOOL": pa.bool_(), "BLOB": pa.binary()}


def arrow_type(kind: str) -> pa.DataType:
    """Text stands for JSON, and for the nulls of a column that somebody else has added."""
    return pa.list_(_ARROW.get(kind[:-2], _TEXT)) if kind.endswith("[]") else _ARROW.get(kind, _TEXT)


def texts(values: Sequence[str]) -> pa.Array:
    return pa.array(values, _TEXT)


def columns_of(maps: Sequence[dict[str, Any]], held: Mapping[str, Collection[str]]) -> Columns:
    """`held` are the kinds that each property has so far."""
    named = ((names.PROPERTIES[own], values) for own, values in by_property(maps).items())
    return {name: _split(values, held.get(name, ())) for name, values in named}


def _split(values: list[Any], kinds: Collection[str]) -> dict[str, pa.Array]:
    types = set(map(type, values))
    present = [value for value in values if value is not None] if type(None) in types else values
    kind = SCALARS.get(type(present[0]))
    if kind and len(types - {type(None)}) == 1 and WIDER.get(kind) not in kinds and are_scalars(present):
        return {kind: pa.array(values, arrow_type(kind))}
    # An empty list goes where the others do, and an integer where the fractions do.
    kinds = [*kinds, *dict.fromkeys(cell(value, kinds)[0] for value in present if value != [])]
    cells = [(None, None) if value is None else cell(value, kinds) for value in values]
    return {
        kind: pa.array([value if its == kind else None for its, value in cells], arrow_type(kind))
        for kind, _ in Counter(its for its, _ in cells if its).most_common()
    }
