"""Writes by the server's batches. A source's nodes are found by their ids, and their edges by their starts."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, takewhile
from operator import itemgetter

from connectors.sinks.batches import grouped, overlapped
from connectors.sinks.epistemic.graph import Graph, Step
from connectors.sinks.epistemic.layout import Layout, Operation, link, unlink
from connectors.sinks.graphs.flat import ID
from connectors.sources.graphs.epistemic.server import Edge as ListedEdge
from connectors.sources.graphs.epistemic.values import Values, decoded
from policy.errors import Code, Refusal
from policy.outward.elements import Changes, Edge, Element, Node
from policy.paging import pages_of

# The server goes through all of the graph's edges for each node that it removes.
_REMOVED_AT_ONCE = 200
_REPLAYED_AT_ONCE = 20_000
_PAST_EVERY_ID = "~"


class EpistemicMirror:
    def __init__(self, graph: Graph, layout: Layout, binding: Mapping[str, object]) -> None:
        self.binding = binding
        self._graph, self._layout = graph, layout

    def check(self) -> None:
        with self._graph.reached():
            self._require_none_evicted()

    def load(self, source: str, nodes: Iterable[Sequence[Node]], edges: Iterable[Sequence[Edge]]) -> None:
        layout = self._layout
        batches = chain(
            (layout.nodes(source, each) for each in nodes), (layout.edges(source, each, {}) for each in edges)
        )
        with self._graph.reached():
            self._graph.write(self._own_node())
            overlapped(map(_steps, batches), self._graph.write)

    def apply(self, changes: Changes) -> None:
        """Removals come first, as they also reach a node that the server has evicted."""
        graph, prefix = self._graph, self._layout.prefix_of(changes.source)
        with graph.reached():
            for some in pages_of(changes.removed, _REMOVED_AT_ONCE):
                graph.write(_steps({"op": "remove_node", "id": prefix + node} for node in some))
            nodes = _steps(self._layout.nodes(changes.source, changes.nodes))
            links = self._relinked([prefix + start for start, _ in changes.starts], changes)
            graph.write([*self._own_node(), *nodes, *links])

    def clear(self, source: str) -> None:
        """The ids are all listed first, since the server sorts them anew after each write."""
        graph, prefix = self._graph, self._layout.prefix_of(source)
        with graph.reached():
            # A write comes after any batch that an earlier delivery gave up waiting for.
            graph.write([[self._layout.own_node()]] if self._require_none_evicted() else [])
            ids = [node for node, _ in self._nodes(prefix)]
            pairs = dict.fromkeys(map(itemgetter(0, 1), self._edges(prefix)))
            self._require_none_evicted()
            for some in pages_of(pairs, _REPLAYED_AT_ONCE):
                graph.write(_steps(unlink(*pair) for pair in some))
            for nodes in pages_of(ids, _REPLAYED_AT_ONCE):
                graph.replay_removals(nodes)

    def sources(self) -> Collection[str]:
        with self._graph.reached():
            return self._sources()

    def read(self, source: str) -> Iterator[Element]:
        layout, prefix = self._layout, self._layout.prefix_of(source)
        with self._graph.reached():
            yield from (layout.node_read(row) for _, row in self._nodes(prefix))
            for start, end, _, blob in self._edges(prefix):
                yield from (layout.edge_read(source, start, end, row) for row in decoded([blob]) if ID in row)
            self._require_none_evicted()

    def as_held(self, element: Element) -> Element:
        return self._layout.as_held(element)

    def close(self) -> None:
        self._graph.close()

    def _relinked(self, starts: Sequence[str], changes: Changes) -> list[Step]:
        """The edges between two nodes can only go together, so any of somebody else's are put back in the same step.

        That step starts with their removal even where none were seen, in case a batch that timed out has yet to land.
        """
        held = self._graph.edges_from(starts)
        new = grouped(
            self._layout.edges(changes.source, changes.edges, changes.far_ends), itemgetter("source", "target")
        )
        steps: list[Step] = []
        for start, end in dict.fromkeys([*held, *new]):
            rows, wanted = held.get((start, end), []), new.get((start, end), [])
            foreign = [link(start, end, row) for row in rows if ID not in row]
            if wanted or len(foreign) < len(rows):
                steps.append([unlink(start, end), *foreign, *wanted])
        return steps

    def _sources(self) -> list[str]:
        prefix, found = self._layout.prefix, list[str]()
        after = prefix
        while (node := self._graph.first_after(after)).startswith(prefix):
            found.append(node.removeprefix(prefix).partition(":")[0])
            after = max(node, self._layout.prefix_of(found[-1]) + _PAST_EVERY_ID)
        return found

    def _nodes(self, prefix: str) -> Iterator[tuple[str, Values]]:
        listed = chain.from_iterable(map(dict.items, self._graph.all_nodes(prefix)))
        return takewhile(lambda node: node[0].startswith(prefix), listed)

    def _edges(self, prefix: str) -> Iterator[ListedEdge]:
        listed = chain.from_iterable(self._graph.all_edges((prefix, "", 0)))
        return takewhile(lambda edge: edge[0].startswith(prefix), listed)

    def _own_node(self) -> list[Step]:
        """Written before any other, it is the first of the mirror's that the server evicts."""
        return [] if self._require_none_evicted() else [[self._layout.own_node()]]

    def _require_none_evicted(self) -> bool:
        """Whether the sink's own node is there."""
        is_listed = self._graph.lists(self._layout.prefix)
        if not is_listed and self._graph.holds(self._layout.prefix):
            hint = "Raise its `EPISTEMIC_GRAPH_MAX_NODES_PER_GRAPH` and memory budgets, and restart it."
            raise Refusal(Code.SINK_ERROR, "The sink has evicted nodes from its memory, and does not list them.", hint)
        return is_listed


def _steps(operations: Iterable[Operation]) -> list[Step]:
    return [[operation] for operation in operations]
