import pytest
from msgspec import Struct

from gateway.query.conditions import filter_of
from gateway.query.request import QueryRequest
from policy import canonical, typed

NOON_IN_OSLO = typed.datetime((2024, 6, 1), (12, 0, 0, 0), 7200, "Europe/Oslo")


class Record(Struct):
    payload: dict


@pytest.mark.parametrize(
    ("stored", "op", "meets", "fails"),
    [
        (7, "=", [7, "7", 7.0], [8, "seven", True, [7], "NaN", "sNaN"]),
        ("7", "=", [7, "7"], ["07", "7 "]),
        ("07", "=", ["07"], [7]),
        (1, "=", [1], [True]),
        (True, "=", [True, "true"], [1, False]),
        (0.1, "=", [0.1, "0.1"], [0.2]),
        (2**70 + 1, "=", [2**70 + 1, str(2**70 + 1)], [2**70, float(2**70)]),
        ("S\u00e3o", "=", ["Sa\u0303o"], ["Sao"]),
        ("Sa\u0303o", "contains", ["\u00e3o"], ["ao"]),
        ("", "=", [""], [0, " "]),
        (typed.decimal("1.50"), "=", [1.5, "1.5"], [1.51]),
        (typed.date(2024, 6, 1), "=", ["2024-06-01"], ["2024-06-02"]),
        (NOON_IN_OSLO, "=", ["2024-06-01T10:00:00Z"], ["2024-06-01T12:00:00Z"]),
        (canonical.pseudonym(bytes(16)), "=", ["0" * 32], ["someone"]),
        ([1, "a"], "=", [[1, "a"]], [1, [1]]),
        ("a", "!=", ["b", 1], ["a"]),
        (None, "!=", [], ["a"]),
        (4, ">=", [4, "4", 3.5], [5, "x"]),
        (float("nan"), "<", [], [1]),
        (True, ">", [], [0]),
        ("10", ">", [9], ["9"]),
        (1000, "=", ["1e3"], ["1_000", "\u0661\u0660\u0660\u0660", " 1000"]),
        ("1_000", ">", [], [9]),
        ("Infinity", ">", [], [9]),
        (float("inf"), "=", ["Infinity"], ["inf"]),
        (typed.datetime((2024, 6, 1), (2, 0, 0, 0), 0), "=", ["2024-06-01 02:00"], ["2024-06-01+02:00"]),
        ("b", "<", ["c"], ["a", 1]),
        (typed.decimal("10.5"), ">", [9, "9"], [10.5]),
        (NOON_IN_OSLO, "<", ["2024-06-01T11:00:00Z", "2024-06-02"], ["2024-06-01", 2025]),
        ("2024-06-01T12:00:00+02:00", "<", ["2024-06-01T11:00:00Z"], ["2024-06-01T09:00:00Z"]),
        (3, "in", [[1, "3"]], [[], [None, {}]]),
        ("Valve 12", "contains", ["lve", 12], ["valve", ["V"]]),
        (["red", None, 2], "contains", ["red", "2"], ["re"]),
        (typed.date(2024, 6, 1), "starts_with", ["2024-06"], ["06"]),
        (12, "starts_with", [], ["1"]),
        (0, "exists", [True, None], [False]),
        (None, "exists", [False], [True, None]),
    ],
)
def test_a_value_is_compared_as_what_is_stored(stored, op, meets, fails):
    record = Record({} if stored is None else {"it": stored})
    requests = (QueryRequest(where=[{"property": "it", "op": op, "value": value}]) for value in [*meets, *fails])
    assert [filter_of(request)(record) for request in requests] == [True] * len(meets) + [False] * len(fails)
