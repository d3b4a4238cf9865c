import json

from gateway.actions.exporting import export_graph
from gateway.callers import Caller, Role
from policy.access import Reader
from tests.support.graphs import Graph, Nodes
from tests.support.home import Home


def test_each_node_obeys_its_own_acl_and_one_without_is_quarantined(tmp_path, graph_server):
    parts = [
        {"id": "a", "title": "Valve", "readers": ["qzjx@plant.example", "day"]},
        {"id": "b", "title": "Pump", "readers": ["day"]},
        {"id": "c", "title": "Seal"},
    ]
    graph_server.load(Graph([Nodes("Part", parts), Nodes("Site", [{"id": "d", "title": "North"}])]))
    home = Home(tmp_path)
    home.declare_graph("works", graph_server, {"identity_property": "id", "access_property": "readers"})
    home.approve("works")
    assert home.ingest("works")["quarantined"] == 2
    caller = Caller("someone", frozenset({Role.VIEWER}), None, Reader(principals=frozenset({"qzjx@plant.example"})))
    with home.gateway() as gateway, export_graph(gateway, caller, None, include_quarantined=False).lines as lines:
        (node,) = map(json.loads, lines)
    assert node["properties"]["title"] == "Valve" and "readers" not in node["properties"]
    assert b"qzjx" not in home.stored_bytes()
