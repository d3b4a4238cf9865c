import pytest

from connectors import http
from tests.servers.stardog import running_stardog
from tests.sinks.sparql.stores import CLEARANCE, FUSEKI
from tests.support.parts import running_plant


@pytest.fixture(scope="package")
def stardog_server(tmp_path_factory):
    with running_stardog(tmp_path_factory.mktemp("stardog")) as server:
        yield server


@pytest.fixture(params=["stardog", FUSEKI])
def store(request):
    server = request.getfixturevalue(f"{request.param}_server")
    server.update("DROP ALL")
    return server


@pytest.fixture
def statuses(monkeypatch):
    """Those of the store's answers that fail. No request is repeated."""
    seen, bad_status = [], http.bad_status
    monkeypatch.setattr(http, "BACKOFF_SECONDS", ())
    monkeypatch.setattr(http, "bad_status", lambda status, peer: seen.append(status) or bad_status(status, peer))
    return seen


@pytest.fixture
def plant(tmp_path, store):
    """Its three parts are in the mirror `triples`."""
    with running_plant(tmp_path) as plant:
        plant.load()
        plant.home.declare_sink("triples", "sparql", store.documents(), CLEARANCE, delivery="on_demand")
        plant.home.approve_sink("triples")
        plant.home.ok("sparql", "push", "triples")
        yield plant
    said = "".join(plant.home.printed)
    assert not [each for each in store.private if each in said or each.encode() in plant.home.stored_bytes()]
