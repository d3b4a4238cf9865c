"""Ladybug's Cypher."""

from collections.abc import Mapping, Sequence

from connectors.sources.graphs.ladybug.declared import reader
from connectors.sources.graphs.queries import Queries, returning
from policy.cypher import guard
from policy.cypher.names import quoted
from policy.graphs.scans import NodeSet, Outgoing, Scan

ROW_NUMBER = "offset(id(n))"
_IN_RANGE = f"{ROW_NUMBER} >= $low AND {ROW_NUMBER} < $high"

_PROCEDURES = frozenset({"show_tables", "table_info", "show_connection", "storage_info"})
_FUNCTIONS = frozenset({"offset", "label", "cast", "hash", "to_epoch_ms", "union_tag", "cardinality"})


def checked(query: str) -> guard.CheckedQuery:
    return guard.checked(query, procedures=_PROCEDURES, functions=_FUNCTIONS)


class LadybugQueries(Queries):
    def node_id(self, variable: str) -> str:
        return f"offset(id({variable}))"

    def lacking(self, variable: str, labels: Sequence[str]) -> list[str]:
        return []


class CastingQueries(LadybugQueries):
    """Reads the rows from `$low` to `$high`, at most `$span`, with each value cast so that it comes out whole."""

    def __init__(self, declared: Mapping[str, Mapping[str, str]]) -> None:
        self._declared = declared

    def nodes(self, scan: Scan, limit: int) -> str:
        """Each node's row number and its properties."""
        columns = [ROW_NUMBER, *(self._value("n", scan.nodes.label, name) for name in scan.properties)]
        # One thread scans a table in order, which `joined` checks, and so can stop at the range's last row.
        ending = f"ORDER BY c0 LIMIT {limit}" if scan.nodes.selection else "LIMIT $span"
        return f"{self.binding(scan.nodes, _IN_RANGE)} {returning(columns)} {ending}"

    def edges(self, nodes: NodeSet, outgoing: Outgoing, limit: int) -> str:
        """The row number of each edge's start, the key of its end, and its properties."""
        columns = [
            ROW_NUMBER,
            *(self._value("m", outgoing.target.label, name) for name in outgoing.key),
            *(self._value("r", outgoing.relationship, name) for name in outgoing.properties),
        ]
        step = f"-[r:{quoted(outgoing.relationship)}]->(m:{quoted(outgoing.target.label)})"
        if nodes.selection:
            binding = f"{self.binding(nodes, _IN_RANGE)} MATCH (n){step}"
        else:
            binding = f"MATCH (n:{quoted(nodes.label)}){step} WHERE {_IN_RANGE}"
        return f"{binding} {returning(columns)} ORDER BY c0 LIMIT {limit}"

    def _value(self, variable: str, owner: str, name: str) -> str:
        stored, declared = f"{variable}.{quoted(name)}", self._declared[owner][name]
        found = reader(declared)
        cast = stored if found.cast == declared else f"cast({stored}, {literal(found.cast)})"
        if not found.pair:
            return cast
        value, check = (part.format(stored, cast) for part in found.pair)
        return f"{{`value`: {value}, `check`: {check}}}"


def literal(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
