"""Reads a property graph: what changed since a cursor if its feed can tell, and otherwise all of it."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing

from msgspec import Struct

from connectors.sources.contract import Completion, Coverage, Event, ReadRequest, Table
from connectors.sources.graphs.engine import ChangeFeed, Changes, Engine, Limits, Page, Removed
from connectors.sources.graphs.tables import Tabulator
from policy.budgets import Meter
from policy.columns import Columns
from policy.graphs.blueprint import OPERATION, Blueprint, property_path
from policy.graphs.catalog import Capability, Catalog
from policy.graphs.scans import Scan
from policy.mapping import Plan


class GraphReading(Struct, frozen=True):
    blueprint: Blueprint
    catalog: Catalog
    engine: Engine

    @property
    def plan(self) -> Plan:
        return self.blueprint.plan

    def read(self, request: ReadRequest, meter: Meter) -> Generator[Event, None, None]:
        if self.plan.obstacle:
            raise self.plan.obstacle
        scans = {
            alias: Scan(scan.nodes, scan.key, scan.key) if request.keys_only else scan
            for alias, scan in self.blueprint.scans.items()
            if request.mappings is None or alias in request.mappings
        }
        cap = meter.bounds.ingest_max_records
        limits = Limits(request.page_size, min(request.most_records or cap, cap) + 1, cap + 1)
        feed = None if request.keys_only else self._feed()
        if feed and (changes := self._changes(feed, request, meter)):
            yield from _changed(feed, changes, scans, limits, meter)
        else:
            yield from self._snapshot(scans, limits, feed.position(meter) if feed else None, meter)

    def _snapshot(self, scans: Mapping[str, Scan], limits: Limits, cursor: str | None, meter: Meter) -> Iterator[Event]:
        windows = set()
        for alias, scan in scans.items():
            count = yield from _tables(alias, scan, self.engine.scan(scan, limits, meter), meter)
            if scan.nodes.selection and count == scan.nodes.selection.window:
                windows.add(alias)
        is_isolated = Capability.SNAPSHOT in self.catalog.capabilities
        yield Completion(
            OPERATION, Coverage.SNAPSHOT, cursor, is_isolated, frozenset(windows), self.catalog.may_be_short
        )

    def _feed(self) -> ChangeFeed | None:
        is_planned = any(operation.full_read_every for operation in self.plan.operations)
        return self.engine if is_planned and isinstance(self.engine, ChangeFeed) else None

    def _changes(self, feed: ChangeFeed, request: ReadRequest, meter: Meter) -> Changes | None:
        cursor, scans = request.cursors.get(OPERATION), self.blueprint.scans.values()
        if not isinstance(cursor, str):
            return None
        key_names = {name for scan in scans for name in scan.key}
        changes = feed.changes(cursor, key_names, meter.bounds.ingest_max_records, meter)
        # A feed names single nodes, so it would not show that a new one took another's key.
        is_sound = changes and (not changes.touched or all(self._is_unique(scan, meter) for scan in scans))
        return changes if is_sound else None

    def _is_unique(self, scan: Scan, meter: Meter) -> bool:
        if any(set(key) <= set(scan.key) for key in self.catalog.keys.get(scan.nodes.label, ())):
            return True
        fits = (self.engine.try_key(scan.nodes, name, meter) for name in scan.key)
        return any(fit.distinct == fit.present for fit in fits)


def _changed(
    feed: ChangeFeed, changes: Changes, scans: Mapping[str, Scan], limits: Limits, meter: Meter
) -> Iterator[Event]:
    """A feed may ignore read rights, so values come from reading its nodes again."""
    for alias, scan in scans.items():
        if changes.touched:
            yield from _tables(alias, scan, feed.rescan(scan, changes.touched, limits, meter), meter)
        if (gone := _keys_of(changes.removed, scan)).size:
            yield Table(OPERATION, alias, gone, are_gone=True)
    yield Completion(OPERATION, Coverage.CHANGES, changes.cursor)


def _tables(alias: str, scan: Scan, pages: Generator[Page, None, None], meter: Meter) -> Generator[Table, None, int]:
    """Returns how many nodes there were."""
    tabulator = Tabulator(scan, meter)
    with closing(pages):
        for page in pages:
            yield Table(OPERATION, alias, tabulator.columns(page))
    return tabulator.nodes


def _keys_of(removed: Sequence[Removed], scan: Scan) -> Columns:
    nodes = scan.nodes
    keys = [dict(node.key) for node in removed if nodes.label in node.labels and node.labels.isdisjoint(nodes.unless)]
    return Columns.of(keys, map(property_path, scan.key))
