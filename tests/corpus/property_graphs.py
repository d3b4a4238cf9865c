"""The public property graphs, as a test server loads them."""

import csv
from collections import defaultdict

from tests.support.graphs import Edges, Graph, Nodes

_PARSERS = {"int": int, "long": int, "double": float}
_PEOPLE_EDGES = (
    "Person_knows_Person",
    "Person_isLocatedIn_Place",
    "Person_workAt_Organisation",
    "Person_studyAt_Organisation",
    "Place_isPartOf_Place",
    "Organisation_isLocatedIn_Place",
)


def _rows(file, delimiter=","):
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter=delimiter))


def _properties(row):
    """The cells under headers such as `runways:int`."""
    cells = ((*header.split(":"), text) for header, text in row.items() if ":" in header[1:] and text)
    return {name: _PARSERS.get(kind.lower(), str)(text) for name, kind, text in cells}


def air_routes(corpus):
    nodes, edges, labels = defaultdict(list), defaultdict(list), {}
    for row in _rows(corpus / "pg-air-routes/nodes.csv"):
        labels[row["~id"]] = row["~label"]
        nodes[row["~label"]].append({"id": int(row["~id"]), **_properties(row)})
    for row in _rows(corpus / "pg-air-routes/edges.csv"):
        route = (row["~label"], labels[row["~from"]], labels[row["~to"]])
        edges[route].append((int(row["~from"]), int(row["~to"]), _properties(row)))
    return Graph([Nodes(*each) for each in nodes.items()], [Edges(*route, rows) for route, rows in edges.items()])


def people(corpus):
    def rows(name):
        return _rows(corpus / f"pg-ldbc-people/{name}.csv", "|")

    def edges(name):
        start, relationship, end = name.split("_")
        ends = ((int(row[f":START_ID({start})"]), int(row[f":END_ID({end})"]), _properties(row)) for row in rows(name))
        return Edges(relationship, start, end, list(ends))

    def nodes(label):
        return Nodes(label, [_properties(row) | {"id": int(row[f"id:ID({label})"])} for row in rows(label)])

    return Graph(list(map(nodes, ("Person", "Place", "Organisation"))), list(map(edges, _PEOPLE_EDGES)))
