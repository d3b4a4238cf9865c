from gateway.actions.doctor import external_graph_doctor
from gateway.callers import Caller, Role
from policy.access import Reader
from tests.support.graphql_server import Reply
from tests.support.parts import SDL, governed, policy

VIEWER = Caller("someone", frozenset({Role.VIEWER}), None, Reader())


def state(plant):
    """Discovery, approval, both drifts, and the codes of the checks that failed."""
    result = plant.home.run("doctor", "parts", "--json")
    report = result.json
    codes = [check["code"] for check in report["checks"] if check["status"] == "failed"]
    assert all(check["hint"] for check in report["checks"])
    assert (report["ready"], result.exit_status) == ((False, 1) if codes else (True, 0))
    return *(report[key] for key in ("discovery", "approval", "schema_drift", "mapping_drift")), *codes


def warnings(plant):
    return [check["name"] for check in plant.home.ok("doctor", "parts")["checks"] if check["status"] == "warning"]


def test_it_follows_the_approval(plant):
    plant.declare()
    assert state(plant) == ("complete", "missing", "unknown", "unknown", "not_approved")
    plant.home.ok("propose", "parts")
    assert state(plant) == ("complete", "pending", "unknown", "unknown", "not_approved")
    plant.home.approve("parts")
    assert state(plant) == ("complete", "approved", "none", "none")
    plant.home.ok("revoke", "parts")
    assert state(plant) == ("complete", "revoked", "unknown", "unknown", "not_approved")
    assert plant.reads() == []


def test_it_tells_the_two_drifts_apart_and_proposes_nothing(plant):
    plant.approve()
    plant.declare(ingest_page_size=7)
    assert state(plant) == ("complete", "approved", "none", "detected", "mapping_drift")
    plant.server.serve(SDL.replace("cost: Float", "cost: Int"))
    assert state(plant) == ("complete", "approved", "detected", "detected", "schema_drift", "mapping_drift")
    plant.declare()
    assert state(plant) == ("complete", "approved", "detected", "none", "schema_drift")
    assert plant.home.sql("SELECT status FROM proposals") == [("approved",)]


def test_what_it_cannot_check_is_unknown(plant):
    plant.approve()
    plant.server.hook = lambda *_: Reply(status=401)
    assert state(plant) == ("failed", "approved", "unknown", "none", "source_error")
    plant.home.secret("parts-tls.json", {"ca_bundle_pem": "not a certificate"})
    assert state(plant) == ("unknown", "approved", "unknown", "unknown", "invalid_profile")
    plant.declare(policy(profile_format="graphql-document-policy/v2"))
    assert state(plant) == ("unknown", "approved", "unknown", "unknown", "invalid_profile")


def test_a_viewer_gets_the_last_result_with_no_field_name_and_causes_no_request(plant):
    plant.approve()
    with plant.home.gateway() as gateway:
        assert external_graph_doctor(gateway, VIEWER, "parts", live=False).checked_at is None
        plant.server.serve(SDL.replace("ownerEmail: String", ""))
        assert "ownerEmail" in plant.home.run("doctor", "parts").stdout
        plant.server.requests.clear()
        last = external_graph_doctor(gateway, VIEWER, "parts", live=False)
    assert last.checked_at and (last.ready, last.schema_drift) == (False, "detected")
    assert "ownerEmail" not in repr(last) and plant.server.requests == []


def test_it_warns_before_retention_ends_unless_there_is_a_legal_hold(plant):
    plant.load()
    assert warnings(plant) == []
    plant.home.sql("UPDATE scopes SET synced_at = datetime('now', '-85 days')")
    plant.ingest("--max-records", "1")
    assert warnings(plant) == ["retention"]
    plant.approve(governed(legal_hold=True))
    plant.ingest("--max-records", "1")
    assert warnings(plant) == []


def test_it_warns_of_held_deletions(plant):
    plant.load(max_deletions=0)
    plant.parts.pop()
    plant.ingest()
    assert warnings(plant) == ["deletions"]
