import pytest

from tests.support.parts import running_plant


@pytest.fixture
def plant(tmp_path):
    with running_plant(tmp_path) as running:
        yield running
