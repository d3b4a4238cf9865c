from datetime import UTC, datetime, timedelta

import pytest

from gateway.relay.delivery import deliver
from policy.errors import Refusal
from tests.sinks.contract.interrupting import after_write
from tests.sinks.contract.series import key, policy
from tests.support import staff
from tests.support.callers import settle


def refusal(act):
    with pytest.raises(Refusal) as raised:
        act()
    return raised.value.code


def id_of(mirrored, number):
    return next(each["id"] for each in mirrored.home.graph()[0] if each["properties"]["number"] == number)


def test_an_erasure_during_a_load_stops_its_record_from_leaving(mirrored):
    mirrored.stock(12)
    erased, receipts = id_of(mirrored, 11), []
    with after_write(1, lambda: receipts.append(mirrored.series.erase(11))) as written:
        mirrored.catch_up()
    assert erased not in repr(written)
    assert (receipts[0]["mirrors_behind"], receipts[0]["bytes_removed"]) == (["mirror"], True)
    assert mirrored.series.erase(11)["mirrors_behind"] == []


def test_an_erasure_leaves_no_id_in_the_store_once_the_mirror_has_followed(mirrored):
    series = mirrored.series
    series.put(10, uses=[99, 0], holders=[1])
    series.needs.append({"from": key(2), "to": key(4), "weight": 1})
    mirrored.stock()
    mirrored.deliver()
    ids = [bytes.fromhex(id_of(mirrored, number)) for number in (10, 2)]
    assert all(each in [end for tie in mirrored.home.sql("SELECT * FROM ties") for end in tie] for each in ids)
    series.erase(10)
    series.erase(2)
    assert mirrored.count("ties") == 0
    assert not mirrored.catch_up().loaded
    assert not [each for each in ids if repr(each) in repr(mirrored.home.tables(journals=True))]


def test_an_expiry_is_followed_before_and_after_the_store_removes_it(mirrored):
    mirrored.series.needs.append({"from": key(2), "to": key(4), "weight": 1})
    mirrored.series.put(9, readers=None)
    mirrored.stock()
    hidden = id_of(mirrored, 9)
    assert mirrored.deliver().edges == 6
    with mirrored.gateway.database.write() as store:
        long_ago = datetime.now(UTC) - timedelta(days=91)
        store.run("UPDATE scopes SET synced_at = :then WHERE operation = 'needs'", then=long_ago)
    assert mirrored.catch_up().edges == 5
    assert not mirrored.catch_up().loaded
    mirrored.series.erase(9)
    with after_write(0, pytest.fail) as written:
        mirrored.catch_up()
    assert hidden not in repr(written)
    mirrored.series.needs.clear()
    mirrored.series.ingest()
    assert mirrored.catch_up().loaded == ["parts"]
    mirrored.stock(7)
    assert not mirrored.catch_up().loaded


def test_nothing_is_sent_without_approval_but_erasures_and_revocations_are_followed(mirrored):
    mirrored.stock()
    mirrored.declare("other", approves=False)
    assert refusal(lambda: mirrored.deliver("other")) == "not_approved"
    assert not list(mirrored.target.folder.iterdir())
    mirrored.deliver()

    mirrored.declare(approves=False, group_ids=["maintenance", "board"])
    mirrored.series.put(9, readers=["board"])
    mirrored.series.ingest()
    assert refusal(mirrored.deliver) == "mapping_drift" and len(mirrored.titles()) == 6
    mirrored.series.erase(0)
    assert refusal(mirrored.deliver) == "mapping_drift" and mirrored.titles() == []
    assert (mirrored.standing().failures, mirrored.standing().code) == (2, "mapping_drift")

    mirrored.home.approve_sink("mirror")
    assert mirrored.deliver().nodes == 6 and mirrored.standing().failures == 0
    mirrored.declare()
    assert mirrored.catch_up().nodes == 5

    with after_write(1, lambda: mirrored.home.ok("sink", "revoke", "mirror", "--reason", "Done")) as written:
        assert refusal(lambda: mirrored.deliver(mode="reload")) == "not_approved"
    assert len(written) == 1 and mirrored.titles() == []


def test_a_raised_quorum_stops_deliveries_and_is_no_revocation(mirrored):
    mirrored.stock()
    mirrored.deliver()
    mirrored.stock(7)
    settle(mirrored.home, approval_quorum=2)
    assert refusal(mirrored.deliver) == "not_approved" and len(mirrored.titles()) == 6


def test_a_source_that_leaves_the_clearance_is_cleared_and_the_others_stay_loaded(mirrored):
    mirrored.stock()
    mirrored.deliver()
    mirrored.declare(sources=["parts", "tools"])
    assert mirrored.deliver().loaded == ["tools"]
    assert refusal(lambda: mirrored.deliver(sources=["other"])) == "invalid_request"
    mirrored.declare(sources=["tools"])
    assert mirrored.deliver().cleared == ["parts"] and mirrored.titles() == []


def test_a_restore_takes_the_mirror_back_too(mirrored, tmp_path):
    mirrored.stock()
    mirrored.deliver()
    mirrored.home.ok("backup", str(tmp_path / "saved.sqlite"))
    mirrored.stock(8)
    assert mirrored.deliver().nodes == 2
    mirrored.home.ok("restore", str(tmp_path / "saved.sqlite"), "--replace")
    assert mirrored.deliver().loaded == ["parts"] and len(mirrored.titles()) == 6


def test_a_restore_with_no_store_to_compare_takes_it_back_as_well(mirrored, tmp_path):
    mirrored.stock()
    mirrored.deliver()
    mirrored.home.ok("backup", str(tmp_path / "saved.sqlite"))
    mirrored.stock(8)
    mirrored.deliver()
    with mirrored.gateway.database.migrating() as (store, _):
        store.drop_tables()
    assert mirrored.home.ok("restore", str(tmp_path / "saved.sqlite"))["undone"] is None
    assert mirrored.deliver().loaded == ["parts"] and len(mirrored.titles()) == 6


def test_a_receipt_names_a_mirror_that_a_restored_backup_never_knew(mirrored, tmp_path):
    mirrored.stock()
    mirrored.home.ok("backup", str(tmp_path / "saved.sqlite"))
    mirrored.deliver()
    mirrored.home.ok("restore", str(tmp_path / "saved.sqlite"), "--replace")
    assert mirrored.series.erase(0)["mirrors_behind"] == ["mirror"]


def test_a_receipt_names_a_mirror_of_the_tenant_that_the_source_has_left(mirrored):
    mirrored.stock()
    mirrored.deliver()
    moved = policy()
    mirrored.series.declare(moved | {"governance": moved["governance"] | {"tenant": "depot"}})
    mirrored.home.ok("legal-hold", "place", "parts")
    mirrored.series.ingest()
    mirrored.home.ok("legal-hold", "release", "parts")
    assert mirrored.series.erase(0)["mirrors_behind"] == ["mirror"]
    mirrored.deliver()
    assert len(mirrored.titles()) == 5 and mirrored.series.erase(0)["mirrors_behind"] == []


def test_a_receipt_names_a_mirror_that_got_an_ordinary_delete_of_the_record(mirrored):
    mirrored.series.put(9)
    mirrored.stock()
    mirrored.deliver()
    mirrored.series.drop(9)
    mirrored.series.ingest()
    mirrored.deliver()
    assert mirrored.count("outbox") == 0
    receipt = mirrored.home.ok("erase", "parts", "--even-if-absent", stdin=key(9))
    assert receipt["mirrors_behind"] == mirrored.series.erase(9)["mirrors_behind"] == ["mirror"]
    assert "addresses and logins" in receipt["out_of_reach"][0]
    assert not mirrored.catch_up().loaded and mirrored.series.erase(9)["mirrors_behind"] == []


def test_a_receipt_names_a_mirror_that_still_has_a_pseudonym_which_the_namespace_has_lost(target, tmp_path):
    with staff.running_staff(tmp_path) as desk:
        home = desk.home
        for name in ("crm", "desk"):
            desk.load(staff.policy(identity_namespace="staff"), name)
        home.declare_sink("mirror", target.backend, target.documents(), {"sources": ["crm"], "group_ids": ["support"]})
        home.approve_sink("mirror")
        home.ok("etl", "run", "--sink=mirror")
        desk.hire(["USR-0000", "USR-0009", "USR-0002"])
        for each in (*desk.users, *desk.tickets):
            each.update({"email": None, "reporterEmail": None, "extra": None, "watchers": []})
        home.ingest("crm")
        receipt = desk.erase("USR-0001")
        assert (list(receipt["changed"]), receipt["mirrors_behind"]) == (["desk"], ["mirror"])
        home.ok("etl", "run", "--sink=mirror")
        assert desk.erase("USR-0001")["mirrors_behind"] == []


def test_a_revocation_after_a_restore_also_clears_what_the_backup_does_not_list(mirrored, tmp_path):
    mirrored.declare(sources=["tools"])
    mirrored.stock()
    mirrored.deliver()
    mirrored.home.ok("backup", str(tmp_path / "saved.sqlite"))
    mirrored.declare()
    assert mirrored.deliver().nodes == 6
    mirrored.home.ok("restore", str(tmp_path / "saved.sqlite"), "--replace")
    mirrored.home.ok("sink", "revoke", "mirror", "--reason", "Done")
    assert refusal(mirrored.deliver) == "not_approved" and mirrored.titles() == []
    assert mirrored.series.erase(0)["mirrors_behind"] == []


def test_the_outbox_waits_for_the_slowest_consumer_but_only_up_to_its_limit(mirrored):
    mirrored.declare("other")
    mirrored.stock(2)
    mirrored.deliver()
    mirrored.deliver("other")
    mirrored.home.configure(mirrored.home.declared() | {"GRAPHWARDEN_OUTBOX_MAX_ENTRIES": 3})
    with mirrored.home.gateway() as restarted:
        for count, kept in ((4, 2), (6, 4), (8, 4)):
            mirrored.stock(count)
            assert not deliver(restarted, "mirror").loaded and mirrored.count("outbox") == kept
    behind = mirrored.standing("other")
    assert (behind.cursor, behind.commits_behind, mirrored.standing().cursor) == (None, 2, 4) and behind.behind_since
    assert mirrored.deliver("other").nodes == 8 and mirrored.count("outbox") == 0


def test_entries_that_nobody_reads_go_when_they_are_old(plant):
    plant.load()
    plant.stock(5)
    with plant.home.gateway() as gateway, gateway.database.write() as store:
        store.run("UPDATE runs SET finished_at = :then", then=datetime.now(UTC) - timedelta(days=31))
    plant.ingest()
    assert plant.home.sql("SELECT commit_number FROM outbox") == [(2,), (2,)]
