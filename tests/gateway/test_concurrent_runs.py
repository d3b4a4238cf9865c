"""Each test acts from the server's thread, while the run waits for its first page."""

import pytest

from gateway.actions.deciding import approve_connection_mapping, revoke_connection_mapping
from gateway.actions.ingesting import ingest_connection
from gateway.actions.proposing import propose_connection_mapping
from gateway.actions.requests import ApprovalRequest, DecisionRequest, RunRequest
from gateway.callers import OWNER
from tests.support.parts import policy


def during_the_run(plant, act):
    """What `act(gateway)` returned is in the list once a run has read its first page."""
    results = []

    def hook(_reply):
        plant.server.hook = None
        with plant.home.gateway() as gateway:
            results.append(act(gateway))

    plant.on_read(1, hook)
    return results


def test_a_second_process_is_refused_while_the_first_goes_on(plant):
    plant.approve()
    printed = during_the_run(plant, lambda _: plant.home.start("ingest", "parts", "--json").communicate()[0])
    assert plant.ingest()["created"] == 3
    assert '"run_in_progress"' in printed[0]
    assert [run["status"] for run in plant.home.ok("runs")["runs"]] == ["committed"]


def test_another_connection_commits_in_the_middle_of_a_run(plant):
    plant.approve()
    plant.home.declare("other", plant.server, policy())
    plant.home.approve("other")
    during_the_run(plant, lambda gateway: ingest_connection(gateway, OWNER, "other", RunRequest(), lambda _: None))
    plant.ingest()
    commits = {(node["source_system"], node["cursor"]["commit"]) for node in plant.home.graph()[0]}
    assert commits == {("other", 1), ("parts", 2)}


@pytest.mark.parametrize("approved_again", [False, True])
def test_a_revocation_during_a_run_stops_its_commit(plant, approved_again):
    def revoke(gateway):
        revoke_connection_mapping(gateway, OWNER, proposal["proposal_id"], DecisionRequest())
        if approved_again:
            new = propose_connection_mapping(gateway, OWNER, "parts")
            digests = ApprovalRequest(schema_digest=new.schema_digest, mapping_digest=new.mapping_digest)
            approve_connection_mapping(gateway, OWNER, new.proposal_id, digests)

    proposal = plant.approve()
    during_the_run(plant, revoke)
    assert plant.refused() == "not_approved"


def test_a_run_that_a_newer_one_overtook_commits_nothing(plant):
    plant.approve()
    during_the_run(plant, lambda _: plant.home.sql("UPDATE runs SET status = 'interrupted'"))
    assert plant.refused() == "run_superseded"


@pytest.mark.parametrize("table", ["outbox", "scopes", "audit"])
def test_a_write_that_fails_takes_the_whole_commit_with_it(plant, table):
    plant.load()
    plant.stock(2, cost=99)
    trigger = f"CREATE TRIGGER full BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, ''); END"
    during_the_run(plant, lambda _: plant.home.sql(trigger))
    assert plant.refused() == "store_unavailable"
