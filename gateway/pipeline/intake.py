"""Reads a run's operations into staging, and keeps the evidence of how much it saw."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing

from connectors.sources.contract import Coverage, Cursor, ReadRequest
from connectors.sources.registry import PROPERTY_GRAPHS
from gateway.pipeline.ahead import one_ahead
from gateway.pipeline.extraction import Extraction, Found
from gateway.pipeline.job import Job
from gateway.pipeline.layout import ScopeLayout
from gateway.pipeline.mappers import map_each
from gateway.pipeline.report import Phase, Progress
from gateway.store.packing import Packed
from gateway.store.session import Session
from gateway.store.staging import Staging
from policy.errors import Code, Refusal
from policy.mapper import Mapper
from policy.treatments import TreatedRule


class Intake:
    restates_holds = False
    """Whether a read of changes also repeats every deletion that waits for approval."""
    hears_from_source = True

    def __init__(self, job: Job, scopes: Sequence[ScopeLayout], mapper: Mapper) -> None:
        self.job = job
        self.mapper = mapper
        self.meter = job.connection.meter
        self.extraction = Extraction(job.reading, job.approved.rules, self.meter, job.order.lowered)
        self.streams = {
            layout.treated.key: layout.stream
            for scope in scopes
            if scope.is_read
            for layout in scope.streams
            if layout.treated
        }
        self.skipped: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """By reason, then by type."""
        self.redactions: Counter[str] = Counter()
        self.erased: defaultdict[str, list[bytes]] = defaultdict(list)
        """By rule key."""
        self.gone: defaultdict[str, list[bytes]] = defaultdict(list)
        """By rule key, deleted records that are known by their identity, and not by a key in `extraction`."""
        self.partial: set[str] = set()
        """The operations that make the run partial."""
        self.ambiguous: set[str] = set()
        """The operations with a query that gave one key twice."""

    def stage(self, staging: Staging, cursors: dict[str, Cursor]) -> None:
        order = self.job.order
        request = ReadRequest(order.operations, order.variables_ref, order.page_size, cursors, takes_texts=True)
        batches = self.extraction.read(request)
        # A property graph's server works ahead by itself.
        if self.job.connection.declaration.backend not in PROPERTY_GRAPHS:
            batches = one_ahead(batches, self.meter)
        with closing(batches):
            staging.fill(self._packs(batches))
        self.partial.update(self.extraction.shortened)
        self.partial.update(alias for alias in order.operations if self.extraction.coverage(alias) is Coverage.PARTIAL)
        self._count_shared_keys(staging)

    def count(
        self, treated: TreatedRule, skipped: Mapping[str, int], redactions: Mapping[str, int], erased: list[bytes]
    ) -> None:
        """What the mapper said of a batch."""
        self.erased[treated.key] += erased
        self.redactions.update(redactions)
        for reason, count in skipped.items():
            self.skipped[reason][treated.kind] += count
        if "unknown_key" in skipped:
            self.extraction.doubtful.add(treated.key)
        if "no_key" in skipped:
            self.partial.add(treated.operation)
        self.tell("reading")

    def settle(self, store: Session) -> None:
        """What else the commit has to write, once the records and holds are written."""

    def _packs(self, batches: Iterable[Found]) -> Iterator[tuple[int, int, Packed]]:
        for treated, mapped in map_each(batches, self.mapper, self.job.approved.rules, self.job.helper):
            stream = self.streams[treated.key]
            yield from ((stream.source, stream.id, packed) for packed in mapped.rows)
            self.count(treated, mapped.skipped, mapped.redactions, mapped.erased)

    def _count_shared_keys(self, staging: Staging) -> None:
        """A query lists each record once, so rows that differ under one key are different records."""
        listing = {operation.alias for operation in self.job.approved.plan.operations if operation.query_per_rule}
        differing = staging.repeated() if listing else {}
        for treated in self.job.approved.rules:
            if treated.operation in listing and treated.key in self.streams:
                if (count := differing.get(self.streams[treated.key].id)) is not None:
                    self.ambiguous.add(treated.operation)
                    self.skipped["duplicate_key"][treated.kind] += count
                if count and treated.rule.key_is_guessed:
                    key = " + ".join(path[-1] for path in treated.rule.identity.key_paths)
                    message = f"Several `{treated.kind}` records have the same `{key}`, so nothing was stored."
                    raise Refusal(Code.DUPLICATE_KEY, message)

    def saw_all(self, treated: TreatedRule) -> bool:
        return self.meant_to_see_all(treated) and self.extraction.saw_all(treated)

    def meant_to_see_all(self, treated: TreatedRule) -> bool:
        """Whether the read ran to its end from its start, even if a list in it was cut."""
        return (
            self.extraction.coverage(treated.operation) is Coverage.SNAPSHOT and treated.operation not in self.partial
        )

    def saw_all_changes(self, treated: TreatedRule) -> bool:
        return self.extraction.coverage(treated.operation) is Coverage.CHANGES and treated.operation not in self.partial

    def is_unexpectedly_empty(self, scope: ScopeLayout, rules: Sequence[TreatedRule]) -> bool:
        """Whether a result that was stored before now has no record for any of these rules."""
        allowed = self.meter.bounds.allow_empty_snapshot or (scope.operation and scope.operation.allow_empty)
        return scope.is_stored and not (allowed or any(self.extraction.seen[treated.key] for treated in rules))

    def tell(self, phase: Phase) -> None:
        self.job.on_progress(Progress(phase, self.extraction.seen.total(), self.meter.pages, self.meter.bytes))
