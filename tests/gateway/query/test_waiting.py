"""A query that waits for the store ends with its time, and the next is answered once the store is back."""

import time

import pytest

from gateway.actions.querying import query_graph
from gateway.callers import OWNER
from gateway.query import background
from gateway.query.request import QueryRequest
from tests.gateway.rest.served import refusal, serving
from tests.support.callers import refused
from tests.support.home import Home
from tests.support.leases import LEASE
from tests.support.queries import ask
from tests.support.relay import relay_to
from tests.support.waiting import until


@pytest.fixture
def relayed(tmp_path, postgres_server):
    """The lease outlasts the test, so only a query's own limit can end its wait."""
    home = Home(tmp_path, postgres=postgres_server)
    with relay_to(postgres_server.port) as relay, relay.cut_if_stuck(60):
        home.environ |= {LEASE: "3600", "STORE_URL": home.url.replace(f":{postgres_server.port}/", f":{relay.port}/")}
        yield home, relay


@pytest.mark.servers
@pytest.mark.parametrize("fields", [{"route": "store"}, {"route": "working_set"}, {"text": "valve"}], ids=str)
def test_a_silent_store_holds_no_query_past_its_time(relayed, fields):
    home, relay = relayed
    with home.gateway() as gateway:
        assert ask(gateway, **fields).rows == []
        relay.stall()
        assert refused(ask, gateway, timeout_seconds=0.1, **fields).code == "budget_exceeded"
        relay.cut()
        assert ask(gateway, **fields).rows == []


@pytest.mark.servers
def test_nor_does_it_while_a_server_checks_the_token(relayed):
    home, relay = relayed
    with serving(home) as api:
        api.admin.ok("POST", "/v1/query", {})
        relay.stall()
        response = api.admin.post("/v1/query", json={"timeout_seconds": 0.1})
        assert refusal(response) == (422, "budget_exceeded") and "the store did not answer" in response.text
        relay.cut()
        api.admin.ok("POST", "/v1/query", {})


def test_lookups_behind_a_commit_end_in_time_and_do_not_pile_up(series, gateway, monkeypatch):
    monkeypatch.setattr(background, "_MOST_AWAITED", 1)
    series.put(0)
    series.ingest()
    lookup = {"connection": "parts", "raw_id": "unknown"}

    def noted():
        return series.home.ok("audit", "list", "--event", "record_looked_up")["entries"]

    with gateway.database.write():
        for _ in range(3):
            assert refused(ask, gateway, timeout_seconds=0.1, **lookup).code == "budget_exceeded"
    until(noted)
    assert ask(gateway, **lookup).rows == [] and len(noted()) == 2


def test_the_wait_for_a_turn_counts(gateway):
    assert refused(query_graph, gateway, OWNER, QueryRequest(), since=time.monotonic() - 30).code == "budget_exceeded"
