import json
from pathlib import Path

import httpx
import pytest
from click.testing import CliRunner

from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.tls import resolve_tls
from gateway.cli.main import cli
from gateway.demo import api, catalog, walkthrough
from gateway.demo.stage import staged
from gateway.demo.terminal import Terminal
from tests.gateway.cli.processes import in_shell
from tests.support.home import Home


def test_the_demo_ignores_the_users_settings_and_leaves_nothing_behind(tmp_path):
    settings = {
        "GRAPHWARDEN_HOME": str(tmp_path / "home"),
        "GRAPHWARDEN_ROOT_KEY_REF": "vault://key",
        "GRAPHWARDEN_URL": "unusable",
        "GRAPHWARDEN_VAULT_KV_VERSION": "3",
        "GRAPHWARDEN_LOG_LEVEL": "debug",
        "EXTERNAL_GRAPH_CONNECTORS": "not JSON",
        **dict.fromkeys(("VAULT_ADDR", "HTTPS_PROXY", "https_proxy", "ALL_PROXY"), "unusable://"),
    }
    done = in_shell("graphwarden demo", tmp_path, TMPDIR=str(tmp_path), **settings)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Error (schema_drift)" in done.stdout and "0 of 7 ids" in done.stdout
    assert "\x1b" not in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_with_json_the_narration_goes_to_standard_error():
    done = CliRunner().invoke(cli, ["demo", "--json"])
    assert len(json.loads(done.stdout)["steps"]) == 10
    assert "$ graphwarden propose plant" in done.stderr


def failure():
    done = CliRunner().invoke(cli, ["demo", "--json"])
    assert done.exit_code == 1
    return json.loads(done.stdout)["error"]["message"]


def test_the_demo_fails_when_a_step_does_not_go_as_told(monkeypatch):
    monkeypatch.setattr(catalog, "NEXT_SCHEMA", catalog.SCHEMA)
    assert failure() == "Step 6 of the demo did not go as told."


def test_the_demo_fails_when_an_identifier_is_stored(monkeypatch):
    monkeypatch.setattr(walkthrough, "_export", lambda _: Path(".graphwarden/state/leak").write_text("PRT-1001"))
    assert "did not go as told" in failure()


def test_the_sample_api_asks_for_its_token():
    with staged(Terminal(cli, print)) as (home, running):
        tls = resolve_tls("file://plant-tls.json", Resolver(home.secrets, {}, VaultSettings()))
        with httpx.Client(verify=tls.context, trust_env=False) as client:
            query = {"query": "{ parts(first: 1) { nodes { id } } }"}
            assert client.post(running.url, json=query).status_code == 401
            answer = client.post(running.url, json=query, headers={"Authorization": f"Bearer {api.TOKEN}"})
    assert answer.json() == {"data": {"parts": {"nodes": [{"id": "PRT-1001"}]}}}


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def test_the_sample_api_says_what_it_lacks(home):
    assert "dev-certs" in home.run("sample-api", "--port=0").stderr
    home.ok("dev-certs")
    secrets = home.path / "secrets"
    with api.SampleApi(secrets / "dev-server.pem", secrets / "dev-server.key") as first:
        assert "another port" in home.run("sample-api", f"--port={first.server_port}").stderr
