"""What a node's other label withholds, and what a new proposal keeps of the last."""

import pytest

from policy.errors import Code
from tests.support.graph_plans import Held

EMPLOYEE = {"salary": 5, "grade": "G2", "active": True}
STAFF = Held(
    {"Person": [{"id": 1, "height": 2}], "Person+Employee": [{"id": 2, "height": 2, **EMPLOYEE}]},
    keys={"Person": (("id",),)},
)
QUERY = {"query": "MATCH (e:Employee) WHERE e.active RETURN e"}


def policy(employee, person=None, **top):
    return {"labels": {"Person": person or {}, "Employee": employee}, **top}


def test_the_strictest_treatment_of_a_nodes_labels_holds():
    hiding = {"treatments": {"salary": "drop", "grade": "pseudonymize", "height": "keep"}}
    written = policy(hiding, {"treatments": {"grade": "keep", "height": "pseudonymize"}})
    assert STAFF.treatments(written) == {
        "Person.active": "keep",
        "Person.grade": "pseudonymize",
        "Person.height": "pseudonymize",
        "Person.salary": "drop",
    }
    assert "salary" not in STAFF.planned(written).scans["Person"].properties


def test_what_comes_only_with_another_label_needs_to_be_on_its_allowlist():
    assert STAFF.treatments(policy({"property_allowlist": ["active"]})).keys() == {"Person.active", "Person.height"}


def test_a_label_that_lists_what_the_other_leaves_out_is_flagged():
    plan = STAFF.plan(policy({"property_allowlist": ["active"]}, {"property_allowlist": ["salary", "height"]}))
    assert [warning.split(",")[0] for warning in plan.warnings] == ["`Person` reads `salary`"]


def test_a_query_that_would_not_hold_is_refused_with_a_fix_that_works():
    obstacle = STAFF.plan(policy(QUERY)).obstacle
    assert obstacle.code is Code.INVALID_PROFILE and "label_precedence" in obstacle.hint
    planned = STAFF.planned(policy(QUERY, label_precedence=["Employee"]))
    assert (planned.plan.obstacle, planned.scans["Person"].nodes.unless) == (None, ("Employee",))


@pytest.mark.parametrize("keys", [{}, {"Ticket": (("id",),)}], ids=["guessed", "constrained"])
def test_a_new_proposal_keeps_the_keys_and_the_precedence_that_were_approved(keys):
    nodes = {"Person+Employee": [{"id": 1}], "Person": [{"id": 2}], "Employee": [{"id": 3}], "Ticket": [{"uuid": "a"}]}
    earlier = Held(nodes)
    live = earlier.but({"Person+Customer": [{"id": 4}], "Ticket": [{"uuid": "a", "id": 5}]}, keys=keys)

    def identities(graph, *standing):
        scans = graph.planned(recall=graph.choices(None, *standing).words.get).scans
        return scans["Employee"].nodes.unless, scans["Ticket"].key

    assert identities(live, earlier.choices().words.get) == identities(earlier) == ((), ("uuid",))
    assert identities(live) == (("Person",), ("id",))


def test_an_approved_key_that_now_repeats_is_given_up():
    live = Held({"Ticket": [{"uuid": "a", "id": 1}, {"uuid": "a", "id": 2}]})
    chosen = live.choices(None, Held({"Ticket": [{"uuid": "a"}]}).choices().words.get)
    assert live.planned(recall=chosen.words.get).scans["Ticket"].key == ("id",)
