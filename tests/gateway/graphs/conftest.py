import pytest

from tests.support.home import Home
from tests.support.works import Works


@pytest.fixture
def works(tmp_path, graph_server):
    return Works(Home(tmp_path), graph_server)
