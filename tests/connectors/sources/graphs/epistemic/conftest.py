import pytest

from tests.support.epistemic_reads import go_between, plant


@pytest.fixture
def server(epistemic_server):
    epistemic_server.load(plant())
    return epistemic_server


@pytest.fixture
def between(server):
    with go_between(server) as between:
        yield between


@pytest.fixture
def agent(server):
    """The claims of an agent that may only read, and sees only what it owns or what is public."""
    server.client.rbac.add_role("reader")
    server.client.rbac.add_grant("reader", {"Graph": server.graph_name}, "Read")
    server.register("service:reader", ["reader"])
    return {"principal": "service:reader", "agent_id": "service:reader"}
