"""A small graph for AGE, and ways to read it through the engine alone."""

import json
from pathlib import Path

import psycopg
import pytest

from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.sources.graphs.age.engine import open_engine
from connectors.sources.graphs.engine import Limits
from policy.budgets import Meter, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Refusal
from policy.graphs.scans import NodeSet, Outgoing, Scan
from tests.support.graphs import Edges, Graph, Nodes

PLANT = Graph(
    [
        Nodes("Part", [{"id": number, "title": f"Valve {number}"} for number in range(7)], constrained=True),
        Nodes("Site", [{"id": "north"}]),
    ],
    [
        Edges("USES", "Part", "Part", [(5, 0, {"count": 1}), (1, 2, {"count": 2}), (1, 2, {"count": 3}), (6, 6, {})]),
        Edges("USES", "Site", "Part", [("north", 3, {})]),
        Edges("USES", "Part", "Site", [(4, "north", {})]),
    ],
)
USES = Outgoing("USES", NodeSet("Part"), ("id",), ("count",))
PARTS = Scan(NodeSet("Part"), ("id",), ("id", "title"), outgoing=(USES,))


class Reads:
    """An engine with the meter of one run. A document that is None is left out."""

    def __init__(self, documents, environ=(), **bounds):
        secrets = {key.upper(): json.dumps(document) for key, document in documents.items() if document is not None}
        references = {name.lower(): f"env://{name}" for name in secrets}
        declared = ExternalGraphConnectorConfig(
            name="plant", source_alias="plant", backend="age", **references, **bounds
        )
        resolver = Resolver(Path("no-secrets"), secrets | dict(environ), VaultSettings())
        self.meter = Meter(effective_bounds(declared))
        self.engine = open_engine(declared, resolver, self.meter.bounds)

    def catalog(self):
        return self.engine.catalog(self.meter)

    def kind(self, *labels):
        return next(kind for kind in self.catalog().kinds if kind.labels == set(labels))

    def pages(self, scan=PARTS, size=3, nodes=10**6, edges=10**6):
        return self.engine.scan(scan, Limits(size, nodes, edges), self.meter)

    def rows(self, scan=PARTS, **limits):
        return rows_of(self.pages(scan, **limits))


def rows_of(pages):
    """The nodes' properties, and for each edge its start's first property, its end's key and its own properties."""
    nodes, edges = [], []
    for page in pages:
        nodes += zip(*page.properties, strict=True)
        for each in page.edges:
            edges += zip([page.properties[0][owner] for owner in each.owners], *each.key, *each.properties, strict=True)
    return nodes, sorted(edges)


def refusal(action, *private):
    """What the action raises, which holds nothing private and no exception of the driver's."""
    with pytest.raises(Refusal) as caught:
        action()
    link = caught.value
    while link:
        assert not isinstance(link, psycopg.Error | OSError)
        assert not [text for text in (*private, "marker", "_q7", "127.0.0.1") if text in repr(link)]
        link = link.__context__
    return caught.value
