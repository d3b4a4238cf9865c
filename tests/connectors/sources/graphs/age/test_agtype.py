import json
import random

import pytest

from connectors.sources.graphs.age.agtype import decode
from policy import typed
from tests.support.age_reads import refusal


@pytest.mark.parametrize("beside", [[], ["NaN"]], ids=["plain", "exact"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1", 1),
        ("1.0", 1.0),
        ("-0.0", -0.0),
        ("1e+15", 1e15),
        ("5e-324", 5e-324),
        ("-9223372036854775808", -(2**63)),
        ("null", None),
        ("-Infinity", float("-inf")),
        ("-1.50::numeric", typed.decimal("-1.50")),
        ("NaN::numeric", typed.decimal("NaN")),
        ("1234567890123456789012345::numeric", typed.decimal("1234567890123456789012345")),
        ('"1::numeric NaN }::vertex"', "1::numeric NaN }::vertex"),
        ('{"NaN": [Infinity, {"a::b": 2::numeric}, 2]}', {"NaN": [float("inf"), {"a::b": typed.decimal("2")}, 2]}),
    ],
)
def test_a_value_is_decoded_exactly(text, expected, beside):
    value = decode([*beside, text], "p")[-1]
    assert value == expected
    assert isinstance(value, dict | typed.Ext) or repr(value) == repr(expected)


def test_no_string_is_taken_for_anything_else():
    chance = random.Random(7)
    pieces = ['"', "\\", "::", "numeric", "vertex", "NaN", "-Infinity", "1.5", ",", "]", "\n", "é"]
    strings = ["".join(chance.choices(pieces, k=chance.randrange(8))) for _ in range(2000)]
    assert decode([*map(json.dumps, strings), "7::numeric"], "p") == [*strings, typed.decimal("7")]


@pytest.mark.parametrize(
    "text",
    ['[{"id": 1, "label": "marker", "properties": {}}::vertex]', "[" * 99_999 + "]" * 99_999, "marker"],
    ids=["vertex", "deep", "invalid"],
)
def test_what_cannot_be_decoded_is_refused_by_name(text):
    assert "`owner`" in refusal(lambda: decode([text], "owner")).message
