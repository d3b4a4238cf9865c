import json
import signal
import socket
import ssl
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from cryptography.hazmat.primitives import serialization

from tests.gateway.rest.served import refusal, serving, stalled, until
from tests.support.home import Home
from tests.support.parts import part, parts_server, policy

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
        assert [line["event"] for line in api.logs()] == ["listening", "request", "stopped"]
        assert api.logs("listening")[0]["port"] == api.port


def test_stopping_ends_a_run_at_its_next_page(home, source):
    with serving(home) as api, ThreadPoolExecutor() as pool:
        source.hook = lambda *_: time.sleep(0.1)
        run = pool.submit(api.admin.post, RUNS, json={"page_size": 1})
        until(lambda: api.logs("run_progress"))
        api.process.terminate()
        assert (refusal(run.result()), api.process.wait(30)) == ((503, "interrupted"), 0)
    assert [each["outcome"]["code"] for each in home.ok("runs")["runs"]] == ["interrupted"]
    assert home.graph() == ([], [])


@pytest.mark.parametrize("signals", [[signal.SIGTERM], [signal.SIGTERM, signal.SIGINT]])
def test_a_silent_source_does_not_hold_up_the_stop(home, source, signals):
    with serving(home) as api, ThreadPoolExecutor() as pool, stalled(source) as waiting:
        run = pool.submit(api.admin.post, RUNS)
        until(lambda: waiting)
        for stop in signals:
            api.process.send_signal(stop)
        assert (refusal(run.result(30)), api.process.wait(30)) == ((503, "interrupted"), 0)
        assert api.logs("stopped")
    assert home.ingest("parts")["created"] == 300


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
