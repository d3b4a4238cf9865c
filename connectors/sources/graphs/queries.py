"""The Cypher that engines share. Each passes what it builds through the guard."""

from collections.abc import Sequence

from policy.cypher.names import quoted
from policy.graphs.scans import NodeSet


class Queries:
    """As Neo4j reads them. Another dialect overrides the first two methods."""

    def node_id(self, variable: str) -> str:
        """The server's id, as a value that it sorts as Python does."""
        return f"id({variable})"

    def lacking(self, variable: str, labels: Sequence[str]) -> list[str]:
        """Conditions that hold for a node with none of the labels. Where a node has one label, none is needed."""
        return [f"NOT {variable}:{quoted(label)}" for label in labels]

    def binding(self, nodes: NodeSet, only: str = "") -> str:
        """Clauses that bind each of the nodes to `n`. `only` is a further condition on `n`."""
        narrowed = where([*self.lacking("n", nodes.unless), only])
        if nodes.selection is None:
            return f"MATCH (n:{quoted(nodes.label)}){narrowed}"
        return nodes.selection.ordered_by(self.node_id("n")) + (f" WITH n{narrowed}" if narrowed else "")

    def key_fit(self, nodes: NodeSet, name: str) -> str:
        """One row, with the fields of a `KeyFit`."""
        key = f"n.{quoted(name)}"
        counts = ["count(*)", f"count({key})", f"count(DISTINCT {key})"]
        return f"{self.binding(nodes)} {returning(counts)} LIMIT 1"


def where(conditions: Sequence[str]) -> str:
    joined = " AND ".join(filter(None, conditions))
    return joined and f" WHERE {joined}"


def returning(columns: Sequence[str]) -> str:
    return "RETURN " + ", ".join(f"{column} AS c{position}" for position, column in enumerate(columns))
