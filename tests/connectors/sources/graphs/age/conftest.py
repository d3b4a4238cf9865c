import pytest

from tests.support.age_reads import PLANT, Reads


@pytest.fixture
def server(age_server):
    age_server.load(PLANT)
    return age_server


@pytest.fixture
def reads(server):
    """Opens engines on the server. Until they are closed, the graph cannot be dropped."""
    opened = []

    def open_reads(port=None, *, uri=None, **keys):
        documents = server.documents(port)
        documents["connection_profile_ref"] |= {"uri": uri} if uri else {}
        documents |= {key: keys.pop(key) for key in documents.keys() & keys.keys()}
        opened.append(Reads(documents, **keys))
        return opened[-1]

    yield open_reads
    for each in opened:
        each.engine.close()
