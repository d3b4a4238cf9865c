"""Each graph server, started once for all the tests that ask for it."""

from pkgutil import resolve_name

import pytest

EVERY_GRAPH = ("neo4j", "opencypher", "age", "ladybug", "epistemic")


def _server(name):
    @pytest.fixture(scope="session", name=f"{name}_server")
    def started(tmp_path_factory):
        with resolve_name(f"tests.servers.{name}:running_{name}")(tmp_path_factory.mktemp(name)) as server:
            yield server

    return started


neo4j_server, age_server, ladybug_server, epistemic_server = map(_server, ("neo4j", "age", "ladybug", "epistemic"))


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
