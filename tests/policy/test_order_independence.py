import pytest
from hypothesis import given
from hypothesis import strategies as st

from policy.contribution import Contribution, Gaps, Link, unite
from policy.duplicates import settle
from policy.paths import UNKNOWN
from tests.support.rules import MAPPER, TREATED, rows_of

FORM = MAPPER.form(TREATED)
KEYS = st.sampled_from(["PRT-0001", "PRT-0002", 7, "7"])
USES = st.lists(st.fixed_dictionaries({"id": KEYS, "count": st.sampled_from([None, 1, 2, UNKNOWN])}), max_size=3)
FIELDS = {
    "title": st.sampled_from([None, UNKNOWN, "Valve", "Replaces PRT-0002", "a@plant.example"]),
    "extra": st.sampled_from([None, UNKNOWN, 1, 1.0, 2**70, {"a": ["\ud800"]}, "PRT-0001"]),
    "uses": USES | st.just(UNKNOWN),
    "revision": st.sampled_from([None, 1, 2]),
}
RECORDS = st.fixed_dictionaries({"id": KEYS, **FIELDS})
SIGHTINGS = st.fixed_dictionaries({"id": st.just("PRT-0001"), **FIELDS})


def settled(sightings, stored=None):
    return settle(rows_of(sightings), FORM, stored)


def version(contribution):
    return contribution.row(b"", FORM, MAPPER.versions).version


@given(st.lists(RECORDS, max_size=5))
def test_a_row_does_not_depend_on_the_page_that_it_came_in(records):
    assert rows_of(records) == [row for record in records for row in rows_of([record])]


@given(RECORDS, USES)
def test_a_row_does_not_depend_on_the_order_of_its_links_and_survives_a_round_trip(record, uses):
    (row,) = rows_of([record | {"uses": uses}])
    assert rows_of([record | {"uses": uses[::-1] * 2}]) == [row]
    assert version(Contribution.of(row, FORM)) == row.version


@given(st.lists(SIGHTINGS, min_size=1, max_size=4), SIGHTINGS, st.randoms(use_true_random=False))
def test_duplicates_settle_alike_in_any_order_and_a_second_run_changes_nothing(sightings, earlier, random):
    stored = settled([earlier])
    result = settled(sightings, stored)
    assert version(settled(random.sample(sightings, len(sightings)), stored)) == version(result)
    assert version(settled(sightings, result)) == version(result)


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        (9, 10),
        (1.25, 1.5),
        (1, 1.5),
        ("1.9.0", "1.10.0"),
        ("v9", "v10"),
        (None, 0),
        ("2024-03-01T11:00:00+02:00", "2024-03-01T09:30:00Z"),
        ("2024-03-01T09:30:00.25Z", "2024-03-01T09:30:00.5Z"),
        ("2024-03-01", "2024-03-01T00:00:01"),
    ],
)
def test_the_newer_version_wins(older, newer):
    for loser, winner in (("a", "b"), ("b", "a")):
        sightings = [{"id": 1, "title": winner, "revision": newer}, {"id": 1, "title": loser, "revision": older}]
        assert settled(sightings).properties == {"title": winner}


def link(**properties):
    return Link("USES", b"t" * 16).with_properties(properties)


def test_statements_of_one_edge_unite_unless_they_disagree():
    assert unite([link(a=1), link(), link(a=1, b=2)]) == {link(a=1, b=2)}
    assert unite([link(a=1), link(a=1.0)]) == {link(a=1), link(a=1.0)}
    parallel = link(a=1)._replace(discriminator=b"d")
    assert unite([link(), parallel]) == {link(), parallel}


def test_only_what_a_read_could_not_say_is_filled_from_the_store():
    stored = settled([{"id": 1, "title": "Valve", "extra": 1, "uses": [{"id": 2}]}])
    assert settled([{"id": 1}]).filled(Gaps(["title"], ["USES"]), stored) == settled(
        [{"id": 1, "title": "Valve", "uses": [{"id": 2}]}]
    )
