"""Reads tables: each from its watermark if it has one, and otherwise whole."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing

from msgspec import Struct

from connectors.sources.contract import Completion, Coverage, Event, ReadRequest, Table
from connectors.sources.tables.engine import Doubt, TableEngine, TableScan
from connectors.sources.tables.portions import Page
from connectors.sources.tables.scanning import scanned
from connectors.sources.tables.watermarks import Tide
from policy.budgets import Meter
from policy.mapping import Plan
from policy.tables.blueprint import Blueprint, Portion
from policy.wording import named

# A sample looks so much further for a rare type, and no further.
_ROWS_PER_SAMPLED = 20
_GAPS = (
    "repeated some records, and so may have missed others. If this recurs, ask the source for an order that is "
    "unique and never changes, such as by id, and check that the table's `key` is unique."
)
_OPEN_ENDED = (
    "went on after an answer with no list, so their end is not certain, and every deletion waits for approval. "
    "Use an account that sees more of the records, or raise `ingest_page_size`."
)


class TableReading(Struct, frozen=True):
    blueprint: Blueprint
    engine: TableEngine
    is_isolated: bool

    @property
    def plan(self) -> Plan:
        return self.blueprint.plan

    def read(self, request: ReadRequest, meter: Meter) -> Generator[Event, None, None]:
        if self.plan.obstacle:
            raise self.plan.obstacle
        for operation in request.operations:
            yield from self._read(operation, request, meter)

    def _read(self, operation: str, request: ReadRequest, meter: Meter) -> Iterator[Event]:
        read = self.blueprint.reads[operation]
        portions = [
            portion.narrowed() if request.keys_only else portion
            for portion in read.portions
            if request.mappings is None or portion.alias in request.mappings
        ]
        mark = None if request.keys_only else read.watermark
        tide = mark and Tide(read.table, mark, request.cursors.get(operation), is_isolated=self.is_isolated)
        since = tide.since if tide else None
        needed = [*(column for portion in portions for column in portion.needed), *([mark.column] if mark else ())]
        scan = TableScan(read.table, tuple(dict.fromkeys(needed)), request.page_size, since)
        is_whole, count, given = not (since or read.gives_changes), 0, Counter[str]()
        doubt = Doubt.NONE
        with closing(scanned(self.engine, scan, meter)) as pages:
            for rows in pages if portions else ():
                doubt = max(doubt, rows.doubt)
                if not rows.columns[0]:
                    continue
                columns = dict(zip(scan.columns, rows.columns, strict=True))
                page = Page(read.table, columns)
                if rows.are_gone:
                    yield from (Table(operation, each.alias, page.keys(each), True) for each in _of_rows(portions))
                    continue
                if mark and tide:
                    tide.observe(columns[mark.column], rows.as_of, is_late=rows.is_late)
                for portion in portions:
                    if (records := page.records(portion)).size:
                        given[portion.alias] += records.size
                        yield Table(operation, portion.alias, records)
                if not is_whole:
                    yield from _no_longer_read(operation, page, portions)
                count, fewest = count + page.size, min(given[portion.alias] for portion in portions)
                if (most := request.most_records) and (fewest > most or count > most * _ROWS_PER_SAMPLED):
                    yield Completion(operation, Coverage.PARTIAL)
                    return
        if doubt is Doubt.GAPS:
            yield Completion(operation, Coverage.PARTIAL, hint=f"The pages of {named(read.table)} {_GAPS}")
            return
        coverage = Coverage.SNAPSHOT if is_whole else Coverage.CHANGES
        cursor = tide.cursor if tide and not doubt else None
        hint = f"The pages of {named(read.table)} {_OPEN_ENDED}" if doubt is Doubt.OPEN_ENDED else ""
        yield Completion(operation, coverage, cursor, self.is_isolated, may_be_short=bool(hint), hint=hint)


def _no_longer_read(operation: str, page: Page, portions: Sequence[Portion]) -> Iterator[Table]:
    """A row whose type is not among those that are read may have had one of them."""
    for portion in _of_rows(portions):
        if (keys := page.keys_of_unread(portion)).size:
            yield Table(operation, portion.alias, keys, are_gone=True)


def _of_rows(portions: Sequence[Portion]) -> Iterable[Portion]:
    """One for each identity that stands for a single row."""
    return {(each.kind, each.key): each for each in portions if each.is_row}.values()
