import sqlite3
import threading
from contextlib import closing

import pytest

from gateway.actions import erasing
from gateway.actions.requests import ErasureRequest
from gateway.callers import OWNER, Caller, Role
from policy.access import Reader
from policy.errors import Refusal
from tests.support.parts import counts, titles
from tests.support.staff import policy, running_staff
from tests.support.teams import loan, serve_teams, team, teams_policy
from tests.support.waiting import until

ERASED = "[erased]"


@pytest.fixture
def staff(tmp_path):
    with running_staff(tmp_path) as running:
        yield running


def tally(receipt):
    return [receipt[name] for name in ("status", "records", "links", "pseudonyms")]


def traces(home, *tokens):
    stored = home.stored_bytes()
    return sum(stored.count(bytes.fromhex(token)) + stored.count(token.encode()) for token in tokens)


def test_a_person_leaves_with_their_links_pseudonyms_history_and_bytes_and_stays_away(staff):
    home = staff.home
    staff.load()
    staff.users[1]["desk"], staff.tickets[1]["subject"] = "Window seat", "T1 again"
    home.ingest("desk")
    before = staff.nodes()
    person, ticket = before["Window seat"], before["T1 again"]
    (principal,) = ticket["access"]["also_requires"][0]["group_ids"]
    tokens = (person["properties"]["email"], ticket["properties"]["userId"], principal)
    assert all(traces(home, token) for token in tokens) and b"Window seat" in home.stored_bytes()

    tables = home.tables(journals=True)
    assert tally(staff.erase("USR-0001", "--dry-run"))[:3] == ["dry_run", 1, 3]
    assert home.tables(journals=True) == tables

    receipt = staff.erase("USR-0001")
    assert tally(receipt)[:3] == ["erased", 1, 3] and receipt["changed"] == {"desk": 3} and receipt["bytes_removed"]
    assert all(word in " ".join(receipt["out_of_reach"]).lower() for word in ("backups", "broker logs"))
    assert any("mirror's own files" in place for place in receipt["out_of_reach"])
    assert traces(home, *tokens) == 0 and b"Window seat" not in home.stored_bytes()
    # The one trace is what tells the mirrors.
    assert traces(home, person["id"]) == 1
    entries = home.sql("SELECT record_id, operation, commit_number FROM outbox WHERE commit_number > 2")
    assert sorted(operation for _, operation, _ in entries) == ["delete", "upsert", "upsert", "upsert"]
    assert (bytes.fromhex(person["id"]), "delete", 3) in entries

    after = staff.nodes()
    changed = {"reporterEmail": ERASED, "userId": ERASED, "extra": {"cc": [{"email": ERASED}]}}
    # The phone number is everyone's, and `managerEmail` was someone else's.
    assert after["T1 again"]["properties"] == ticket["properties"] | changed
    assert (after["D0"], after["D2"]) == (before["D0"], before["D2"]) and len(home.graph()[1]) == 6

    again = home.ingest("desk")
    assert counts(again) == {"unchanged": 5} and again["skipped"] == {"erased": {"User": 1}}
    assert traces(home, *tokens) == 0
    repeated = staff.erase("USR-0001")
    assert (repeated["status"], repeated["erasure_id"]) == ("already_erased", receipt["erasure_id"])
    assert "Window seat" not in str(home.ok("review", "desk"))
    assert "USR-0001" not in "".join(home.printed) and b"USR-0001" not in home.stored_bytes()

    (listed,) = home.ok("erasures", "list", "desk")["erasures"]
    assert (listed["id"], listed["type"]) == (receipt["erasure_id"], "User")
    home.ok("erasures", "lift", "desk", listed["id"], "--reason", "The wrong person")
    assert counts(home.ingest("desk")) == {"created": 1, "updated": 3, "unchanged": 2}
    assert {"erased", "erasure_lifted"} <= {event for (event,) in home.sql("SELECT event FROM audit")}


def test_a_small_number_goes_only_where_it_means_the_record_and_no_renaming_brings_it_back(staff):
    home = staff.home
    staff.hire(["1", "2", "3"], ["1", "2", "3"])
    staff.load()
    refused = home.run("erase", "desk", "--json", stdin="2")
    assert refused.code == "invalid_request" and "`Ticket`, `User`" in refused.json["error"]["hint"]
    assert home.refusal("erase", "desk", "--type", "User", stdin="9") == "not_found"

    assert staff.erase("2", "--type", "user")["left"] == {"queueId": 3, "acl": 1}
    ticket = staff.nodes()["T1"]["properties"]
    assert ticket["userId"] == ERASED != ticket["queueId"]
    assert counts(home.ingest("desk")) == {"unchanged": 5}
    assert staff.erase("2", "--type", "User", "--field", "queueId", "--field", "acl")["pseudonyms"] == 4

    renamed = staff.load(policy("Employee", identity_namespace="staff"), source_alias="helpdesk")
    assert renamed["skipped"] == {"erased": {"Employee": 1}}
    nodes = staff.nodes("helpdesk")
    assert sorted(nodes) == ["D0", "D2", "T0", "T1", "T2"]
    assert {nodes["T1"]["properties"][name] for name in ("userId", "queueId", "reporterEmail")} == {ERASED}
    assert nodes["T1"]["access"]["also_requires"][0]["group_ids"] == ["erased"]

    first, _ = home.ok("erasures", "list", "desk")["erasures"]
    home.ok("erasures", "lift", "desk", first["id"], "--reason", "We meant USR-0002")
    assert home.ok("erasures", "list", "desk")["erasures"] == [] and b"USR-0002" not in home.stored_bytes()


def test_a_number_is_one_types_own_also_if_it_is_long_or_its_record_has_gone(staff):
    home = staff.home
    staff.hire(["10000001", "10000002", "10000003"], ["1", "10000002", "3"])
    staff.load()
    del staff.users[1]
    home.ingest("desk")
    assert home.refusal("erase", "desk", stdin="10000002") == "invalid_request"
    assert "had been deleted" in staff.erase("10000002", "--type", "User")["out_of_reach"][0]
    staff.erase("10000003", "--type", "User")
    staff.tickets[2]["id"] = "10000003"
    assert home.ingest("desk")["skipped"] == {"erased": {"User": 1}}
    assert sorted(staff.nodes()) == ["D0", "T0", "T1", "T2"]


def test_links_to_a_type_that_is_never_read_go_too_and_a_reused_name_takes_no_erasure_away(staff):
    home, document = staff.home, policy()
    del document["operations"]["users"]
    staff.load(document)
    assert staff.erase("USR-0001", "--even-if-absent")["links"] == 3

    staff.load(source_alias="another")
    assert staff.load(name="renamed", source_alias="desk")["skipped"] == {"erased": {"User": 1}}
    home.ok("audit", "verify")
    home.sql("DELETE FROM erasures")
    assert home.refusal("audit", "verify") == "audit_broken"


def test_records_that_are_keyed_by_the_erased_one_leave_at_the_next_run(plant):
    serve_teams(plant, team(0, loan(0), loan(1)), team(1, loan(2)))
    tools = {"id_path": ["$parent.id", "$index"], "entity_type": "Tool"}
    plant.load(teams_policy({"entity_type": "Team"}, tools, snapshot_authoritative=False))
    assert "`Tool`" in plant.home.ok("erase", "parts", stdin="TEAM-0000")["out_of_reach"][0]
    assert counts(plant.ingest()) == {"unchanged": 2, "deleted": 2}
    assert titles(plant.home) == ["Team 1", "Tool 2"]


def test_it_leaves_a_held_deletion_and_the_history_of_an_expired_record(plant):
    plant.stock(24)
    plant.load()
    del plant.parts[12:]
    plant.ingest()
    plant.home.ok("erase", "parts", stdin="PRT-0020")
    assert [hold["records"] for hold in plant.holds()] == [{"Part": 11}]

    expired = bytes.fromhex(plant.nodes()["Valve 1"]["id"])
    plant.home.sql("UPDATE scopes SET synced_at = datetime('now', '-91 days')")
    plant.home.ok("expire")
    assert plant.home.ok("erase", "parts", stdin="PRT-0001")["records"] == 1
    assert plant.home.sql("SELECT previous_type, previous_access FROM outbox WHERE record_id = ?", expired) == [
        (None, '["policy","listed","internal",["maintenance"],[],[]]')
    ]


def test_it_reaches_the_sources_of_its_namespace_unless_one_is_under_legal_hold(staff):
    home = staff.home
    for name, namespace in (("crm", "staff"), ("apart", None)):
        staff.load(policy(identity_namespace=namespace), name)
    # Only the other source shows that the phone number is not this person's own.
    others = [staff.users[0].pop("phone"), staff.users[2].pop("phone")]
    staff.load(policy(identity_namespace="staff"))
    staff.users[0]["phone"], staff.users[2]["phone"] = others
    home.ok("legal-hold", "place", "crm")
    before = home.tables()
    assert home.refusal("erase", "desk", stdin="USR-0001") == "legal_hold"
    assert home.refusal("erase", "crm", "--even-if-absent", stdin="USR-0009") == "legal_hold"
    assert home.tables() == before and len(home.ok("audit", "list", "--event", "erasure_refused")["entries"]) == 2

    home.ok("legal-hold", "release", "crm")
    assert staff.erase("USR-0001")["changed"] == {"desk": 3, "crm": 2}
    assert staff.nodes("crm")["T1"]["properties"]["reporterEmail"] == ERASED
    assert ERASED not in str(staff.nodes("apart"))
    assert counts(home.ingest("crm")) == {"unchanged": 6}


def test_the_namespace_of_a_tenant_that_the_source_has_left_does_not_bring_a_person_back(staff):
    home = staff.home
    for name in ("crm", "desk"):
        staff.load(policy(identity_namespace="staff"), name)
    staff.load(policy(identity_namespace="staff", tenant="mill"), "apart")
    staff.load(policy(identity_namespace="staff", tenant="depot"))
    receipt = staff.erase("USR-0001")
    assert receipt["changed"].keys() == {"desk", "crm"}
    assert counts(home.ingest("crm")) == counts(home.ingest("apart")) == {"unchanged": 6}
    assert staff.nodes("crm")["T1"]["properties"]["reporterEmail"] == ERASED
    home.ok("erasures", "lift", "desk", receipt["erasure_id"])
    home.ingest("crm")
    assert ERASED not in str(staff.nodes("crm"))


def test_an_id_as_people_type_it_and_one_that_is_no_record(staff):
    home = staff.home
    staff.load()
    for typed in (b"USR-0001", b"\xef\xbb\xbfUSR-0001\r\n", b"\n  USR-0001 \n\n"):
        assert home.ok("erase", "desk", "--dry-run", stdin=typed)["records"] == 1
    for typed in (b"", b"USR-0001\nUSR-0002\n", "USR-0001".encode("utf-16"), b"x" * 100_000, b"USR-0001\t"):
        assert home.refusal("erase", "desk", stdin=typed) == "invalid_request"
    assert home.refusal("erase", "desk", "USR-0001") == "invalid_request"
    assert home.refusal("erase", "desk", stdin="usr-0001") == "not_found"
    assert home.refusal("erase", "desk", "--type", "Users", "--even-if-absent", stdin="USR-0001") == "invalid_request"
    assert "USR-0001" not in "".join(home.printed).upper()

    assert staff.erase("USR-0003", "--even-if-absent")["records"] == 0
    assert "stand for it: 6" in home.run("erase", "desk", stdin="+44 20 7946 0000").stderr
    assert tally(staff.erase("+44 20 7946 0000", "--even-if-absent")) == ["erased", 0, 0, 6]
    staff.hire([f"USR-{number:04}" for number in range(4)])
    assert home.ingest("desk")["skipped"] == {"erased": {"User": 1}}
    assert {node["properties"]["phone"] for node in staff.nodes().values()} == {ERASED}

    home.configure({"EXTERNAL_GRAPH_CONNECTORS": []})
    assert staff.erase("TCK-0000")["type"] == "Ticket"
    with home.gateway() as gateway:
        for role, tenant in ((Role.APPROVER, None), (Role.CUSTODIAN, "other")):
            with pytest.raises(Refusal, match=r"forbidden|unknown_connection"):
                caller = Caller("someone", frozenset({role}), tenant, Reader())
                erasing.erase(gateway, caller, "desk", ErasureRequest(id="USR-0000"))


def test_a_run_in_flight_cannot_undo_it_and_the_receipt_waits_for_its_staging(staff):
    home, receipts = staff.home, []
    staff.load()
    staff.users[1]["desk"] = "Window seat"
    with home.gateway() as gateway:
        request = ErasureRequest(id="USR-0001")
        eraser = threading.Thread(target=lambda: receipts.append(erasing.erase(gateway, OWNER, "desk", request)))

        def erase_meanwhile(request, _reply):
            if "tickets(" in request.query:
                staff.server.hook = None
                eraser.start()
                until(lambda: home.sql("SELECT 1 FROM erasures"))
                receipts.append("the run goes on")

        staff.server.hook = erase_meanwhile
        assert home.refusal("ingest", "desk") == "run_superseded"
        eraser.join()
    assert receipts[0] == "the run goes on" and receipts[1].bytes_removed
    assert sorted(staff.nodes()) == ["D0", "D2", "T0", "T1", "T2"] and b"Window seat" not in home.stored_bytes()


@pytest.mark.sqlite_only
def test_the_receipt_says_so_if_a_reader_keeps_the_bytes_and_they_leave_later(staff, monkeypatch):
    home = staff.home
    staff.load()
    email = staff.nodes()["D1"]["properties"]["email"]
    monkeypatch.setattr(erasing, "_PATIENCE_SECONDS", 0)
    with closing(sqlite3.connect(home.store)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM bodies").fetchall()
        done = home.run("erase", "desk", "--json", stdin="USR-0001")
        assert (done.exit_status, done.json["status"], done.json["bytes_removed"]) == (1, "erased", False)
        reader.rollback()
        assert traces(home, email)
        home.ok("expire")
        assert traces(home, email) == 0
