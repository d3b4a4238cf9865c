"""What Neo4j's ways come to in the store, through the command line."""

import pytest

from tests.support.bolt import hold

pytestmark = pytest.mark.servers

EXACT = {
    "date('2024-02-29')": "2024-02-29",
    "date('+999999999-12-31')": "+999999999-12-31",
    "date('-0044-03-15')": "-0044-03-15",
    "date('0000-02-29')": "0000-02-29",
    "localtime('23:59:59.000000001')": "23:59:59.000000001",
    "time({hour: 1, timezone: '-00:30:15'})": "01:00:00-00:30:15",
    "localdatetime('1969-12-31T23:59:59.999999999')": "1969-12-31T23:59:59.999999999",
    "datetime('+12345-06-07T08:09:10+05:45')": "+12345-06-07T08:09:10+05:45",
    "datetime('2021-10-31T02:30+01:00[Europe/Paris]')": "2021-10-31T02:30:00+01:00[Europe/Paris]",
    "datetime('2021-10-31T02:30+02:00[Europe/Paris]')": "2021-10-31T02:30:00+02:00[Europe/Paris]",
    "datetime('2100-07-01T12:00[Europe/Paris]')": "2100-07-01T12:00:00+02:00[Europe/Paris]",
    "datetime('+20000-07-01T12:00[Europe/Paris]')": "+20000-07-01T12:00:00+02:00[Europe/Paris]",
    "datetime('-0500-07-01T12:00[Europe/Paris]')": "-0500-07-01T12:00:00+00:09:21[Europe/Paris]",
    "datetime({year: 2020, timezone: 'SystemV/EST5'})": "2020-01-01T05:00:00Z[SystemV/EST5]",
    "duration({months: 14, days: -3, nanoseconds: -1})": "P14M-3DT-0.000000001S",
    "point({longitude: -97.6698989868164, latitude: 30.19})": {"srid": 4326, "x": -97.6698989868164, "y": 30.19},
    "point({x: 1, y: 2, z: 3})": {"srid": 9157, "x": 1.0, "y": 2.0, "z": 3.0},
    "[date('2020-01-01')]": ["2020-01-01"],
    "-9223372036854775808": -(2**63),
    "0.0 / 0.0": "NaN",
    "-1.0 / 0.0": "-Infinity",
    "$blob": "AP8=",
}


def ingested(home, server, policy=None):
    home.declare_graph("graph", server, policy)
    home.approve("graph")
    assert home.ingest("graph")["status"] == "committed"
    return home.graph()


def test_typed_values_are_stored_without_loss(home, server):
    names = [f"value{position}" for position in range(len(EXACT))]
    values = ", ".join(f"{name}: {literal}" for name, literal in zip(names, EXACT, strict=True))
    hold(server, f"CREATE (n:Sample {{{values}}})-[r:NEXT]->(n) SET r = properties(n), n.id = 1", blob=b"\x00\xff")
    kept = dict.fromkeys(names, "keep")
    policy = {
        "property_allowlist": names,
        "treatments": kept,
        "edge_property_allowlist": names,
        "edge_treatments": kept,
    }
    (node,), (edge,) = ingested(home, server, policy)
    assert node["properties"] == edge["properties"] == dict(zip(names, EXACT.values(), strict=True))
    assert home.ingest("graph")["unchanged"] == 1


def test_coordinates_stay_intact_with_no_policy(home, server):
    place = {"lat": 30.1944999694824, "lon": -97.6698989868164}
    hold(server, "CREATE (n:Airport {id: 1}) SET n += $place", place=place)
    (node,), _ = ingested(home, server)
    assert place.items() <= node["properties"].items()


def test_several_labels_are_one_node_and_one_id_under_two_labels_is_two(home, server):
    hold(server, "CREATE (:Part:Spare {id: 2})-[:AT]->(:Site {id: 1})<-[:AT]-(:Part {id: 1}), (:Spare:Part {id: 3})")
    nodes, edges = ingested(home, server)
    assert (len({node["id"] for node in nodes}), len(nodes), len(edges)) == (4, 4, 2)


def test_a_restore_with_new_element_ids_and_another_order_of_labels_changes_nothing(home, server):
    hold(server, "CREATE (:Part:Spare {id: 1})-[:USES]->(:Part {id: 2})")
    before, dumped = ingested(home, server), server.dump()
    server.run("MATCH (old) WITH collect(old) AS all CREATE (:Part {id: 2})<-[:USES]-(:Spare:Part {id: 1}) "
               "FOREACH (old IN all | DETACH DELETE old)")  # fmt: skip
    assert server.dump() != dumped
    assert home.ingest("graph")["unchanged"] == 2
    assert home.graph() == before


def test_parallel_edges_and_self_loops_survive(home, server):
    hold(
        server,
        "CREATE (a:Part {id: 1}), (b:Part {id: 2}), (a)-[:USES {quantity: 1}]->(b), (a)-[:USES {quantity: 1}]->(b), "
        "(a)-[:USES {quantity: 2}]->(b), (a)-[:USES {quantity: 3}]->(a)",
    )
    _, edges = ingested(home, server)
    found = sorted((edge["properties"]["quantity"], edge["source"] == edge["target"]) for edge in edges)
    assert found == [(1, False), (1, False), (2, False), (3, True)]


@pytest.mark.parametrize("name", ["Merge", "DETACH DELETE n //", "a`b", "$$ 'x' \"y\" 100% {z}", "a\\b", "Größe"])
def test_an_odd_name_is_read_as_label_type_and_property(home, neo4j_server, name):
    written = "`" + name.replace("`", "``") + "`"
    hold(neo4j_server, f"CREATE (n:{written} {{id: 1, {written}: 2}})-[:{written} {{{written}: 0.5}}]->(n)")
    (node,), (edge,) = ingested(home, neo4j_server, {"property_allowlist": [name], "edge_property_allowlist": [name]})
    assert (node["properties"], edge["properties"]) == ({name: 2}, {name: 0.5})


def test_a_name_that_neo4j_would_read_as_an_escape_is_refused(home, neo4j_server):
    hold(neo4j_server, "CREATE (n:Part {id: 1}) SET n += $values", values={"a\\u0060b": 2})
    home.declare_graph("graph", neo4j_server, {"identity_property": "a\\u0060b"})
    home.approve("graph")
    assert home.refusal("ingest", "graph") == "query_rejected"
    assert "u0060b" in home.printed[-2]


def test_a_composite_constraint_is_the_key(home, neo4j_server):
    hold(
        neo4j_server,
        "CREATE CONSTRAINT FOR (n:Bin) REQUIRE (n.aisle, n.shelf) IS UNIQUE",
        "CREATE (:Bin {aisle: 1, shelf: 1})-[:NEXT]->(:Bin {aisle: 1, shelf: 2})-[:NEXT]->(:Bin {aisle: 2, shelf: 1})",
    )
    nodes, edges = ingested(home, neo4j_server)
    assert len({edge[end] for edge in edges for end in ("source", "target")}) == len(nodes) == 3
