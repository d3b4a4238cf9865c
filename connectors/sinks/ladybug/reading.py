"""Reads the mirror back, each element as the list of its fields. It goes by ranges, as a result is built whole."""

from collections.abc import Iterator, Sequence
from typing import Any

from connectors.sinks.graphs.flat import ID, LABELS
from connectors.sinks.ladybug.statements import Statements
from connectors.sinks.ladybug.tables import SYSTEM, Table, Tables
from policy.cypher.names import quoted

Page = tuple[bool, list[list[Any]]]
"""Whether they are nodes, and the elements."""

_MOST_ROWS, _MOST_CELLS = 20_000, 2_000_000


def sources(database: Statements, tables: Tables) -> list[str]:
    found = (database.run(f"MATCH {table.pattern} RETURN DISTINCT x.source_system") for table in tables.nodes.values())
    return sorted({source for rows in found for (source,) in rows if source is not None})


def pages(database: Statements, tables: Tables, source: str) -> Iterator[Page]:
    for table in tables.nodes.values():
        for rows in _ranges(database, table, table.name, "x", table.pattern, [], source):
            yield True, [_node(table, *row) for row in rows]
    for table in tables.edges.values():
        for start, end in table.pairs():
            pattern = f"(a:{quoted(start)})-[x:{table.quoted}]->(b:{quoted(end)})"
            for rows in _ranges(database, table, start, "a", pattern, [f"a.{ID}", f"b.{ID}"], source):
                yield False, [_edge(table, *row) for row in rows if row[0][0]]


def _ranges(
    database: Statements, table: Table, nodes: str, node: str, pattern: str, more: Sequence[str], source: str
) -> Iterator[list[tuple[list[str], dict[str, Any]]]]:
    """Each row's system fields and `more`, and its properties. A column that has been dropped reads as empty."""
    present = table.columns()
    held = [
        (name, column) for name, kinds in table.properties.items() for column in kinds.values() if column in present
    ]
    fixed = [*(f"x.{name}" for name in SYSTEM), *more]
    values = ", ".join([*fixed, *(f"x.{quoted(column)}" for _, column in held)])
    place = f"offset(id({node}))"
    query = f"MATCH {pattern} WHERE {place} >= $low AND {place} < $high AND {node}.source_system = $source"
    ((last,),) = database.run(f"MATCH (n:{quoted(nodes)}) RETURN max(offset(id(n)))")
    span = min(_MOST_ROWS, _MOST_CELLS // len(present))
    for low in range(0, 0 if last is None else last + 1, span):
        rows = database.run(f"{query} RETURN {values}", low=low, high=low + span, source=source)
        yield [([field or "" for field in row[: len(fixed)]], _properties(held, row[len(fixed) :])) for row in rows]


def _properties(held: Sequence[tuple[str, str]], values: Sequence[Any]) -> dict[str, Any]:
    """A property with a value in two of its columns reads as the pair, and so as a difference."""
    found: dict[str, Any] = {}
    for (name, _), value in zip(held, values, strict=True):
        if value is not None:
            found[name] = [found[name], value] if name in found else value
    return found


def _node(table: Table, fields: list[str], properties: dict[str, Any]) -> list[Any]:
    node_id, *origin = fields
    return [node_id, table.type, properties.pop(LABELS, [table.type]), properties, *origin]


def _edge(table: Table, fields: list[str], properties: dict[str, Any]) -> list[Any]:
    edge_id, source, domain, start, end = fields
    return [edge_id, table.type, start, "", end, "", properties, source, domain]
