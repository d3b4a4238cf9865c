import random

import pytest

from connectors.sources.graphs.engine import Limits
from connectors.sources.graphs.joining import joined
from policy.errors import Code, Refusal
from policy.graphs.scans import NodeSet, Outgoing, Scan

USES = Outgoing("USES", NodeSet("Part"), ("id",), ("count",))
SCAN = Scan(NodeSet("Part"), ("id",), ("id",), outgoing=(USES,))


def columns_of(rows):
    return list(zip(*rows, strict=True))


def nodes_of(*ids):
    return columns_of((each, f"key {each}") for each in ids)


def edges_of(*starts):
    return columns_of((start, "end", 1) for start in starts)


def chunked(rows, chance):
    while rows:
        size = chance.randrange(6)
        yield columns_of(rows[:size])
        rows = rows[size:]


@pytest.mark.parametrize("spelled", [int, str], ids=["numbers", "texts"])
@pytest.mark.parametrize("seed", range(20))
def test_each_node_has_exactly_its_edges_however_the_rows_arrive(seed, spelled):
    chance = random.Random(seed)
    ids = sorted(map(spelled, chance.sample(range(40), chance.randrange(30))))
    streams = [sorted((spelled(chance.randrange(40)), f"end {i}", i) for i in range(size)) for size in (0, 9, 150)]
    scan = Scan(NodeSet("Part"), ("id",), ("id",), ("Spare",), (USES,) * 3)
    size = chance.randrange(1, 9)
    nodes = chunked([(each, each, ["Part"]) for each in ids], chance)
    pages = list(joined(scan, Limits(size, 99, 151), nodes, [chunked(rows, chance) for rows in streams]))

    assert [page.properties[0] for page in pages] == [ids[at : at + size] for at in range(0, len(ids), size)]
    assert all(page.labels == [["Part"]] * len(page.properties[0]) for page in pages)
    for place, rows in enumerate(streams):
        found = [
            (page.properties[0][owner], end, count)
            for page in pages
            for edges in [page.edges[place]]
            for owner, end, count in zip(edges.owners, *edges.key, *edges.properties, strict=True)
        ]
        assert found == [row for row in rows if row[0] in ids]


def test_only_a_page_and_one_chunk_more_are_fetched():
    nodes, edges = (iter([make(each) for each in range(100)]) for make in (nodes_of, edges_of))
    next(joined(SCAN, Limits(10, 999, 999), nodes, [edges]))
    assert (len(list(nodes)), len(list(edges))) == (90, 89)


def test_a_node_whose_edges_were_cut_by_the_limit_is_never_handed_on():
    pages = joined(SCAN, Limits(1, 99, 4), [nodes_of(1, 2)], [[edges_of(0, 1, 2), edges_of(2)]])
    assert next(pages).edges[0].owners == [0]
    with pytest.raises(Refusal, match=r"`ingest_max_records` \(3\)"):
        next(pages)


@pytest.mark.parametrize(
    ("nodes", "edges"),
    [([(2, 1)], []), ([(2,), (1,)], []), ([(1, 1)], []), ([(1, 2)], [(2, 1)]), ([(1,)], [(1, 5), (6,), (1,)])],
    ids=["nodes", "nodes across chunks", "a node twice", "edges", "edges after the last page"],
)
def test_rows_out_of_order_are_refused(nodes, edges):
    with pytest.raises(Refusal) as caught:
        list(joined(SCAN, Limits(5, 99, 99), [nodes_of(*ids) for ids in nodes], [[edges_of(*ids) for ids in edges]]))
    assert caught.value.code is Code.INCOMPLETE_READ
