"""What Neo4j tells of its own schema. Its two procedures scan every node and every edge, and take no sample."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from connectors.sources.graphs.bolt.discovery import Survey, Typing
from connectors.sources.graphs.bolt.faults import NotOffered
from policy.graphs.catalog import ValueType

_PROPERTIES = "CALL {0}() YIELD {1}, propertyName, propertyTypes RETURN {1}, propertyName, propertyTypes LIMIT $most"
_CONSTRAINTS = """
SHOW CONSTRAINTS YIELD type, entityType, labelsOrTypes, properties
RETURN entityType, labelsOrTypes, type, properties LIMIT $most
"""
# Neo4j 5 writes `LongArray`, and Cypher 25 writes `LIST<INTEGER NOT NULL> NOT NULL`. The first that fits holds.
_BY_NAME = {
    "bytearray": ValueType.BYTES,
    "point": ValueType.POINT,
    "string|char": ValueType.STRING,
    "long|int|short|byte": ValueType.INTEGER,
    "double|float": ValueType.FLOAT,
    "boolean": ValueType.BOOLEAN,
    "datetime": ValueType.DATETIME,
    "date": ValueType.DATE,
    "time": ValueType.TIME,
    "duration": ValueType.DURATION,
    "uuid": ValueType.UUID,
}


class Neo4jTypings:
    method = "a scan of the store"

    def of_nodes(self, survey: Survey) -> Iterator[Typing]:
        for labels, name, types in _called(survey, "db.schema.nodeTypeProperties", "nodeLabels"):
            yield frozenset(labels), name, types

    def of_edges(self, survey: Survey) -> Iterator[Typing]:
        for written, name, types in _called(survey, "db.schema.relTypeProperties", "relType"):
            # A colon and two backticks go around the name, and those inside it are not doubled.
            yield frozenset([written[2:-1]]), name, types


def keys(survey: Survey) -> dict[str, tuple[tuple[str, ...], ...]]:
    """There are none for a user who may not show constraints."""
    found: dict[str, tuple[tuple[str, ...], ...]] = defaultdict(tuple)
    with suppress(NotOffered):
        rows = survey.rows(_CONSTRAINTS, "constraints", "SHOW CONSTRAINTS")
        for ending in ("KEY", "UNIQUENESS"):
            fitting = (row for row in rows if row[0] == "NODE" and row[2].endswith(ending))
            for _, (label,), _, properties in sorted(fitting):
                found[label] += (tuple(properties),)
    return dict(found)


def value_types(written: str) -> set[ValueType]:
    name = written.lower()
    item = next((each for pattern, each in _BY_NAME.items() if re.search(pattern, name)), None)
    is_list = item is not ValueType.BYTES and re.search("array|list|vector", name)
    return {ValueType.LIST, *filter(None, [item])} if is_list else {item or ValueType.OTHER}


def _called(survey: Survey, procedure: str, column: str) -> Iterator[tuple[Any, str, set[ValueType]]]:
    for owner, name, types in survey.rows(_PROPERTIES.format(procedure, column), "properties", procedure):
        if name is not None:
            yield owner, name, set().union(*map(value_types, types))
