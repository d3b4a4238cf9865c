import pytest
from msgspec.structs import replace

from policy.paths import INDEX, PARENT, UNKNOWN, dig, split
from policy.records import records_of
from tests.support.rules import PARTS

ONE = {"id": 1}


@pytest.mark.parametrize(
    ("path", "root", "whole"),
    [
        ("nodes", {"nodes": [ONE]}, True),
        ("nodes.maker", {"nodes": [{"maker": ONE}, {"maker": None}]}, True),
        ("nodes", {"nodes": [ONE, UNKNOWN]}, False),
        ("nodes", {"nodes": [ONE, None]}, False),
        ("nodes.maker", {"nodes": [{"maker": ONE}, None]}, False),
        ("nodes.maker", {"nodes": [{"maker": ONE}, {"maker": UNKNOWN}]}, False),
        ("edges.node", {"edges": [{"node": ONE}, {"node": None}]}, False),
    ],
)
def test_records_are_whole_unless_one_is_unknown_or_a_lists_item_is_null(path, root, whole):
    assert records_of(replace(PARTS, records_path=split(path)), root) == ([ONE], whole)


@pytest.mark.parametrize("hole", [None, UNKNOWN])
def test_a_hole_in_a_nested_list_or_a_hierarchy_counts_too(hole):
    root = {"nodes": [{"id": 0, "parts": [ONE, hole]}]}
    (nested,), whole = records_of(replace(PARTS, records_path=("parts",), within=PARTS), root)
    assert (dig(nested, (PARENT, "id")), nested[INDEX], whole) == (0, 0, False)
    records, whole = records_of(replace(PARTS, children_path=("parts",)), root)
    assert ([record["id"] for record in records], whole) == ([0, 1], False)


def test_a_path_fans_out_over_lists_and_tells_null_from_unknown():
    record = {"a": [{"b": [1, None, [2]]}, {"b": None}, UNKNOWN], "c": UNKNOWN, "d": "text"}
    assert dig(record, ("a", "b")) == [1, 2, UNKNOWN]
    assert [dig(record, (name, "b")) for name in "cde"] == [UNKNOWN, None, None]
