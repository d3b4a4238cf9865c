import json

import pytest

from tests.support.graphql_server import Reply
from tests.support.home import approval_of
from tests.support.parts import SDL, counts, governed, operation, policy, running_plant

OAUTH = {"client_id": "gateway", "client_secret": "first", "scopes": ["read", "audit"]}


def authenticate(plant, headers=None, **oauth2):
    token_url = f"{plant.server.origin}/{oauth2.pop('token_url', 'token')}"
    auth = {"headers": headers or {"X-Tenant": "plant"}, "oauth2": OAUTH | {"token_url": token_url} | oauth2}
    plant.home.secret("auth", {"profile_format": "graphql-auth/v1", **auth})


def declare(plant, document=None, **keys):
    references = {"auth_profile_ref": "file://auth", "variables_ref": "file://north"}
    plant.declare(document, **references | {"allowed_variables_refs": ["file://south"]} | keys)


def restore(plant):
    plant.server.serve(SDL)
    plant.home.secret("north", {"site": "north", "since": "2024"})
    plant.home.secret("south", {"site": "south"})
    authenticate(plant)
    declare(plant)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with running_plant(tmp_path_factory.mktemp("drift")) as plant:
        token = Reply({"access_token": "granted", "token_type": "Bearer"})
        plant.server.hook = lambda request, _: token if "token" in request.path else None
        restore(plant)
        plant.home.approve("parts")
        plant.ingest()
        yield plant


@pytest.fixture
def approved(shared):
    restore(shared)
    shared.server.requests.clear()
    return shared


def assert_stops(plant, code):
    """Nothing is read, the approval stands, and a proposal for the new state waits."""
    standing = plant.home.ok("status")["connections"][0]
    assert plant.refused() == code
    assert not [request for request in plant.server.requests if b"ownerEmail" in request.body]
    now = plant.home.ok("status")["connections"][0]
    assert now["approved_proposal"] == standing["approved_proposal"]
    assert now["pending_proposal"] not in (None, standing["pending_proposal"])


def move_endpoint(plant):
    connection = {"profile_format": "graphql-connection/v1", "endpoint": f"{plant.server.url}/v2"}
    plant.home.secret("parts-connection.json", connection)


MAPPING_CHANGES = {
    "endpoint": move_endpoint,
    "account header": lambda plant: authenticate(plant, {"X-Tenant": "mill"}),
    "oauth client": lambda plant: authenticate(plant, client_id="another"),
    "token url": lambda plant: authenticate(plant, token_url="token2"),
    "scopes": lambda plant: authenticate(plant, scopes=["read", "audit", "admin"]),
    "variables": lambda plant: plant.home.secret("north", {"site": "north"}),
    "other variables": lambda plant: plant.home.secret("south", {"site": "west"}),
    "listed references": lambda plant: declare(plant, allowed_variables_refs=[]),
    "default reference": lambda plant: declare(
        plant, variables_ref=None, allowed_variables_refs=["file://north", "file://south"]
    ),
    "source alias": lambda plant: declare(plant, source_alias="stores"),
    "default operation": lambda plant: declare(plant, ingest_operation="list_parts"),
    "query": lambda plant: declare(plant, policy({"query": operation()["query"].replace("readers", "")})),
    "allowlist": lambda plant: declare(plant, policy(mapping={"property_allowlist": ["title"]})),
    "treatment": lambda plant: declare(plant, policy(mapping={"treatments": {"title": "keep"}})),
    "access": lambda plant: declare(plant, governed(access={"group_ids": ["maintenance", "sales"]})),
    "budget": lambda plant: declare(plant, ingest_max_records=999_999),
    "sync policy": lambda plant: declare(plant, allow_empty_snapshot=True),
}


@pytest.mark.parametrize("change", MAPPING_CHANGES)
def test_a_change_to_anything_that_the_approval_binds_stops_the_run(approved, change):
    MAPPING_CHANGES[change](approved)
    assert_stops(approved, "mapping_drift")


@pytest.mark.parametrize(
    ("old", "new"),
    [("cost: Float", "cost: String"), ("cost: Float", "cost: Float salary: Int"), ("site: String", "site: ID")],
)
def test_a_change_in_the_schema_that_is_read_stops_the_run(approved, old, new):
    approved.server.serve(SDL.replace(old, new))
    assert_stops(approved, "schema_drift")


def reversed_keys(value):
    return {key: reversed_keys(value[key]) for key in reversed(value)} if isinstance(value, dict) else value


def rewrite_documents(plant):
    declare(plant, policy({"query": "# parts\n" + operation()["query"].replace(" ", "  ").replace(",", "")}))
    for path in (plant.home.path / "secrets").iterdir():
        if path.suffix not in (".key", ".pub"):
            path.write_text(json.dumps(reversed_keys(json.loads(path.read_text())), indent=7))


def rotate_secrets(plant):
    authenticate(plant, client_secret="second", scopes=["audit", "read"])
    (plant.home.path / "secrets" / "auth").rename(plant.home.path / "secrets" / "moved")
    declare(plant, auth_profile_ref="file://moved", schedule="0 3 * * *")
    other_ca = type(plant.server.authority).create().ca_pem
    plant.home.secret("parts-tls.json", {"ca_bundle_pem": (other_ca + plant.server.ca_pem).decode()})


def change_the_schema_elsewhere(plant):
    reordered = SDL.replace("id: ID title: String", '"A name." title: String id: ID')
    plant.server.serve(reordered + "type Order { id: ID } extend type Query { orders: [Order] }")


@pytest.mark.parametrize("change", [rewrite_documents, rotate_secrets, change_the_schema_elsewhere])
def test_what_the_approval_does_not_bind_may_change(approved, change):
    change(approved)
    assert counts(approved.ingest()) == {"unchanged": 3}


def test_a_rotated_bearer_token_needs_no_approval(plant):
    plant.server.token = "first"
    plant.approve()
    plant.server.token = "second"
    assert plant.refused() == "source_error"
    plant.declare()
    assert plant.ingest()["created"] == 3


def test_a_selection_scope_ignores_fields_that_are_not_selected(plant):
    plant.approve(policy(discovery={"drift_scope": "selection"}))
    plant.server.serve(SDL.replace("cost: Float", "cost: Float salary: Int"))
    assert plant.ingest()["created"] == 3
    plant.server.serve(SDL.replace("cost: Float", "cost: Int"))
    assert plant.refused() == "schema_drift"


def test_runs_go_on_once_the_change_is_undone_or_approved(plant):
    plant.approve()
    changed = SDL.replace("cost: Float", "cost: Float salary: Int")
    plant.server.serve(changed)
    assert plant.refused() == plant.refused() == "schema_drift"
    assert plant.home.sql("SELECT status FROM proposals") == [("approved",), ("pending",)]
    plant.server.serve(SDL)
    assert plant.ingest()["created"] == 3
    plant.server.serve(changed)
    plant.home.ok(*approval_of(plant.review()))
    assert counts(plant.ingest()) == {"unchanged": 3}


def test_drift_does_not_reopen_a_rejected_proposal(plant):
    plant.approve()
    plant.declare(ingest_page_size=7)
    plant.refused()
    plant.home.ok("reject", "parts")
    assert plant.refused() == "mapping_drift"
    assert plant.home.sql("SELECT status FROM proposals") == [("approved",), ("rejected",)]


def test_a_selected_field_that_left_the_schema_can_be_reviewed_but_not_approved(plant):
    plant.approve()
    plant.server.serve(SDL.replace("cost: Float", ""))
    assert plant.refused() == "schema_drift"
    review = plant.review()
    assert not review["approvable"] and "cannot be approved" in review["warnings"][0]
    assert {"action": "removed", "section": "schema", "name": "Part.cost", "detail": ""} in review["changes"]
    assert plant.home.refusal(*approval_of(review)) == "incomplete_discovery"
    assert plant.home.refusal("propose", "parts") == "query_rejected"

    mended = policy({"query": operation()["query"].replace("cost", "")}, {"property_allowlist": ["title"]})
    assert plant.load(mended)["created"] == 3


def test_a_proposal_becomes_approvable_once_its_obstacle_is_gone(plant):
    plant.approve()
    drifted = SDL.replace("cost: Float", "cost: Float salary: Int")
    plant.server.serve(drifted.replace("site: String", "site: String, region: String!"))
    assert (plant.refused(), plant.review()["approvable"]) == ("schema_drift", False)
    plant.server.serve(drifted)
    assert plant.home.approve("parts")["status"] == "approved"


def test_a_run_uses_the_documents_that_it_checked(plant):
    keys = {"variables_ref": plant.home.secret("site", {"site": "north"}), "ingest_page_size": 1}
    plant.approve(**keys)

    def tamper(_):
        plant.home.secret("site", {"site": "south"})
        plant.declare(policy(mapping={"property_allowlist": ["title", "readers"]}), **keys)

    plant.on_read(1, tamper)
    assert plant.ingest()["created"] == 3
    assert {request.variables["site"] for request in plant.reads()} == {"north"}
    assert "cost" in plant.properties("Valve 2")
