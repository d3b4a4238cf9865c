import pytest

from policy import typed
from policy.canonical import pseudonym
from policy.documents import validate
from policy.errors import Refusal
from policy.guard.guard import Guard
from policy.mapping import SourceField, Treatment, ValueKind
from policy.writeback import templates
from policy.writeback.document import WritebackPolicy
from policy.writeback.values import holds, is_guarded, spelled

READ, UPDATE = {"path": "/items/{key}"}, {"path": "/items/{key}", "body": "$fields"}


def test_a_value_is_never_read_as_a_placeholder():
    template = {"id": "$key2", "...": "$fields", "each": {"$list": ["$pointer", "$value"]}, "price": "$$5"}
    fields = {"a": "$key", "b": {"$list": "$value"}}
    each = [["/a", "$key"], ["/b", {"$list": "$value"}]]
    assert templates.filled(template, ["x", 7], fields) == {"id": 7, **fields, "each": each, "price": "$5"}


@pytest.mark.parametrize(
    "api",
    [
        {"update": UPDATE | {"path": "/items"}},
        {"update": UPDATE | {"path": "https://other.example.test/{key}"}},
        {"update": UPDATE | {"path": "/items('{key}')"}},
        {"update": UPDATE | {"path": "/items/{key2}"}},
        {"update": UPDATE | {"method": "DELETE"}},
        {"update": UPDATE | {"body": {"name": "$name"}}},
        {"update": UPDATE | {"body": {"name": "$key", "...": "$fields"}}},
        {"update": UPDATE | {"body": ["$fields", "$version"]}},
        {"read": READ | {"parameters": {"q": "id={key}"}}},
        {"read": READ | {"method": "PATCH"}},
        {"read": READ | {"method": "POST", "body": "$fields"}},
    ],
)
def test_a_request_that_could_miss_its_record_or_splice_a_value_is_refused(api):
    def parse(changes):
        write = {"source": "parts", "type": "Part", "fields": {"name": {"property": "title"}}}
        write["api"] = {"read": READ, "update": UPDATE} | changes
        return validate(WritebackPolicy, {"writes": {"stock": write}}, "The policy")

    parse({})
    with pytest.raises(Refusal):
        parse(api)


def test_values_are_spelled_whole_or_not_at_all():
    instant = typed.datetime((2031, 5, 4), (1, 30, 0, 0), 7200, "Europe/Oslo")
    assert (spelled(instant, "utc"), spelled(True, "text"), spelled(2**70, None)) == (
        "2031-05-03 23:30:00",
        "true",
        2**70,
    )
    for value, form in ((float("nan"), None), (b"x", None), ("\ud800", "text"), ("2031-05-04", "utc")):
        with pytest.raises(ValueError):
            spelled(value, form)


def test_a_target_may_answer_numbers_as_text():
    assert holds("2.50", 2.5) and holds(True, "true") and holds(None, "")
    assert not any(holds(*pair) for pair in (("007", "7"), (True, 1), (None, 0), ("", False)))


def test_the_marker_within_json_that_is_held_as_text_counts_as_one():
    source = SourceField(("settings",), ValueKind.TEXT)
    (stored,) = Guard(lambda texts: [pseudonym(bytes(16))] * len(texts)).treat(
        ['{"firstName": "Ada"}'], source, Treatment.SCAN
    )
    assert stored == '{"firstName": "[hidden]"}' and is_guarded(stored)
