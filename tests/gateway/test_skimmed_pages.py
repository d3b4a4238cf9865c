"""A plain page's records stay JSON texts until they are mapped. That must change no stored value."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connectors.json_columns import columns_in
from connectors.sources.graphql.answers import decode
from connectors.sources.graphql.pages import fetching
from gateway.pipeline import helper
from policy.columns import Columns
from tests.support.graphql_server import Reply
from tests.support.parts import counts

PLAIN = b'{"id": "PRT-0001", "title": "Valve", "uses": [{"id": "PRT-0002"}]}'
SKIMMED = {
    "spread over lines": b'\n  {\n  "id" : "PRT-0002"\n  }\n',
    "no key": b"{}",
    "a member twice": b'{"id": "PRT-0002", "title": "First", "title": "Last"}',
    "an escaped name": b'{"id": "PRT-0002", "titl\\u0065": "Pump"}',
    "an object for a list": b'{"id": "PRT-0002", "uses": {"id": "PRT-0001"}}',
    "a text for a list": b'{"id": "PRT-0002", "uses": "PRT-0001"}',
    "an integer past 64 bits": b'{"id": "PRT-0002", "extra": [%d]}' % 10**40,
    "a surrogate in UTF-8": b'{"id": "PRT-0002", "title": "a\xed\xa0\x80"}',
}
DECODED_WHOLE = {"null": b"null", "a number": b"7", "a list": b'[{"id": "PRT-0002"}]'}
REFUSED = {
    "Latin-1": (b'{"id": "PRT-0002", "title": "Z\xfcrich"}', "source_error"),
    "past a float": (b'{"id": "PRT-0002", "cost": 1e999}', "source_error"),
    "NaN": (b'{"id": "PRT-0002", "cost": NaN}', "source_error"),
    "cut short": (b'{"id": "PRT-0002", "title": ', "source_error"),
    "a row that grows past its bound": (b'{"extra": [%b]}' % b",".join([b"0.5"] * 980), "budget_exceeded"),
    **{
        f"{depth} deep": (b'{"id": "PRT-0002", "extra": %b}' % (b"[" * depth + b"]" * depth), "budget_exceeded")
        for depth in (100, 600, 5000)
    },
}
NAMES = st.sampled_from(["id", "a", "b", "a b", '"', "\ud800"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | NAMES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture
def texts(monkeypatch):
    """Each batch that reached the mapper as JSON."""
    seen = []
    monkeypatch.setattr(helper, "columns_in", lambda text, *rest: seen.append(text) or columns_in(text, *rest))
    return seen


def serve(plant, record, has_more=b"false"):
    page = b'{"data": {"parts": {"nodes": [%b, %b], "pageInfo": {"hasNextPage": %b, "endCursor": "%%d"}}}}'
    page %= (PLAIN, record, has_more)
    cursors = iter(range(1000))
    plant.server.hook = lambda request, _: None if "__schema" in request.query else Reply(page % next(cursors))
    plant.approve(ingest_max_row_bytes=4000)


def without_skimming(monkeypatch):
    monkeypatch.setattr(fetching, "skimmer", lambda *_: decode)


@pytest.mark.parametrize("case", [*SKIMMED, *DECODED_WHOLE])
def test_a_page_gives_the_same_records_as_when_it_is_decoded_whole(plant, texts, monkeypatch, case):
    serve(plant, (SKIMMED | DECODED_WHOLE)[case])
    first = plant.ingest()
    assert len(texts) == (case in SKIMMED)
    without_skimming(monkeypatch)
    again = plant.ingest()
    assert counts(again) == {"unchanged": first["created"]}
    assert (again["status"], again["skipped"]) == (first["status"], first["skipped"])


@pytest.mark.parametrize("case", REFUSED)
def test_a_page_is_refused_as_when_it_is_decoded_whole(plant, monkeypatch, case):
    record, code = REFUSED[case]
    serve(plant, record)
    assert plant.refused() == code
    without_skimming(monkeypatch)
    assert plant.refused() == code


def test_a_source_that_gives_one_page_under_new_cursors_is_noticed(plant, texts):
    serve(plant, b'{"id": "PRT-0002"}', has_more=b"true")
    assert plant.refused() == "incomplete_read"
    assert texts


@given(
    st.lists(st.dictionaries(NAMES, VALUES), max_size=4), st.sets(st.lists(NAMES, min_size=1, max_size=3).map(tuple))
)
def test_columns_from_a_text_are_those_of_the_decoded_records(records, paths):
    found, expected = columns_in(json.dumps(records).encode(), paths, None), Columns.of(records, paths)
    assert found.size == expected.size
    assert [repr(found[path]) for path in paths] == [repr(expected[path]) for path in paths]
