"""Reads a label in one query: a row holds a node and, in a list for each `Outgoing`, its edges.

The driver's cost is mostly per row. With no order to keep, the server holds only one node's edges at a time.
"""

from collections.abc import Sequence
from itertools import chain, repeat
from operator import itemgetter
from typing import Any

from connectors.sources.graphs.bolt.client import Row
from connectors.sources.graphs.bolt.values import with_uuids_as_text
from connectors.sources.graphs.engine import Edges, Limits, Page
from connectors.sources.graphs.queries import Queries, returning, where
from policy.cypher.names import quoted
from policy.graphs.scans import Outgoing, Scan

QUERIES = Queries()


def scan_query(scan: Scan, only: str = "") -> str:
    columns = [*_values("n", scan.properties), *map(_edge_list, scan.outgoing)]
    if scan.labels:
        columns.append("labels(n)")
    return f"{QUERIES.binding(scan.nodes, only)} {returning(columns)} LIMIT $nodes"


def scan_parameters(limits: Limits) -> dict[str, object]:
    return {"nodes": limits.nodes, "edges": limits.edges}


def page_of(scan: Scan, rows: list[Row]) -> Page:
    columns = _columns(rows, len(rows[0]))
    labels = columns.pop() if scan.labels else None
    count = len(scan.properties)
    return Page(_plain(columns[:count]), labels, list(map(_edges, scan.outgoing, columns[count:])))


def _values(variable: str, names: Sequence[str]) -> list[str]:
    return [f"{variable}.{quoted(name)}" for name in names]


def _edge_list(outgoing: Outgoing) -> str:
    pattern = f"(n)-[r:{quoted(outgoing.relationship)}]->(m:{quoted(outgoing.target.label)})"
    narrowed = where(QUERIES.lacking("m", outgoing.target.unless))
    values = ", ".join([*_values("m", outgoing.key), *_values("r", outgoing.properties)])
    return f"[{pattern}{narrowed} | [{values}]][..$edges]"


def _edges(outgoing: Outgoing, lists: list[list[list[Any]]]) -> Edges:
    owners = chain.from_iterable(map(repeat, range(len(lists)), map(len, lists)))
    count = len(outgoing.key)
    columns = _columns(list(chain.from_iterable(lists)), count + len(outgoing.properties))
    return Edges(list(owners), _plain(columns[:count]), _plain(columns[count:]))


def _plain(columns: list[list[Any]]) -> list[list[Any]]:
    return list(map(with_uuids_as_text, columns))


def _columns(rows: Sequence[Sequence[Any]], width: int) -> list[list[Any]]:
    return [list(map(itemgetter(position), rows)) for position in range(width)]
