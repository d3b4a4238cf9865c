from datetime import UTC, datetime

import pytest

from connectors.sources.contract import Completion, Coverage
from tests.support.graphql_plans import paged
from tests.support.graphql_reads import MARKER, error, read, refused, serving


def operation(**watermark):
    return {
        **paged("id updatedAt cost", arguments=", since: $since", variables=", $since: DateTime"),
        "watermark": {"variable": "since", "path": "updatedAt", **watermark},
        "partial_errors": {"codes": ["FORBIDDEN"], "paths": ["parts.nodes.cost"]},
    }


def run(values, cursor=None, *, hook=None, keys_only=False, **watermark):
    """The completion, and the variables of the first request."""
    with serving([{"id": str(at), "updatedAt": value} for at, value in enumerate(values)], hook=hook) as server:
        cursors = {} if cursor is None else {"main": cursor}
        outcome = read(server, operation(**watermark), cursors=cursors, keys_only=keys_only)
    return outcome.completion(), server.requests[0].variables


@pytest.mark.parametrize(
    ("values", "greatest"),
    [
        (["2024-05-01T12:00:00+05:00", "2024-05-01T08:00:00Z", None, "2024-05-01T07:30:00Z"], "2024-05-01T08:00:00Z"),
        (["2024-05-01T08:00:00.5Z", "2024-05-01T08:00:00Z"], "2024-05-01T08:00:00.5Z"),
        ([9, 2**63 + 1, 2**63, 10.5], 2**63 + 1),
        (["9", "10"], "10"),
        ([None], None),
        ([], None),
    ],
)
def test_a_full_read_gives_the_greatest_value_as_its_cursor(values, greatest):
    completion, sent = run(values)
    assert (completion, sent) == (Completion("main", Coverage.SNAPSHOT, greatest), {"first": 2})


def test_a_full_read_sends_the_initial_value():
    assert run([], initial="1970-01-01")[1]["since"] == "1970-01-01"


@pytest.mark.parametrize(
    ("cursor", "since"),
    [
        ("2024-05-01T00:00:30Z", "2024-04-30T23:59:30Z"),
        ("2024-05-01T08:00:00.120+05:30", "2024-05-01T07:59:00.120+05:30"),
        ("2024-05-01T08:00:00.123456789-0800", "2024-05-01T07:59:00.123456000-0800"),
        ("2024-05-01 08:00:00+00", "2024-05-01 07:59:00+00"),
        ("2024-05-01T08:00", "2024-05-01T07:59"),
        ("2024-05-01", "2024-04-30"),
        ("0001-01-01T00:00:00Z", "0001-01-01T00:00:00Z"),
        (0, 0),
        ("20240501", "20240501"),
    ],
)
def test_the_cursor_is_sent_less_the_overlap_in_the_sources_spelling(cursor, since):
    completion, sent = run([], cursor, initial="1970-01-01")
    assert (completion, sent["since"]) == (Completion("main", Coverage.CHANGES, cursor), since)


def test_records_in_the_overlap_do_not_move_the_cursor_back():
    assert run(["2024-05-01T07:59:30Z"], "2024-05-01T08:00:00Z")[0].cursor == "2024-05-01T08:00:00Z"


def test_the_cursor_is_never_later_than_the_start_of_the_read():
    asked = []
    before = datetime.now(UTC)
    cursor = run(["2999-01-01T00:00:00.000000+02:00"], hook=lambda *_: asked.append(datetime.now(UTC)))[0].cursor
    assert cursor.endswith("+02:00") and before <= datetime.fromisoformat(cursor) <= asked[0]


def test_a_partial_read_gives_no_cursor():
    def hook(_, reply):
        reply.body["errors"] = [error("FORBIDDEN", "parts", "nodes", 0, "cost")]

    assert run([5], 1, hook=hook)[0] == Completion("main", Coverage.PARTIAL, None)


def test_a_keys_only_read_gives_no_cursor():
    assert run([5], keys_only=True)[0] == Completion("main", Coverage.SNAPSHOT, None)


@pytest.mark.parametrize("values", [[MARKER], [True], [{"a": MARKER}], ["2024-13-01"], [1, 2, "2024-05-01"]])
def test_nothing_but_a_timestamp_or_a_number_becomes_a_cursor(values):
    with refused("source_error", "watermark.path"):
        run(values)
