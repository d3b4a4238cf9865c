from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from policy import canonical
from policy.contribution import Link
from policy.owned_links import OwnedLinks

RECORDS = 4
EDGES = st.lists(st.tuples(st.integers(0, RECORDS - 1), st.sampled_from([b"a" * 16, b"b" * 16]), st.integers(0, 2)))


def grouped(edges):
    edges = sorted(edges, key=lambda edge: edge[0])
    packed = [Link("", target).with_properties({"w": w} if w else {}).pack() for _, target, w in edges]
    return list(map(list, OwnedLinks(packed, [owner for owner, *_ in edges]).numbered().by_owner(RECORDS)))


@given(EDGES)
def test_every_edge_stays_with_its_record_under_its_own_key_whatever_the_order(edges):
    links = [(owner, Link.unpack("", packed)) for owner, each in enumerate(grouped(edges)) for packed in each]
    found = Counter((owner, link.target, link.read_properties().get("w", 0)) for owner, link in links)
    assert found == Counter(edges)
    assert len({(owner, link.key) for owner, link in links}) == len(edges)
    assert canonical.encode(grouped(edges)) == canonical.encode(grouped(reversed(edges)))
