"""The Cypher that reads a scan, for every engine that speaks Cypher. The engine passes it through the guard.

Columns are named `c0`, `c1` and so on, in the order that `joining` expects.
"""

from collections.abc import Sequence

from policy.cypher.names import quoted
from policy.graphs.scans import NodeSet, Outgoing, Scan


class Queries:
    """As Neo4j reads them. Another dialect overrides the first three methods."""

    def node_id(self, variable: str) -> str:
        """The server's id, as a value that it sorts as Python does."""
        return f"id({variable})"

    def value(self, variable: str, owner: str, name: str) -> str:
        """A property of a node or an edge whose label or type is `owner`."""
        return f"{variable}.{quoted(name)}"

    def lacking(self, variable: str, labels: Sequence[str]) -> list[str]:
        """Conditions that hold for a node with none of the labels. Where a node has one label, none is needed."""
        return [f"NOT {variable}:{quoted(label)}" for label in labels]

    def binding(self, nodes: NodeSet, only: str = "") -> str:
        """Clauses that bind each of the nodes to `n`. `only` is a further condition on `n`."""
        where = _where([*self.lacking("n", nodes.unless), only])
        if nodes.selection is None:
            return f"MATCH (n:{quoted(nodes.label)}){where}"
        return nodes.selection.ordered_by(self.node_id("n")) + (f" WITH n{where}" if where else "")

    def key_fit(self, nodes: NodeSet, name: str) -> str:
        """One row, with the fields of a `KeyFit`."""
        key = self.value("n", nodes.label, name)
        counts = ["count(*)", f"count({key})", f"count(DISTINCT {key})"]
        return f"{self.binding(nodes)} {_returning(counts)} LIMIT 1"

    def nodes(self, scan: Scan, limit: int, only: str = "") -> str:
        """Each node's id, its properties and, if the scan asks for any label, its labels."""
        columns = [self.node_id("n"), *(self.value("n", scan.nodes.label, name) for name in scan.properties)]
        if scan.labels:
            columns.append("labels(n)")
        return f"{self.binding(scan.nodes, only)} {_returning(columns)} ORDER BY c0 LIMIT {limit}"

    def edges(self, nodes: NodeSet, outgoing: Outgoing, limit: int, only: str = "") -> str:
        """The id of each edge's start, the key of its end, and its properties."""
        columns = [
            self.node_id("n"),
            *(self.value("m", outgoing.target.label, name) for name in outgoing.key),
            *(self.value("r", outgoing.relationship, name) for name in outgoing.properties),
        ]
        return f"{self.edge_binding(nodes, outgoing, only)} {_returning(columns)} ORDER BY c0 LIMIT {limit}"

    def edge_binding(self, nodes: NodeSet, outgoing: Outgoing, only: str = "") -> str:
        """Clauses that bind each edge to `r`, its start to `n` and its end to `m`."""
        step = f"-[r:{quoted(outgoing.relationship)}]->(m:{quoted(outgoing.target.label)})"
        at_end = self.lacking("m", outgoing.target.unless)
        if nodes.selection is not None:
            return f"{self.binding(nodes, only)} MATCH (n){step}{_where(at_end)}"
        return f"MATCH (n:{quoted(nodes.label)}){step}{_where([*self.lacking('n', nodes.unless), only, *at_end])}"


def node_width(scan: Scan) -> int:
    return 1 + len(scan.properties) + bool(scan.labels)


def edge_width(outgoing: Outgoing) -> int:
    return 1 + len(outgoing.key) + len(outgoing.properties)


def _where(conditions: Sequence[str]) -> str:
    joined = " AND ".join(filter(None, conditions))
    return joined and f" WHERE {joined}"


def _returning(columns: Sequence[str]) -> str:
    return "RETURN " + ", ".join(f"{column} AS c{position}" for position, column in enumerate(columns))
