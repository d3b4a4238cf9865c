import json
import socket
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

from gateway.uploads.requests import MAX_BATCH_BYTES
from tests.gateway.rest.served import refusal, serving
from tests.gateway.uploads.agents import declare, parts
from tests.support.home import Home

AGENT = Path(__file__).parents[3] / "docs/examples/intake_agent.py"
UPLOADS = "/v1/connections/pushed/uploads"


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("served"))
    declare(home, ingest_page_size=1500)
    with serving(home) as served:
        served.agent = served.user("--role=intake", "--connection=pushed")
        yield served


@pytest.fixture
def push(api, tmp_path):
    return partial(_push, api, tmp_path / "rows.jsonl")


def _push(api, file, rows, *options):
    file.write_text("\ufeff" + "".join(f"{json.dumps(row)}\r\n\r\n" for row in rows))
    token = api.agent.headers["authorization"].split()[1]
    environ = {"GRAPHWARDEN_URL": f"http://127.0.0.1:{api.port}", "GRAPHWARDEN_TOKEN": token}
    command = [sys.executable, AGENT, "pushed", "Part", file, *options]
    return subprocess.run(command, env=environ, capture_output=True, text=True, timeout=120)


def test_the_example_agent_pushes_a_file(api, push):
    report = json.loads(push(parts(range(2000), owner_email="qzjx@example.com", unasked=1), "--snapshot").stdout)
    assert (report["created"], report["pages"]) == (2000, 2) and report["bytes"] > 2 * 64 * 1024
    failed = push(parts([1], cost=1.5))
    assert failed.returncode == 1 and "In row 1, `cost` must be a decimal" in failed.stderr
    assert "Line 3 has `Title`" in push([*parts([1]), {"id": "PRT-0002", "Title": "Pump"}]).stderr
    assert "Line 1 is not a JSON object" in push([parts([1])]).stderr
    assert sorted(api.home.sql("SELECT state FROM uploads")) == [("abandoned",)] * 3 + [("committed",)]
    assert "qzjx" not in api.said()


def test_batches_that_the_example_agent_sends_at_once_count_in_their_order_or_not_at_all(api, push):
    rounds = [row for turn in range(5) for row in parts(range(1500), title=f"Valve {turn}")]
    assert json.loads(push([*rounds, *parts([0], title="Pump")]).stdout)["pages"] == 6
    stored = api.home.graph()
    titles = Counter(node["properties"].get("title") for node in stored[0])
    assert (titles["Valve 4"], titles["Pump"]) == (1499, 1)
    for wrong in (0, 1500, len(rounds)):
        failed = push([*rounds[:wrong], *parts([1], cost=1.5), *rounds[wrong:]])
        assert failed.returncode == 1 and f"lines {2 * wrong + 1} to" in failed.stderr and "`cost`" in failed.stderr
    assert api.home.graph() == stored and not api.home.sql("SELECT 1 FROM upload_batches")


def test_a_commit_is_answered_with_its_report_or_its_refusal(api):
    upload = f"{UPLOADS}/{api.agent.ok('POST', UPLOADS, {'snapshot': ['Site']})['upload_id']}"
    api.agent.ok("POST", f"{upload}/batches", {"number": 1, "table": "Site", "rows": [{"id": 1}]})
    accepted = api.agent.post(f"{upload}/commit", json={"batches": 1}, headers={"prefer": "respond-async"})
    assert (accepted.status_code, accepted.headers["location"]) == (202, upload)
    report = api.agent.ok("POST", f"{upload}/commit", {"batches": 1})
    assert report["created"] == 1 and api.agent.ok("GET", upload)["report"] == report

    upload = f"{UPLOADS}/{api.agent.ok('POST', UPLOADS, {'snapshot': ['Site']})['upload_id']}"
    assert api.agent.refusal("POST", f"{upload}/commit", {"batches": 0}) == (409, "empty_snapshot")
    assert api.agent.ok("GET", upload)["state"] == "open"


def test_a_bad_body_is_refused_and_not_repeated(api):
    batches = f"{UPLOADS}/{api.agent.ok('POST', UPLOADS)['upload_id']}/batches"
    head = b'{"number": 1, "table": "Site", "rows": '
    for body in (head + b'[{"id": NaN}]}', head + b'["qzjx"]}', head + b"[" * 100_000, b'{"qzjx": 1}', b"\xff", b""):
        assert refusal(api.agent.post(batches, content=body)) == (400, "invalid_request")
    assert "nests" in api.agent.post(batches, content=head + b"[" * 100_000).text
    only_the_first = "The body: `rows[1]` must be an object."
    assert api.agent.post(batches, content=head + b"[{}, 1, 2]}").json()["detail"] == only_the_first
    assert "8 MiB" in api.agent.post(batches, content=iter([b" " * MAX_BATCH_BYTES, b" "])).text
    assert "qzjx" not in api.said()


def test_a_text_that_was_cut_within_a_character_is_taken_as_it_is(api):
    upload = f"{UPLOADS}/{api.agent.ok('POST', UPLOADS)['upload_id']}"
    body = json.dumps({"number": 1, "table": "Part", "rows": [{"id": "PRT-\ud83d", "title": "Pump \ud83d"}]})
    assert api.agent.post(f"{upload}/batches", content=body).status_code == 200
    assert api.agent.ok("POST", f"{upload}/commit", {"batches": 1})["created"] == 1
    assert "Pump \ud83d" in [node["properties"].get("title") for node in api.home.graph()[0]]


def test_no_large_body_is_awaited_from_a_stranger(api):
    with socket.create_connection(("127.0.0.1", api.port), 30) as client:
        client.sendall(f"POST {UPLOADS}/u-0/batches HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000\r\n\r\n".encode())
        assert client.recv(12) == b"HTTP/1.1 401"


def test_an_agents_token_names_its_connections_and_opens_no_other_face(api):
    assert api.home.refusal("token", "create", "roaming", "--role=intake") == "invalid_request"
    assert api.agent.refusal("GET", "/metrics") == (403, "forbidden")
    digests = dict.fromkeys(("schema_digest", "mapping_digest"), "0" * 64)
    assert api.agent.refusal("POST", "/v1/proposals/p-0/approval", digests) == (403, "forbidden")
    with api.console(api.agent) as browser:
        assert all("pushed" not in browser.get(f"/console/{page}").text for page in ("connections", "runs", "inbox"))
