import pytest

from connectors.sources.graphql.answers import Fault
from tests.support.graphql_reads import MARKER, QUERY, ask, client_of, error, in_turn, meter, parts, refused, serving
from tests.support.graphql_server import Reply

DATA = {"allParts": [{"id": "p0"}]}
MODERN = {"content-type": "application/graphql-response+json; charset=utf-8"}
ERRORS = {"errors": [error("FORBIDDEN", "allParts", 0, "id")]}
FAULTS = (Fault("FORBIDDEN", ("allParts", 0, "id")),)


@pytest.fixture
def server():
    with serving(parts(1)) as server:
        yield server


def answer_to(server, *reply):
    server.hook = lambda *_: Reply(*reply)
    return ask(server)


@pytest.mark.parametrize("status", [200, 294, 400, 403, 422, 500, 503])
def test_the_body_decides_under_the_graphql_media_type(server, status):
    answer = answer_to(server, {"data": DATA, **ERRORS}, status, MODERN)
    assert (answer.data, answer.faults, len(server.requests)) == (DATA, FAULTS, 1)


@pytest.mark.parametrize(("status", "headers"), [(400, MODERN), (404, MODERN), (500, MODERN), (400, {}), (200, {})])
def test_a_refused_query_gives_its_faults(server, status, headers):
    answer = answer_to(server, ERRORS, status, headers)
    assert (answer.data, answer.faults, len(server.requests)) == (None, FAULTS, 1)


@pytest.mark.parametrize(
    ("body", "status", "headers", "code"),
    [
        ({"data": DATA}, 500, {}, "source_unavailable"),
        ({"data": DATA}, 400, {}, "source_error"),
        (ERRORS, 504, MODERN, "source_unavailable"),
        (ERRORS, 401, MODERN, "source_error"),
    ],
)
def test_otherwise_the_status_decides(server, body, status, headers, code):
    with refused(code, f"HTTP {status}"):
        answer_to(server, body, status, headers)


@pytest.mark.parametrize(
    "body",
    [
        f"<html>{MARKER}</html>".encode(),
        b"",
        b"[]",
        b"{}",
        b'{"data": [1]}',
        b'{"data": {"a": NaN}}',
        b'{"data": {"a": 1e999}}',
        b'{"data": {"a": "\xff"}}',
        b'{"data": {"a": ' + b"9" * 5000 + b"}}",
        b'{"data": {"a": 1}} {"data": {"a": 2}}',
    ],
    ids=lambda body: repr(body[:24]),
)
def test_what_is_not_a_graphql_response_is_refused(server, body):
    with refused("source_error", "not a GraphQL response"):
        answer_to(server, body)


@pytest.mark.parametrize("start", [b"", b'"\\ud800", '])
def test_absurd_nesting_is_refused(server, start):
    with refused("budget_exceeded", "nests"):
        answer_to(server, b'{"data": {"a": [' + start + b"[" * 200_000 + b"]" * 200_001 + b"}}")


@pytest.mark.parametrize("text", ["plain", "\ud800", "\udc00x", "\ud83dA", "\U0001f600"], ids=ascii)
def test_values_are_exact_in_both_directions(server, text):
    values = {"a": [2**53 + 1, -(2**64) - 1, 10**40, 1, 1.0, -0.0, 1e-320, True, "a\x00b", text]}
    server.hook = lambda request, _: Reply({"data": request.variables})
    with client_of(server) as client:
        assert repr(client.execute(QUERY, values, meter()).data) == repr(values)


@pytest.mark.parametrize(
    ("errors", "faults"),
    [
        ([{"type": "NOT_FOUND", "path": ["a"], "message": MARKER}], [Fault("NOT_FOUND", ("a",))]),
        ([{"extensions": {"code": 403}, "path": "a"}], [Fault("403", ())]),
        ([{"extensions": [], "type": {}, "path": [None]}, None], [Fault(None, ())] * 2),
        (MARKER, [Fault(None, ())]),
        ([], []),
        (None, []),
    ],
)
def test_errors_of_any_shape_become_faults_without_text(server, errors, faults):
    assert list(answer_to(server, {"data": DATA, "errors": errors}).faults) == faults


def test_an_answer_prints_nothing_of_the_source(server):
    answer = answer_to(server, {"data": {"a": MARKER}, "errors": [error(MARKER, MARKER)]})
    assert MARKER not in f"{answer} {answer.faults}"


SHOPIFY_COST = {"requestedQueryCost": 500, "throttleStatus": {"currentlyAvailable": 200, "restoreRate": 50.0}}


@pytest.mark.parametrize(
    ("reply", "waits"),
    [
        (Reply({"errors": [{"type": "RATE_LIMITED"}]}, headers={"x-ratelimit-reset": "9"}), [9, 9]),
        (Reply({"errors": [{"type": "RATE_LIMIT"}], "data": {"allParts": None}}), [0.5, 1]),
        (Reply({"errors": [error("THROTTLED")], "extensions": {"cost": SHOPIFY_COST}}), [6, 6]),
        (Reply({"errors": [error("THROTTLED")], "extensions": {"cost": {"throttleStatus": MARKER}}}), [0.5, 1]),
    ],
)
def test_throttling_inside_http_200_is_waited_out(server, reply, waits):
    spent = meter()
    server.hook = in_turn(reply, reply)
    assert ask(server, spent).data == DATA
    assert spent.waits == waits


SECONDARY = {"message": "You have exceeded a secondary rate limit. Please wait a few minutes before you try again."}


@pytest.mark.parametrize(("status", "body"), [(403, SECONDARY), (429, SECONDARY), (200, {"errors": [SECONDARY]})])
@pytest.mark.parametrize(("headers", "waits"), [({}, [60, 120]), ({"retry-after": "7"}, [7, 7])])
def test_githubs_secondary_limit_gets_a_minute_unless_it_names_a_time(server, status, body, headers, waits):
    spent = meter()
    reply = Reply(body, status, {"x-ratelimit-remaining": "4000", "x-ratelimit-reset": "9", **headers})
    server.hook = in_turn(reply, reply)
    assert ask(server, spent).data == DATA
    assert spent.waits == waits


def test_a_record_that_speaks_of_a_secondary_limit_is_no_throttling(server):
    answer = answer_to(server, {"data": {"a": SECONDARY}, "errors": [SECONDARY | {"path": ["b"]}]})
    assert answer.data == {"a": SECONDARY} and len(server.requests) == 1


def test_throttling_inside_http_200_is_held_to_the_time_budget(server):
    with refused("budget_exceeded", "ingest_timeout_seconds"):
        answer_to(server, {"errors": [error("THROTTLED")]}, 200, {"retry-after": "4000"})
