import pytest

from tests.support.home import Home


@pytest.fixture(params=["neo4j", "opencypher"])
def server(request, neo4j_server):
    """The one real server, under each back end."""
    return neo4j_server if request.param == "neo4j" else neo4j_server.opencypher


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)
