import os
import signal
import threading

import pytest
from msgspec.structs import replace

from connectors.sources.graphs.engine import Limits
from connectors.sources.graphs.ladybug import discovery
from policy.cypher import guard
from policy.cypher.selection import Selection
from policy.errors import Code
from policy.graphs.catalog import Capability, Route
from policy.graphs.scans import KeyFit, NodeSet, Outgoing
from tests.servers.ladybug import running_ladybug
from tests.support.graphs import Edges, Graph, Nodes
from tests.support.ladybug_reads import LIMITS, meter, opened, refused, rows, scan_of

COUNT = 5000
USES = Outgoing("USES", NodeSet("Part", ("Tool",)), ("id",), ("count",))
PARTS = scan_of("Part", "id", outgoing=(USES,))
USED = [(i, end, {"count": n}) for i in range(0, COUNT, 2) for n, end in enumerate([i // 3, i // 3, i])]
ENDLESS = "MATCH (n:Part), (a:Part), (b:Part) WHERE n.id + a.id + b.id < 0 RETURN n LIMIT 1"


@pytest.fixture(scope="module")
def plant(tmp_path_factory):
    parts = Nodes("Part", [{"id": i, "site": i % 4 or None} for i in range(COUNT)])
    edges = [Edges("USES", "Part", "Part", USED), Edges("USES", "Part", "Tool", [(1, "saw", {})])]
    with running_ladybug(tmp_path_factory.mktemp("plant")) as database:
        database.load(Graph([parts, Nodes("Tool", [{"code": "saw"}], "code"), Nodes("Empty", [])], edges))
        yield database


@pytest.fixture
def engine(plant):
    with opened(plant.path) as found:
        yield found


def links(engine, scan, limits=LIMITS):
    return sorted(
        (page.properties[0][owner], *rest)
        for page in engine.scan(scan, limits, meter())
        for edges in page.edges
        for owner, *rest in zip(edges.owners, *edges.key, *edges.properties, strict=True)
    )


def chosen(query):
    return replace(PARTS, nodes=NodeSet("Part", selection=guard.select(query, "Part", "A query")))


def test_the_catalog_is_what_was_declared(engine):
    catalog = engine.catalog(meter())
    assert [(*kind.labels, kind.count) for kind in catalog.kinds] == [("Empty", 0), ("Part", COUNT), ("Tool", 1)]
    assert catalog.routes == {Route(frozenset({"Part"}), "USES", frozenset({end})) for end in ("Part", "Tool")}
    assert catalog.keys == {"Empty": (("id",),), "Part": (("id",),), "Tool": (("code",),)}
    assert catalog.capabilities == {Capability.SNAPSHOT, Capability.CYPHER}


def test_a_key_is_tried(engine):
    assert engine.try_key(NodeSet("Part", ("Tool",)), "site", meter()) == KeyFit(COUNT, COUNT * 3 // 4, 3)
    assert engine.try_key(NodeSet("Empty"), "id", meter()) == KeyFit(0, 0, 0)


def test_parallel_edges_and_loops_stay_with_their_nodes(engine):
    assert links(engine, PARTS, Limits(7, 10**8, 10**8)) == sorted((a, b, found["count"]) for a, b, found in USED)
    assert rows(engine, scan_of("Empty", "id")) == []


def test_ranges_join_up_and_share_one_limit(engine, monkeypatch):
    monkeypatch.setattr("connectors.sources.graphs.ladybug.engine._ROWS_AT_ONCE", 2)
    every = sorted((a, b, found["count"]) for a, b, found in USED)
    assert links(engine, PARTS) == every
    assert links(engine, chosen("MATCH (p:Part) RETURN p ORDER BY p.id LIMIT 2000")) == every[:3000]
    assert len(rows(engine, PARTS, Limits(1000, 1500, 10**6))) == 1500


def test_a_node_has_its_table_as_its_one_label(engine):
    (page,) = engine.scan(replace(scan_of("Tool", "code"), labels=("Part",)), LIMITS, meter())
    assert (page.properties, page.labels) == ([["saw"]], [["Tool"]])


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("MATCH (p:Part) WHERE p.id < 5 RETURN p LIMIT 99", range(5)),
        ("MATCH (p:Part) RETURN p ORDER BY p.id DESC LIMIT 3", range(COUNT - 3, COUNT)),
        ("MATCH (n:Part)-[:USES]->(m:Part) WHERE m.id = 2 RETURN n LIMIT 99", [2, 6, 8]),
    ],
    ids=["filter", "window", "pattern"],
)
def test_a_selection_narrows_nodes_and_their_edges(engine, query, ids):
    assert sorted(rows(engine, chosen(query))) == [(each,) for each in ids]
    assert links(engine, chosen(query)) == sorted((a, b, found["count"]) for a, b, found in USED if a in ids)


def test_a_read_stops_at_its_limits(engine):
    assert len(rows(engine, PARTS, Limits(10, 25, 10**6))) == 25
    assert len(links(engine, PARTS, Limits(1000, 10**6, len(USED) + 1))) == len(USED)
    with refused(Code.BUDGET_EXCEEDED, "ingest_max_records"):
        rows(engine, PARTS, Limits(1000, 10**6, len(USED)))


def test_it_scans_again_after_an_early_close_and_after_a_refusal(engine):
    pages = engine.scan(PARTS, LIMITS, meter())
    next(pages)
    pages.close()
    with refused(Code.QUERY_REJECTED, "could not run"):
        rows(engine, chosen("MATCH (p:Part) WHERE p.nothing = 1 RETURN p LIMIT 1"))
    assert len(rows(engine, PARTS)) == COUNT


def test_a_long_query_ends_with_the_time_budget_or_a_stop(engine):
    engine.catalog(meter())
    with refused(Code.BUDGET_EXCEEDED, "ingest_timeout_seconds"):
        list(engine.scan(chosen(ENDLESS), LIMITS, meter(ingest_timeout_seconds=1)))
    stopped = meter()
    threading.Timer(0.5, stopped.stop).start()
    with refused(Code.INTERRUPTED, "stopped"):
        list(engine.scan(chosen(ENDLESS), LIMITS, stopped))


def test_a_crash_of_the_library_is_a_refusal(engine):
    pages = engine.scan(PARTS, Limits(10, 10**6, 10**6), meter())
    next(pages)
    os.kill(engine._session._process.pid, signal.SIGSEGV)
    with refused(Code.SOURCE_ERROR, "crashed"):
        list(pages)


def test_text_that_did_not_pass_the_guard_is_never_sent(engine, tmp_path):
    clauses = f"COPY (MATCH (n:Part) RETURN n.id) TO '{tmp_path}/out.csv'; MATCH (n:Part)"
    with refused(Code.QUERY_REJECTED, None):
        rows(engine, scan_of("Part", "id", selection=Selection(clauses)))
    assert not list(tmp_path.iterdir())


def test_discovery_is_bounded(plant, monkeypatch):
    with opened(plant.path, discovery_max_types=3) as engine, refused(Code.INCOMPLETE_DISCOVERY, "discovery_max_types"):
        engine.catalog(meter())
    monkeypatch.setattr(discovery, "MAX_PROPERTIES", 1)
    with (
        opened(plant.path, discovery_max_types=4) as engine,
        refused(Code.INCOMPLETE_DISCOVERY, "properties in `Part`"),
    ):
        engine.catalog(meter())


def test_a_result_larger_than_the_buffer_pool_is_read_in_parts_and_never_spills(database):
    count = 60_000
    database.run("CREATE NODE TABLE Part(id INT64 PRIMARY KEY, text STRING)")
    database.run(f"COPY Part FROM (UNWIND range(1, {count}) AS i RETURN i, repeat('x', 2000))")
    database.run("MATCH (n:Part) WHERE n.id % 3 = 0 DELETE n")
    last_new_file = database.path.parent.stat().st_mtime_ns
    with opened(database.path, buffer_pool_mib=64) as engine:
        pages = engine.scan(scan_of("Part", "id", "text"), LIMITS, meter())
        assert sorted(key for page in pages for key in page.properties[0]) == [i for i in range(count) if i % 3]
        with refused(Code.BUDGET_EXCEEDED, "buffer_pool_mib"):
            rows(engine, replace(chosen("MATCH (p:Part) RETURN p ORDER BY p.text LIMIT 99999"), outgoing=()))
    assert database.path.parent.stat().st_mtime_ns == last_new_file


def test_a_serial_is_not_offered_as_a_key(database):
    database.run("CREATE NODE TABLE Part(number SERIAL PRIMARY KEY, code STRING); CREATE (:Part {code: 'a'})")
    with opened(database.path) as engine:
        assert engine.catalog(meter()).keys == {}
        assert rows(engine, scan_of("Part", "number", "code")) == [(0, "a")]


def test_partitions_are_labels_and_other_graphs_are_not_read(database):
    database.run("CREATE NODE TABLE H(id INT64 PRIMARY KEY, k INT64) PARTITION BY HASH(k) PARTITIONS 2")
    database.run("UNWIND range(1, 40) AS i CREATE (:H {id: i, k: i})")
    with database.connected() as connection:
        for statement in ("CREATE GRAPH other", "USE GRAPH other", "CREATE NODE TABLE O(id INT64 PRIMARY KEY)"):
            connection.execute(statement)
    with opened(database.path) as engine:
        labels = [label for kind in engine.catalog(meter()).kinds for label in kind.labels]
        assert labels == ["H_p0", "H_p1"]
        assert sorted(key for label in labels for (key,) in rows(engine, scan_of(label, "id"))) == list(range(1, 41))


def test_a_table_whose_rows_are_in_another_file_is_refused_by_name(database, tmp_path):
    database.run(f"COPY (UNWIND [1, 2] AS id RETURN id) TO '{tmp_path}/nodes_Far.parquet'")
    database.run(f"CREATE NODE TABLE Far(id INT64 PRIMARY KEY) WITH (storage='{tmp_path}', format='icebug-disk')")
    with opened(database.path) as engine, refused(Code.SOURCE_ERROR, "`Far`"):
        rows(engine, scan_of("Far", "id"))


@pytest.mark.parametrize(
    "name", ["Merge", "order", "a b", "a`b", 'it\'s "x"', "$$ $low", "50% {0}", "a\\b\\", "Größe 部品", "a;b //"]
)
def test_odd_names_work(database, name):
    nodes = Nodes(name, [{name: "k"}], name)
    database.load(Graph([nodes], [Edges(f"{name}2", name, name, [("k", "k", {name: 5})])]))
    with opened(database.path) as engine:
        scan = scan_of(name, name, outgoing=(Outgoing(f"{name}2", NodeSet(name), (name,), (name,)),))
        assert links(engine, scan) == [("k", "k", 5)]
        assert engine.try_key(scan.nodes, name, meter()) == KeyFit(1, 1, 1)


def test_a_name_that_cannot_be_written_stops_only_its_own_scan(database):
    database.run("CREATE NODE TABLE `a\\user`(id INT64 PRIMARY KEY); CREATE NODE TABLE Part(id INT64 PRIMARY KEY)")
    with opened(database.path) as engine:
        assert rows(engine, scan_of("Part", "id")) == []
        with refused(Code.QUERY_REJECTED, "user"):
            rows(engine, scan_of("a\\user", "id"))


def test_a_table_with_a_dot_is_refused_by_name(database):
    database.run("CREATE NODE TABLE `a.b`(id INT64 PRIMARY KEY)")
    with opened(database.path) as engine, refused(Code.INCOMPLETE_DISCOVERY, "`a.b`"):
        engine.catalog(meter())
