import pytest

from tests.gateway.rest.served import digests, serving
from tests.support.graphql_server import Reply
from tests.support.home import Home
from tests.support.parts import SDL, part, parts_server, policy

PARTS = [part(number) for number in range(30)]
SOURCE_TOKEN = "marker-source-token"


@pytest.fixture(scope="module")
def source():
    with parts_server(PARTS, token=SOURCE_TOKEN) as server:
        yield server


@pytest.fixture(autouse=True)
def _restored(source):
    yield
    PARTS[:] = [part(number) for number in range(30)]
    source.hook = None
    source.serve(SDL)


@pytest.fixture(scope="module")
def api(source, tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("rest"))
    for name in ("parts", "drifting", "shrinking", "bounded", "exact", "marked"):
        home.declare(name, source, policy())
    home.declare("unwritten", source)
    with serving(home) as served:
        yield served


def test_a_connection_goes_from_discovery_to_revocation(api):
    operator, approver = api.user("--role=operator", name="scheduler"), api.user("--role=approver")
    assert operator.ok("POST", "/v1/connections/parts/discovery")["types"]["Part"]["cost"] == "Float"
    proposal = operator.ok("POST", "/v1/connections/parts/proposals")
    path = f"/v1/proposals/{proposal['proposal_id']}"
    assert operator.refusal("POST", "/v1/connections/parts/runs") == (409, "not_approved")
    assert approver.ok("GET", "/v1/connections")["connections"][0]["pending_proposal"] == proposal["proposal_id"]

    review = approver.ok("GET", f"{path}/review")
    assert {field["name"]: field["treatment"] for field in review["mappings"][0]["fields"]}[
        "ownerEmail"
    ] == "pseudonymize"
    wrong = digests(review) | {"mapping_digest": "0" * 64}
    assert approver.refusal("POST", f"{path}/approval", wrong) == (409, "digest_mismatch")
    assert approver.ok("POST", f"{path}/approval", digests(review))["status"] == "approved"

    assert approver.ok("GET", "/v1/connections/parts/doctor")["checked_at"] is None
    live = operator.ok("GET", "/v1/connections/parts/doctor?live=true")
    assert live["ready"] and approver.ok("GET", "/v1/connections/parts/doctor") == live

    first, second = (operator.ok("POST", "/v1/connections/parts/runs") for _ in range(2))
    assert (first["status"], first["created"], second["created"], second["unchanged"]) == ("committed", 30, 0, 30)
    assert sum(node["source_system"] == "parts" for node in api.home.graph()[0]) == 30
    runs = approver.ok("GET", "/v1/runs?connection=parts")["runs"]
    assert [(run["run_id"], run["actor"]) for run in runs] == [(it["run_id"], "scheduler") for it in (second, first)]
    assert approver.ok("GET", "/v1/runs?limit=1")["runs"] == runs[:1]

    assert approver.ok("POST", f"{path}/revocation", {"reason": "The contract ended."})["status"] == "revoked"
    assert operator.refusal("POST", "/v1/connections/parts/runs") == (409, "not_approved")


def test_drift_leaves_a_proposal_to_review_and_reject(api, source):
    api.admin.approve("drifting")
    source.serve(SDL.replace("cost: Float", "cost: Float weight: Int"))
    assert api.admin.refusal("POST", "/v1/connections/drifting/runs") == (409, "schema_drift")
    path = f"/v1/proposals/{api.admin.ok('GET', '/v1/connections')['connections'][1]['pending_proposal']}"
    review = api.admin.ok("GET", f"{path}/review")
    assert [(change["action"], change["name"]) for change in review["changes"]] == [("added", "Part.weight")]
    assert api.admin.ok("POST", f"{path}/rejection")["status"] == "rejected"
    assert api.admin.refusal("POST", f"{path}/approval", digests(review)) == (409, "already_decided")


def test_held_deletions_are_listed_and_approved(api):
    path = "/v1/connections/shrinking"
    api.admin.approve("shrinking")
    api.admin.ok("POST", f"{path}/runs")
    del PARTS[10:]
    assert api.admin.ok("POST", f"{path}/runs")["deletions_held"] == 20
    [hold] = api.admin.ok("GET", f"{path}/deletions")["holds"]
    assert api.admin.refusal("POST", f"{path}/deletions/h-0/approval") == (404, "not_found")
    assert api.user("--role=approver").ok("POST", f"{path}/deletions/{hold['id']}/approval")["deleted"] == 20
    assert api.admin.ok("GET", f"{path}/deletions") == {"holds": []}


def test_a_request_may_lower_a_bound_but_not_raise_one_or_choose_a_secret(api):
    path = "/v1/connections/bounded/runs"
    api.admin.approve("bounded")
    assert api.admin.ok("POST", path, {"dry_run": True, "operation": "list_parts"})["status"] == "dry_run"
    partial = api.admin.ok("POST", path, {"page_size": 4, "max_pages": 2})
    assert (partial["status"], partial["created"]) == ("partial", 8)
    for body in ({"page_size": 101}, {"variables_ref": "file://root.key"}, {"operation": "other"}):
        assert api.admin.refusal("POST", path, body) == (400, "invalid_request")


def test_the_draft_is_the_one_that_the_command_prints(api):
    assert api.admin.ok("POST", "/v1/connections/unwritten/policy-draft") == api.home.ok("policy", "draft", "unwritten")


def test_samples_keep_exact_values(api):
    extra = {"big": 2**70, "odd": "a\ud800\x00"}
    PARTS[:] = [part(0, extra=extra)]
    proposal = api.admin.ok("POST", "/v1/connections/exact/proposals")
    review = api.admin.ok("GET", f"/v1/proposals/{proposal['proposal_id']}/review")
    assert review["mappings"][0]["sample"]["records"][0]["properties"]["extra"] == extra


def test_no_response_or_log_holds_a_marker(api, source):
    proposal = api.admin.approve("marked")
    api.admin.ok("POST", "/v1/connections/marked/discovery")
    api.admin.ok("POST", "/v1/connections/marked/runs")
    path = f"/v1/proposals/{proposal['proposal_id']}"
    assert api.admin.ok("GET", f"{path}/review")["mappings"][0]["sample"]["records"]
    source.hook = lambda *_: Reply({"errors": [{"message": "marker-upstream-text"}]}, 401)
    assert api.admin.refusal("POST", "/v1/connections/marked/runs")[0] == 502
    assert not api.admin.ok("GET", "/v1/connections/marked/doctor?live=true")["ready"]
    api.admin.ok("POST", f"{path}/revocation", {"reason": "marker-reason"})
    api.admin.ok("GET", "/v1/runs")

    said = api.said()
    bearer = api.admin.headers["authorization"].split()[1]
    for marker in ("marker-", "PRT-0", "@plant.example", "127.0.0.1", "file://", str(api.home.path), bearer):
        assert marker.lower() not in said
    assert all("policy-draft" in response.url.path for response in api.responses if "$first" in response.text)
    assert "$first" not in str(api.logs())
