import pytest

from tests.support.parts import FORBIDDEN, counts, governed, part, policy

PUBLIC = {"classification": "public", "access": {"is_public": True}}


@pytest.mark.parametrize("access", [None, {"markings": ["export-controlled"]}])
def test_records_with_no_stated_reader_are_quarantined(plant, access):
    report = plant.load(governed(access=access))
    assert counts(report) == {"created": 3, "quarantined": 3}
    assert "governance.access" in report["hints"][0]
    exported = plant.home.run("export")
    assert exported.stdout == "" and "3 quarantined" in exported.stderr
    assert counts(plant.load()) == {"updated": 3}
    assert len(plant.nodes(quarantined=False)) == 3


def test_a_generated_policy_is_quarantined(plant):
    plant.home.declare("parts", plant.server)
    plant.home.approve("parts")
    assert counts(plant.ingest()) == {"created": 3, "quarantined": 3}


@pytest.mark.parametrize("governance", [PUBLIC, {"access": None}, {}], ids=["public", "unstated", "listed"])
def test_no_policy_opens_a_record_whose_acl_is_missing_or_unreadable(plant, governance):
    unreadable = [None, [], "", True, {}, [None], {"is_public": "yes"}, {"group_ids": ["day"], "deny": ["night"]}]
    plant.parts[:] = [part(number, extra=acl) for number, acl in enumerate([["day"], *unreadable])]
    mapping = {"access_path": "extra", "property_allowlist": ["title"]}
    assert plant.load(governed(policy(mapping=mapping), **governance))["quarantined"] == len(unreadable)
    (node,) = plant.nodes(quarantined=False).values()
    assert (node["properties"]["title"], node["access"]["is_public"]) == ("Valve 0", False)


def test_an_acl_that_an_allowed_error_hides_quarantines_until_it_is_read_again(plant):
    plant.stock(3, readers=["day"])
    forgiving = {"partial_errors": {"codes": ["FORBIDDEN"], "paths": ["parts.nodes.readers"]}}
    plant.load(policy(forgiving, {"access_path": "readers"}))
    plant.parts[1]["readers"] = FORBIDDEN
    plant.parts[2]["readers"] = ["day", FORBIDDEN]
    assert counts(plant.ingest()) == {"updated": 2, "unchanged": 1, "quarantined": 2}
    assert list(plant.nodes(quarantined=False)) == ["Valve 0"]
    plant.stock(3, readers=["day"])
    assert counts(plant.ingest()) == {"updated": 2, "unchanged": 1}


def test_an_edge_is_hidden_if_either_end_is(plant):
    plant.stock(4, readers=["day"])
    plant.parts[1]["readers"] = None
    plant.load(policy(mapping={"access_path": "readers"}))
    assert plant.edges(quarantined=False) == [("Valve 3", "USES", "Valve 2")]
    assert len(plant.edges()) == 3


def test_a_change_to_the_acl_alone_is_a_change_and_its_order_is_not(plant):
    plant.stock(2, readers=["day", "night"])
    plant.load(policy(mapping={"access_path": "readers"}))
    plant.parts[:] = [part(0, readers=["night", "day"]), part(1, readers=["day"])]
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 1}
