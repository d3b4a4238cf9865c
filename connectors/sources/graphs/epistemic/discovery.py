"""Lists every node and edge once. The server keeps no schema, and its SQL and Cypher give no exact one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from connectors.sources.graphs.bounds import require_few_types, require_within
from connectors.sources.graphs.epistemic import eviction, faults
from connectors.sources.graphs.epistemic.edges import Link, packed
from connectors.sources.graphs.epistemic.server import Edge, Server
from connectors.sources.graphs.epistemic.values import (
    NODE_ID,
    Values,
    decoded,
    offered_name,
    take_labels,
    take_relationship,
    types_of,
)
from policy.graphs.catalog import Capability, Catalog, NodeKind, Properties, Route, ValueType

Labels = frozenset[str]
Typings = set[tuple[str, ValueType]]

MAX_COMBINATIONS = 2_000
MAX_PROPERTIES = 50_000
MAX_ROUTES = 100_000
MAX_HELD_BYTES = 2 * 2**30
_BYTES_BESIDE_AN_ID = 100


class Inventory(Struct, frozen=True):
    """One version of the graph: all that a scan needs but the nodes' properties."""

    version: int
    catalog: Catalog
    members: Mapping[Labels, list[str]]
    """Ids, in order."""
    edges: Mapping[Route, list[bytes]]
    node_count: int
    edge_count: int


def discover(server: Server) -> Inventory:
    version = server.loaded_version()
    census = _Census(server.meter.bounds.discovery_max_types)
    for nodes in server.all_nodes():
        census.add_nodes(nodes)
    for edges in server.all_edges():
        census.add_edges(edges)
    catalog = census.catalog(_capabilities(server))
    verdict = eviction.verdict(server, census.labels)
    server.require_version(version)
    if verdict is eviction.Verdict.EVICTED:
        raise faults.evicted()
    catalog = replace(catalog, may_be_short=verdict is eviction.Verdict.UNKNOWN)
    return Inventory(version, catalog, census.members, census.edges, len(census.labels), census.edge_count)


def _capabilities(server: Server) -> frozenset[Capability]:
    try:
        server.head()
    except faults.Denied:
        return frozenset({Capability.SNAPSHOT})
    return frozenset({Capability.SNAPSHOT, Capability.CDC})


class _Census:
    def __init__(self, most_types: int) -> None:
        self.labels: dict[str, Labels] = {}
        self.members: dict[Labels, list[str]] = defaultdict(list)
        self.edges: dict[Route, list[bytes]] = defaultdict(list)
        self.edge_count = 0
        self._node_types: dict[Labels, Typings] = defaultdict(set)
        self._edge_types: dict[str, Typings] = defaultdict(set)
        self._held_bytes = 0
        self._most_types = most_types

    def add_nodes(self, nodes: dict[str, Values]) -> None:
        kinds: dict[Labels, dict[str, Values]] = defaultdict(dict)
        for node, values in nodes.items():
            kinds[take_labels(values)][node] = values
        for labels, members in kinds.items():
            self.labels |= dict.fromkeys(members, labels)
            self.members[labels] += members
            self._node_types[labels] |= {(offered_name(name), kind) for name, kind in types_of(members.values())}
        self._held_bytes += sum(map(len, nodes)) + _BYTES_BESIDE_AN_ID * len(nodes)
        self._require_bounded()

    def add_edges(self, edges: list[Edge]) -> None:
        labels = self.labels
        links = [(start, end, blob) for start, end, _, blob in edges if start in labels and end in labels]
        relationships = self._relationships({link[2] for link in links})
        routes: dict[tuple[Labels, str, Labels], list[Link]] = defaultdict(list)
        for link in links:
            routes[labels[link[0]], relationships[link[2]], labels[link[1]]].append(link)
        for route, each in routes.items():
            self._hold(Route(*route), packed(each))
        self.edge_count += len(edges)
        self._require_bounded()

    def catalog(self, capabilities: frozenset[Capability]) -> Catalog:
        kinds = tuple(
            NodeKind(labels, _gathered({*self._node_types[labels], (NODE_ID, ValueType.STRING)}), len(members))
            for labels, members in sorted(self.members.items(), key=lambda kind: sorted(kind[0]))
        )
        relationships = {name: _gathered(typings) for name, typings in sorted(self._edge_types.items())}
        keys = dict.fromkeys(sorted(Labels().union(*self.members)), ((NODE_ID,),))
        return Catalog("a scan of the graph", kinds, relationships, frozenset(self.edges), keys, capabilities)

    def _relationships(self, blobs: set[bytes]) -> dict[bytes, str]:
        """Each one's type. Many edges have the same properties, which are then looked at once."""
        rows = decoded(blobs)
        names = list(map(take_relationship, rows))
        grouped: dict[str, list[Values]] = defaultdict(list)
        for name, values in zip(names, rows, strict=True):
            grouped[name].append(values)
        for name, each in grouped.items():
            self._edge_types[name] |= types_of(each)
        return dict(zip(blobs, names, strict=True))

    def _hold(self, route: Route, chunk: bytes) -> None:
        self.edges[route].append(chunk)
        self._held_bytes += len(chunk)

    def _require_bounded(self) -> None:
        require_few_types(len(Labels().union(*self.members)) + len(self._edge_types), self._most_types)
        typings = sum(map(len, (*self._node_types.values(), *self._edge_types.values())))
        require_within(len(self.members), MAX_COMBINATIONS, "combinations of labels")
        require_within(typings, MAX_PROPERTIES, "typed properties")
        require_within(len(self.edges), MAX_ROUTES, "routes between kinds of node")
        require_within(self._held_bytes, MAX_HELD_BYTES, "bytes of ids and edges to hold in memory")


def _gathered(typings: Iterable[tuple[str, ValueType]]) -> Properties:
    properties: dict[str, frozenset[ValueType]] = {}
    for name, kind in sorted(typings):
        properties[name] = properties.get(name, frozenset()) | {kind}
    return properties
