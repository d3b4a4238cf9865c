"""Merges a scan's nodes with its edges into pages. Both arrive in the order of the nodes' ids."""

import operator
from bisect import bisect_right
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import compress, repeat
from typing import Any

from connectors.sources.graphs.engine import Edges, Limits, NodeId, Page
from policy.budgets import over_budget
from policy.errors import Code, Refusal
from policy.graphs.scans import Outgoing, Scan

Columns = Sequence[Sequence[Any]]
"""Any number of a query's rows. The first column holds node ids."""


def joined(
    scan: Scan, limits: Limits, nodes: Iterable[Columns], edges: Sequence[Iterable[Columns]]
) -> Generator[Page, None, None]:
    """A node's row has its id, its properties and, if the scan asks for any, its labels. For each of the scan's
    `outgoing`, an edge's row has the id of its start, the key of its end and its properties.

    An edge whose start is not among the nodes is dropped. The caller closes the streams.
    """
    node_rows = _Rows(nodes, 1 + len(scan.properties) + bool(scan.labels), operator.lt)
    edge_rows = [
        _Rows(_below(limits.edges, chunks), 1 + len(outgoing.key) + len(outgoing.properties), operator.le)
        for outgoing, chunks in zip(scan.outgoing, edges, strict=True)
    ]
    while (page := node_rows.first(limits.page_size))[0]:
        ids, *properties = page
        labels = properties.pop() if scan.labels else None
        positions = dict(zip(ids, range(len(ids)), strict=True)) if edge_rows else {}
        found = zip(scan.outgoing, edge_rows, strict=True)
        yield Page(properties, labels, [_edges(each, rows.through(ids[-1]), positions) for each, rows in found])
    for rows in edge_rows:
        rows.drain()


class _Rows:
    """An ordered result, of which only what has arrived and has not been taken is held."""

    def __init__(self, chunks: Iterable[Columns], width: int, precedes: Callable[[Any, Any], bool]) -> None:
        self._chunks = (chunk for chunk in chunks if chunk and chunk[0])
        self._held: list[list[Any]] = [[] for _ in range(width)]
        self._precedes = precedes
        self._last: list[NodeId] = []

    def first(self, count: int) -> list[list[Any]]:
        while len(self._held[0]) < count and self._fetch():
            pass
        return self._take(count)

    def through(self, last: NodeId) -> list[list[Any]]:
        """Only a later id, or the end of the result, shows that no row of `last` is still to come."""
        ids: list[Any] = self._held[0]
        while (not ids or ids[-1] <= last) and self._fetch():
            pass
        return self._take(bisect_right(ids, last))

    def drain(self) -> None:
        """A row out of order, or a failure, at the very end still means that a page lacked something."""
        while self._fetch():
            self._take(len(self._held[0]))

    def _fetch(self) -> bool:
        chunk = next(self._chunks, None)
        if chunk is None:
            return False
        ids = [*self._last, *chunk[0]]
        if not all(map(self._precedes, ids, ids[1:])):
            raise _out_of_order()
        self._last = ids[-1:]
        for held, column in zip(self._held, chunk, strict=True):
            held += column
        return True

    def _take(self, count: int) -> list[list[Any]]:
        taken = [held[:count] for held in self._held]
        for held in self._held:
            del held[:count]
        return taken


def _below(limit: int, chunks: Iterable[Columns]) -> Generator[Columns, None, None]:
    """A result that fills its LIMIT may have been cut in the middle of a node's edges."""
    count = 0
    for chunk in chunks:
        count += len(chunk[0]) if chunk else 0
        if count >= limit:
            raise over_budget("ingest_max_records", limit - 1)
        yield chunk


def _edges(outgoing: Outgoing, columns: list[list[Any]], positions: dict[NodeId, int]) -> Edges:
    starts, *values = columns
    owners = list(map(positions.get, starts, repeat(-1)))
    if -1 in owners:
        known = list(map(positions.__contains__, starts))
        owners, *values = (list(compress(column, known)) for column in (owners, *values))
    return Edges(owners, values[: len(outgoing.key)], values[len(outgoing.key) :])


def _out_of_order() -> Refusal:
    return Refusal(
        Code.INCOMPLETE_READ,
        "The source repeated a node, or did not return rows in the order that was asked for.",
        "Nothing was stored. Run again; if it recurs, this server's ORDER BY cannot be relied on.",
    )
