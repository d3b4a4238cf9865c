from concurrent.futures import ThreadPoolExecutor

import neo4j
import pytest

from connectors.sources.graphs.bolt import discovery
from policy.graphs.catalog import Capability, Route
from policy.graphs.scans import KeyFit, NodeSet
from tests.support.bolt import engine_of, hold, meter, refused

pytestmark = pytest.mark.servers

TYPED = {
    "'2020-01-01'": {"string"},
    "''": {"string"},
    "-5": {"integer"},
    "1.0": {"float"},
    "-1e-20": {"float"},
    "0.0 / 0.0": {"float"},
    "-1.0 / 0.0": {"float"},
    "false": {"boolean"},
    "date('-0044-03-15')": {"date"},
    "time('10:00-03:00')": {"time"},
    "localtime('10:00')": {"time"},
    "datetime('2020-01-01T10:00[Europe/Paris]')": {"datetime"},
    "localdatetime('2020-01-01T10:00')": {"datetime"},
    "duration('-P1DT0.5S')": {"duration"},
    "point({latitude: 1.5, longitude: 2})": {"point"},
    "[1]": {"list", "integer"},
    "['a', 'b']": {"list", "string"},
    "[1.5, 0.0 / 0.0]": {"list", "float"},
    "[date('2020-01-01')]": {"list", "date"},
    "[point({x: 1, y: 2})]": {"list", "point"},
}


def catalog_of(server, **bounds):
    with engine_of(server) as engine:
        return engine.catalog(meter(**bounds))


def route(start, relationship, end):
    return Route(frozenset(start), relationship, frozenset(end))


def test_every_type_is_told_on_nodes_and_edges(server):
    values = ", ".join(f"p{position}: {literal}" for position, literal in enumerate(TYPED))
    hold(server, f"CREATE (n:A {{{values}}})-[r:R]->(n) SET r = properties(n)")
    catalog = catalog_of(server)
    expected = {f"p{position}": types for position, types in enumerate(TYPED.values())}
    assert catalog.kinds[0].properties == catalog.relationships["R"] == expected


def test_bytes_are_coarser_in_plain_opencypher(server):
    hold(server, "CREATE (:A {blob: $blob})", blob=b"ab")
    expected = {"bytes"} if server.backend == "neo4j" else {"list", "integer"}
    assert catalog_of(server).kinds[0].properties == {"blob": expected}


def test_one_odd_node_among_thousands_is_found(server):
    hold(server, "UNWIND range(1, 3000) AS id CREATE (:A {id: id})", "CREATE (:A {id: 'last', rare: true}), ()")
    unlabelled, kind = catalog_of(server).kinds
    assert (unlabelled.labels, unlabelled.properties, unlabelled.count) == (set(), {}, 1)
    assert (kind.properties, kind.count) == ({"id": {"integer", "string"}, "rare": {"boolean"}}, 3001)


def test_only_routes_that_exist_are_reported(server):
    hold(server, "CREATE (:A)-[:R]->(:B), (:C)-[:R]->(:D:E), (:E:D)")
    catalog = catalog_of(server)
    assert catalog.routes == {route("A", "R", "B"), route("C", "R", "DE")}
    assert [kind.count for kind in catalog.kinds] == [1, 1, 1, 2]
    assert len(server.run("CALL db.schema.visualization()")[0][1]) > 3
    assert catalog == catalog_of(server)


def test_names_with_backticks_come_back_as_they_are(server):
    hold(server, "CREATE (n:`a``:``b` {`c``d`: 1})-[:```r````` {w: 1}]->(n)")
    catalog = catalog_of(server)
    assert (catalog.kinds[0].labels, list(catalog.kinds[0].properties)) == ({"a`:`b"}, ["c`d"])
    assert catalog.relationships == {"`r``": {"w": {"integer"}}}


def test_uniqueness_constraints_are_keys_in_a_fixed_order(neo4j_server):
    hold(
        neo4j_server,
        "CREATE CONSTRAINT FOR (n:A) REQUIRE (n.site, n.number) IS UNIQUE",
        "CREATE CONSTRAINT FOR (n:A) REQUIRE n.code IS UNIQUE",
        "CREATE CONSTRAINT FOR ()-[r:A]-() REQUIRE r.serial IS UNIQUE",
        "CREATE (:A {site: 'north', number: 1, code: 'x'})",
    )
    assert catalog_of(neo4j_server).keys == {"A": (("code",), ("site", "number"))}
    assert catalog_of(neo4j_server.opencypher).keys == {}


def test_a_user_who_may_not_show_constraints_still_gets_a_catalog(neo4j_server, monkeypatch):
    """Community has no rights, so the stand-in gives Enterprise's answer in place of the command's."""
    hold(neo4j_server, "CREATE CONSTRAINT FOR (n:A) REQUIRE n.code IS UNIQUE", "CREATE (:A {code: 'x'})")
    run = neo4j.Transaction.run

    def forbidding(transaction, query, parameters):
        return run(transaction, "CALL db.cdc.current()" if "SHOW" in query else query, parameters)

    monkeypatch.setattr(neo4j.Transaction, "run", forbidding)
    with neo4j_server.capturing("FORBIDDEN"):
        catalog = catalog_of(neo4j_server)
    assert (catalog.keys, catalog.capabilities, len(catalog.kinds)) == ({}, {Capability.CYPHER}, 1)


def test_deletions_during_discovery_invent_no_label_type_or_route(server):
    hold(server, "UNWIND range(0, 1500) AS id CREATE (:A {id: id})-[:R {w: 1}]->(:B {id: id})")
    deleting = "MATCH (n:A) WHERE n.id > 0 CALL (n) { DETACH DELETE n } IN TRANSACTIONS OF 20 ROWS"
    with engine_of(server) as engine, ThreadPoolExecutor() as pool:
        catalogs, writer = [engine.catalog(meter())], pool.submit(server.run, deleting)
        while not writer.done():
            catalogs.append(engine.catalog(meter()))
    for catalog in catalogs:
        assert {each for each in catalog.routes if each.start and each.end} == {route("A", "R", "B")}
        assert catalog.relationships == {"R": {"w": {"integer"}}}


def test_too_many_types_are_refused(server):
    hold(server, "CREATE (:A)-[:R]->(:B)")
    assert len(catalog_of(server, discovery_max_types=3).kinds) == 2
    for most in (1, 2):
        with refused("incomplete_discovery", "`discovery_max_types`"):
            catalog_of(server, discovery_max_types=most)


def test_too_many_combinations_of_labels_are_refused(neo4j_server, monkeypatch):
    hold(neo4j_server, "CREATE (:A), (:B), (:A:B)")
    monkeypatch.setattr(discovery, "MOST_KINDS", 2)
    with refused("incomplete_discovery", "more than 2 combinations of labels"):
        catalog_of(neo4j_server)


def test_a_key_is_tried_on_the_nodes_of_one_set(server):
    hold(server, "CREATE (:A {id: 1}), (:A {id: 1}), (:A), (:A:B {id: 2})")
    with engine_of(server) as engine:
        assert engine.try_key(NodeSet("A", unless=("B",)), "id", meter()) == KeyFit(3, 2, 1)
