import gzip
import itertools
import json
import logging
import socket
import threading
import time
import tracemalloc
from email.utils import formatdate

import pytest

from connectors.http import BACKOFF_SECONDS
from connectors.http_body import MAX_RESPONSE_BYTES
from connectors.http_waits import MAX_WAITS
from policy.budgets import Meter
from tests.support.graphql_reads import MARKER, QUERY, ask, client_of, in_turn, meter, parts, refused, serving
from tests.support.graphql_server import Reply

DATA = {"allParts": [{"id": "p0"}]}
GZIP = {"content-encoding": "gzip"}
TEXT = f"{MARKER} upstream".encode()
NOW = 1_900_000_000


@pytest.fixture
def server():
    with serving(parts(1)) as server:
        yield server


def padded(size):
    return json.dumps({"data": DATA}).encode().ljust(size)


def trickle(first):
    yield first
    while True:
        time.sleep(0.05)
        yield b"a"


def test_requests_share_a_connection_and_carry_no_cookie(server):
    server.hook = lambda _, reply: reply.headers.update({"set-cookie": "a=b"})
    with client_of(server) as client:
        assert [client.execute(QUERY, {}, meter()).data for _ in range(3)] == [DATA] * 3
    assert len({request.client_port for request in server.requests}) == 1
    assert "cookie" not in server.requests[-1].headers


def test_a_large_request_and_a_large_response_arrive_whole(server):
    text = "".join(map(str, range(400_000)))
    server.hook = lambda request, _: Reply({"data": request.variables})
    with client_of(server) as client:
        assert client.execute(QUERY, {"text": text}, meter()).data == {"text": text}


def test_nothing_is_logged_even_at_debug_level(server, caplog):
    with caplog.at_level(logging.DEBUG):
        ask(server)
    assert caplog.text == ""


@pytest.mark.parametrize("members", [1, 3])
def test_gzip_is_charged_at_its_inflated_size(server, members):
    body, spent = padded(3_000_000), meter()
    step = len(body) // members
    packed = b"".join(gzip.compress(body[at : at + step]) for at in range(0, len(body), step))
    server.hook = in_turn(Reply(packed, headers=GZIP))
    answer = ask(server, spent)
    assert (answer.data, answer.size, spent.bytes) == (DATA, len(body), len(body))


@pytest.mark.parametrize(
    ("total", "words"), [(2**22, "ingest_max_total_bytes"), (2**32, f"{MAX_RESPONSE_BYTES:,} bytes")]
)
def test_a_gzip_bomb_is_stopped_before_it_expands(server, total, words):
    server.hook = in_turn(Reply(gzip.compress(b" " * 2**24) * 64, headers=GZIP))
    tracemalloc.start()
    try:
        with refused("budget_exceeded", words):
            ask(server, meter(ingest_max_total_bytes=total))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < min(total, MAX_RESPONSE_BYTES) + 2**24


@pytest.mark.parametrize(
    "reply",
    [
        Reply(itertools.repeat(b" " * 2**16)),
        Reply(itertools.repeat(gzip.compress(b"") * 1000), headers=GZIP),
        Reply(b"{", headers={"content-length": str(2**40)}),
    ],
    ids=["endless", "endless gzip of nothing", "announced"],
)
def test_a_body_past_its_cap_is_refused(server, reply):
    server.hook = in_turn(reply)
    with refused("budget_exceeded", "100,000 bytes"):
        ask(server, own_byte_budget=100_000)


def test_discovery_has_its_own_byte_budget(server):
    spent = meter(ingest_max_total_bytes=1000)
    server.hook = in_turn(Reply(padded(3_000_000)))
    assert ask(server, spent, own_byte_budget=2**22).data == DATA
    assert spent.bytes == 0


def test_the_bodies_of_failed_tries_are_charged(server):
    server.hook = lambda *_: Reply(b" " * 600, 503)
    with refused("budget_exceeded", "ingest_max_total_bytes"):
        ask(server, meter(ingest_max_total_bytes=1000))


@pytest.mark.parametrize(
    ("body", "encoding"), [(TEXT, "gzip"), (gzip.compress(padded(100), mtime=0)[:-4], "gzip"), (TEXT, MARKER)]
)
def test_a_body_that_cannot_be_decoded_is_refused(server, body, encoding):
    server.hook = in_turn(Reply(body, headers={"content-encoding": encoding}))
    with refused("source_error", "compression"):
        ask(server)


@pytest.mark.parametrize(
    "start", [b"HTTP/1.1 200 OK\r\nx-slow: ", b"HTTP/1.1 200 OK\r\ncontent-length: 9999\r\n\r\n"], ids=["head", "body"]
)
def test_a_trickle_is_stopped_by_the_time_budget(server, start):
    server.hook = in_turn(Reply(raw=trickle(start)))
    with refused("budget_exceeded", "ingest_timeout_seconds"):
        ask(server, meter(Meter, ingest_timeout_seconds=1))


def test_stopping_the_run_ends_a_silent_wait(server):
    spent, release = meter(), threading.Event()
    server.hook = lambda *_: spent.stop() or (release.wait(20) and None)
    with refused("interrupted"):
        ask(server, spent)
    release.set()


@pytest.mark.parametrize("status", [307, 308])
def test_a_redirect_within_the_origin_is_followed(server, status):
    server.hook = in_turn(Reply(status=status, headers={"location": "/v2/graphql"}))
    assert ask(server).data == DATA
    assert server.requests[1].path == "/v2/graphql"


@pytest.mark.parametrize(
    ("status", "location"),
    [
        (307, "{other}"),
        (308, "http://{own}/graphql"),
        (307, f"https://[{MARKER}"),
        (307, None),
        (301, f"/{MARKER}/graphql"),
        (302, "{other}"),
    ],
)
def test_no_other_redirect_is_followed(server, status, location):
    with serving(authority=server.authority) as other:
        own = server.origin.removeprefix("https://")
        headers = {"location": location.format(other=other.url, own=own)} if location else {}
        server.hook = in_turn(Reply(status=status, headers=headers))
        with refused("source_error", "redirect"):
            ask(server)
    assert (len(server.requests), other.requests) == (1, [])


def test_a_redirect_loop_ends(server):
    server.hook = lambda request, _: Reply(status=307, headers={"location": request.path})
    with refused("source_error", "redirect"):
        ask(server)
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    "fault",
    [
        *(Reply(TEXT, status) for status in (408, 500, 502, 503, 504)),
        Reply(raw=[]),
        Reply(raw=[TEXT + b"\r\n\r\n"]),
        Reply(raw=[b"HTTP/1.1 200 OK\r\ncontent-length: 999\r\n\r\n" + padded(50)]),
    ],
)
def test_a_passing_fault_is_retried_and_a_lasting_one_refused(server, fault):
    spent = meter()
    server.hook = in_turn(fault, fault, fault)
    assert ask(server, spent).data == DATA
    assert spent.waits == list(BACKOFF_SECONDS)
    server.hook = lambda *_: fault
    with refused("source_unavailable"):
        ask(server)
    assert len(server.requests) == 8


def test_a_refused_connection_fails_within_two_seconds_of_waiting(server):
    spent = meter()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        server.url = f"https://127.0.0.1:{deaf.getsockname()[1]}/{MARKER}"
        with refused("source_unavailable", "refused"):
            ask(server, spent)
    assert 0 < sum(spent.waits) < 2


def test_a_name_that_does_not_resolve_is_said_so(server, monkeypatch):
    def fail(*_):
        raise socket.gaierror(-2, MARKER)

    with monkeypatch.context() as patch, refused("source_unavailable", "did not resolve"):
        patch.setattr(socket, "getaddrinfo", fail)
        ask(server)


def test_plain_http_is_refused(server):
    server.url = server.url.replace("https", "http")
    with refused("invalid_profile", "https://"):
        ask(server)


@pytest.mark.parametrize(
    ("status", "headers", "wait"),
    [
        (429, {"retry-after": "7"}, 7),
        (403, {"retry-after": "7"}, 7),
        (503, {"retry-after": "7"}, 7),
        (429, {"retry-after": formatdate(NOW + 30, usegmt=True)}, 30),
        (403, {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(NOW + 90)}, 90),
        (429, {"x-ratelimit-reset": "12"}, 12),
        (429, {"x-ratelimit-remaining": "40", "x-ratelimit-reset": str(NOW + 90)}, 0.5),
        (429, {"retry-after": formatdate(NOW - 30, usegmt=True)}, 0.1),
        *((429, {"retry-after": odd}, 0.5) for odd in ("", "nan", "-1", MARKER, "9" * 400)),
    ],
)
def test_throttling_waits_as_told(server, status, headers, wait):
    spent = meter()
    server.hook = in_turn(Reply(TEXT, status, {"date": formatdate(NOW, usegmt=True), **headers}))
    assert ask(server, spent).data == DATA
    assert spent.waits == [wait]


def test_a_wait_past_the_time_budget_is_refused_at_once(server):
    server.hook = in_turn(Reply(TEXT, 429, {"retry-after": "4000"}))
    with refused("budget_exceeded", "limits requests"):
        ask(server, meter(Meter))


def test_endless_throttling_ends(server):
    server.hook = lambda *_: Reply(TEXT, 429, {"retry-after": "0"})
    with refused("source_unavailable", "limits requests"):
        ask(server)
    assert len(server.requests) == MAX_WAITS + 1


@pytest.mark.parametrize(
    ("status", "words"), [(401, "auth document"), (403, "auth document"), (404, "address"), (400, "HTTP 400")]
)
def test_a_client_error_is_not_retried(server, status, words):
    server.hook = in_turn(Reply(TEXT, status, {"x-ratelimit-remaining": "9", "x-ratelimit-reset": "9"}))
    with refused("source_error", words):
        ask(server)
    assert len(server.requests) == 1
