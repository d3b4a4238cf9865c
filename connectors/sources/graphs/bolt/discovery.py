"""Finds a catalog by passes over the whole graph, which the server sums up. No value leaves it."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Protocol

from connectors.sources.graphs.bolt.client import Client, Row
from connectors.sources.graphs.bounds import require_few_types, require_within
from policy.budgets import Meter
from policy.cypher.guard import checked
from policy.graphs.catalog import Capability, Catalog, NodeKind, Properties, Route, ValueType

MOST_KINDS = 10_000
MOST_FACTS = 100_000

_KINDS = "MATCH (n) RETURN labels(n) AS owner, count(*) AS nodes LIMIT $most"
_ROUTES = "MATCH (a)-[r]->(b) RETURN DISTINCT labels(a) AS source, type(r) AS name, labels(b) AS target LIMIT $most"

Typing = tuple[frozenset[str], str, Iterable[ValueType]]
"""A node's labels or an edge's one type, one of its properties, and types that this has."""


class Typings(Protocol):
    """One way to learn the properties."""

    method: str

    def of_nodes(self, survey: "Survey") -> Iterable[Typing]: ...

    def of_edges(self, survey: "Survey") -> Iterable[Typing]: ...


class Survey:
    def __init__(self, client: Client, meter: Meter) -> None:
        self._client = client
        self._meter = meter

    def catalog(self, typings: Typings) -> Catalog:
        counts = self._counts()
        self._require_few(counts, ())
        routes = self._routes()
        names = sorted({route.relationship for route in routes})
        # Each pass has its own view of a graph that is being written to.
        kinds = sorted({*counts, *(end for route in routes for end in (route.start, route.end))}, key=sorted)
        self._require_few(kinds, names)
        of_nodes, of_edges = _gathered(typings.of_nodes(self)), _gathered(typings.of_edges(self))
        return Catalog(
            typings.method,
            tuple(NodeKind(labels, of_nodes.get(labels, {}), counts.get(labels)) for labels in kinds),
            {name: of_edges.get(frozenset([name]), {}) for name in names},
            routes,
            capabilities=frozenset({Capability.CYPHER}),
        )

    def rows(self, query: str, what: str, procedure: str = "", most: int = MOST_FACTS) -> list[Row]:
        rows = self._client.rows(checked(query, procedures=frozenset({procedure.lower()})), self._meter, most=most + 1)
        require_within(len(rows), most, what)
        return rows

    def _counts(self) -> dict[frozenset[str], int]:
        """The same labels may come in several orders."""
        counts: dict[frozenset[str], int] = defaultdict(int)
        for labels, count in self.rows(_KINDS, "combinations of labels", most=MOST_KINDS):
            counts[frozenset(labels or ())] += count
        return counts

    def _routes(self) -> frozenset[Route]:
        """An edge that is deleted during the pass has no type."""
        rows = self.rows(_ROUTES, "routes")
        return frozenset(Route(frozenset(a or ()), name, frozenset(b or ())) for a, name, b in rows if name)

    def _require_few(self, kinds: Iterable[frozenset[str]], relationships: Collection[str]) -> None:
        count = len(frozenset().union(*kinds)) + len(relationships)
        require_few_types(count, self._meter.bounds.discovery_max_types)


def _gathered(typings: Iterable[Typing]) -> dict[frozenset[str], Properties]:
    found: dict[frozenset[str], dict[str, frozenset[ValueType]]] = defaultdict(dict)
    for owner, name, types in typings:
        found[owner][name] = found[owner].get(name, frozenset()).union(types)
    return {owner: dict(sorted(properties.items())) for owner, properties in found.items()}
