from itertools import repeat

from policy import canonical
from policy.contribution import LINK_ONLY
from policy.outward.shaping import Edges, shape


def test_each_of_many_records_keeps_its_own_links_beside_records_that_are_no_nodes():
    ids = [number.to_bytes(16) for number in range(1000)]
    kinds = {each: "Part" if number % 7 else LINK_ONLY for number, each in enumerate(ids)}
    uses = {each: ids[number + 1 : number + 1 + number % 3] for number, each in enumerate(ids)}
    bodies = [(each, kinds[each], ("name",), ("USES",), canonical.encode([each.hex(), uses[each]])) for each in ids]

    nodes, (starts,), _ = shape("parts", bodies)
    edges = Edges("parts", lambda ends: repeat("Part", len(ends)))
    edges.add(starts)

    parts = [each for each in ids if kinds[each] == "Part"]
    assert [(node.id, node.properties["name"]) for node in nodes] == [(each.hex(), each.hex()) for each in parts]
    assert [(edge.start, edge.end) for edge in edges.found] == [(a.hex(), b.hex()) for a in parts for b in uses[a]]
