import pytest

from policy.graphs.blueprint import LABELS_PATH
from policy.graphs.scans import NodeSet
from tests.support.graph_plans import FILMS, Held


def held(*kinds, **keys):
    return Held({labels: [{"id": at}] for at, labels in enumerate(kinds)}, keys=keys)


@pytest.mark.parametrize(
    ("kinds", "types"),
    [
        (["Person", "Actor+Person", "Director+Person", "Actor+Director+Person"], ["Person"]),
        (["Actor+Person", "Director+Person"], ["Person"]),
        (["City+Place", "Country+Place"], ["Place"]),
        (["Entity+Widget", "Entity+Gadget"], ["Gadget", "Widget"]),
        (["Active+Widget", "Active+Gadget"], ["Gadget", "Widget"]),
        (["Featured+Widget", "Featured+Gadget", "Widget", "Gadget"], ["Gadget", "Widget"]),
        (["_Base+Widget"], ["Widget"]),
        (["Zed+Wye"], ["Wye"]),
    ],
)
def test_the_sensible_type_wins(kinds, types):
    assert list(held(*kinds).rules()) == types


def test_a_declared_key_comes_first_and_the_policy_before_that():
    graph = held("Entity+Widget", "Entity+Gadget", Entity=(("id",),))
    assert list(graph.rules()) == ["Entity"]
    assert list(graph.rules({"label_precedence": ["Widget"]})) == ["Entity", "Widget"]


def test_each_node_is_in_one_set_and_keeps_its_other_labels():
    planned = FILMS.planned({"label_precedence": ["Actor", "Movie"]})
    assert {label: (scan.nodes, scan.labels) for label, scan in planned.scans.items()} == {
        "Actor": (NodeSet("Actor"), ("Person",)),
        "Movie": (NodeSet("Movie"), ()),
        "Person": (NodeSet("Person", ("Actor",)), ()),
    }
    assert [rule.labels_path for rule in planned.plan.operations[0].rules] == [LABELS_PATH, None, None]
    assert "first here: `Actor`, `Person`." in planned.plan.notes[0]


def test_an_edge_to_a_node_with_several_labels_appears_once():
    def follows(written):
        scan = FILMS.planned(written).scans["Person"]
        return [each.target for each in scan.outgoing if each.relationship == "FOLLOWS"]

    assert follows({}) == [NodeSet("Person")]
    assert follows({"label_precedence": ["Actor"]}) == [NodeSet("Actor"), NodeSet("Person", ("Actor",))]


def test_a_label_with_no_key_gives_way():
    graph = Held({"Person": [{"colour": "a"}], "Person+Actor": [{"actorId": 1}]})
    assert graph.keys_of({"label_precedence": ["Person"]}) == {"Actor": ("actorId",)}
    assert "but for those that are also `Actor` (1 node)" in graph.plan().warnings[0]


def test_one_id_under_two_labels_is_two_kinds_of_identity():
    graph = Held({"Place+Town": [{"id": 1}], "Place+Lake": [{"id": 1}], "Place": [{"id": 1}]})
    assert [rule.identity.kind for rule in graph.rules().values()] == ["Lake", "Place", "Town"]
    assert graph.planned().scans["Place"].nodes.unless == ("Lake", "Town")


def test_under_labels_no_other_label_counts():
    scans = FILMS.planned({"labels": {"Actor": {}, "Movie": {}}, "label_precedence": ["Person"]}).scans
    assert (scans["Actor"].nodes, scans["Actor"].labels) == (NodeSet("Actor"), ())
    assert [each.relationship for each in scans["Actor"].outgoing] == ["ACTED_IN"]
