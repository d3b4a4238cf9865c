"""Everything that changes the store, or tries to run, leaves an entry."""

import re
from pathlib import Path
from typing import get_args

import pytest

import approvals
import gateway
from gateway.actions.auditing import EntriesRequest, Event, list_audit_entries
from gateway.callers import Caller, Role
from policy.access import Reader
from policy.errors import Refusal
from tests.support.home import approval_of
from tests.support.parts import SDL, governed, policy


def listed(home, *options):
    return home.ok("audit", "list", *options)["entries"]


class Log:
    def __init__(self, home):
        self.home, self.seen = home, 0

    def news(self):
        """The events since the last call. A run's has its status and code."""
        entries = listed(self.home)[::-1]
        new, self.seen = entries[self.seen :], len(entries)
        return [" ".join(filter(None, (each["event"], *map(each["detail"].get, ("status", "code"))))) for each in new]


def test_every_proposal_decision_run_expiry_and_key_change_leaves_an_entry_with_no_raw_data(plant):
    home, log = plant.home, Log(plant.home)
    plant.stock(30)
    plant.declare()
    plant.refused()
    assert log.news() == ["run refused not_approved"]
    home.approve("parts")
    plant.ingest("--dry-run")
    plant.ingest("--max-records", "2")
    plant.ingest()
    assert log.news() == ["proposed", "approved", "run dry_run", "run partial", "run committed"]

    home.sql("UPDATE runs SET status = 'running' WHERE status = 'dry_run'")
    plant.stock(0)
    plant.refused()
    plant.refused("--operation", "unlisted")
    assert log.news() == ["run interrupted", "run failed empty_snapshot", "run refused invalid_request"]
    plant.stock(5)
    plant.ingest()
    plant.release(plant.holds()[0])
    assert log.news() == ["run committed", "deletions_approved", "run committed"]

    erasure = home.ok("erase", "parts", stdin="PRT-0004")["erasure_id"]
    home.ok("erasures", "lift", "parts", erasure)
    home.ok("legal-hold", "place", "parts")
    home.ok("legal-hold", "release", "parts")
    assert log.news() == ["erased", "erasure_lifted", "legal_hold_placed", "legal_hold_released"]

    plant.server.serve(SDL.replace("cost: Float", "cost: Int"))
    plant.refused()
    assert log.news() == ["drift schema_drift", "proposed", "run refused schema_drift"]
    home.ok("reject", "parts", "--reason", "Ask owner1@plant.example")
    home.ok("propose", "parts")
    plant.server.serve(SDL)
    home.ok("propose", "parts")
    assert log.news() == ["rejected", "proposed", "withdrawn"]

    (home.path / "secrets" / "parts-connection.json").unlink()
    plant.refused()
    home.ok("revoke", "parts")
    home.sql("UPDATE scopes SET synced_at = datetime('now', '-91 days')")
    home.ok("expire")
    assert log.news() == ["run refused secret_unavailable", "revoked", "expired"]
    token = home.ok("token", "create", "reader", "--role", "viewer")["token"]
    home.ok("token", "revoke", "reader")
    home.ok("keys", "rotate")
    home.ok("keys", "rotate", "--rekey")
    assert log.news() == ["token_created", "token_revoked", "root_key_rotated", "root_key_rotated", "rekeyed"]

    assert home.ok("audit", "verify")["entries"] == log.seen
    stored = repr(home.sql("SELECT * FROM audit"))
    assert [
        raw for raw in ("PRT-", "Valve", "plant.example", plant.server.url, "file://", token) if raw in stored
    ] == []


def test_no_change_is_made_if_its_entry_cannot_be_written(plant):
    home = plant.home
    plant.stock(30)
    plant.load()
    plant.stock(5)
    plant.ingest()
    home.ok("token", "create", "reader", "--role", "viewer")
    for name in ("waiting", "new"):
        home.declare(name, plant.server, policy())
    pending, (hold,) = home.ok("propose", "waiting"), plant.holds()
    home.sql("CREATE TRIGGER full BEFORE INSERT ON audit BEGIN SELECT RAISE(ABORT, ''); END")

    def assert_unmade(*command, stdin=None):
        before = home.tables(journals=True)
        assert home.refusal(*command, stdin=stdin) == "store_unavailable"
        after = home.tables(journals=True)
        # A run's start is recorded before it reads anything.
        assert {name for name in before if before[name] != after[name]} <= {"runs"}, command

    assert_unmade("propose", "new")
    assert_unmade(*approval_of(pending))
    assert_unmade("reject", "waiting")
    assert_unmade("revoke", "parts")
    assert_unmade("deletions", "approve", "parts", "--hold", hold["id"])
    assert_unmade("ingest", "parts")
    assert [run["status"] for run in home.ok("runs")["runs"]] == ["running", "committed", "committed"]
    assert_unmade("token", "create", "other", "--role", "viewer")
    assert_unmade("token", "revoke", "reader")
    assert_unmade("keys", "rotate", "--new-key", home.secret("new.key", b"n" * 32))
    assert_unmade("keys", "rotate", "--rekey", "--new-key", "file://new.key")
    assert_unmade("erase", "parts", stdin="PRT-0001")
    assert_unmade("legal-hold", "place", "parts")
    home.sql("UPDATE scopes SET synced_at = datetime('now', '-91 days')")
    assert_unmade("expire")


def test_the_log_is_listed_newest_first_in_pages_by_filter_and_by_tenant(plant):
    home = plant.home
    plant.load()
    home.declare("other", plant.server, governed(tenant="mill"))
    home.approve("other")
    home.ok("revoke", "other", "--reason", "\x1b[2J\nno\u202e")
    home.ok("token", "create", "reader", "--role", "viewer")

    def numbers(*options):
        page = home.ok("audit", "list", *options)
        return [entry["number"] for entry in page["entries"]], page["next_before"]

    assert numbers("--limit", "4") == ([7, 6, 5, 4], 4)
    assert numbers("--limit", "3", "--before", "4") == ([3, 2, 1], None)
    assert numbers("--event", " Approved", "--limit", "1") == ([5], 5)
    assert numbers("--event", "token-created") == ([7], None)
    assert numbers("--connection", "parts", "--event", "approved") == ([2], None)
    assert home.refusal("audit", "list", "--event", "approval") == "invalid_request"
    assert home.refusal("audit", "list", "--connection", "part") == "unknown_connection"
    text = home.run("audit", "list", "--limit", "2").stdout.splitlines()
    assert (len(text), all(map(str.isprintable, text)), text[-1]) == (4, True, "For older entries, add --before 6.")

    def seen_by(tenant, role=Role.CUSTODIAN, **request):
        with home.gateway() as opened:
            caller = Caller("officer", frozenset({role}), tenant, Reader())
            return [entry.number for entry in list_audit_entries(opened, caller, EntriesRequest(**request)).entries]

    assert (seen_by("plant"), seen_by("mill"), seen_by("third")) == ([3, 2, 1], [6, 5, 4], [])
    with pytest.raises(Refusal, match="unknown_connection"):
        seen_by("mill", connection="parts")
    with pytest.raises(Refusal, match="forbidden"):
        seen_by("mill", Role.APPROVER)
    home.declare("other", plant.server, policy())
    home.ok("propose", "other")
    assert (seen_by("plant"), seen_by("plant", connection="other")) == ([3, 2, 1], [])
    home.configure({"EXTERNAL_GRAPH_CONNECTORS": []})
    assert numbers("--connection", "parts") == ([3, 2, 1], None)


def test_every_event_that_the_code_names_can_be_asked_for():
    files = [file for package in (approvals, gateway) for file in Path(package.__file__).parent.rglob("*.py")]
    named = {event for file in files for event in re.findall(r'\.audit\(\s*"(\w+)"', file.read_text())}
    assert "run" in named
    assert named <= set(get_args(Event))
