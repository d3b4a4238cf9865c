import http.client
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest

from gateway.rest.admission import MAX_BUCKETS, Buckets
from gateway.rest.protocol import SPARE_CONNECTIONS
from tests.gateway.rest.served import refusal, serving, stalled
from tests.support.home import Home
from tests.support.parts import part, parts_server, policy
from tests.support.waiting import until

FACES = [("GET", "/v1/me"), ("POST", "/mcp"), ("POST", "/console/sign-in")]
FIXED = {"MAX_CONNECTIONS": "4", "CLIENT_TIMEOUT_SECONDS": "2", "TRUSTED_PROXIES": "127.0.0.1, 10.0.0.0/8"}
LIMITED = (429, "rate_limited")


@pytest.fixture(scope="module")
def source():
    with parts_server([part(0)]) as server:
        yield server


@pytest.fixture(scope="module")
def api(source, tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("rest"))
    home.environ |= {f"GRAPHWARDEN_{name}": value for name, value in FIXED.items()}
    home.declare("parts", source, policy())
    with serving(home) as served:
        yield served


@contextmanager
def limited(api, **settings):
    declared = {"EXTERNAL_GRAPH_CONNECTORS": list(api.home.declarations.values())}
    api.home.configure(declared | {f"GRAPHWARDEN_{name}": value for name, value in settings.items()})
    yield
    api.home.configure(declared)


def connect(api):
    return socket.create_connection(("127.0.0.1", api.port), 30)


def answer(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read()).get("code")


def refused_so_far(api, kind):
    lines = api.admin.get("/metrics").text.splitlines()
    return sum(float(it.split()[1]) for it in lines if it.startswith(f'graphwarden_limited_total{{kind="{kind}"}}'))


def test_a_bucket_refills_evenly_and_a_refusal_costs_nothing():
    now = [0]
    buckets = Buckets(lambda: now[0])
    assert [buckets.take("a", 3) for _ in range(5)] == [0, 0, 0, 20, 20]
    now[0] = 19.5
    assert (buckets.take("a", 3), buckets.take("b", 3)) == (1, 0)
    now[0] = 20.5
    assert [buckets.take("a", 3) for _ in range(2)] == [0, 20]
    now[0] = 10_000
    assert [buckets.take("a", 3) for _ in range(4)] == [0, 0, 0, 20]


def test_buckets_take_bounded_memory_and_remember_the_busy():
    buckets = Buckets(lambda: 0)
    for key in range(2 * MAX_BUCKETS):
        buckets.take(key, 1)
        assert bool(buckets.take("busy", 1)) == bool(key)
    assert len(buckets) == MAX_BUCKETS


def test_a_token_has_one_rate_on_every_face_and_slows_nobody_else(api):
    hasty, other = api.user("--role=viewer"), api.user("--role=viewer")
    with api.console(hasty) as browser, limited(api, REQUESTS_PER_MINUTE=1):
        hasty.get("/v1/me")
        responses = [hasty.get("/v1/me"), hasty.post("/mcp", json={}), browser.get("/console/inbox")]
        responses.append(hasty.post("/v1/query", json={}))
        assert [response.status_code for response in responses] == [429] * 4 and refusal(responses[0]) == LIMITED
        assert all(1 < int(response.headers["retry-after"]) <= 60 for response in responses)
        other.ok("GET", "/v1/me")
        hasty.ok("GET", "/readyz")
    assert refused_so_far(api, "rate") >= 3


def test_a_revoked_token_is_told_so_even_past_its_rate(api):
    leaked = api.user("--role=viewer", name="leaked")
    with limited(api, REQUESTS_PER_MINUTE=1):
        assert [leaked.post("/v1/query", json={}).status_code for _ in range(2)] == [200, 429]
        api.home.ok("token", "revoke", "leaked")
        assert leaked.refusal("POST", "/v1/query", {}) == (401, "unauthenticated")


def test_a_revoked_token_spends_nothing_of_the_next_one_of_its_name(api):
    leaked = api.user("--role=viewer", name="renewed")
    assert leaked.post("/v1/query", json={}).status_code == 200
    api.home.ok("token", "revoke", "renewed")
    renewed = api.user("--role=viewer", name="renewed")
    with limited(api, REQUESTS_PER_MINUTE=1):
        assert [each.post("/v1/query", json={}).status_code for each in (leaked, renewed)] == [401, 200]


def test_a_query_is_refused_alike_with_and_without_a_final_slash(api):
    for client, body in ((api.client("gw_wrong"), {}), (api.admin, {"hops": "many"})):
        direct, routed = (client.post(path, json=body) for path in ("/v1/query", "/v1/query/"))
        assert direct.status_code == routed.status_code >= 400 and direct.json() == routed.json()
        assert {**direct.headers, "date": ""} == {**routed.headers, "date": ""}


def test_failed_sign_ins_are_limited_by_address_and_lock_out_no_valid_caller(api):
    wrong, here = api.client("gw_wrong"), {"x-forwarded-for": "192.0.2.1"}
    with limited(api, FAILED_SIGN_INS_PER_MINUTE=1):
        assert [wrong.get("/v1/me", headers=here).status_code for _ in range(2)] == [401, 429]
        # A client can put what it likes before the address that the proxy adds.
        response = wrong.post("/mcp", headers={"x-forwarded-for": "192.0.2.9, 192.0.2.1"})
        assert refusal(response) == LIMITED and int(response.headers["retry-after"]) > 1
        with api.console(wrong, headers=here) as browser:
            assert browser.signed_in.status_code == 429
        with api.console(api.admin, headers=here) as browser:
            assert browser.get("/console/inbox").status_code == 200
        assert api.user("--role=viewer").get("/v1/me", headers=here).status_code == 200
        assert wrong.get("/readyz", headers=here).status_code == 200
        others = ("192.0.2.2", "2001:db8::1", "2001:db8::2")
        assert [wrong.get("/v1/me", headers={"x-forwarded-for": it}).status_code for it in others] == [401, 401, 429]
    assert "192.0.2" not in api.said()


@pytest.mark.parametrize(("method", "path"), FACES)
def test_too_large_a_request_is_refused_on_every_face(api, method, path):
    for content in (bytes(65537), iter([bytes(65536), b" "])):
        assert refusal(api.admin.request(method, path, content=content)) == (413, "invalid_request")
    assert refusal(api.admin.request(method, path, headers={"cookie": "a" * 65536})) == (431, "invalid_request")


@pytest.mark.parametrize("start", [b"GET /", b"GET /healthz HTTP/1.1\r\nx: "], ids=["url", "header"])
def test_a_head_is_refused_as_too_large_before_it_ends(api, start):
    with connect(api) as connection:
        connection.sendall(start.ljust(65537, b"a"))
        assert answer(connection) == (431, "invalid_request")


def test_a_large_identity_providers_token_and_cookies_fit(api):
    assert api.admin.get("/v1/me", headers={"cookie": "a" * 48_000}).status_code == 200


def test_a_client_that_dawdles_is_cut_off_however_steadily_it_sends(api):
    starts = (
        b"GET /healthz HTTP/1.1\r\nhost: a\r\nx: ",
        b"POST /mcp HTTP/1.1\r\nhost: a\r\ncontent-length: 60000\r\n\r\n",
    )
    before = refused_so_far(api, "slow_client")
    with connect(api) as silent, connect(api) as paused, connect(api) as head, connect(api) as body:
        paused.sendall(b"GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n")
        assert answer(paused) == (200, None)
        for connection, start in zip((paused, head, body), (starts[0], *starts), strict=True):
            connection.sendall(start)

        def are_cut_off():
            for connection in (head, body):
                with suppress(OSError):
                    connection.sendall(b"a")
            return refused_so_far(api, "slow_client") == before + 4

        until(are_cut_off)
        assert (silent.recv(1), answer(paused)) == (b"", (408, "invalid_request"))


def test_a_client_that_reads_nothing_is_cut_off(api):
    request = (
        f"GET /schema/openapi.json HTTP/1.1\r\nhost: a\r\nauthorization: {api.admin.headers['authorization']}\r\n\r\n"
    )
    before = refused_so_far(api, "slow_client")
    with connect(api) as deaf:
        deaf.sendall(request.encode() * 400)
        until(lambda: refused_so_far(api, "slow_client") > before)


def test_idle_connections_make_room_for_callers(api):
    with ExitStack() as stack:
        idle = []
        for _ in range(SPARE_CONNECTIONS + 10):
            idle.append(stack.enter_context(connect(api)))
            idle[-1].sendall(b"GET /healthz HTTP/1.1\r\nhost: a\r\n\r\n")
            assert answer(idle[-1]) == (200, None)
        assert idle[0].recv(1) == b"" and refused_so_far(api, "connections") >= 6


def test_a_full_server_answers_probes_and_no_token_can_fill_it(api, source):
    review = f"/v1/proposals/{api.admin.ok('POST', '/v1/connections/parts/proposals')['proposal_id']}/review"
    first, second = api.user("--role=approver"), api.user("--role=approver")
    with ThreadPoolExecutor(4) as pool, stalled(source) as waiting:
        reviews = [pool.submit(first.get, review) for _ in range(2)]
        until(lambda: len(waiting) == 2)
        assert first.refusal("GET", "/v1/me") == LIMITED
        reviews += [pool.submit(second.get, review) for _ in range(2)]
        until(lambda: len(waiting) == 4)
        response = api.admin.get("/v1/me")
        assert (refusal(response), response.headers["retry-after"]) == ((503, "gateway_unavailable"), "1")
        api.anonymous.ok("GET", "/readyz")
    assert [each.result().status_code for each in reviews] == [200] * 4
    first.ok("GET", "/v1/me")
