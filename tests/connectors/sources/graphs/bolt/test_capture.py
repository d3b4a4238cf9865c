"""Against the stand-in for Enterprise's procedures, in the real server."""

import pytest

from connectors.sources.graphs.engine import ChangeFeed, Removed
from policy.graphs.catalog import Capability
from policy.graphs.scans import NodeSet, Scan
from tests.support.bolt import LIMITS, engine_of, hold, meter

pytestmark = pytest.mark.servers

PARTS = (
    "CREATE (a:Part {id: 1, cost: 1, note: 'n'})-[:USES {quantity: 1}]->(b:Part {id: 2, cost: 2}), "
    "(:Part:Spare {id: 3, cost: 3})-[:USES {quantity: 1}]->(b), (:Part {id: 4, cost: 4})"
)
POLICY = {"identity_property": "id", "property_allowlist": ["cost"]}
COUNTS = ("created", "updated", "unchanged", "deleted")


@pytest.fixture(params=["DIFF", "FULL"])
def feed(request, neo4j_server):
    """Makes changes, and gives what the engine says of them."""

    def after(*statements, most=100):
        cursor = engine.position(meter())
        for statement in statements:
            neo4j_server.run(statement)
        return engine.changes(cursor, {"id", "code"}, most, meter())

    hold(neo4j_server, PARTS)
    with neo4j_server.capturing(request.param), engine_of(neo4j_server) as engine:
        after.engine = engine
        yield after


@pytest.fixture
def sync(home, neo4j_server):
    """After a first snapshot: makes changes, ingests, and gives the counts that are not zero."""

    def after(*statements):
        for statement in statements:
            neo4j_server.run(statement)
        report = home.ingest("graph")
        return {count: report[count] for count in COUNTS if report[count]}

    hold(neo4j_server, PARTS)
    with neo4j_server.capturing():
        home.declare_graph("graph", neo4j_server, POLICY)
        home.approve("graph")
        assert after() == {"created": 4}
        yield after


@pytest.mark.parametrize("mode", ["ABSENT", "OFF", "FORBIDDEN", "DIFF"])
def test_the_feed_is_offered_only_where_it_works(neo4j_server, mode):
    hold(neo4j_server, PARTS)
    with neo4j_server.capturing(mode), engine_of(neo4j_server) as engine, engine_of(neo4j_server.opencypher) as plain:
        assert (Capability.CDC in engine.catalog(meter()).capabilities) == (mode == "DIFF")
        assert Capability.CDC not in plain.catalog(meter()).capabilities
        assert isinstance(engine, ChangeFeed) and not isinstance(plain, ChangeFeed)


def test_events_name_the_nodes_to_read_again_and_the_keys_that_went(feed):
    changes = feed(
        "MATCH (:Part {id: 1})-[r]->() SET r.quantity = 5",
        "MATCH (n:Part {id: 4}) SET n.cost = 40",
        "MATCH (n:Part {id: 3}) DETACH DELETE n",
        "CREATE (:Part {id: 5}), (:Site {id: 6})",
    )
    assert changes.removed == [Removed(frozenset({"Part", "Spare"}), {"id": 3})]
    (page,) = feed.engine.rescan(Scan(NodeSet("Part"), ("id",), ("id",)), changes.touched, LIMITS, meter())
    assert sorted(page.properties[0]) == [1, 4, 5]
    again = feed.engine.changes(changes.cursor, {"id"}, 100, meter())
    assert (again.cursor, again.touched, again.removed) == (changes.cursor, set(), [])


def test_a_change_of_identity_or_too_many_events_needs_a_snapshot(feed):
    for change in ("SET n:Spare", "REMOVE n:Spare", "SET n.code = 1", "SET n.code = 1.0", "REMOVE n.code"):
        assert feed(f"MATCH (n:Part {{cost: 4}}) {change}") is None, change
    assert feed("MATCH (n:Part) SET n.cost = 8", most=3) is None
    assert len(feed("MATCH (n:Part) SET n.cost = 9", most=4).touched) == 4


def test_a_quiet_source_is_not_read(sync):
    assert sync() == {}


def test_a_change_to_one_edge_updates_one_record(sync, home):
    assert sync("MATCH (:Part {id: 1})-[r]->() SET r.quantity = 5") == {"updated": 1}
    assert sorted(edge["properties"]["quantity"] for edge in home.graph()[1]) == [1, 5]
    assert sync("MATCH (a:Part {id: 1}), (b:Part {id: 4}) CREATE (a)-[:USES]->(b)") == {"updated": 1}
    assert sync("MATCH (:Part {id: 1})-[r {quantity: 5}]->() DELETE r") == {"updated": 1}
    assert sorted(str(edge["properties"]) for edge in home.graph()[1]) == ["{'quantity': 1}", "{}"]


def test_a_deleted_node_goes_with_the_edges_into_it(sync, home):
    assert sync("MATCH (a:Part), (b:Part {id: 4}) WHERE a.id IN [1, 2] CREATE (a)-[:USES]->(b)") == {"updated": 2}
    assert sync("MATCH (n:Part {id: 4}) DETACH DELETE n") == {"updated": 2, "deleted": 1}
    assert tuple(map(len, home.graph())) == (3, 2)


def test_a_key_that_is_deleted_and_still_in_use_stays(sync, home):
    assert sync("MATCH (n:Part {id: 4}) DELETE n", "CREATE (:Part {id: 4, cost: 40})") == {"updated": 1}
    assert "deleted" not in sync("CREATE (:Part {id: 4, cost: 41})", "MATCH (n:Part {cost: 41}) DELETE n")
    assert sorted(node["properties"]["cost"] for node in home.graph()[0]) == [1, 2, 3, 40]


@pytest.mark.parametrize("death", ["CALL test.capture('FULL')", "CALL test.prune()"], ids=["restore", "pruned"])
def test_a_dead_cursor_means_one_snapshot(sync, death):
    assert sync("MATCH (n:Part {id: 4}) DELETE n", death) == {"unchanged": 3, "deleted": 1}
    assert sync() == {}


def test_a_change_of_labels_means_a_snapshot(sync):
    assert sync("MATCH (n:Part {id: 4}) SET n:Spare")["unchanged"] == 3


def test_a_property_outside_the_allowlist_is_not_stored(sync, home):
    assert sync("MATCH (n:Part {id: 1}) SET n.note = 'marker-outside'") == {"unchanged": 1}
    assert b"marker-outside" not in home.stored_bytes() + "".join(home.printed).encode()


def test_auto_falls_back_to_snapshots_when_the_feed_is_turned_off(sync):
    assert sync("CALL test.capture('OFF')", "MATCH (n:Part {id: 4}) SET n.cost = 40") == {"updated": 1, "unchanged": 3}


def test_asking_for_cdc_on_community_is_refused(home, neo4j_server):
    hold(neo4j_server, PARTS)
    home.declare_graph("graph", neo4j_server, POLICY, sync_mode="cdc")
    assert home.refusal("propose", "graph") == "invalid_config"
