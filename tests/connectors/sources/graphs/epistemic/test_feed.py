"""One home follows the feed, another takes snapshots, and both must hold the same graph."""

import random
import secrets
from itertools import count

import pytest

from tests.servers.epistemic import running_epistemic
from tests.support.epistemic_reads import changed, plant
from tests.support.graphs import Nodes
from tests.support.home import Home

pytestmark = pytest.mark.servers

BY_ID = {"identity_property": "id"}


class Twins:
    def __init__(self, folder, documents, policy=None):
        root = {"GRAPHWARDEN_ROOT_KEY_REF": "env://ROOT", "ROOT": secrets.token_hex(32)}
        self.follower, self._copier = homes = [Home(folder / name, **root) for name in ("follower", "copier")]
        documents = documents | ({"mapping_policy_ref": policy} if policy else {})
        for home, mode in zip(homes, ("auto", "snapshot"), strict=True):
            references = {key: home.secret(f"{key}.json", document) for key, document in documents.items()}
            declaration = {"name": "plant", "source_alias": "plant", "backend": "epistemic_graph", "sync_mode": mode}
            home.configure({"EXTERNAL_GRAPH_CONNECTORS": [declaration | references | {"ingest_page_size": 3}]})
            home.approve("plant")
        assert self.sync() == "snapshot"

    def sync(self):
        """How the follower read."""
        self.report = self.follower.ingest("plant")
        assert self._copier.ingest("plant")["sync"] == "snapshot"
        for home in (self.follower, self._copier):
            for hold in home.ok("deletions", "list", "plant")["holds"]:
                home.ok("deletions", "approve", "plant", "--hold", hold["id"])
        assert content(self.follower) == content(self._copier) != ([], [])
        return self.report["sync"]


def content(home):
    nodes, edges = home.graph()
    return (
        sorted(repr([node[key] for key in ("id", "labels", "properties", "version")]) for node in nodes),
        sorted(repr([edge[key] for key in ("type", "source", "target", "properties")]) for edge in edges),
    )


def part(key, title="New", **more):
    return {"id": key, "title": title, **more}


def use(server, start, end, quantity=1):
    server.add_edge("USES", ("Part", start), ("Part", end), quantity=quantity)


def in_a_transaction(server):
    transaction = server.client.txn.begin()
    server.client.txn.add_node(transaction, "Part:2", part(2, "Staged", node_type="Part"))
    server.client.txn.commit(transaction)


def refill(server):
    """Clearing rewinds the feed without a new epoch."""
    server.client.clear()
    server.put_node("Site", part(1))
    for key in range(30):
        server.put_node("Part", part(key % 6))
    use(server, 0, 1)
    server.add_edge("AT", ("Part", 0), ("Site", 1))


@pytest.mark.parametrize("policy", [None, BY_ID], ids=["the server's id", "a property"])
def test_single_writes_come_from_the_feed(server, tmp_path, policy):
    twins = Twins(tmp_path, server.documents(), policy)
    for writes, counts in [
        (lambda: None, (0, 0, 0)),
        (lambda: server.put_node("Part", part(9)), (1, 0, 0)),
        (lambda: server.client.nodes.compare_and_set("Part:1", {}, {"title": "Set"}), (0, 1, 0)),
        (lambda: (use(server, 1, 2, 5), use(server, 1, 9)), (0, 1, 0)),
        (lambda: server.remove_edges(("Part", 2), ("Part", 3)), (0, 1, 0)),
        (lambda: (server.remove_edges(("Part", 1), ("Part", 9)), server.remove_node("Part", 9)), (0, 1, 1)),
        (lambda: (server.put_node("Part", part(8)), server.remove_node("Part", 8)), (0, 0, 0)),
    ]:
        writes()
        assert twins.sync() == "changes"
        assert tuple(twins.report[key] for key in ("created", "updated", "deleted")) == counts
        assert twins.report["unchanged"] == 0


def test_what_the_feed_misses_brings_a_snapshot_and_then_the_feed_again(server, tmp_path):
    twins, client = Twins(tmp_path, server.documents()), server.client
    for turn, write in enumerate(
        [
            lambda: client.lifecycle.batch_update([{"op": "remove_edge", "source": "Part:1", "target": "Part:2"}]),
            lambda: client.query.cypher_write("MATCH (n:Site) SET n.title = 'Cypher'"),
            lambda: client.query.sql("UPDATE nodes SET title = 'SQL' WHERE id = 'Part:1'"),
            lambda: in_a_transaction(server),
            lambda: (server.remove_node("Part", 4), server.put_node("Part", part(4))),
            lambda: (use(server, 2, 3), server.remove_edges(("Part", 2), ("Part", 3))),
            lambda: refill(server),
            lambda: server.load(plant()),
        ]
    ):
        server.put_node("Part", part(0, f"Before {turn}"))
        write()
        assert twins.sync() == "snapshot", turn
    server.put_node("Part", part(0))
    assert twins.sync() == "changes"


def test_a_change_of_identity_brings_a_snapshot(server, tmp_path):
    server.put_node("Part", part(9))
    twins, nodes = Twins(tmp_path, server.documents(), BY_ID), server.client.nodes
    for write in [
        lambda: nodes.add("Part:3", part(33, node_type="Part")),
        lambda: nodes.add("Part:9", part(9, node_type="Site")),
        lambda: (nodes.remove("Part:9"), nodes.add("moved", part(9, node_type="Site"))),
    ]:
        write()
        assert twins.sync() == "snapshot"


def test_a_node_that_becomes_hidden_or_visible_brings_a_snapshot(server, agent, tmp_path):
    graph = plant()
    for nodes in graph.nodes:
        nodes.rows = [row | {"_owner": agent["principal"], "_visibility": "private"} for row in nodes.rows]
    server.load(graph)
    twins = Twins(tmp_path, changed(server.documents(), context=agent | {"scopes": ["kg:admin"]}))
    for update, sync in [
        ({"title": "Set"}, "changes"),
        ({"_owner": "other"}, "snapshot"),
        ({"_owner": agent["principal"]}, "snapshot"),
    ]:
        server.client.nodes.compare_and_set("Part:3", {}, update)
        assert twins.sync() == sync


@pytest.mark.parametrize(("seed", "policy"), [(1, None), (2, BY_ID)], ids=["the server's id", "a property"])
def test_random_writes_end_in_the_same_graph(server, tmp_path, seed, policy):
    graph, chance, titles = plant(), random.Random(seed), count()
    graph.nodes.append(Nodes("Part", [part(key) for key in range(10, 14)]))
    server.load(graph)
    twins, present, syncs = Twins(tmp_path, server.documents(), policy), set(range(10, 14)), []
    for _ in range(9):
        for _ in range(chance.randint(1, 4)):
            key, other, kind = chance.randrange(10, 16), chance.choice([2, 3, *sorted(present)]), chance.random()
            if key not in present or kind < 0.2:
                server.put_node("Part", part(key, f"Valve {next(titles)}"))
                present.add(key)
            elif kind < 0.6:
                use(server, *chance.sample([key, other], 2), quantity=next(titles))
            elif kind < 0.75:
                server.remove_edges(("Part", key), ("Part", other))
            elif kind < 0.95:
                server.remove_node("Part", key)
                present.remove(key)
            else:
                server.client.query.cypher_write(f"MATCH (n:Site) SET n.title = 'Site {next(titles)}'")
        syncs.append(twins.sync())
    assert syncs.count("changes") >= 3 and "snapshot" in syncs


def test_a_gap_and_a_restart_bring_a_snapshot(tmp_path):
    """With such small pages, the restarted server is still loading the graph when it is first read."""
    with running_epistemic(tmp_path, CDC_RING=4, LAZY_OPEN_PAGE_SIZE=2) as server:
        server.load(plant())
        twins = Twins(tmp_path, server.documents())
        for writes, sync in [(4, "changes"), (5, "snapshot"), (1, "changes")]:
            for key in range(writes):
                server.put_node("Part", part(key, f"One of {writes}"))
            assert twins.sync() == sync
        server.restart()
        assert twins.sync() == "snapshot"
        server.put_node("Part", part(1))
        assert twins.sync() == "changes"


@pytest.mark.parametrize("sync", ["changes", "snapshot"])
def test_a_write_in_the_middle_of_a_read_stores_and_deletes_nothing(server, between, tmp_path, sync):
    server.put_node("Part", part(9))
    twins = Twins(tmp_path, between.documents)
    stored = twins.follower.tables()
    server.remove_node("Part", 9 if sync == "changes" else 5)
    server.put_node("Part", part(1))
    between.before["GetNodePropertiesBatch"] = lambda: server.put_node("Part", part(2))
    assert twins.follower.refusal("ingest", "plant") == "incomplete_read"
    assert twins.follower.tables() == stored
    assert twins.sync() == sync
    seen = twins.follower.stored_bytes() + "".join(twins.follower.printed).encode()
    assert not [text for text in [*server.private, "Part:1"] if text.encode() in seen]
