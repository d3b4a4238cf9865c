"""A new release may choose otherwise. Replacing a heuristic stands for that upgrade."""

from connectors.sources.graphql.generation import choices
from policy.guard import fields
from policy.mapping import Treatment
from tests.support.graph_plans import FILMS
from tests.support.parts import counts, policy

PROBE = {"probe_query": "query($first: Int!) { parts(first: $first) { nodes { id } } }"}


def test_a_run_applies_the_approved_treatments_and_only_a_new_proposal_takes_new_ones(plant, monkeypatch):
    approved = plant.approve()
    monkeypatch.setattr(fields, "proposed_treatment", lambda *_, **__: Treatment.PSEUDONYMIZE)
    plant.ingest()
    assert plant.properties("Valve 1")["cost"] == 1.5
    assert plant.home.ok("doctor", "parts")["ready"]
    assert plant.review()["mappings"][0]["fields"][1]["treatment"] == "keep"

    assert plant.home.ok("propose", "parts")["mapping_digest"] != approved["mapping_digest"]
    assert "keep -> pseudonymize" in [change["detail"] for change in plant.review()["changes"]]
    assert counts(plant.ingest()) == {"unchanged": 3}


def test_a_run_applies_the_approved_choices_of_a_generated_policy(plant, monkeypatch):
    plant.home.declare("parts", plant.server)
    plant.home.approve("parts")
    monkeypatch.setattr(choices, "choose", lambda *_: {})
    assert plant.ingest()["created"] == 3
    assert plant.edges() == [("Valve 1", "USES", "Valve 0"), ("Valve 2", "USES", "Valve 1")]
    assert plant.home.refusal("propose", "parts") == "query_rejected"


def test_no_policy_keeps_an_identifier_readable(plant):
    for field in ("id", "ownerEmail", "uses.id"):
        plant.declare(policy(mapping={"property_allowlist": [field], "treatments": {field: "keep"}}))
        assert plant.home.refusal("propose", "parts") == "invalid_profile"


def test_a_probe_can_be_approved_only_if_the_policy_accepts_it(plant):
    plant.server.introspection = False
    plant.declare()
    assert plant.home.refusal("propose", "parts") == "incomplete_discovery"

    plant.declare(policy(discovery=PROBE), allow_introspection=False)
    assert plant.home.ok("discover", "parts")["complete"] is False
    assert plant.home.refusal("propose", "parts") == "incomplete_discovery"

    plant.approve(policy(discovery=PROBE | {"accept_bounded_probe": True}), allow_introspection=False)
    assert "(partial)" in plant.review()["discovery"]
    plant.parts[0]["id"] = "the probe's sample is no part of the digest"
    assert plant.ingest()["created"] == 3
    report = plant.home.ok("doctor", "parts")
    assert (report["ready"], report["discovery"]) == (True, "partial")


def test_an_approval_does_not_carry_over_to_a_probe(plant):
    plant.approve(policy(discovery=PROBE))
    plant.server.introspection = False
    assert plant.refused() == "schema_drift"
    assert plant.review()["approvable"] is False


def test_a_run_classifies_no_field_of_the_schema(plant, monkeypatch):
    plant.home.declare("parts", plant.server)
    plant.home.approve("parts")
    approved = FILMS.candidate().fingerprint
    monkeypatch.delattr(fields, "_finding")
    assert plant.ingest()["created"] == 3
    assert FILMS.candidate(approved=approved).fingerprint == approved
