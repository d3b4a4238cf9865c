"""Reads nodes by the ids that discovery found, and joins them to the edges that it kept."""

from collections.abc import Collection, Generator, Iterator
from itertools import chain, count
from typing import Any

from connectors.sources.graphs.engine import Edges, Limits, NodeId, Page
from connectors.sources.graphs.epistemic.discovery import Inventory, Labels
from connectors.sources.graphs.epistemic.edges import Backlog, Link, start_of
from connectors.sources.graphs.epistemic.server import Server
from connectors.sources.graphs.epistemic.values import NODE_ID, column, decoded, node_column, take_labels
from policy.graphs.scans import NodeSet, Outgoing, Scan


class Scanner:
    def __init__(self, inventory: Inventory) -> None:
        self.inventory = inventory
        self._keys: dict[tuple[NodeSet, str], dict[str, Any]] = {}

    def pages(
        self, server: Server, scan: Scan, limits: Limits, only: Collection[NodeId] | None = None
    ) -> Generator[Page, None, None]:
        ids = self._ids(scan.nodes)
        ids = ids if only is None else list(filter(set(only).__contains__, ids))
        joins = [_Join(self.inventory, scan.nodes, outgoing, limits.edges) for outgoing in scan.outgoing]
        for nodes in server.nodes(ids[: limits.nodes], limits.page_size):
            labels = [list(take_labels(values)) for values in nodes.values()] if scan.labels else None
            positions = dict(zip(nodes, count()))
            edges = [self._edges(server, join.outgoing, join.take(positions), positions) for join in joins]
            yield Page([node_column(nodes, name) for name in scan.properties], labels, edges)
        server.require_version(self.inventory.version)

    def keys(self, server: Server, nodes: NodeSet, name: str) -> dict[str, Any]:
        """One property of these nodes, by id. It is kept, since many labels may have edges into them."""
        if (nodes, name) not in self._keys:
            self._keys[nodes, name] = dict(self._values(server, nodes, name))
            server.require_version(self.inventory.version)
        return self._keys[nodes, name]

    def _values(self, server: Server, nodes: NodeSet, name: str) -> Iterator[tuple[str, Any]]:
        for page in server.nodes(self._ids(nodes), server.meter.bounds.ingest_page_size):
            yield from zip(page, node_column(page, name), strict=True)

    def _ids(self, nodes: NodeSet) -> list[str]:
        return sorted(chain(*(ids for labels, ids in self.inventory.members.items() if _covers(nodes, labels))))

    def _edges(self, server: Server, outgoing: Outgoing, links: list[Link], positions: dict[str, int]) -> Edges:
        ends = [link[1] for link in links]
        key = [
            ends if name == NODE_ID else list(map(self.keys(server, outgoing.target, name).get, ends))
            for name in outgoing.key
        ]
        rows = decoded(link[2] for link in links) if outgoing.properties else []
        return Edges([positions[link[0]] for link in links], key, [column(rows, name) for name in outgoing.properties])


class _Join:
    """The edges of one `Outgoing`, page after page."""

    def __init__(self, inventory: Inventory, nodes: NodeSet, outgoing: Outgoing, most: int) -> None:
        self.outgoing = outgoing
        self._room = most
        self._backlogs = [
            Backlog(chunks)
            for route, chunks in inventory.edges.items()
            if route.relationship == outgoing.relationship
            and _covers(nodes, route.start)
            and _covers(outgoing.target, route.end)
        ]

    def take(self, positions: dict[str, int]) -> list[Link]:
        last = next(reversed(positions))
        links = sorted(chain(*(backlog.take(positions, last) for backlog in self._backlogs)), key=start_of)
        del links[self._room :]
        self._room -= len(links)
        return links


def _covers(nodes: NodeSet, labels: Labels) -> bool:
    return nodes.label in labels and labels.isdisjoint(nodes.unless)
