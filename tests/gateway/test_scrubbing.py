import pytest

from tests.support.parts import FORBIDDEN, counts, governed, operation, part, policy, policy_of
from tests.support.teams import borrows, loan, serve_teams, team, teams_policy

TITLES = {"property_allowlist": ["title"]}


@pytest.fixture
def sites(plant):
    """The declaration's keys. Parts 1 and 2 are stored from a scope that a plain ingest does not read."""
    keys = plant.serve_by_site(north=[part(0)], south=[part(1, extra="Erase this value"), part(2)])
    plant.load(**keys)
    plant.ingest("--variables-ref", "file://south")
    return keys


def test_what_a_new_policy_drops_leaves_the_scopes_that_were_not_read(plant, sites):
    report = plant.load(policy(mapping=TITLES | {"links": []}), **sites)
    assert counts(report) == {"updated": 3}
    assert (plant.properties("Valve 1"), plant.edges()) == ({"title": "Valve 1"}, [])
    assert plant.home.stored_bytes().count(b"Erase this value") == 0
    assert counts(plant.ingest("--variables-ref", "file://south")) == {"unchanged": 2}


def test_a_value_under_its_old_treatment_does_not_stay(plant, sites):
    plant.load(policy(mapping={"treatments": {"extra": "pseudonymize", "cost": "drop"}}), **sites)
    assert plant.properties("Valve 1").keys() == {"title", "ownerEmail"}
    assert len(plant.edges()) == 2


def test_a_wider_policy_takes_nothing_away(plant, sites):
    before = plant.properties("Valve 1"), plant.edges()
    mapping = operation()["mappings"]["entities"]
    mapping["property_allowlist"].append("updatedAt")
    mapping["links"].append({"relation": "USES", "target_type": "Tool", "target_id_path": "uses.id"})
    plant.load(policy(mapping=mapping), **sites)
    assert (plant.properties("Valve 1"), plant.edges()) == before


def test_a_link_that_now_leads_elsewhere_does_not_stay_under_its_relation(plant, sites):
    elsewhere = {"relation": "USES", "target_type": "Tool", "target_id_path": "uses.id"}
    plant.load(policy(mapping={"links": [elsewhere]}), **sites)
    assert plant.edges() == []


def test_new_governance_reaches_the_scopes_that_were_not_read(plant, sites):
    plant.load(governed(access={"group_ids": ["auditors"]}, classification="restricted", retention="P1D"), **sites)
    node = plant.nodes()["Valve 1"]
    assert (node["access"]["group_ids"], node["classification"], node["retention"]) == (
        ["auditors"],
        "restricted",
        "P1D",
    )


@pytest.mark.parametrize("alias", ["list_parts", "renamed"])
def test_a_record_whose_new_acl_is_still_unread_is_quarantined(plant, sites, alias):
    document = policy_of(**{alias: operation({"access_path": "readers"})})
    plant.load(governed(document, classification="public", access={"is_public": True}), **sites)
    assert plant.nodes()["Valve 1"]["access"]["quarantined"] is True


def test_an_unknown_value_does_not_bring_back_what_was_scrubbed(plant):
    forgiving = {"partial_errors": {"codes": ["FORBIDDEN"], "paths": ["parts.nodes.extra"]}}
    plant.stock(1, extra="readable")
    plant.load(policy(forgiving))
    plant.stock(1, extra=FORBIDDEN)
    plant.load(policy(forgiving, {"treatments": {"extra": "pseudonymize"}}))
    assert "extra" not in plant.properties("Valve 0")


def test_records_that_wait_for_deletion_are_scrubbed_meanwhile(plant):
    plant.load()
    plant.parts.pop()
    assert plant.load(policy_of(renamed=operation(TITLES)))["deletions_held"] == 3
    assert plant.properties("Valve 2") == {"title": "Valve 2"}


def test_a_partial_run_scrubs_link_properties_on_the_pages_that_it_did_not_reach(plant):
    serve_teams(plant, team(1), team(2, loan(1, role="main", remark="worn")))
    plant.load(teams_policy({"links": [borrows(property_allowlist=["role", "remark"])]}))
    plant.approve(teams_policy({"links": [borrows(property_allowlist=["role"])]}))
    plant.ingest("--max-pages", "1", "--page-size", "1")
    assert plant.edges() == [("Team 2", "BORROWS", "Tool 1", {"role": "main"})]


def test_links_that_the_policy_drops_are_not_held_as_a_mass_loss(plant):
    plant.stock(13)
    plant.load()
    assert counts(plant.load(policy(mapping={"links": []}))) == {"updated": 13}
