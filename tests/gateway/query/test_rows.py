"""A node's row is the same whether all of its properties are read, or the others are skipped."""

from types import SimpleNamespace

import pytest

from gateway.query.limits import Limits
from gateway.query.request import QueryRequest
from gateway.query.rows import Rows, node_json
from gateway.query.settings import QuerySettings


@pytest.mark.parametrize("odd", ["plain", "a\ud800", 10**400, {"b": [None]}], ids=["text", "half", "huge", "map"])
@pytest.mark.parametrize("names", [None, (), ("odd",), ("z", "absent", "odd", "z"), ("z", "odd", 'a "b"')])
def test_values_are_exact_and_properties_come_in_the_order_asked_for(odd, names):
    payload = {'a "b"': 1, "odd": odd, "z": float("nan")}
    record = SimpleNamespace(id=bytes(16), type="T", labels=["T"], source_system="s", payload=payload)
    (row,) = Rows(Limits(QuerySettings(), QueryRequest()), names).of_nodes([node_json(record)])
    shown = payload | {"z": "NaN"}
    expected = [(name, shown[name]) for name in (shown if names is None else dict.fromkeys(names)) if name in shown]
    assert list(row.pop("properties").items()) == expected
    assert row == {"id": "0" * 32, "type": "T", "labels": ["T"], "source_system": "s"}
