"""Reads operations and finds each mapping's raw records, within the bounds on records and pages."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing

from msgspec import Struct, field
from msgspec.structs import replace

from connectors.sources.contract import Batch, Completion, Coverage, Reading, ReadRequest
from policy.budgets import Meter, over_budget
from policy.mapping import Plan
from policy.paths import Raw
from policy.records import records_of
from policy.treatments import TreatedRule


class Lowered(Struct, frozen=True):
    """Bounds that a request lowered. Reaching one ends an operation early, where a declared one fails the run."""

    records: int | None = None
    pages: int | None = None


class Found(Struct, frozen=True):
    treated: TreatedRule
    records: list[Raw]
    size: int


class Extraction(Struct):
    """One pass over a source, and the evidence that it leaves."""

    reading: Reading
    rules: Sequence[TreatedRule]
    meter: Meter
    lowered: Lowered = field(default_factory=Lowered)
    seen: Counter[str] = field(default_factory=Counter)
    """By rule key."""
    doubtful: set[str] = field(default_factory=set)
    """The keys of rules that may have records which could not be seen or identified."""
    completions: dict[str, Completion] = field(default_factory=dict)
    """An operation that was ended early has none."""

    def read(self, request: ReadRequest) -> Iterator[Found]:
        for family in _families(self.reading.plan, request.operations):
            with closing(self.reading.read(replace(request, operations=family), self.meter)) as events:
                try:
                    yield from self._found(events)
                except RecursionError:
                    raise over_budget("ingest_max_nesting_depth", self.meter.bounds.ingest_max_nesting_depth) from None

    def coverage(self, operation: str) -> Coverage:
        return self.completions[operation].coverage if operation in self.completions else Coverage.PARTIAL

    def saw_all(self, treated: TreatedRule) -> bool:
        return self.coverage(treated.operation) is Coverage.SNAPSHOT and treated.key not in self.doubtful

    def _found(self, events: Iterator[Batch | Completion]) -> Iterator[Found]:
        pages = 0
        for event in events:
            if isinstance(event, Completion):
                self.completions[event.operation] = event
                continue
            pages += 1
            if pages > (self.lowered.pages or pages):
                return
            cut = False
            for treated in self.rules:
                if treated.operation == event.operation:
                    records, whole = records_of(treated.rule, event.root, event.parent)
                    allowed = self._allowed(treated, records)
                    cut |= len(allowed) < len(records)
                    if not whole:
                        self.doubtful.add(treated.key)
                    yield Found(treated, allowed, event.size)
            if cut:
                return

    def _allowed(self, treated: TreatedRule, records: list[Raw]) -> list[Raw]:
        if self.lowered.records:
            records = records[: self.lowered.records - self.seen[treated.key]]
        self.seen[treated.key] += len(records)
        limits = {
            "ingest_max_records": self.meter.bounds.ingest_max_records,
            "max_documents": treated.rule.max_documents,
        }
        for bound, limit in limits.items():
            if limit and self.seen[treated.key] > limit:
                raise over_budget(bound, limit)
        return records


def with_descendants(plan: Plan, operations: Sequence[str]) -> tuple[str, ...]:
    chosen = list(operations)
    for operation in plan.operations:
        if operation.parent in chosen and operation.alias not in chosen:
            chosen.append(operation.alias)
    return tuple(chosen)


def _families(plan: Plan, operations: Sequence[str]) -> list[tuple[str, ...]]:
    """Operations that descend from the same one are read together, so that it is read once."""
    roots: dict[str | None, str] = {}
    for operation in plan.operations:
        roots[operation.alias] = roots.get(operation.parent, operation.alias)
    families: dict[str, list[str]] = {}
    for alias in operations:
        families.setdefault(roots[alias], []).append(alias)
    return [tuple(family) for family in families.values()]
