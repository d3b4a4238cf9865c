"""What a change in a property graph updates, and what may never delete."""

import pytest

from gateway.actions.ingesting import ingest_connection
from gateway.actions.requests import RunRequest
from gateway.callers import OWNER
from policy.errors import Code, Refusal
from tests.servers.fixtures import only_on
from tests.support.parts import counts
from tests.support.relay import relay_to
from tests.support.works import GOVERNED, part, use


def test_a_graph_that_is_loaded_again_writes_nothing(works):
    works.start()
    before = works.home.sql("SELECT * FROM contributions"), works.home.sql("SELECT * FROM outbox")
    works.uses.reverse()
    assert counts(works.ingest()) == {"unchanged": 14}
    assert (works.home.sql("SELECT * FROM contributions"), works.home.sql("SELECT * FROM outbox")) == before


def test_a_change_to_one_edge_updates_one_record(works):
    works.start()
    for uses in ([*works.uses, use(3, 9)], [*works.uses, use(3, 9, 5)], [*works.uses, use(3, 8, 5)], works.uses):
        works.uses = uses
        assert counts(works.ingest()) == {"updated": 1, "unchanged": 13}
        titled = ((f"Part {int(a[4:])}", f"Part {int(b[4:])}", values["quantity"]) for a, b, values in uses)
        assert works.quantities() == sorted(titled)


def test_a_node_is_created_updated_and_deleted(works):
    works.start()
    works.parts[2]["cost"] = 9.25
    works.parts[11] = part(20)
    assert counts(works.ingest()) == {"created": 1, "updated": 1, "deleted": 1, "unchanged": 12}
    assert works.titles() == {row["title"] for row in works.parts}


@only_on("neo4j", "opencypher", "age")
def test_a_node_with_no_key_deletes_nothing_and_the_edge_to_it_stays(works):
    works.start()
    before = works.home.graph()
    works.server.run("MATCH (n:Part {id: 'PRT-0011'}) DETACH DELETE n")
    works.server.run("MATCH (n:Part {id: 'PRT-0004'}) REMOVE n.id")
    report = works.home.ingest("works")
    assert (report["status"], report["deleted"], report["skipped"]["no_key"]) == ("partial", 0, {"Part": 1})
    assert works.home.graph() == before


@only_on("epistemic")
def test_a_node_that_loses_its_key_under_a_change_feed_deletes_nothing(works):
    works.start(GOVERNED | {"identity_property": "id"})
    before = works.home.graph()
    works.server.remove_node("Part", "PRT-0011")
    works.server.client.nodes.add("Part:PRT-0004", {"node_type": "Part", "title": "Part 4", "cost": 4.5})
    assert counts(works.home.ingest("works")).get("deleted") is None
    assert works.home.graph() == before


@only_on("ladybug")
def test_a_null_in_a_column_that_the_policy_made_the_key_deletes_nothing(works):
    works.start(GOVERNED | {"labels": {"Part": {"identity_property": "title"}}})
    works.parts.pop()
    works.parts[4]["title"] = None
    report = works.ingest()
    assert (report["status"], report["deleted"], len(works.home.graph()[0])) == ("partial", 0, 12)


@only_on("neo4j", "age")
def test_a_guessed_key_that_repeats_stops_the_run(works):
    works.start()
    works.parts.append(part(11, cost=0.25))
    works.load()
    assert works.refusal() == "duplicate_key"


@only_on("neo4j", "opencypher", "age", "epistemic")
def test_a_connection_that_is_cut_anywhere_deletes_nothing(works):
    with relay_to(works.server.port) as relay:
        works.start(port=relay.port, sync_mode="snapshot")
        works.parts.pop()
        works.load()
        before = relay.answered
        assert works.home.ingest("works", "--dry-run")["deleted"] == 1
        whole = relay.answered - before
        for tenth in range(1, 10):
            relay.cut_at = relay.answered + whole * tenth // 10
            assert works.refusal() in ("source_unavailable", "incomplete_read", "tls_failed")
        relay.cut_at = float("inf")
        assert works.home.ingest("works")["deleted"] == 1


@pytest.mark.parametrize("grown", ["nodes", "edges"])
def test_a_read_past_the_cap_deletes_nothing(works, grown):
    works.start(ingest_max_records=12)
    works.parts.pop()
    if grown == "nodes":
        works.parts += [part(30), part(31)]
    else:
        works.uses += [use(1, 5), use(1, 6)]
    works.load()
    assert works.refusal() == "budget_exceeded"


def test_a_read_that_a_request_cut_short_deletes_nothing(works):
    works.start()
    works.parts.pop()
    report = works.ingest("--max-records", "4")
    assert (report["status"], report["deleted"], len(works.titles())) == ("partial", 0, 12)


def ingest_while(works, write):
    """Writes to the source once the first page has been staged."""
    writes = [write]
    with works.home.gateway() as gateway:
        return ingest_connection(gateway, OWNER, "works", RunRequest(), lambda _: writes and writes.pop()())


@only_on("ladybug", "epistemic")
def test_a_changed_snapshot_token_deletes_nothing(works):
    server = works.server
    works.start(sync_mode="snapshot")
    works.parts.pop()
    works.load()
    before = works.home.tables()
    with pytest.raises(Refusal) as caught:
        if server.backend == "ladybug":
            ingest_while(works, lambda: server.run("CREATE (:Part {id: 'PRT-0040'})"))
        else:
            ingest_while(works, lambda: server.put_node("Part", part(40)))
    assert (caught.value.code, works.home.tables()) == (Code.INCOMPLETE_READ, before)


@only_on("age")
def test_a_write_during_a_transactions_snapshot_is_not_seen(works):
    works.start()
    report = ingest_while(works, lambda: works.server.run("MATCH (n:Site) DETACH DELETE n"))
    assert (report.unchanged, report.deleted) == (14, 0)


@only_on("neo4j", "opencypher")
def test_a_node_that_a_scan_skipped_is_not_deleted(works):
    works.start()
    works.server.run("MATCH (n:Part {id: 'PRT-0011'}) DELETE n")
    report = ingest_while(works, lambda: works.server.run("CREATE (n:Part) SET n = $row", row=part(11)))
    assert (report.unchanged, report.deleted, len(works.titles())) == (13, 0, 12)


def test_an_empty_graph_deletes_nothing(works):
    works.start()
    works.parts, works.uses, works.sites = [], [], []
    works.load()
    assert works.refusal() in ("empty_snapshot", "schema_drift")


@only_on("ladybug")
def test_an_empty_table_deletes_nothing(works):
    works.start()
    works.server.run("MATCH (n:Site) DETACH DELETE n")
    assert works.refusal() == "empty_snapshot"


@only_on("neo4j", "age", "epistemic")
def test_a_graph_that_may_be_empty_goes_once_that_is_approved(works):
    works.start(allow_empty_snapshot=True)
    works.parts, works.uses, works.sites = [], [], []
    works.load()
    assert works.refusal() == "schema_drift"
    works.home.approve("works")
    assert works.home.ingest("works")["deletions_held"] == 14
    works.release()
    assert works.home.graph() == ([], [])
