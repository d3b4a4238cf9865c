"""The catalog's records as a property graph, with a whole number on every edge."""

from random import Random

from benchmarks.pages import record
from benchmarks.workload import LINKS, VALUE_FIELDS
from tests.support.graphs import Edges, Graph, Nodes

POLICY = {"governance": {"access": {"group_ids": ["platform"]}}, "property_allowlist": VALUE_FIELDS}


def graph(nodes: int) -> Graph:
    random, rows = Random(nodes), []
    edges = {relation: Edges(relation, "Item", "Item", []) for relation in LINKS}
    for number in range(nodes):
        row = record(random, number, nodes)
        for relation, field in LINKS.items():
            edges[relation].rows.append((row["id"], row.pop(field)["id"], {"weight": random.randrange(1000)}))
        rows.append(row | {"updatedAt": row["updatedAt"].isoformat()})
    return Graph([Nodes("Item", rows, constrained=True)], list(edges.values()))
