"""What the contract leaves open: real names, exact values, indexes, and each server's ways of refusing."""

import math
import random
import struct
import time
from contextlib import closing, contextmanager

import pytest

from connectors.certificates import DevAuthority
from connectors.sinks.age import labels as age_labels
from connectors.sinks.age import mirror as age_mirror
from connectors.sinks.falkordb import bulk as falkor_bulk
from connectors.sinks.falkordb.client import Client
from connectors.sinks.falkordb.mirror import FalkorMirror
from connectors.sinks.neo4j.writer import Writer
from connectors.sinks.registry import open_sink
from policy import typed
from policy.errors import Refusal
from policy.outward.elements import Changes
from policy.paging import pages_of
from tests.servers.fixtures import graph_servers
from tests.sinks.contract.operations import assert_holds
from tests.sinks.contract.samples import edge, node
from tests.support.home import Home

ESCAPES = ["a\\u0060) DETACH DELETE n //", "b\\u005Cu0060", "c`` d", "$$ e $test$", ":Ours", "Graphwarden_other"]
ESCAPES += ["".join(map(chr, range(1, 160))), "CYPHER rows=[] /* $rows", "{graph} {} %s $1"]


def only_on(*names):
    return pytest.mark.parametrize("target", graph_servers(*names), indirect=True)


@pytest.fixture
def opened(target, tmp_path):
    home = Home(tmp_path)

    @contextmanager
    def open_mirror(documents=None, **keys):
        home.declare_sink("mirror", target.backend, documents or target.documents(), {"sources": ["parts"]}, **keys)
        with home.gateway() as gateway, closing(open_sink(gateway.sink("mirror"), gateway.resolver())) as mirror:
            yield mirror

    return open_mirror


def upsert(nodes, edges=(), removed=()):
    return Changes("parts", removed, nodes, [(each.id, each.type) for each in nodes], edges)


def refusal_of(target, call):
    with pytest.raises(Refusal) as refused:
        call()
    shown = f"{refused.value.fields()} {refused.value.__context__}"
    assert not [each for each in target.server.private if each in shown]
    assert "source" not in shown.lower()
    return refused.value


def test_a_name_that_looks_like_an_escape_stays_text(target, opened):
    nodes = [node(name, name, **{name: f"{name}\x01\\u0001"}) for name in ESCAPES]
    edges = [edge(each, each, each.type) for each in nodes]
    with opened() as mirror:
        mirror.load("parts", [nodes], [edges])
        mirror.apply(upsert(nodes, edges))
        assert_holds(mirror, [*nodes, *edges])
    held = {start: kind for start, kind, _ in target.census().edges}
    expected = {
        "neo4j": ESCAPES[:4],
        "falkordb": [*ESCAPES[:2], "c_x0060__x0060_ d", ESCAPES[3]],
        "age": ["a_x005C_u0060_x0029__x0020_DETACH_x0020_DELETE_x0020_n_x0020__x002F__x002F_"[:44]],
    }[target.backend]
    assert [held[each.id][: len(name)] for each, name in zip(nodes, expected, strict=False)] == expected
    marked = "(n) WHERE n.gw_sink = 'other'" if target.backend == "age" else "(n:Graphwarden_other)"
    assert target.run(f"MATCH {marked} RETURN n.gw_id") == []


def test_numbers_and_times_are_read_back_exactly(opened):
    drawn = [each for (each,) in struct.iter_unpack("d", random.Random(1).randbytes(1600)) if math.isfinite(each)]
    floats = [*drawn, 0.0, -0.0, 1.0, 1e22, 1e16, 5e-324, 2.0**-1022, 1.7976931348623157e308, -(2.0**53)]
    day, clock = (1969, 12, 31), (23, 59, 59, 999)
    values = [
        *floats,
        *(floats, [1, 1.1], [True], ["\0"], [float("nan")], [b"a"], [typed.date(*day)], 2**63 - 1),
        # Each takes the place of one that Cypher calls equal.
        *(1, 1.0, True, 1, [1], [1.0], [0.0], [-0.0]),
        *(typed.datetime(day, clock, offset) for offset in (None, 0, -12_600, 1)),
        *(typed.time(*clock, 3600), typed.duration(-1, 2, -3), typed.point(4326, [200, 1]), typed.point(1, [1, 2])),
        [typed.point(4326, [1, 2]), typed.point(7203, [1, 2])],
    ]
    nodes = [node(number, value=value) for number, value in enumerate(values)]
    with opened() as mirror:
        mirror.load("parts", [nodes], [])
        assert_holds(mirror, nodes)
        nodes = [node(number, value=value) for number, value in enumerate(values[1:] + values[:1])]
        mirror.apply(upsert(nodes))
        assert_holds(mirror, nodes)


def test_an_edge_that_a_user_added_outlives_a_replacement_but_not_its_node(target, opened):
    a, b = node("a", title="A"), node("b", title="B")
    with opened() as mirror:
        mirror.apply(upsert([a, b], [edge(a, b)]))
        target.run("MATCH (a:Part {title: 'A'}), (b:Part {title: 'B'}) CREATE (a)-[:LIKE {score: 1}]->(b)")
        mirror.apply(upsert([a]))
        assert_holds(mirror, [a, b])
        assert target.run("MATCH ()-[r]->() RETURN r.score") == [[1]]
        mirror.apply(upsert([], removed=[b.id]))
    assert target.run("MATCH ()-[r]->() RETURN r.score") == []


def test_a_wrong_password_an_unknown_ca_and_silence_are_each_told(target, opened):
    documents, batch = target.documents(), upsert([node("a")])
    wrong_login = {"auth_profile_ref": documents["auth_profile_ref"] | {"password": "wrong"}}
    with opened(documents | wrong_login) as mirror:
        refusal = refusal_of(target, mirror.check)
    assert (refusal.code, "credentials" in refusal.message) == ("sink_error", True)
    with opened(documents | {"tls_profile_ref": {"ca_bundle_pem": DevAuthority.create().ca_pem.decode()}}) as mirror:
        assert refusal_of(target, mirror.check).code == "tls_failed"
    with opened(timeout_seconds=1) as mirror:
        target.relay.stall_at = -1
        assert refusal_of(target, lambda: mirror.apply(batch)).code == "sink_unavailable"
    target.relay.stall_at = float("inf")
    with opened() as mirror:
        mirror.apply(batch)
        with target.outage():
            assert refusal_of(target, lambda: mirror.apply(batch)).code == "sink_unavailable"


def _batch_after_load(mirror, watch):
    nodes = [node(number) for number in range(300)]
    mirror.load("parts", [nodes], [[edge(each, nodes[0]) for each in nodes]])
    watch()
    mirror.apply(upsert([nodes[1], node("new")], [edge(nodes[1], nodes[2])], [nodes[3].id]))


@only_on("neo4j")
def test_a_batch_scans_nothing_in_neo4j(target, opened, monkeypatch):
    sent, commit = [], Writer.commit
    with opened() as mirror:
        spy = lambda self, *statements: sent.extend(statements) or commit(self, *statements)  # noqa: E731
        _batch_after_load(mirror, lambda: monkeypatch.setattr(Writer, "commit", spy))
    database = target.documents()["connection_profile_ref"]["database"]
    explain = target.server.driver.execute_query
    plans = [explain(f"EXPLAIN {query}", given, database_=database).summary.plan for query, given in sent]
    texts = [plan["args"]["string-representation"] for plan in plans]
    assert len(texts) == 4
    assert all("IndexSeek" in text and "Scan" not in text for text in texts)


def _watch_falkordb(monkeypatch, sent):
    post = Client.post
    monkeypatch.setattr(Client, "post", lambda self, *words: sent.append(words) or post(self, *words))


@only_on("falkordb")
def test_a_batch_scans_nothing_in_falkordb(target, opened, monkeypatch):
    sent = []
    with opened() as mirror:
        _batch_after_load(mirror, lambda: _watch_falkordb(monkeypatch, sent))
    plans = [target.server.command("GRAPH.EXPLAIN", *words[1:3]) for words in sent]
    scans = [step.strip().partition(b" |")[0] for plan in plans for step in plan if b"Scan" in step]
    assert set(scans) == {b"Node By Index Scan"}


@only_on("age")
def test_a_batch_scans_nothing_in_age(target, opened):
    counted = "SELECT sum(seq_tup_read), sum(n_tup_del) FROM pg_stat_user_tables WHERE schemaname <> 'ag_catalog'"
    before = []

    def count():
        mirror.close()
        target.server.wait_until("count(*) = 0 FROM pg_stat_activity WHERE application_name = 'graphwarden'")
        return target.server.sql(counted)[0]

    with opened() as mirror:
        _batch_after_load(mirror, lambda: before.extend(count()))
        assert count() == (before[0], before[1] + 3)


@only_on("age")
def test_age_gives_each_type_a_label_whatever_else_has_that_name(target, opened, monkeypatch):
    monkeypatch.setattr(age_mirror, "_REMEMBERED_NODES", 1)
    letters = age_labels._LETTERS.replace("-", "")
    kinds = ["Part", "Part_id_seq", "_ag_label_vertex", "_ag_label_edge_pkey", "1st", "x", letters]
    nodes = [node(kind, kind) for kind in kinds]
    edges = [edge(nodes[0], each, each.type) for each in nodes]
    with opened() as mirror:
        mirror.load("parts", [nodes], [edges])
    with opened() as mirror:
        assert_holds(mirror, [*nodes, *edges])
    assert len(target.census().edges) == len(kinds)


@only_on("age")
def test_a_graph_that_the_role_does_not_own_is_refused_with_advice(target, opened):
    target.server.sql(f"SELECT create_graph('{target.server.graph}')")
    with opened() as mirror:
        assert "owner" in refusal_of(target, lambda: mirror.apply(upsert([node("a")]))).hint


@only_on("falkordb")
def test_falkordb_on_a_socket_with_a_limit_on_rows(target, opened):
    documents, nodes = target.documents(), [node(number) for number in range(2500)]
    documents["connection_profile_ref"]["uri"] = f"unix://{target.server.socket}"
    del documents["tls_profile_ref"]
    target.server.command("GRAPH.CONFIG", "SET", "RESULTSET_SIZE", 1)
    try:
        with opened(documents) as mirror:
            mirror.check()
            assert target.server.command("KEYS", "*") == []
            mirror.load("parts", [nodes], [])
            assert_holds(mirror, nodes)
    finally:
        target.server.command("GRAPH.CONFIG", "SET", "RESULTSET_SIZE", -1)


@only_on("falkordb")
@pytest.mark.parametrize(("label", "kind", "most"), [("s:Part", "USES", 9), ("Part", "s:uses", 9), ("Part", "USES", 0)])
def test_cypher_takes_over_where_falkordbs_bulk_path_ends(target, opened, monkeypatch, label, kind, most):
    monkeypatch.setattr(falkor_bulk, "_MOST_NODES", most)
    a, b = node("a"), node("b", label)
    edges = [edge(a, a), edge(a, b, kind), edge(b, a)]
    with opened() as mirror:
        mirror.load("parts", [[a], [b]], [[each] for each in edges])
        assert_holds(mirror, [a, b, *edges])


@only_on("falkordb")
def test_the_index_that_falkordb_builds_while_the_edges_arrive_finds_every_node(target, opened):
    nodes = [node(number) for number in range(25_000)]  # It lets a write in after each 10,000.
    edges = [edge(each, nodes[0]) for each in nodes]
    with opened() as mirror:
        mirror.load("parts", pages_of(nodes, 5000), pages_of(edges, 500))
    indexed = "MATCH (n:Graphwarden_mirror) WHERE n.gw_id >= '0' RETURN count(n)"
    assert b"Index Scan" in b"".join(target.server.command("GRAPH.EXPLAIN", target.server.graph, indexed))
    assert target.run(indexed) == target.run("MATCH ()-[e]->() RETURN count(e)") == [[25_000]]


@only_on("falkordb")
def test_a_first_load_replaces_no_graph_and_what_it_left_is_cleared(target, opened):
    def nodes(then):
        yield from ([node(number)] for number in range(3))
        then()

    with opened() as mirror:
        with pytest.raises(ZeroDivisionError):
            mirror.load("parts", nodes(lambda: 1 / 0), [])
        assert target.server.command("KEYS", "{*")
        mirror.clear("parts")
        assert target.server.command("KEYS", "*") == []
        assert refusal_of(target, lambda: mirror.load("parts", nodes(target.plant_foreign), [])).hint == "Run again."
    assert target.foreign() and not target.server.command("KEYS", "{*")


def _reload(mirror, nodes):
    mirror.clear("parts")
    mirror.load("parts", [nodes], [[edge(each, each, each.type) for each in nodes]])


def _names(target):
    return [target.run(f"CALL db.{names}()") for names in ("labels", "relationshipTypes", "propertyKeys")]


@only_on("falkordb")
def test_a_reload_takes_the_bulk_path_and_keeps_the_numbers_of_names(target, opened, monkeypatch):
    a, b, sent = node("a", "A", x=1), node("b", "B", y=2), []
    with opened() as mirror:
        _reload(mirror, [a, b])
        names = _names(target)
        _watch_falkordb(monkeypatch, sent)
        _reload(mirror, [b, a])
        assert [words[2][:12] for words in sent if words[0] == "GRAPH.QUERY"] == [b"CREATE INDEX"]
        assert _names(target) == names
        target.server.command("DEBUG", "RELOAD")
        assert_holds(mirror, [a, b, edge(a, a, "A"), edge(b, b, "B")])


@only_on("falkordb")
def test_a_reload_keeps_an_index_a_constraint_and_a_write_that_comes_at_the_last_moment(target, opened, monkeypatch):
    nodes, holds_only = [node("a", title="A")], FalkorMirror._holds_only
    constraint = (target.server.graph, "MANDATORY", "NODE", "Site", "PROPERTIES", 1, "title")
    with opened() as mirror:
        _reload(mirror, nodes)
        target.run("CREATE INDEX FOR (n:Part) ON (n.title)")
        _reload(mirror, nodes)
        target.run("DROP INDEX FOR (n:Part) ON (n.title)")
        target.server.command("GRAPH.CONSTRAINT", "CREATE", *constraint)
        _reload(mirror, nodes)
        target.server.command("GRAPH.CONSTRAINT", "DROP", *constraint)
        answers = []
        late = lambda *given: answers.append(holds_only(*given)) or target.plant_foreign() or answers[-1]  # noqa: E731
        monkeypatch.setattr(FalkorMirror, "_holds_only", late)
        mirror.clear("parts")
        assert_holds(mirror, [])
    assert answers == [True] and target.foreign()


@only_on("falkordb")
def test_falkordbs_logs_of_queries_keep_no_value(target, opened):
    server, part = target.server, node("a", title="planted")
    with opened() as mirror:
        mirror.apply(upsert([part, *map(node, range(3000))]))
    deadline = time.monotonic() + 60
    while "CREATE (" not in (logged := str(server.command("XRANGE", f"telemetry{{{server.graph}}}", "-", "+"))):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    logged += str(server.command("GRAPH.SLOWLOG", server.graph))
    assert "planted" not in logged and part.id not in logged
