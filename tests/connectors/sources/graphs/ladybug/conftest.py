import pytest

from tests.servers.ladybug import running_ladybug


@pytest.fixture
def database(tmp_path):
    with running_ladybug(tmp_path) as server:
        yield server
