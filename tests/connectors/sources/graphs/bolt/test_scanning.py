import threading
import time

import pytest

from connectors.sources.graphs.bolt.scanning import scan_parameters, scan_query
from connectors.sources.graphs.engine import Edges, Limits
from policy.cypher.guard import select
from policy.cypher.selection import Selection
from policy.errors import Refusal
from policy.graphs.scans import NodeSet, Outgoing, Scan
from tests.servers.neo4j import DATABASE
from tests.support.bolt import LIMITS, engine_of, hold, meter, refused
from tests.support.relay import relay_to

pytestmark = pytest.mark.servers

TO_B = Outgoing("R", NodeSet("B", unless=("C",)), ("id",), ("w",))
SCAN = Scan(NodeSet("A"), ("id",), ("id",), outgoing=(TO_B,))
# Far more rows than a test could wait for, from a graph that is quick to load.
ENDLESS = Scan(NodeSet("A", selection=Selection("MATCH (n:A), (:A), (:A), (:A)")), ("id",), ("id",))
SILENT = Selection("MATCH (n:A), (a:A), (b:A), (c:A) WHERE n.id + a.id + b.id + c.id < 0 WITH n")
UNBOUNDED = Limits(page_size=10, nodes=10**12, edges=1)
MANY = "UNWIND range(1, 1000) AS id CREATE (:A {id: id})-[:R]->(:B {id: id})"


def pages(engine, scan, limits=LIMITS):
    return list(engine.scan(scan, limits, meter()))


def await_transactions(server, count):
    """Of the gateway, whose queries all have a column `c0`."""
    deadline = time.monotonic() + 60
    listing = "SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery CONTAINS ' AS c' + '0'"
    while len(server.run(listing)) != count:
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_page_holds_its_nodes_with_all_their_edges(server):
    hold(
        server,
        "CREATE (a:A:X {id: 1, hidden: 'x'}), (:A {id: 2}), (:A:Y {id: 3}), (b:B {id: 7}) "
        "CREATE (a)-[:R {w: 1}]->(b), (a)-[:R {w: 1}]->(b), (a)-[:R]->(:B), (a)-[:R]->(:B:C {id: 8}), (b)-[:R]->(a)",
    )
    scan = Scan(NodeSet("A", unless=("Y",)), ("id",), ("id", "absent"), ("X",), (TO_B,))
    with engine_of(server) as engine:
        first, second = sorted(pages(engine, scan, Limits(1, 10, 10)), key=lambda page: page.properties[0])
    assert (first.properties, sorted(first.labels[0])) == ([[1], [None]], ["A", "X"])
    (edges,) = first.edges
    assert edges.owners == [0, 0, 0]
    assert sorted(zip(*edges.key, *edges.properties, strict=True), key=str) == [(7, 1), (7, 1), (None, None)]
    assert second.edges == [Edges([], [[]], [[]])]


def test_the_server_stops_at_the_limits(server):
    hold(server, "UNWIND range(1, 9) AS id CREATE (a:A {id: id}) FOREACH (w IN range(1, 9) | CREATE (a)-[:R]->(:B))")
    with engine_of(server) as engine:
        found = pages(engine, SCAN, Limits(page_size=2, nodes=3, edges=2))
    assert [page.edges[0].owners for page in found] == [[0, 0, 1, 1], [0, 0]]


def test_a_policys_query_chooses_the_nodes(server):
    hold(server, MANY)
    chosen = select("MATCH (part:A) WHERE part.id = 5 RETURN part LIMIT 10", "A", "The query")
    with engine_of(server) as engine:
        (page,) = pages(engine, Scan(NodeSet("A", selection=chosen), ("id",), ("id",), outgoing=(TO_B,)))
    assert page.properties == page.edges[0].key == [[5]]


def test_the_plan_holds_nothing_that_grows_with_the_graph(neo4j_server):
    def operators(plan):
        return {plan["operatorType"].partition("@")[0]}.union(*map(operators, plan.get("children", ())))

    hold(neo4j_server, MANY)
    explained = f"EXPLAIN {scan_query(SCAN)}"
    plan = neo4j_server.driver.execute_query(explained, scan_parameters(LIMITS), database_=DATABASE).summary.plan
    assert operators(plan) - {"Filter", "CacheProperties"} == {
        "ProduceResults",
        "Projection",
        "Limit",
        "NodeByLabelScan",
    }


def test_a_write_is_refused_by_the_guard_and_behind_it_by_the_server(neo4j_server):
    hold(neo4j_server, "CREATE (:A {id: 1})")
    with engine_of(neo4j_server) as engine:
        with pytest.raises(Refusal, match="uses CREATE"):
            pages(engine, Scan(NodeSet("A", selection=Selection("CREATE (n:A)")), ("id",), ("id",)))
        with refused("source_error", "an error"):
            engine._client.rows("CREATE (n:A) RETURN 1", meter())
    assert neo4j_server.run("MATCH (n) RETURN count(n)") == [[1]]


def test_closing_a_scan_frees_the_server_and_the_engine_reads_again(neo4j_server):
    hold(neo4j_server, MANY)
    with engine_of(neo4j_server) as engine:
        scan = engine.scan(ENDLESS, UNBOUNDED, meter())
        next(scan)
        await_transactions(neo4j_server, 1)
        scan.close()
        await_transactions(neo4j_server, 0)
        assert len(pages(engine, SCAN)[0].properties[0]) == 1000


def test_a_stop_ends_a_query_that_has_not_answered(neo4j_server):
    hold(neo4j_server, MANY)
    running = meter()
    threading.Thread(target=lambda: (await_transactions(neo4j_server, 1), running.stop())).start()
    with engine_of(neo4j_server) as engine, refused("interrupted", "stopped"):
        engine.try_key(NodeSet("A", selection=SILENT), "id", running)
    await_transactions(neo4j_server, 0)


@pytest.mark.parametrize("after", [0, 20_000], ids=["handshake", "rows"])
def test_a_stall_ends_with_the_time_budget(neo4j_server, after):
    hold(neo4j_server, MANY)
    with relay_to(neo4j_server.port) as relay, engine_of(neo4j_server, relay.port) as engine:
        relay.stall_at = after
        with refused("budget_exceeded", "`ingest_timeout_seconds`"):
            list(engine.scan(ENDLESS, UNBOUNDED, meter(ingest_timeout_seconds=1)))


def test_a_cut_is_an_incomplete_read_and_is_not_tried_again(neo4j_server):
    hold(neo4j_server, MANY)
    with relay_to(neo4j_server.port) as relay, engine_of(neo4j_server, relay.port) as engine:
        scan = engine.scan(ENDLESS, UNBOUNDED, meter())
        next(scan)
        relay.cut()
        with refused("incomplete_read", "ended during a read", neo4j_server.private):
            list(scan)


def test_an_error_in_the_middle_of_the_rows_quotes_nothing(neo4j_server):
    hold(neo4j_server, MANY, "CREATE (:A {id: 'marker-value'})")
    failing = Selection("MATCH (n:A) WHERE n.id / 1 > 0 WITH n")
    with engine_of(neo4j_server) as engine:
        with refused("source_error", "an error", ["marker-value"]):
            pages(engine, Scan(NodeSet("A", selection=failing), ("id",), ("id",)))
        assert pages(engine, SCAN)
