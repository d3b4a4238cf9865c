import pytest

from connectors.sources.graphs.bolt.scanning import scan_query
from connectors.sources.graphs.ladybug.dialect import CastingQueries, checked
from connectors.sources.graphs.queries import Queries
from policy.cypher import guard
from policy.graphs.scans import NodeSet, Outgoing, Scan

CHOSEN = guard.select("MATCH (p:Part) WHERE p.cost > 1 RETURN p LIMIT 5", "Part", "A query")


def test_a_selection_is_narrowed_only_after_its_own_limit():
    assert Queries().binding(NodeSet("Part", ("Kit",), CHOSEN)) == f"{CHOSEN.clauses} WITH n WHERE NOT n:`Kit`"


@pytest.mark.parametrize("selection", [None, CHOSEN], ids=["label", "selection"])
@pytest.mark.parametrize("name", ["Part", "a`) DELETE n //", "$$ 'x' \\"])
def test_every_query_is_one_bounded_read(name, selection):
    nodes, queries = NodeSet(name, (name,), selection), CastingQueries({name: {name: "DATE"}})
    scan = Scan(nodes, (name,), (name,), (name,), (Outgoing(name, nodes, (name,), (name,)),))
    for query in (queries.key_fit(nodes, name), queries.nodes(scan, 9), queries.edges(nodes, scan.outgoing[0], 9)):
        assert checked(query) == query
    assert guard.checked(scan_query(scan)) == scan_query(scan)


def test_a_label_of_higher_precedence_is_excluded_at_both_ends_and_a_target_is_not_narrowed():
    uses = Outgoing("USES", NodeSet("Tool", ("Part",), CHOSEN), ("id",), ("count",))
    assert scan_query(Scan(NodeSet("Part", ("Kit",)), ("id",), ("id",), (), (uses,))) == (
        "MATCH (n:`Part`) WHERE NOT n:`Kit` RETURN n.`id` AS c0, "
        "[(n)-[r:`USES`]->(m:`Tool`) WHERE NOT m:`Part` | [m.`id`, r.`count`]][..$edges] AS c1 LIMIT $nodes"
    )
