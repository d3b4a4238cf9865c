"""Text search finds what people mean by what they type."""

import pytest

from gateway.query.engines.searching import Search
from gateway.query.engines.words import Words
from policy import typed
from policy.outward.elements import Changes, Node
from tests.support.callers import refused

VALUES = {
    "a": {"city": "São Paulo", "street": "Hauptstraße"},
    "b": {"city": "New York", "stock": 4711, "since": typed.date(2024, 2, 1)},
    "c": {"state": "new", "city": "York"},
    "d": {"names": ["東京国際空港", {"pl": "Łódź"}], "odd": "nul\0 half\ud800"},
    "e": {"title": "Yorkshire pump AB-12", "hindi": "किताब", "note": "cats AND dogs"},
}


def _node(name, properties):
    return Node(name, "Tool" if name == "e" else "Place", ["Tool" if name == "e" else "Place"], properties, name, name)


@pytest.fixture
def words():
    words = Words()
    words.add_nodes([_node(*each) for each in VALUES.items()])
    return words


def _found(words, text, types=(), source=None, offset=0, most=10):
    return "".join(row["id"] for row in words.ask(Search(text, types, source, None, offset, most), 1).rows)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        *(
            (text, "a")
            for text in ("sao paulo", "PAULO, São", "Sa\u0303o", "hauptstrasse", "ＳＡＯ", "\u00a0sao\u200b\n")
        ),
        *((text, "b") for text in ('"new york"', "“New York”", "4711", "2024-02-01")),
        *((text, "d") for text in ("東京", "空港", "lodz", "nul\0", "half\ud800")),
        *((text, "e") for text in ("ab-12", "yorks", "tool", "AND", "किताब", 'pump"')),
        *((text, "") for text in ("京東", "*", '""', "city", "text:pump", "pump OR york", "\x1e", "कुतुब")),
        ("new york", "cb"),
        ("york", "cbe"),
    ],
)
def test_what_is_found(words, text, found):
    assert _found(words, text) == found


def test_filters_and_pages(words):
    assert [_found(words, "york", ["Tool", "Other"]), _found(words, "york", source="b")] == ["e", "b"]
    page = words.ask(Search("york", (), None, ["city", "absent"], 1, 1), 1)
    assert (page.total, [row["properties"] for row in page.rows]) == (3, [{"city": "New York"}])
    assert "more than 256 words" in refused(_found, words, " ".join(map(str, range(300)))).message


def test_after_changes_it_ranks_as_a_new_index_does(words):
    changed = _node("a", {"city": "York"})
    words.apply(Changes("", ["b", "unknown"], [changed]))
    fresh = Words()
    fresh.add_nodes([changed, *(_node(name, VALUES[name]) for name in "cde")])
    for text in ("york", "new", "paulo"):
        kept, new = (index.ask(Search(text, (), None, None, 0, 9), 1) for index in (words, fresh))
        assert (list(kept.rows), kept.total) == (list(new.rows), new.total)
