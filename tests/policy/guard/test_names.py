import cProfile
import pstats
import re
import subprocess
import sys
import unicodedata
from collections import Counter

import pytest

from policy.guard.addresses import parts
from policy.guard.detector import Detector, Hit
from policy.guard.lists import ordinary, people, places
from policy.guard.names import capitalised
from policy.guard.names.lexicon import WordList
from policy.guard.scanner import DETECTORS, KINDS, Search, scan, scan_column
from tests.policy.guard.labelled import WITH_NAMES, WITHOUT_NAMES

MIXED = "Ask Maria Keller at 12 Elm Street or m@example.com"


def test_names_and_addresses_become_markers():
    texts, expected = map(list, zip(*WITH_NAMES, strict=True))
    assert scan_column(texts, Counter()) == expected


@pytest.mark.parametrize("space", ["\t", "\x0b", "\u2028"], ids=ascii)
def test_a_name_in_lower_case_is_found_after_any_white_space(space):
    assert scan_column([f"note{space}john smith"], Counter()) == [f"note{space}[name]"]


@pytest.mark.parametrize("gap", [", ", "\n", "\r\n", ",\n  ", "\n> "], ids=ascii)
@pytest.mark.parametrize(
    "lines",
    [
        ("12 Elm Street", "Apt. 4", "St. Louis, MO 63101"),
        ("88 Fox Run", "Stowe, VT 05672"),
        ("2 Church View", "Haworth", "BD22 8DR"),
        ("Am Alten Markt 7", "14467 Potsdam"),
        ("Kirkegaten 40", "Suite 3"),
    ],
    ids=lambda lines: lines[0],
)
def test_an_address_is_one_hit_however_its_lines_are_joined(lines, gap):
    assert scan_column([f"to {gap.join(lines)}\n\nThanks"], Counter()) == ["to [address]\n\nThanks"]


def test_products_places_and_headings_stay():
    assert scan_column(WITHOUT_NAMES, Counter()) == WITHOUT_NAMES


@pytest.mark.parametrize(
    "name",
    [
        "Ma\u200bria Kel\u200bler",
        "Maria\u00a0Keller",
        "Ｍａｒｉａ Ｋｅｌｌｅｒ",
        "Maria\u200bKeller",
        unicodedata.normalize("NFD", "Zoë Müller"),
        "Sean O\u2019Brien",
    ],
    ids=ascii,
)
def test_a_disguise_hides_no_name(name):
    assert scan_column([f"It is for {name}."], Counter()) == ["It is for [name]."]


@pytest.mark.parametrize("text", ["Jennifer", "José", "Weronika is away", "Weronika closed the case", "Hoffmann said"])
def test_a_name_that_opens_a_text_is_found_in_a_column(text):
    assert scan_column(["Valve seal", text], Counter())[1].startswith("[name]")


@pytest.mark.parametrize(
    ("search", "expected"),
    [
        (Search(), "Ask [name] at [address] or [email]"),
        (Search(names=False), "Ask Maria Keller at 12 Elm Street or [email]"),
        (Search(without="name"), "Ask Maria Keller at [address] or [email]"),
        (Search(without="address"), "Ask [name] at 12 Elm Street or [email]"),
    ],
)
def test_a_search_leaves_out_only_what_it_says(search, expected):
    assert scan_column([MIXED, f"{MIXED}\u200b"], Counter(), search) == [expected, f"{expected}\u200b"]
    assert {"name", "address", "email"} < KINDS


def test_every_repeat_in_a_pattern_is_bounded_so_that_a_search_is_linear():
    patterns = [one.pattern for one in DETECTORS if isinstance(one, Detector) and one.kind in ("name", "address")]
    for pattern in (*patterns, parts.REST, capitalised._runs(is_ascii=False).pattern):
        assert "MAXREPEAT" not in repr(re._parser.parse(pattern))


@pytest.mark.parametrize("unit", ["Anna and Zq ", "A. ", "anna de ", "Mr Mr ", "1 Elm St ", "山田", "محمد "], ids=ascii)
def test_twice_the_text_takes_at_most_twice_the_steps(unit):
    def steps(repeats):
        with cProfile.Profile() as profile:
            scan(unit * repeats, Counter())
        return pstats.Stats(profile).total_calls

    steps(260)
    assert steps(520) <= 2.1 * steps(260)


class KnowsOneName:
    def find(self, texts):
        return [[Hit(at, at + 4, "name")] if (at := text.find("zxqy")) >= 0 else [] for text in texts]


def test_a_model_adds_to_the_rules_and_sees_through_disguises():
    counts, search = Counter(), Search(model=KnowsOneName())
    texts = ["see zxqy", "see zx\u200bqy or Maria", "see zxqy", "plain"]
    assert scan_column(texts, counts, search) == ["see [name]", "see [name] or [name]", "see [name]", "plain"]
    assert counts == {"name": 4}
    assert scan("see zxqy", Counter(), search) == "see [name]"
    for off in ({"names": False}, {"without": "name"}):
        assert scan("see zxqy", Counter(), Search(model=KnowsOneName(), **off)) == "see zxqy"


@pytest.mark.parametrize("text", [people.GIVEN, people.SURNAMES, ordinary.WORDS, places.PLACES], ids=range(4))
def test_a_list_is_in_the_order_that_its_search_needs(text):
    words, listed = text.split(), WordList(text)
    assert words == sorted(words)
    assert all(word in listed and f"{word}0" not in listed for word in [*words[::50], words[-1]])


def test_the_large_lists_are_not_loaded_for_text_that_cannot_hold_a_name():
    script = (
        "import sys, collections; from policy.guard.scanner import scan_column;"
        "scan_column(['Valve seal for a@example.com', 'ACTIVE'], collections.Counter());"
        "sys.exit('policy.guard.lists.people' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
