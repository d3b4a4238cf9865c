"""Each graph server, started once for all the tests that ask for it."""

from pkgutil import resolve_name

import pytest

_BOLT = ("neo4j", "opencypher")
EVERY_GRAPH = (*_BOLT, "age", "ladybug", "epistemic")


def _server(name, **options):
    @pytest.fixture(scope="session", name=f"{name}_server")
    def started(tmp_path_factory):
        running = resolve_name(f"tests.servers.{name}:running_{name}")
        with running(tmp_path_factory.mktemp(name), **options) as server:
            yield server

    return started


neo4j_server = _server("neo4j", short_lived=True)
age_server, ladybug_server, epistemic_server = map(_server, ("age", "ladybug", "epistemic"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Neo4j is slow to start and to warm up, so `--dist loadgroup` gives all its tests to one worker."""
    for item in items:
        parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
        on_neo4j = "neo4j_server" in item.fixturenames or any(each in _BOLT for each in parameters)
        if on_neo4j and item.get_closest_marker("servers"):
            item.add_marker(pytest.mark.xdist_group("neo4j"))


def graph_servers(*names):
    """Parameters for `graph_server`. Ladybug is a library, so it needs nothing installed."""
    return [pytest.param(name, marks=() if name == "ladybug" else pytest.mark.servers) for name in names]


def server_named(request, name):
    if name == "opencypher":
        return request.getfixturevalue("neo4j_server").opencypher
    return request.getfixturevalue(f"{name}_server")


@pytest.fixture(params=graph_servers(*EVERY_GRAPH))
def graph_server(request):
    return server_named(request, request.param)


def only_on(*names):
    """Narrows a test that takes `graph_server`."""
    return pytest.mark.parametrize("graph_server", graph_servers(*names), indirect=True)
