import http.client
import json
import signal
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from cryptography.hazmat.primitives import serialization

from tests.gateway.rest.served import refusal, serving, stalled
from tests.support.home import Home
from tests.support.parts import part, parts_server, policy
from tests.support.waiting import until

RUNS = "/v1/connections/parts/runs"


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


@pytest.fixture
def source(home):
    with parts_server([part(number) for number in range(300)]) as server:
        home.declare("parts", server, policy())
        home.approve("parts")
        yield server


@pytest.fixture
def certificates(home):
    home.ok("dev-certs")
    return [home.path / "secrets" / name for name in ("dev-ca.pem", "dev-server.pem", "dev-server.key")]


def refused(home, *options):
    with home.start("serve", "--json", "--port=0", *options) as process:
        try:
            error = json.loads(process.stdout.readline())["error"]
            assert process.wait(30) in (1, 2) and error["hint"] and "marker" not in str(error)
        finally:
            process.kill()
    return error["code"], error["message"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_serves_loopback_until_a_signal_ends_it_cleanly(home, stop):
    with serving(home) as api:
        assert api.listening["url"] == f"http://127.0.0.1:{api.port}"
        assert api.admin.ok("GET", "/v1/connections") == {"connections": []}
        api.process.send_signal(stop)
        assert (api.process.wait(30), api.process.stdout.read()) == (0, "")
        assert [line["event"] for line in api.logs()] == ["listening", "request", "stopping", "stopped"]
        assert api.logs("listening")[0]["port"] == api.port


def test_a_stopping_server_turns_unready_and_serves_on_until_a_second_signal(home):
    home.environ["GRAPHWARDEN_SHUTDOWN_DELAY_SECONDS"] = "600"
    with serving(home) as api:
        api.anonymous.ok("GET", "/readyz")
        api.process.terminate()
        until(lambda: api.logs("stopping"))
        assert api.anonymous.refusal("GET", "/readyz") == (503, "gateway_unavailable")
        api.anonymous.ok("GET", "/healthz")
        api.user("--role=viewer").ok("GET", "/v1/runs")
        api.process.terminate()
        assert api.process.wait(30) == 0


def test_stopping_hands_a_job_back_and_lets_a_request_end(home, source):
    home.environ["GRAPHWARDEN_SHUTDOWN_GRACE_SECONDS"] = "600"
    proposal = home.ok("propose", "parts")["proposal_id"]
    with serving(home) as api, ThreadPoolExecutor() as pool:
        with stalled(source) as waiting:
            run = pool.submit(api.admin.post, RUNS)
            review = pool.submit(api.admin.ok, "GET", f"/v1/proposals/{proposal}/review")
            until(lambda: len(waiting) == 2)
            api.process.terminate()
            assert run.result().status_code == 202
            until(lambda: home.ok("jobs", "list")["jobs"][0]["state"] == "queued")
        assert (review.result()["proposal_id"], api.process.wait(30)) == (proposal, 0)
    assert home.graph() == ([], [])


def test_a_silent_source_does_not_hold_up_the_stop(home, source):
    home.environ["GRAPHWARDEN_SHUTDOWN_GRACE_SECONDS"] = "1"
    proposal = home.ok("propose", "parts")["proposal_id"]
    with serving(home) as api, ThreadPoolExecutor() as pool, stalled(source) as waiting:
        review = pool.submit(api.admin.get, f"/v1/proposals/{proposal}/review")
        until(lambda: waiting)
        api.process.terminate()
        assert (refusal(review.result(30)), api.process.wait(30)) == ((503, "interrupted"), 0)
        assert api.logs("stopped")


def test_a_query_that_the_stop_cuts_short_says_so(home, source):
    home.environ["GRAPHWARDEN_SHUTDOWN_GRACE_SECONDS"] = "1"
    home.ingest("parts")
    endless = json.dumps({"sparql": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"})
    with serving(home) as api, closing(http.client.HTTPConnection("127.0.0.1", api.port, timeout=30)) as asking:
        api.admin.ok("POST", "/v1/query", {})
        asking.request("POST", "/v1/query", endless, {"authorization": api.admin.headers["authorization"]})
        api.anonymous.ok("GET", "/healthz")
        api.process.terminate()
        response = asking.getresponse()
        assert (response.status, json.load(response)["code"], api.process.wait(30)) == (503, "interrupted", 0)


def test_it_serves_tls(home, certificates):
    ca, certificate, key = certificates
    trust = ssl.create_default_context(cafile=ca)
    with serving(home, "--host=0.0.0.0", f"--tls-cert={certificate}", f"--tls-key={key}", verify=trust) as api:
        assert api.listening["url"].startswith("https://")
        assert api.admin.ok("GET", "/v1/runs") == {"runs": []}
        assert not api.logs("plain_http")


def test_it_warns_of_plain_http_beyond_loopback(home):
    with serving(home, "--host=0.0.0.0") as api:
        assert [line["level"] for line in api.logs("plain_http")] == ["warning"]


def test_a_port_in_use_is_refused(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert refused(home, f"--port={port}") == ("invalid_config", f"Port {port} is in use.")


def test_a_malformed_host_is_refused(home):
    assert refused(home, "--host=marker..") == ("invalid_config", "--host is not a known name or address.")


def test_unusable_tls_files_are_refused(home, certificates):
    ca, certificate, key = certificates
    locked = key.with_name("locked.key")
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(b"x"))
    locked.write_bytes(serialization.load_pem_private_key(key.read_bytes(), None).private_bytes(*form))
    for options, cause in (
        ([f"--tls-key={key}"], "go together"),
        ([f"--tls-cert={ca}", f"--tls-key={key}"], "not a certificate and its key"),
        ([f"--tls-cert={certificate}", f"--tls-key={key.with_name('marker')}"], "No such file"),
        ([f"--tls-cert={certificate}", f"--tls-key={locked}"], "is encrypted"),
    ):
        code, message = refused(home, *options)
        assert code == "invalid_config" and cause in message


def test_a_wrong_root_key_is_refused_at_the_start(home):
    home.secret("root.key", b"0123456789abcdef" * 4)
    assert refused(home)[0] == "key_changed"
