import pytest

from policy.graphs.catalog import ValueType
from tests.support.graph_plans import FILMS, Held

KEYLESS_FILMS = FILMS.but(keys={})


def rows(*names):
    return [dict.fromkeys(names, "a"), dict.fromkeys(names, "b")]


def test_the_policy_comes_before_a_constraint_and_that_before_a_guess():
    held = Held({"Part": rows("id", "serial", "tag")}, keys={"Part": (("serial",), ("tag",))})
    assert held.keys_of() == {"Part": ("serial",)}
    assert held.keys_of({"identity_property": "tag"}) == {"Part": ("tag",)}
    assert held.keys_of({"identity_property": "tag", "labels": {"Part": {"identity_property": "id"}}}) == {
        "Part": ("id",)
    }
    assert not held.rules()["Part"].key_is_guessed
    assert not held.rules({"identity_property": "id"})["Part"].key_is_guessed
    assert held.tried == []
    assert held.but(keys={}).rules()["Part"].key_is_guessed


def test_a_common_key_is_for_the_labels_that_have_it():
    assert FILMS.keys_of({"identity_property": "name"}) == {"Movie": ("title",), "Person": ("name",)}


def test_a_composite_constraint_is_a_key_whose_parts_stay_as_properties():
    held = Held({"Seat": rows("row", "place", "colour")}, keys={"Seat": (("row", "place"),)})
    assert held.rules()["Seat"].identity.key_paths == (("row",), ("place",))
    assert held.planned().scans["Seat"].properties == ("row", "place", "colour")
    assert held.treatments() == {"Seat.row": "pseudonymize", "Seat.place": "pseudonymize", "Seat.colour": "scan"}


def test_of_several_constraints_an_id_is_preferred():
    held = Held({"User": rows("email", "userId")}, keys={"User": (("email",), ("userId",))})
    assert held.keys_of() == {"User": ("userId",)}


def test_a_constraint_on_what_no_node_has_is_passed_over():
    assert Held({"Part": rows("id")}, keys={"Part": (("serial",),)}).keys_of() == {"Part": ("id",)}


@pytest.mark.parametrize(
    "name", ["id", "ID", "_id", "~id", "uuid", "orderItemId", "order_item_id", "ITEM-ID", "key", "code", "sku", "uri"]
)
def test_an_id_like_property_is_found_in_any_case_style(name):
    assert Held({"OrderItems": rows("colour", name)}).keys_of() == {"OrderItems": (name,)}


@pytest.mark.parametrize("name", ["customerId", "itemId", "sourceId", "sku", "valid", "name", "title"])
def test_a_foreign_key_or_a_name_is_not_picked(name):
    others = {label: rows("id") for label in ("Customer", "Item", "Source")} | {"Product": rows("sku")}
    assert "OrderItem" not in Held({"OrderItem": rows(name), **others}, keys={"Product": (("sku",),)}).keys_of()


@pytest.mark.parametrize("value", [["a"], {"a": 1}, 1.5, ValueType.POINT], ids=["list", "map", "float", "point"])
def test_some_types_are_no_key(value):
    held = Held({"Part": [{"id": value, "code": "a"}]}, keys={"Part": (("id",),)})
    assert held.keys_of() == {"Part": ("code",)}
    obstacle = held.plan({"labels": {"Part": {"identity_property": "id"}}}).obstacle
    assert obstacle.message == "`id` cannot be the key of `Part`."
    assert "key of no label" in held.plan({"identity_property": "id"}).obstacle.message


def test_a_guess_is_unique_and_preferably_on_every_node():
    held = Held({"Part": [{"id": 1, "uuid": "a", "code": "x", "sku": 1}, {"id": 1, "code": "y", "sku": 2}]})
    assert held.choices().notes == ("Not taken as keys, since their values repeat: `Part.id`.",)
    assert held.tried == [("Part", "id"), ("Part", "uuid"), ("Part", "code")]
    assert held.keys_of() == {"Part": ("code",)}


def test_a_key_that_some_nodes_lack_is_flagged():
    held = Held({"Part": [{"id": 1}, {"id": 2}, {"colour": "red"}]})
    assert held.choices().warnings == ("Today 1 of the 3 nodes of `Part` lack `id`.",)
    assert "Some nodes of `Part` lack its key `id`" in held.plan().warnings[0]


@pytest.mark.parametrize("scope", ["types", "selection"])
def test_the_review_names_a_keyless_label_with_its_fix(scope):
    written = {"drift_scope": scope}
    approved = KEYLESS_FILMS.candidate(written).fingerprint
    KEYLESS_FILMS.tried.clear()
    (warning,) = KEYLESS_FILMS.candidate(written, approved).plan.warnings
    assert warning.startswith("`Movie` has no key, so its nodes and their edges are left out (2 nodes).")
    assert '"labels": {"Movie": {"identity_property": "title"}}' in warning
    assert ("`Movie.title` is unique today" in warning) == (scope == "types")
    assert KEYLESS_FILMS.tried == []


def test_a_name_that_repeats_is_not_suggested():
    (warning,) = KEYLESS_FILMS.but({"Movie": [{"title": "a"}, {"title": "a"}]}).plan().warnings
    assert "title" not in warning


def test_the_edges_of_a_keyless_label_are_not_read():
    assert [link.relation for link in KEYLESS_FILMS.rules()["Person"].links] == ["FOLLOWS"]


def test_with_no_key_at_all_the_obstacle_gives_the_fix():
    obstacle = Held({"Person": rows("name"), "Movie": rows("title")}).plan().obstacle
    assert obstacle.message == "No label has a key, so there is nothing to read: `Movie`, `Person`."
    assert '{"Movie": {"identity_property": "title"}, "Person": {"identity_property": "name"}}' in obstacle.hint
