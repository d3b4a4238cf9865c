import pytest

from tests.support.parts import counts, governed, operation, part, policy_of


@pytest.fixture
def held(plant):
    """The hold on parts 5 to 19."""
    plant.stock(20)
    plant.load()
    del plant.parts[5:]
    plant.parts[0]["cost"] = 99
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 4, "deletions_held": 15}
    (hold,) = plant.holds()
    return hold


def test_a_mass_deletion_waits_while_the_upserts_commit(plant, held):
    assert (held["records"], held["of_records"], held["retired"]) == ({"Part": 15}, 20, False)
    assert (len(plant.nodes()), plant.properties("Valve 0")["cost"]) == (20, 99)
    assert plant.ingest()["deletions_held"] == 15
    assert plant.home.ok("status")["connections"][0]["held_deletions"] == [held["id"]]

    assert counts(plant.release(held)) == {"unchanged": 5, "deleted": 15}
    assert (len(plant.nodes()), plant.holds()) == (5, [])
    assert plant.home.sql("SELECT count(*) FROM audit WHERE event = 'deletions_approved'") == [(1,)]


def test_approval_deletes_only_those_that_are_still_absent(plant, held):
    plant.parts += [part(7), part(8)]
    assert plant.release(held)["deleted"] == 13
    assert {"Valve 7", "Valve 8"} < plant.nodes().keys()


def test_a_hold_ends_when_its_records_come_back(plant, held):
    plant.stock(20)
    plant.ingest()
    assert plant.holds() == []
    assert plant.home.refusal("deletions", "approve", "parts", "--hold", held["id"]) == "not_found"


def test_approval_covers_no_other_loss(plant):
    plant.stock(40)
    plant.load()
    del plant.parts[28:]
    plant.ingest()
    (first,) = plant.holds()
    del plant.parts[14:]
    assert counts(plant.release(first)) == {"unchanged": 14, "deleted": 12, "deletions_held": 14}
    assert plant.holds()[0]["id"] != first["id"]


def test_a_hold_outlasts_a_partial_run_and_needs_a_standing_approval(plant, held):
    plant.ingest("--max-records", "2")
    assert plant.holds() == [held]
    plant.home.ok("revoke", "parts")
    assert plant.home.refusal("deletions", "approve", "parts", "--hold", held["id"]) == "not_approved"
    assert len(plant.nodes()) == 20


def test_a_legal_hold_outranks_an_approved_deletion(plant, held):
    plant.approve(governed(legal_hold=True))
    assert plant.release(held)["skipped"] == {"deletion_under_legal_hold": {"Part": 15}}
    assert len(plant.nodes()) == 20


def test_ten_may_always_go_unless_max_deletions_is_lower(plant):
    plant.stock(13)
    plant.load()
    del plant.parts[3:]
    assert plant.ingest()["deleted"] == 10
    del plant.parts[1:]
    assert counts(plant.load(max_deletions=1)) == {"unchanged": 1, "deletions_held": 2}


def test_mass_link_loss_waits_while_the_properties_commit(plant):
    plant.stock(13)
    plant.load()
    plant.stock(13, uses=[], cost=99)
    assert counts(plant.ingest()) == {"updated": 13, "link_removals_held": 12}
    assert (len(plant.edges()), plant.properties("Valve 5")["cost"]) == (12, 99)
    assert counts(plant.release(*plant.holds())) == {"updated": 12, "unchanged": 1}
    assert (plant.edges(), plant.holds()) == ([], [])


def test_one_approval_is_enough_where_records_also_gained_links(plant):
    plant.stock(13, uses=[{"id": "PRT-0000"}, {"id": "PRT-0001"}])
    plant.load()
    plant.stock(13, uses=[{"id": "PRT-0002"}])
    assert plant.ingest()["link_removals_held"]
    assert plant.release(*plant.holds())["link_removals_held"] == 0
    assert {target for _, _, target in plant.edges()} == {"Valve 2"}


def test_a_retired_operation_waits_however_small_it_is(plant):
    plant.load()
    plant.parts.pop()
    assert counts(plant.load(policy_of(renamed=operation()))) == {"updated": 2, "deletions_held": 3}
    (hold,) = plant.holds()
    assert (hold["operation"], hold["retired"], len(plant.nodes())) == ("list_parts", True, 3)
    assert plant.release(hold)["deleted"] == 1
    assert (plant.nodes().keys(), plant.holds()) == ({"Valve 0", "Valve 1"}, [])


def test_a_variables_reference_that_is_no_longer_listed_is_retired(plant):
    keys = plant.serve_by_site(north=[part(0)], south=[part(1)])
    plant.load(**keys)
    plant.ingest("--variables-ref", "file://south")
    assert plant.load(variables_ref="file://north")["deletions_held"] == 1
    plant.release(*plant.holds())
    assert list(plant.nodes()) == ["Valve 0"]


def test_a_new_source_alias_retires_the_old_identities(plant):
    plant.load()
    assert counts(plant.load(source_alias="stores")) == {"created": 3, "deletions_held": 3}
    plant.release(*plant.holds())
    assert [node["source_system"] for node in plant.home.graph()[0]] == ["stores"] * 3
