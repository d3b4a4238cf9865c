"""A server under the cap refuses what is past its limits, and then answers the next caller."""

import json
import resource
import select
import socket
from contextlib import contextmanager, suppress
from http.client import HTTPResponse

import pytest

from gateway.uploads.requests import MAX_BATCH_BYTES
from tests.gateway.rest.served import serving
from tests.gateway.uploads.agents import declare, parts
from tests.support.limits import BUDGET, CAPS, MIB, filled, names, nested

INVALID, LIMITED = "invalid_request", "rate_limited"
FACES = ("/v1/query", "/mcp", "/console/sign-in")
TABLES = {
    "Part": {"columns": {"id": "string", "title": "string", "extra": "object", "sizes": "integer[]"}, "key": "id"}
}
UPLOADS = "/v1/connections/pushed/uploads"


@contextmanager
def capped(home):
    # Each thread's own heap would reserve 64 MiB of address space, used or not.
    home.environ["MALLOC_ARENA_MAX"] = "2"
    with serving(home) as served:
        for kind, most in CAPS.items():
            resource.prlimit(served.process.pid, kind, (most, most))
        yield served
        served.admin.ok("GET", "/v1/me")


def flooded(served, client, path, head, piece):
    """Repeats a piece until the server answers, which it must do before the request has ended."""
    start = f"POST {path} HTTP/1.1\r\nhost: a\r\nauthorization: {client.headers['authorization']}\r\n{head}"
    with socket.create_connection(("127.0.0.1", served.port), 60) as connection:
        with suppress(ConnectionError):
            connection.sendall(start.encode())
            while not select.select([connection], [], [], 0)[0]:
                connection.sendall(piece)
        (response := HTTPResponse(connection)).begin()
        return json.loads(response.read())


def require(problem, statuses, code, words):
    assert problem["status"] in statuses and problem["code"] == code and words in problem["detail"], problem


ENDLESS_BODIES = {
    "announced": (f"content-length: {2**40}\r\n\r\n", bytes(MIB)),
    "chunked": ("transfer-encoding: chunked\r\n\r\n", b"%x\r\n%b\r\n" % (MIB, bytes(MIB))),
}


@pytest.mark.parametrize("path", FACES)
@pytest.mark.parametrize("body", ENDLESS_BODIES)
def test_the_size_of_a_body(home, path, body):
    with capped(home) as served:
        require(flooded(served, served.admin, path, *ENDLESS_BODIES[body]), [413], INVALID, "64 KiB")


@pytest.mark.parametrize("piece", [b"a" * MIB, b"a\r\nx: " * 100_000], ids=["one", "many"])
def test_the_size_of_the_headers(home, piece):
    with capped(home) as served:
        require(flooded(served, served.admin, FACES[0], "x: ", piece), [431], INVALID, "64 KiB")


def test_the_size_of_a_url(home):
    with capped(home) as served:
        require(flooded(served, served.admin, "/" + "a" * MIB, "x: ", b"a" * MIB), [431], INVALID, "64 KiB")


def test_the_rate_of_a_token(home):
    home.environ["GRAPHWARDEN_REQUESTS_PER_MINUTE"] = "10"
    with capped(home) as served:
        hasty = served.user("--role=viewer")
        answers = [hasty.get("/v1/me") for _ in range(1000)]
    refused = [each for each in answers if each.status_code != 200]
    assert len(refused) > 900 and all(int(each.headers["retry-after"]) for each in refused)
    require(refused[-1].json(), [429], LIMITED, "too many requests")


def test_the_rate_of_failed_sign_ins(home):
    with capped(home) as served:
        wrong = served.client("gw_wrong")
        refused = [each for each in (wrong.get("/v1/me") for _ in range(1000)) if each.status_code != 401]
    require(refused[-1].json(), [429], LIMITED, "too many from this address")


@contextmanager
def uploading(home, **bounds):
    """Yields the server, an agent, and the path for its batches. No batch may be left afterwards."""
    declare(home, TABLES, **bounds)
    with capped(home) as served:
        agent = served.user("--role=intake", "--connection=pushed")
        yield served, agent, f"{UPLOADS}/{agent.ok('POST', UPLOADS)['upload_id']}/batches"
    assert home.graph() == ([], []) and not home.sql("SELECT 1 FROM upload_batches")


def batch(rows, number=1):
    return f'{{"number":{number},"table":"Part","rows":{rows}}}'


def row(column, value):
    return batch(f'[{{"id":"P-1","{column}":{value}}}]')


def members():
    return json.dumps(dict.fromkeys(names(600_000), 1), separators=(",", ":"))


BATCHES = {
    "rows": (lambda: batch(filled("{}", MAX_BATCH_BYTES)), INVALID, "ingest_page_size"),
    "rows that are no objects": (lambda: batch(filled("1", MAX_BATCH_BYTES)), INVALID, "`rows[0]` must be an object"),
    "unknown keys": (members, INVALID, "too many to name"),
    "unknown columns": (lambda: batch(f"[{members()}]"), "schema_drift", "no column"),
    "row bytes": (lambda: row("title", f'"{"pump " * MIB}"'), BUDGET, "ingest_max_row_bytes"),
    "row bytes in items": (lambda: row("sizes", filled("1", MAX_BATCH_BYTES)), BUDGET, "ingest_max_row_bytes"),
    "list items": (lambda: row("sizes", [1] * 10_001), BUDGET, "ingest_max_collection_items"),
    "value nesting": (lambda: row("extra", nested(17, '{"a":', "}")), BUDGET, "ingest_max_nesting_depth"),
    "value nesting by hundreds": (lambda: row("extra", nested(900, '{"a":', "}")), BUDGET, "nest"),
    "body nesting": (lambda: row("extra", nested(MIB)), INVALID, "nest"),
}


@pytest.mark.parametrize("limit", BATCHES)
def test_a_batch(home, limit):
    body, code, words = BATCHES[limit]
    with uploading(home) as (_, agent, path):
        require(agent.post(path, content=body()).json(), range(400, 500), code, words)


@pytest.mark.parametrize("body", ENDLESS_BODIES)
def test_the_size_of_a_batch(home, body):
    with uploading(home) as (served, agent, path):
        require(flooded(served, agent, path, *ENDLESS_BODIES[body]), [400], INVALID, "8 MiB")


@pytest.mark.parametrize(
    ("bound", "most"), [("ingest_max_records", 12_000), ("ingest_max_pages", 2), ("ingest_max_total_bytes", MIB)]
)
def test_an_upload(home, bound, most):
    with uploading(home, **{bound: most}) as (_, agent, path):
        rows = (json.dumps(parts(range(n * 5000, (n + 1) * 5000), title="pump " * 10)) for n in range(3))
        answers = [agent.post(path, content=batch(each, number)) for number, each in enumerate(rows, 1)]
        assert [each.status_code for each in answers[:2]] == [200, 200]
        require(answers[2].json(), range(400, 500), BUDGET, bound)
