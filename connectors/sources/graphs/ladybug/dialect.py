"""Ladybug's Cypher."""

from collections.abc import Mapping, Sequence

from connectors.sources.graphs.ladybug.declared import reader
from connectors.sources.graphs.queries import Queries
from policy.cypher import guard

ROW_NUMBER = "offset(id(n))"
IN_RANGE = f"{ROW_NUMBER} >= $low AND {ROW_NUMBER} < $high"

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
    """For values that leave the database."""

    def __init__(self, declared: Mapping[str, Mapping[str, str]]) -> None:
        self._declared = declared

    def value(self, variable: str, owner: str, name: str) -> str:
        stored, declared = super().value(variable, owner, name), self._declared[owner][name]
        found = reader(declared)
        cast = stored if found.cast == declared else f"cast({stored}, {literal(found.cast)})"
        if not found.pair:
            return cast
        value, check = (part.format(stored, cast) for part in found.pair)
        return f"{{`value`: {value}, `check`: {check}}}"


def literal(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
