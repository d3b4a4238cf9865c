import pytest

from tests.corpus.countries import countries_server
from tests.corpus.swapi import swapi_server

pytestmark = pytest.mark.corpus


def content(graph):
    nodes, edges = graph
    return (
        {node["id"]: (node["type"], node["properties"]) for node in nodes},
        sorted((edge["source"], edge["type"], edge["target"]) for edge in edges),
    )


@pytest.mark.parametrize("serve", [swapi_server, countries_server])
def test_a_drafted_policy_gives_the_same_graph_out_of_quarantine(home, corpus, serve):
    with serve(corpus) as server:
        home.declare("public", server, ingest_page_size=10)
        home.approve("public")
        created = home.ingest("public")["created"]
        generated = home.graph()
        assert len(generated[0]) == created > 250
        assert home.graph(quarantined=False) == ([], [])

        home.declare("public", server, home.run("policy", "draft", "public").json, ingest_page_size=10)
        home.approve("public")
        report = home.ingest("public")

    assert (report["created"], report["updated"], report["deleted"]) == (0, created, 0)
    assert content(home.graph(quarantined=False)) == content(generated)
