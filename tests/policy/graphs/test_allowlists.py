from itertools import product

import pytest

from policy.graphs.catalog import ValueType
from policy.guard.fields import is_left_out
from policy.mapping import ValueKind
from tests.support.graph_plans import FILMS, Held

PARTS = Held(
    {"Part": [{"id": 1, "colour": "a", "description": "b", "password": "c", "scan": b"d", "a@example.com": 1}]}
)


def requested(held, label, written=None):
    return held.planned(written).scans[label].properties


def test_prose_secrets_bytes_and_addresses_as_names_are_left_out_and_named():
    assert requested(PARTS, "Part") == ("id", "colour")
    assert PARTS.treatments() == {"Part.colour": "scan"}
    (note,) = (note for note in PARTS.plan().notes if note.startswith("Properties left out"))
    assert "`Part.description`, `Part.password`, `Part.scan`. To add one, give it a treatment" in note


def test_a_generated_allowlist_is_what_the_guard_says():
    names = ["value", "hash", "race", "healthStatus", "politicalParty", "apiKey", "longNote", "unitPrice", "firstName"]
    for label, size in product(("Patient", "Part", "Password", "Record"), (len(names), len(names) - 1)):
        held = Held({label: [dict.fromkeys(["id", *names[:size]], "a")]})
        every = held.rules({"property_allowlist": names[:size]})[label].properties
        assert held.rules()[label].properties == tuple(rule for rule in every if not is_left_out(rule.source))


def test_a_treatment_adds_a_property_or_the_key():
    written = {"treatments": {"description": "scan", "id": "pseudonymize"}}
    assert PARTS.treatments(written) == {"Part.colour": "scan", "Part.description": "scan", "Part.id": "pseudonymize"}
    assert requested(PARTS, "Part", written) == ("id", "colour", "description")


def test_a_dropped_property_is_not_requested_unless_it_is_the_key():
    written = {"treatments": {"name": "drop", "id": "drop"}, "edge_treatments": {"rating": "drop"}}
    assert requested(FILMS, "Person", written) == ("id", "born")
    assert [each.properties for each in FILMS.planned(written).scans["Person"].outgoing] == [("roles",), (), ()]


def test_a_label_overrules_the_common_settings():
    written = {
        "property_allowlist": ["born", "released"],
        "treatments": {"born": "drop"},
        "edge_property_allowlist": [],
        "labels": {"Person": {"treatments": {"born": "year", "bio": "scan"}}, "Movie": {"property_allowlist": []}},
    }
    assert FILMS.treatments(written) == {"Person.bio": "scan", "Person.born": "year"}


def test_edge_allowlists_are_common_or_by_type():
    def on_edges(**written):
        return {name: each for name, each in FILMS.treatments(written).items() if name.split(".")[0].isupper()}

    assert on_edges() == {"ACTED_IN.roles": "scan", "REVIEWED.rating": "keep"}
    assert on_edges(edge_property_allowlist=["summary"]) == {"REVIEWED.summary": "scan"}
    assert on_edges(edge_property_allowlist={"REVIEWED": []}) == {"ACTED_IN.roles": "scan"}
    assert on_edges(relationships=["ACTED_IN"], edge_treatments={"ACTED_IN": {"roles": "keep"}}) == {
        "ACTED_IN.roles": "keep"
    }


@pytest.mark.parametrize(
    "written",
    [{}, {"labels": {"Thing": {}}}, {"labels": {"Thing": {}}, "type_overrides": {"Thing": "Asset"}}],
    ids=["generated", "unnamed", "overridden"],
)
def test_the_guard_sees_a_person_behind_another_label(written):
    held = Held({"Thing+Person": [{"id": 1, "name": "a"}]}, keys={"Thing": (("id",),)})
    assert held.treatments(written) == {"Thing.name": "pseudonymize"}


def test_the_guard_sees_a_person_in_an_override():
    held = Held({"Row": [{"id": 1, "name": "a"}]})
    assert held.treatments() == {"Row.name": "scan"}
    assert held.treatments({"type_overrides": {"Row": "Patient"}}) == {"Row.name": "pseudonymize"}


def test_an_edge_is_personal_only_where_it_touches_a_person():
    values = {"name": "a", "since": 2001}
    nodes = {"Row": [{"id": 1, "surname": "a"}], "Part": [{"id": 1}], "Address": [{"id": 1}]}
    held = Held(nodes, [("Part", "MADE", "Row", values), ("Part", "AT", "Address", values)])
    assert held.treatments() == {
        "Row.surname": "pseudonymize",
        "MADE.name": "pseudonymize",
        "MADE.since": "keep",
        "AT.name": "scan",
        "AT.since": "keep",
    }


@pytest.mark.parametrize(
    ("value", "kind", "type_name"),
    [
        (ValueType.DECIMAL, ValueKind.FLOAT, ""),
        (ValueType.DURATION, ValueKind.DATE, ""),
        (ValueType.UUID, ValueKind.ID, ""),
        (ValueType.POINT, ValueKind.FLOAT, "Point"),
        (["a"], ValueKind.TEXT, ""),
        (["a", 1], ValueKind.OTHER, ""),
        ([], ValueKind.OTHER, ""),
        ({"a": 1}, ValueKind.OTHER, ""),
        (b"a", ValueKind.OTHER, ""),
    ],
    ids=["decimal", "duration", "uuid", "point", "list", "mixed", "untyped", "map", "bytes"],
)
def test_the_guard_is_told_a_value_s_kind(value, kind, type_name):
    (rule,) = Held({"Part": [{"id": 1, "x": value}]}).rules({"property_allowlist": ["x"]})["Part"].properties
    assert (rule.source.kind, rule.source.type_name, rule.source.siblings) == (kind, type_name, ("id", "x"))


def test_people_keep_no_name_birthday_or_address_and_airports_keep_their_place():
    person = {"id": 1, "firstName": "a", "lastName": "b", "birthday": 19891203, "locationIP": "c"}
    airport = {"code": "a", "lat": 1.5, "lon": 2.5, "city": "b", "desc": "c"}
    held = Held({"Person": [person], "airport": [airport], "version": [{"code": "1", "author": "a", "desc": "b"}]})
    assert held.treatments() == {
        **dict.fromkeys(("Person.firstName", "Person.lastName", "Person.locationIP", "version.author"), "pseudonymize"),
        "Person.birthday": "year",
        "airport.lat": "keep",
        "airport.lon": "keep",
        "airport.city": "keep",
    }
