"""Each graph server, started once for all the tests that ask for it."""

from pkgutil import resolve_name

import pytest


def _server(name):
    @pytest.fixture(scope="session", name=f"{name}_server")
    def started(tmp_path_factory):
        with resolve_name(f"tests.servers.{name}:running_{name}")(tmp_path_factory.mktemp(name)) as server:
            yield server

    return started


neo4j_server, age_server, ladybug_server, epistemic_server = map(_server, ("neo4j", "age", "ladybug", "epistemic"))
