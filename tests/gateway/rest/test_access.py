import pytest

from tests.gateway.rest.served import PROTECTED, body_for, digests, path_for, policy_of, refusal, serving
from tests.support.home import Home
from tests.support.parts import part, parts_server

ROLES = ("viewer", "operator", "approver", "custodian", "admin")
REQUESTS = [
    *PROTECTED.values(),
    ("GET", "/v1/connections/{name}/doctor?live=true", "operator"),
    ("GET", "/schema/openapi.json", "viewer"),
    ("GET", "/metrics", "viewer"),
]
GATEWAY_WIDE = {
    ("GET", "/metrics"),
    PROTECTED["add_connection"][:2],
    PROTECTED["announce_lineage"][:2],
    PROTECTED["end_sessions"][:2],
}
LISTINGS = ("/v1/runs", "/v1/audit/entries", "/v1/report")


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("rest"))
    with parts_server([part(0, readers=["north"]), part(1, readers=["south"]), part(2)]) as source:
        home.declare("parts", source, policy_of("plant", group_ids=["maintenance"]))
        home.declare("stock", source, policy_of("depot", group_ids=["stores"], markings=["export"]))
        home.declare("listed", source, policy_of("yard", {"access_path": "readers"}))
        home.declare("unproposed", source, policy_of("Depot"))
        home.declare("unreadable", source, mapping_policy_ref="file://absent.json")
        with serving(home) as served:
            yield served


@pytest.fixture(scope="module")
def users(api):
    return {role: api.user(f"--role={role}") for role in ROLES}


def send(client, method, template, name="parts", proposal="p-0", body=None):
    own = {"/v1/proposals/{id}/approval": body, "/source/sync": {"source": name}, "/v1/etl/runs": {"source": name}}
    return client.request(
        method, path_for(template, name, proposal), json=own.get(template) or body_for(method, template)
    )


def test_only_the_probes_are_open(api):
    assert api.anonymous.ok("GET", "/healthz") == api.anonymous.ok("GET", "/readyz") == {"status": "ok"}
    for method, template, _ in [*REQUESTS, ("OPTIONS", "/v1/runs", None)]:
        response = send(api.anonymous, method, template)
        assert refusal(response) == (401, "unauthenticated")
        assert response.headers["www-authenticate"] == "Bearer"


@pytest.mark.parametrize(("method", "template", "needed"), REQUESTS)
def test_each_route_admits_its_role_and_no_other(users, method, template, needed):
    statuses = {role: send(client, method, template).status_code for role, client in users.items()}
    admitted = set(ROLES) if needed == "viewer" else {needed, "admin"} & set(ROLES)
    assert {role for role, status in statuses.items() if status != 403} == admitted
    assert {statuses[role] for role in admitted} <= {200, 404, 409}


def test_a_token_counts_only_as_the_one_bearer_header(api):
    token = api.admin.headers["authorization"].split()[1]
    for values in ([token], [f"Basic {token}"], ["Bearer"], [f"Bearer {token}x"], [f"Bearer {token}"] * 2):
        response = api.anonymous.get("/v1/runs", headers=[("authorization", value) for value in values])
        assert refusal(response) == (401, "unauthenticated")
    assert refusal(api.anonymous.get("/v1/runs", headers={b"authorization": b"Bearer \xff"}))[0] == 401
    assert api.anonymous.refusal("GET", f"/v1/runs?access_token={token}")[0] == 401
    assert api.anonymous.get("/v1/runs", headers={"authorization": f"bearer {token}"}).status_code == 200
    assert token.lower() not in api.said()


def test_a_revoked_token_stops_working_at_once(api):
    client = api.user("--role=viewer", name="leaver")
    client.ok("GET", "/v1/connections")
    api.home.ok("token", "revoke", "leaver")
    assert client.refusal("GET", "/v1/connections") == (401, "unauthenticated")


@pytest.mark.parametrize("body", [{}, {"no_such_key": 1}], ids=["right", "wrong"])
def test_a_token_that_has_just_queried_is_checked_for_the_next_query_too(api, body):
    name = f"asker{len(body)}"
    client = api.user("--role=viewer", name=name)
    client.ok("POST", "/v1/query", {})
    api.home.ok("token", "revoke", name)
    assert [refusal(client.post("/v1/query", json=body)) for _ in range(2)] == [(401, "unauthenticated")] * 2


def test_a_request_that_began_before_the_revocation_is_refused_too(api):
    def slow_body():
        yield b"{"
        api.admin.ok("GET", "/v1/runs")
        api.home.ok("token", "revoke", "lingerer")
        yield b"}"

    response = api.user("--role=operator", name="lingerer").post("/v1/connections/parts/discovery", content=slow_body())
    assert refusal(response) == (401, "unauthenticated")


def test_a_tenant_reaches_only_its_own_connections(api):
    depot, plant = (api.user("--role=admin", f"--tenant={tenant}") for tenant in ("depot", "plant"))
    proposal = depot.approve("stock")
    depot.ok("POST", "/v1/connections/stock/runs")
    depot.ok("GET", "/v1/connections/stock/doctor?live=true")
    assert [each["name"] for each in depot.ok("GET", "/v1/connections")["connections"]] == ["stock"]
    assert len(depot.ok("GET", "/v1/runs")["runs"]) == 1

    for method, template, _ in [*REQUESTS, *(("GET", f"{path}?connection={{name}}", "") for path in LISTINGS)]:
        missing = send(plant, method, template, "nothing", "p-0", digests(proposal))
        if (method, template) in GATEWAY_WIDE:
            assert refusal(missing) == (403, "forbidden"), template
            continue
        if (method, template) == PROTECTED["issue_token"][:2]:
            continue
        is_named = "{" in template or template in ("/source/sync", "/v1/etl/runs", "/graph/writeback")
        assert missing.status_code == (404 if is_named else 200), template
        for name in ("stock", "unproposed", "unreadable"):
            response = send(plant, method, template, name, proposal["proposal_id"], digests(proposal))
            assert name not in response.text and (not is_named or response.content == missing.content)
    assert depot.ok("GET", "/v1/connections/unproposed/deletions") == {"holds": []}
    assert "stock" not in plant.get("/v1/connections/stocks/doctor").text


@pytest.mark.parametrize(
    ("name", "grants", "titles"),
    [
        ("stock", [], []),
        ("stock", ["--group=stores"], []),
        ("stock", ["--group=stores", "--marking=export"], ["Valve 0", "Valve 1", "Valve 2"]),
        ("listed", ["--role=admin"], []),
        ("listed", ["--role=custodian"], []),
        ("listed", ["--group=south", "--clearance=public"], []),
        ("listed", ["--group=south"], ["Valve 1"]),
        ("listed", ["--group=north", "--group=south"], ["Valve 0", "Valve 1"]),
    ],
)
def test_samples_obey_the_reviewers_access(api, name, grants, titles):
    proposal = api.admin.ok("POST", f"/v1/connections/{name}/proposals")
    review = api.user("--role=approver", *grants).ok("GET", f"/v1/proposals/{proposal['proposal_id']}/review")
    sample = review["mappings"][0]["sample"]
    assert (sample["seen"], [record["properties"]["title"] for record in sample["records"]]) == (3, titles)


def test_a_custodian_gets_quarantined_samples_on_request(api):
    proposal = api.admin.ok("POST", "/v1/connections/listed/proposals")
    path = f"/v1/proposals/{proposal['proposal_id']}/review?include_quarantined=true"
    sample = api.user("--role=approver", "--role=custodian").ok("GET", path)["mappings"][0]["sample"]
    assert [record["properties"]["title"] for record in sample["records"]] == ["Valve 2"]
    assert api.admin.refusal("GET", path) == (403, "forbidden")
