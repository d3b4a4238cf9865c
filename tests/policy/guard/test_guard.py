import copy
import json
from dataclasses import dataclass
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policy import canonical
from policy.guard.guard import Guard
from policy.mapping import SourceField, Treatment, ValueKind
from policy.paths import UNKNOWN

CARD = 4111111111111111


@dataclass(frozen=True)
class Token:
    text: str


def treat(values, treatment="scan", name="extra", owner="Part", kind=ValueKind.OTHER):
    before = copy.deepcopy(values)
    treated = Guard(partial(map, Token)).treat(
        values, SourceField((name,), kind, owners=(owner,)), Treatment(treatment)
    )
    assert repr(values) == repr(before)
    return treated


def test_objects_with_the_same_keys_are_each_judged_by_what_they_hold():
    objects = [
        {"key": "colour", "value": "red"},
        {"key": "password", "value": "red"},
        {"type": "Company", "name": "red"},
        {"type": "User", "name": "red"},
        {"author": [{"title": "red"}]},
        {"author": ["red"]},
        {"users": {"zq7": 1}},
        {"users": {"zq7": "red"}},
        {"a@example.com": 1},
    ]
    alone = [treat([each])[0] for each in objects]
    assert treat(objects * 2) == alone * 2
    assert [new == old for new, old in zip(alone, objects, strict=True)] == [True, False] * 4 + [False]


@pytest.mark.parametrize("treatment", ["scan", "keep", "pseudonymize", "year"])
def test_null_and_unknown_pass_through(treatment):
    assert treat([None, UNKNOWN, "1984"], treatment)[:2] == [None, UNKNOWN]
    assert treat([None, [UNKNOWN]], treatment) == [None, [UNKNOWN]]
    assert treat([], treatment) == []


@pytest.mark.parametrize(
    "values",
    [
        ["Valve 7", "2024-01-15T10:30:00Z", "1.2.3"],
        ["Valve", None, ""],
        [1_700_000_000, 1_700_000_000_123, 1_700_000_000_123_456, 20100214153210447, CARD + 1, 10**400],
        [float("nan"), 33.6366996765137, -84.4281005859375, float("inf"), 1.0, CARD + 0.5],
        [True, False, None],
        [["a"], [], ["b", 1]],
        [{"size": {"mm": 4}, "tags": ["a"], "hasEmail": True, "tokenCount": 3}],
        [canonical.pseudonym(b"0123456789abcdef")],
    ],
)
def test_a_clean_column_is_returned_itself(values):
    before = repr(values)
    assert Guard(partial(map, Token)).treat(values, SourceField(("extra",), ValueKind.OTHER), Treatment.KEEP) is values
    assert repr(values) == before


@pytest.mark.parametrize("treatment", ["scan", "keep"])
def test_the_declared_kind_is_not_trusted(treatment):
    values = [1, CARD, float(CARD), "a@example.com", {"password": "x"}, [CARD], None, True]
    expected = [1, "[card]", "[card]", "[email]", {}, ["[card]"], None, True]
    assert treat(values, treatment, kind=ValueKind.INTEGER) == expected


def test_a_card_is_found_behind_a_nan():
    assert treat([float("nan"), float(CARD)])[1] == "[card]"


def test_pseudonyms_are_of_the_text():
    values = [7, 7.0, "7", "07", 7.5, True, "", ["7", [7]], "\ud800"]
    seven = Token("7")
    expected = [seven, seven, seven, Token("07"), Token("7.5"), Token("true"), "", [seven, [seven]], Token("\ud800")]
    assert treat(values, "pseudonymize") == expected


def test_an_object_is_pseudonymised_leaf_by_leaf_with_guarded_keys():
    value = {"city": "Oslo", "dob": "1984-01-02", "password": "x", "a@example.com": [1]}
    assert treat([value], "pseudonymize") == [
        {"city": Token("Oslo"), "dob": Token("1984-01-02"), "[email]": [Token("1")]}
    ]


def test_recent_pseudonyms_are_remembered_within_a_bound():
    asked = []
    guard, field = Guard(partial(map, asked.append)), SourceField(("email",), ValueKind.TEXT)
    guard.treat(["first", "first"], field, Treatment.PSEUDONYMIZE)
    assert asked == ["first"]
    for column in (list(map(str, range(60_000))), ["first"]):
        guard.treat(column, field, Treatment.PSEUDONYMIZE)
    assert asked.count("first") == 2


def test_keys_are_classified_in_any_case_style_at_any_depth():
    value = {
        "a": [{"b": {"firstName": "n", "ACCESS_TOKEN": "t", "db_password": 1, "surname": "s", "dob": "1984-03-02"}}],
        "users": [{"name": "n", "role": "admin", "id": 7, "company": {"name": "Works"}}],
        "country": {"name": "Norway"},
        "row": {"name": "n", "email": "e"},
        "thing": {"__typename": "User", "name": "n"},
        "credentials": {"anything": "x"},
        "address": {"line": "l"},
        "assignees": ["n"],
        "env": [{"name": "DB_PASSWORD", "value": "x"}, {"key": "colour", "value": "red"}],
    }
    assert treat([value]) == [
        {
            "a": [{"b": {"firstName": Token("n"), "surname": Token("s"), "dob": 1984}}],
            "users": [{"name": Token("n"), "role": "admin", "id": Token("7"), "company": {"name": "Works"}}],
            "country": {"name": "Norway"},
            "row": {"name": Token("n"), "email": Token("e")},
            "thing": {"__typename": "User", "name": Token("n")},
            "address": {"line": Token("l")},
            "assignees": [Token("n")],
            "env": [{"name": "DB_PASSWORD"}, {"key": "colour", "value": "red"}],
        }
    ]


def test_a_name_inside_a_persons_json_is_theirs():
    assert treat([{"name": "n"}], owner="Patient") == [{"name": Token("n")}]
    assert treat([{"name": "n"}], owner="Part") == [{"name": "n"}]


def test_keys_are_scanned_and_never_collapse_whatever_their_order():
    value = {"b@example.com": 2, "a@example.com": 1, "[email]#2": 3}
    expected = {"[email]": 1, "[email]#3": 2, "[email]#2": 3}
    assert treat([value, dict(reversed(value.items()))]) == [expected, expected]


def test_a_map_keyed_by_people_loses_its_keys():
    value = {"users": {"u1": {"name": "n"}, "totalCount": 1, "active": 1}, "scoreByAuthor": {"x": 1, "y": 2}}
    assert treat([value]) == [
        {
            "users": {"[name]": {"name": Token("n")}, "totalCount": 1, "active": 1},
            "scoreByAuthor": {"[name]": 1, "[name]#2": 2},
        }
    ]


def test_hits_are_counted_by_kind():
    guard = Guard(partial(map, Token))
    guard.treat(
        ["a@example.com", CARD, {"192.0.2.1": "b@example.com"}], SourceField(("x",), ValueKind.OTHER), Treatment.SCAN
    )
    assert guard.hits == {"email": 2, "card": 1, "ip": 1}


@pytest.mark.parametrize(
    "value",
    [
        *("1984-03-02", "1984-03-02T23:10:00.1234+10:00", "02/03/1984", "2.3.1984", "March 2, 1984", "2MAR1984"),
        *(
            "Fri Mar 02 10:00:00 +1000 1984",
            "19840302",
            "02031984",
            "19840302T101500Z",
            "1984",
            "1984.03",
            "1984年3月2日",
        ),
        *(1984, 1984.0, 19840302, 447033600, 447033600.5, 447033600000, 447033600000000, "447033600"),
        *("/Date(447033600000+0100)/", {"year": 1984, "month": 3}, {"$date": "1984-03-02"}),
    ],
)
def test_a_date_becomes_its_year(value):
    (year,) = treat([value], "year")
    assert (year, type(year)) == (1984, int)


def test_dates_before_1970_and_in_lists():
    assert treat([-315619200, -315619200000, ["1960-01-01"]], "year") == [1960, 1960, [1960]]


@pytest.mark.parametrize(
    "value", ["unknown", "", "19BBY", "03/02/84", "--03-02", 42, True, float("nan"), 10**400, {"a": 1}]
)
def test_a_value_with_no_year_becomes_null(value):
    assert treat([value], "year") == [None]


def test_a_dropped_field_is_never_treated():
    with pytest.raises(ValueError, match="dropped"):
        treat(["x"], "drop")


PLANTED = ["planted@example.com", "192.0.2.77", "+44 20 7946 0958", str(CARD)]
TEXT = st.sampled_from([*PLANTED, *(f"at {text}." for text in PLANTED), "name", "users", "dob", "value", "", "\0"])
JSON = st.recursive(
    TEXT | st.sampled_from([None, True, 7, 1.5, CARD]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=12,
)


@given(st.lists(JSON, max_size=6), st.sampled_from(["scan", "keep", "pseudonymize", "year"]))
def test_a_column_equals_its_values_one_by_one_and_holds_nothing_planted(values, treatment):
    treated = treat(values, treatment)
    assert treated == [treat([value], treatment)[0] for value in values]
    stored = json.dumps(treated, default=lambda token: "token")
    assert [text for text in PLANTED if text in stored] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"user": {"name": "n", "dob": "1984-03-02"}, "pin": 1}', '{"user": {"name": "[hidden]", "dob": 1984}}'),
        (' [{"to": "a\\u0040example.com", "size": 1}]', '[{"to": "[email]", "size": 1}]'),
        (json.dumps({"body": json.dumps({"apellido": "n"})}), json.dumps({"body": '{"apellido": "[hidden]"}'})),
        ('{ "size":1.50 }', '{ "size":1.50 }'),
        ('{"a": "a@example.com", "a": 1}', '{"a": "[email]", "a": 1}'),
        ('{"cut": "a@example.com', '{"cut": "[email]'),
        ('{"a":' * 17 + "1" + "}" * 17, "[hidden]"),
        ('{"a":' * 5000, "[hidden]"),
    ],
    ids=["keys", "escapes", "twice", "clean", "repeated key", "cut short", "too deep", "far too deep"],
)
def test_json_held_as_a_string_is_guarded_by_its_keys_and_stays_a_string(text, expected):
    assert treat([text, "{plain}"]) == [expected, "{plain}"]
    assert treat([{"inner": text}]) == [{"inner": expected}]


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        (b'{"surname": "Zq", "size": 3}', b'{"surname": "[hidden]", "size": 3}'),
        (b'{"password": "x", "odd": "\\ud800"}', b'{"odd": "\\ud800"}'),
        (b'{"size":3,"odd":"\xff"}', b'{"size":3,"odd":"\xff"}'),
        (b"\x89PNG{\xff", b"\x89PNG{\xff"),
    ],
)
def test_json_held_as_bytes_is_guarded_by_its_keys_and_stays_bytes(held, expected):
    assert treat([held]) == [expected]


def test_the_parties_to_a_message_are_people():
    value = {"from": {"name": "n"}, "to": [{"name": "m"}], "child": {"name": "k"}}
    assert treat([value]) == [
        {"from": {"name": Token("n")}, "to": [{"name": Token("m")}], "child": {"name": Token("k")}}
    ]
