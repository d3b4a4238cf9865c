import pytest

from approvals.drift import has_mapping_drift, has_schema_drift
from tests.support.graph_plans import FILMS, Held

SELECTION = {"drift_scope": "selection"}
MOVIES = FILMS.nodes["Movie"]
UNREAD = {
    "label": FILMS.but({"Studio": [{"id": 1}]}, [("Movie", "MADE_BY", "Studio")], FILMS.keys | {"Studio": (("id",),)}),
    "relationship": FILMS.but(edges=[("Person", "WROTE", "Movie")]),
    "route": FILMS.but(edges=[("Movie", "FOLLOWS", "Movie")]),
    "property": FILMS.but({"Movie": [*MOVIES, {"title": "t3", "budget": 1, "name": "a", "id": 1}]}),
    "edge property": FILMS.but(edges=[("Person", "FOLLOWS", "Person", {"since": 1})]),
    "constraint": FILMS.but(keys=FILMS.keys | {"Person": (("name",),)}),
    "lost prose": FILMS.but({"Person": [{"id": 1, "name": "n1"}]}),
}
READ = {
    "retyped": FILMS.but({"Movie": [*MOVIES, {"title": "t3", "released": "soon"}]}),
    "lost property": FILMS.but({"Movie": [{"title": "t1", "released": 1}]}),
    "lost key": FILMS.but({"Movie": [{"released": 1, "tagline": "x"}]}),
    "lost label": FILMS.but({"Movie": None}),
    "lost route": Held(FILMS.nodes, FILMS.edges[1:], FILMS.keys),
    "second label": FILMS.but({"Movie+Classic": MOVIES}),
    "nothing": Held({}),
}


def drift(live, written, earlier=FILMS):
    approved = earlier.candidate(written).fingerprint
    found = live.candidate(written, approved).fingerprint
    assert not has_mapping_drift(approved, found)
    return has_schema_drift(approved, found)


def as_run(live, written):
    return live.planned(written, FILMS.choices(written).words.get)


@pytest.mark.parametrize("change", [*UNREAD, *READ])
def test_any_change_is_schema_drift_by_default(change):
    assert drift((UNREAD | READ)[change], {})


@pytest.mark.parametrize("change", READ)
def test_a_change_to_what_is_read_is_drift_under_a_selection(change):
    assert drift(READ[change], SELECTION)


@pytest.mark.parametrize("change", UNREAD)
@pytest.mark.parametrize(
    "written", [{}, {"identity_property": "id", "treatments": {"name": "pseudonymize"}}], ids=["generated", "common"]
)
def test_what_is_new_under_a_selection_is_not_read_and_is_no_drift(change, written):
    written = written | SELECTION
    assert not drift(UNREAD[change], written)
    assert as_run(UNREAD[change], written).scans == FILMS.planned(written).scans


def test_the_notes_name_what_waits_for_a_new_approval():
    assert any("(Movie)-[FOLLOWS]->(Movie)" in note for note in as_run(UNREAD["route"], SELECTION).plan.notes)
    plan = as_run(UNREAD["label"], SELECTION).plan
    assert any(note.endswith("until a new one is approved: `Studio`.") for note in plan.notes)
    assert plan.warnings == ()


def test_an_unread_label_may_vanish_under_a_selection():
    assert not drift(FILMS, SELECTION, earlier=FILMS.but({"Genre": [{"name": "a"}]}))


@pytest.mark.parametrize("written", [{}, SELECTION], ids=["types", "selection"])
def test_data_counts_order_and_capabilities_are_no_drift(written):
    earlier = FILMS.but({"Genre": [{"name": "a"}]})
    nodes = {labels: rows * 2 for labels, rows in reversed(earlier.nodes.items())}
    live = Held(nodes, reversed(FILMS.edges), FILMS.keys, capabilities=())
    assert not drift(live, written, earlier)
    assert live.tried == []


def test_a_label_that_starts_to_stand_alone_is_drift():
    assert drift(FILMS.but({"Actor": FILMS.nodes["Person+Actor"]}), {})


@pytest.mark.parametrize("scope", ["types", "selection"])
def test_under_labels_another_label_counts_only_on_a_node_that_is_read(scope):
    written = {"labels": {"Person": {}, "Movie": {}}, "drift_scope": scope}
    assert drift(READ["second label"], written) and not drift(UNREAD["label"], written)


def test_other_relationship_types_never_count_under_relationships():
    assert not drift(UNREAD["relationship"], {"relationships": ["FOLLOWS"]})


def test_a_label_and_a_relationship_type_may_share_a_name():
    held = Held({"LINK": [{"id": 1}], "[:LINK]": [{"id": 1}]}, [("LINK", "LINK", "LINK", {"id": "a"})])
    schema = held.plan().schema
    assert schema.type_count == 3
    assert [schema.elements[name, "id"].shown for name in ("LINK", "[:LINK]")] == ["integer", "string"]


def test_no_word_holds_a_name():
    assert set(FILMS.but({"Genre": [{"name": "a"}]}).plan().choices.values()) == {"1", "2", "key", "read", "unique"}


def test_changes_read_well():
    assert UNREAD["route"].changes_since(FILMS) == [
        "added schema [:FOLLOWS].(:Movie)->(:Movie) route",
        "added link graph.Movie.FOLLOWS Movie",
    ]
    assert FILMS.changes_since(UNREAD["route"]) == [
        "removed schema [:FOLLOWS].(:Movie)->(:Movie)",
        "removed link graph.Movie.FOLLOWS",
    ]
    assert "changed schema Movie.released integer -> integer or string" in READ["retyped"].changes_since(FILMS)
    assert "added schema Movie.(:Classic:Movie) labels of one node" in READ["second label"].changes_since(FILMS)
