"""Property types in plain openCypher, which has no function that tells them.

Servers differ on whether comparing two types is an error, so only equality is used, and the shape of a value's text.
"""

from collections.abc import Iterator

from connectors.sources.graphs.bolt.discovery import Survey, Typing
from policy.graphs.catalog import ValueType

# Adding a value to an empty list wraps it, unless it is a list. NaN equals nothing, and a list has no text.
_TYPES = """
MATCH {pattern} UNWIND keys(x) AS name
WITH {owner} AS owner, name, x[name] AS whole
UNWIND CASE WHEN [] + whole = [whole] THEN [whole] ELSE [whole] + whole END AS v
WITH owner, name, v, CASE WHEN [] + v = [v] THEN toString(v) END AS spelling
RETURN DISTINCT owner, name, CASE
    WHEN spelling = v THEN 'string'
    WHEN spelling IS NULL THEN CASE WHEN size([] + v) = 1 AND v <> v THEN 'float' ELSE 'list' END
    WHEN v = true OR v = false THEN 'boolean'
    WHEN spelling CONTAINS '(' THEN 'point'
    WHEN spelling STARTS WITH 'P' THEN 'duration'
    WHEN spelling CONTAINS ':' THEN CASE WHEN spelling CONTAINS 'T' THEN 'datetime' ELSE 'time' END
    WHEN spelling CONTAINS '.' OR spelling CONTAINS 'e' OR spelling CONTAINS 'nf' THEN 'float'
    WHEN substring(spelling, 1) CONTAINS '-' THEN 'date'
    ELSE 'integer'
END AS shape LIMIT $most
"""


class PlainTypings:
    method = "a scan in openCypher"

    def of_nodes(self, survey: Survey) -> Iterator[Typing]:
        return _typings(survey, _TYPES.format(pattern="(x)", owner="labels(x)"))

    def of_edges(self, survey: Survey) -> Iterator[Typing]:
        return _typings(survey, _TYPES.format(pattern="()-[x]->()", owner="[type(x)]"))


def _typings(survey: Survey, query: str) -> Iterator[Typing]:
    for owner, name, shape in survey.rows(query, "properties"):
        yield frozenset(owner or ()), name, [ValueType(shape)]
