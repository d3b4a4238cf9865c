"""What is written, and what never is."""

import json

import pytest

from gateway.actions.writing_back import graph_writeback
from gateway.writeback.requests import WritebackRequest
from tests.support.callers import caller_for, refused
from tests.support.graphql_server import Reply
from tests.support.parts import governed, part, parts_server, policy
from tests.support.systems import PASSWORD, PLAIN_API
from tests.support.writing_back import is_write

SUPPLIED = {"note": {"supplied": "text"}, "due": {"supplied": "date"}, "rank": {"supplied": "integer"}}


def nonzero(preview):
    return {name: count for name, count in preview["counts"].items() if count}


def test_only_an_approval_writes_and_only_once(shared):
    shared.clear()
    del shared.systems.records["PRT-0000"]
    preview = shared.preview()
    assert nonzero(preview) == {"operations": 2, "not_in_target": 1} and preview["proposal"] is None
    proposal = shared.propose("--digest", preview["digest"])
    assert shared.propose()["proposal_id"] == proposal["proposal_id"]
    assert shared.home.ok("writeback", "review", proposal["proposal_id"])["operations"] == preview["operations"]
    assert shared.home.refusal("writeback", "resume", proposal["proposal_id"]) == "not_approved"
    assert shared.home.refusal(*shared.approving(proposal | {"digest": "0"})) == "digest_mismatch"
    assert shared.systems.writes == []

    assert shared.home.ok(*shared.approving(proposal))["proposal"]["states"] == {"applied": 2}
    assert shared.systems.records["PRT-0002"] == {"name": "Valve 2", "price": 2.5, "parts": 1}
    assert shared.home.refusal(*shared.approving(proposal)) == "already_decided"
    assert nonzero(shared.preview()) == {"unchanged": 2, "not_in_target": 1}
    assert sorted(shared.written()) == ["PRT-0001", "PRT-0002"]
    assert sorted(each["caption"] for each in preview["operations"]) == ["Valve 1", "Valve 2"]
    shared.home.ok("audit", "verify")


@pytest.mark.parametrize("preset", ["servicenow", "leanix", "egeria"])
def test_a_preset_sets_its_fields_and_leaves_the_others(shared, preset):
    shared.clear(preset)
    del shared.systems.records["PRT-0000"]
    shared.systems.records["PRT-0002"]["other"] = "kept"
    assert shared.apply()["states"] == {"applied": 2}
    assert shared.systems.records["PRT-0002"] == {"name": "Valve 2", "price": "2.5", "parts": "1", "other": "kept"}
    shared.systems.archived = {"PRT-0000"}
    assert nonzero(shared.preview()) == {"unchanged": 2, "not_in_target": 1} and len(shared.written()) == 2
    everything = shared.home.stored_bytes() + "".join(shared.home.printed).encode()
    for marker in ("PRT-000", "Zq81x", PASSWORD, "127.0.0.1"):
        assert marker.encode() not in everything


@pytest.mark.parametrize(("preset", "state"), [("servicenow", "unconfirmed"), ("egeria", "refused")])
def test_a_failure_inside_http_200_is_no_success(shared, preset, state):
    shared.clear(preset)
    shared.systems.read_only = {"price"}
    outcome = shared.approve(shared.propose())
    assert (outcome["proposal"]["status"], outcome["proposal"]["states"]) == ("partial", {state: 3})
    assert [each["state"] for each in outcome["not_applied"]] == [state] * 3


def test_leanix_refuses_a_change_between_the_last_read_and_the_write(shared):
    shared.clear("leanix")
    proposal = shared.propose()
    shared.systems.hook = lambda request, _: (
        shared.systems.writes.append((request.variables["id"], {})) if b"factSheet(id" in request.body else None
    )
    assert shared.approve(proposal)["proposal"]["states"] == {"refused": 3}
    assert shared.systems.records["PRT-0001"] == {"name": "Old Zq81x"}


def test_no_guarded_stale_or_absent_value_is_written(desk):
    desk.plant.parts[:] = [
        part(0, title="Ask ann@plant.example"),
        part(1, title="PRT-0001", extra={"size": 3, "password": "hunter2"}),
        part(2, extra={"size": 3, "birthDate": "1984-03-02"}),
        part(3, title="javascript:gs.getUserID()"),
        part(4, title="It was [erased]", extra=["bolt", {"ask": "Mail ann@plant.example first"}]),
        part(5, title="[REDACTED_EMAIL]", extra=["bolt", "PRT-0005"]),
    ]
    desk.plant.load()
    desk.plant.parts[2]["title"] = "Renamed"
    desk.clear("servicenow", fields={"name": {"property": "title"}, "parts": {"property": "extra"}})
    preview = desk.preview("--live")
    assert preview["operations"] == [] and preview["proposal"] is None
    assert nonzero(preview) == {"guarded": 6, "differs_from_source": 3, "unwritable": 1, "no_value": 2}


@pytest.mark.parametrize("field", [{"property": "ownerEmail"}, {"property": "titel"}, {"links_in": "USE"}])
def test_a_policy_that_does_not_fit_the_mapping_is_refused(shared, field):
    shared.clear(fields={"name": field})
    assert shared.home.refusal("writeback", "run", "cmdb") == "invalid_profile"
    assert shared.systems.requests == []


def test_a_year_is_never_written_for_a_date(desk):
    desk.plant.stock(1, updatedAt="1984-03-02")
    desk.plant.load(policy(mapping={"property_allowlist": ["updatedAt"], "treatments": {"updatedAt": "year"}}))
    desk.clear(fields={"name": {"property": "updatedAt"}})
    assert "only a year" in desk.home.run("writeback", "run", "cmdb").stderr


def test_keys_and_values_stay_data(desk):
    text = 'say "$key" `$$` {key} > =1+1 \\'
    desk.plant.parts[:] = [part(0, id="a b/c?d=1#e%2F", title=text), part(1, id="x/../y"), part(2, id="..")]
    desk.plant.load()
    desk.clear(fields={"name": {"property": "title"}})
    assert nonzero(desk.preview()) == {"operations": 1, "unusable_key": 2}
    assert desk.apply()["status"] == "applied"
    assert desk.systems.writes == [("a b/c?d=1#e%2F", {"name": text})]
    assert {request.path for request in desk.systems.requests} == {"/items/a%20b%2Fc%3Fd%3D1%23e%252F"}


def test_only_cleared_records_leave_and_only_their_links_count(desk):
    readers = [["floor"], ["board"], ["floor"], None]
    desk.plant.parts[:] = [part(number, readers=each) for number, each in enumerate(readers)]
    desk.plant.parts[2]["uses"].append({"id": "PRT-0000"})
    desk.plant.load(policy(mapping={"access_path": "readers"}))
    fields = {"uses": {"links_out": "USES"}, "used": {"links_in": "USES"}}
    desk.clear(fields=fields, clearance={"group_ids": ["maintenance", "floor"]})
    desk.apply()
    assert dict(desk.systems.writes) == {"PRT-0000": {"uses": 0, "used": 1}, "PRT-0002": {"uses": 1, "used": 0}}
    assert {request.path for request in desk.systems.requests} == {"/items/PRT-0000", "/items/PRT-0002"}


def test_nothing_is_even_read_without_an_approved_clearance(shared):
    shared.clear()
    shared.systems.declare(shared.home, fields={"name": {"property": "cost"}})
    assert shared.home.refusal("writeback", "run", "cmdb") == "mapping_drift"
    shared.clear(clearance={"sources": ["stock"]})
    assert shared.home.refusal("writeback", "run", "cmdb") == "not_approved"
    assert shared.home.refusal("writeback", "run", "parts") == "source_is_read_only"
    assert shared.systems.requests == []


def test_another_source_is_joined_by_its_namespace(desk):
    document = governed(identity_namespace="works")
    desk.plant.load(document)
    others = [part(number, id=f"STK-{number:04}", cost=number * 10.0) for number in (3, 4, 7)]
    with parts_server(others) as server:
        desk.home.declare("stock", server, document)
        desk.home.approve("stock")
        desk.home.ingest("stock")
        join = {"source": "stock", "type": "Part", "on": {"ownerEmail": "ownerEmail"}}
        desk.clear(join=join, fields={"price": {"joined": "cost"}}, clearance={"sources": ["parts", "stock"]})
        assert nonzero(desk.preview()) == {"operations": 1, "several_matches": 1, "no_match": 1}
        desk.apply()
    assert desk.systems.writes == [("PRT-0000", {"price": 30.0})]


def test_a_pseudonymised_property_may_be_the_key(desk):
    desk.plant.stock(4)
    desk.plant.load()
    desk.clear(key_property="ownerEmail", fields={"name": {"property": "title"}}, max_operations=1)
    desk.systems.hold(*(f"owner{number}@plant.example" for number in range(3)))
    assert nonzero(desk.preview()) == {"operations": 1, "not_examined": 1, "shared_key": 2}
    assert [desk.apply()["status"] for _ in range(2)] == ["applied"] * 2
    assert dict(desk.systems.writes) == {f"owner{at}@plant.example": {"name": f"Valve {at}"} for at in (1, 2)}
    assert "@plant" not in "".join(desk.home.printed)


def test_supplied_values_are_checked_sealed_and_then_forgotten(shared):
    shared.clear(fields=SUPPLIED)
    record = ("--record", shared.id_of("Valve 1"))
    for wrong in (
        "note=Ask [email]",
        "note=ann@plant.example",
        f"note={record[1]}",
        "note=See PRT-0001",
        "note=https://other.example.test/items",
        "note=vault://cmdb/auth",
        "due=1984",
        "rank=1.5",
        "other=1",
    ):
        assert shared.home.refusal("writeback", "run", "cmdb", *record, "--set", wrong) == "invalid_request"
        assert wrong.partition("=")[2] not in shared.home.printed[-2] or wrong == "other=1"
    assert shared.home.refusal("writeback", "run", "cmdb", "--record", "0" * 32) == "not_found"
    assert shared.home.refusal("writeback", "run", "cmdb", "--records", "-", stdin="null") == "invalid_request"
    proposal = shared.propose(*record, "--set", "note=needs a new seal", "--set", "rank=3", "--set", "due=2031-05-04")
    assert b"new seal" not in shared.home.stored_bytes()
    shared.approve(proposal)
    assert shared.systems.writes == [("PRT-0001", {"due": "2031-05-04", "note": "needs a new seal", "rank": 3})]
    assert shared.home.sql("SELECT * FROM writeback_values") == []


def test_a_present_value_is_shown_only_if_approved_and_after_the_guard(shared):
    shared.clear(fields={"name": {"property": "title", "show_current": True}})
    shared.systems.hold("PRT-0001", name="PRT-0001 of ann@plant.example")
    (operation,) = shared.preview()["operations"]
    assert operation["changes"] == [
        {"field": "name", "value": "Valve 1", "overwrites": True, "current": "[id] of [email]"}
    ]


def test_a_target_may_hold_anything(shared):
    shared.clear(fields={"name": {"property": "title", "show_current": True}})
    deep = json.loads("[" * 400 + "]" * 400)
    for record, odd in zip(shared.systems.records.values(), ("\ud800\0", [float("nan"), 2**80], deep), strict=True):
        record["name"] = odd
    assert shared.apply()["states"] == {"applied": 3}


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (Reply(b"<html>PRT-0001</html>"), "sink_error"),
        (Reply({"error": "PRT-0001"}, 403), "sink_error"),
        (Reply({}), "sink_error"),
    ],
)
def test_an_unreadable_record_is_never_taken_for_an_empty_one(shared, reply, code):
    shared.clear(api=PLAIN_API | {"read": {"path": "/items/{key}"}})
    shared.systems.hook = lambda *_: reply
    result = shared.home.run("writeback", "run", "cmdb", "--live", "--json")
    assert result.code == code and "PRT" not in json.dumps(result.json)
    assert not any(map(is_write, shared.systems.requests))


def test_an_etl_run_proposes_each_write_that_needs_no_supplied_value(shared):
    home, run = shared.home, ("etl", "run", "--source=parts", "--sink=cmdb", "--no-dry-run")
    shared.clear(fields=SUPPLIED)
    reads = len(shared.plant.reads())
    assert home.refusal(*run) == "invalid_request" and len(shared.plant.reads()) == reads

    file = home.path / "secrets/cmdb-mapping_policy_ref.json"
    document = json.loads(file.read_text())
    for field, origin in (("name", "title"), ("price", "cost")):
        document["writes"][field] = document["writes"]["stock"] | {"fields": {field: {"property": origin}}}
    file.write_text(json.dumps(document))
    home.approve_sink("cmdb")
    sent = home.ok(*run)["outbound"]
    assert [home.ok("writeback", "review", each)["write"] for each in sent["proposal_ids"]] == ["name", "price"]
    assert (sent["status"], sent["counts"]["operations"], shared.written()) == ("proposed", 6, [])
    for each in sent["proposal_ids"]:
        home.ok("writeback", "reject", each)


def test_a_token_that_reaches_only_the_sink_is_told_what_it_lacks(shared):
    shared.clear()
    with shared.home.gateway() as gateway:
        caller = caller_for(gateway, "clerk", "operator", groups=["maintenance"], connections=["cmdb"])
        assert refused(graph_writeback, gateway, caller, WritebackRequest(sink="cmdb")).code == "forbidden"
    assert not shared.systems.requests


def test_an_oversized_record_is_not_taken_for_an_outage(shared):
    shared.clear()
    shared.systems.hook = lambda *_: Reply({"name": "x" * 17 * 2**20})
    result = shared.home.run("writeback", "run", "cmdb", "--json")
    assert result.code == "sink_error" and "lead to one record and not to a list" in json.dumps(result.json)
