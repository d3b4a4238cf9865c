import pytest

from policy.outward.elements import Changes
from tests.servers.fixtures import graph_servers
from tests.sinks.contract.samples import edge, node
from tests.sinks.contract.suite import MirrorContract
from tests.sinks.opened import mirror_on
from tests.sinks.traces import LeavesNoTraces


class TestPropertyGraphs(MirrorContract):
    """On each of the servers that the fixture `target` names."""


@pytest.mark.parametrize("target", graph_servers("age"), indirect=True)
class TestAgeStatistics(LeavesNoTraces):
    @pytest.mark.parametrize("is_cleared", [False, True])
    def test_the_values_of_edges_go_too_and_no_row_is_left_or_lost(self, target, tmp_path, is_cleared):
        nodes = [node(number) for number in range(20)]
        edges = [edge(each, each, stripes=f"Zebra {each.id}") for each in nodes]
        with mirror_on(tmp_path, target.backend, target.documents()) as mirror:
            mirror.load("parts", [nodes], [edges])
            target.plant_foreign()
            target.server.run("CREATE (:Theirs {a: 1})-[:THEIR_LINK]->(:Theirs {a: 2})")
            target.gather_traces()
            assert "Zebra" in target.traces()
            if is_cleared:
                mirror.clear("parts")
            else:
                mirror.apply(Changes("parts", [each.id for each in nodes]))
                mirror.purge("parts")
        assert not any(word in target.traces() for word in ("Zebra", nodes[0].id))
        assert target.run("MATCH (n) RETURN count(n)") == [[4]] and target.foreign()

    def test_a_label_of_edges_that_has_become_empty_keeps_no_sample(self, target, tmp_path):
        nodes = [node(number) for number in range(20)]
        with mirror_on(tmp_path, target.backend, target.documents()) as mirror:
            mirror.load("parts", [nodes], [[edge(each, each, stripes="Zebra") for each in nodes]])
            target.gather_traces()
            mirror.clear("parts")
        assert "Zebra" not in target.traces()
        assert target.server.sql(f"SELECT count(*) FROM {target.server.graph}._ag_label_edge") == [(0,)]
