"""Reads operations and finds each mapping's raw records, within the bounds on records and pages."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing

from msgspec import Struct, field
from msgspec.structs import replace

from connectors.sources.contract import Batch, Completion, Coverage, Event, Reading, ReadRequest, Table, Texts
from policy.budgets import Meter, over_budget
from policy.columns import Columns, gather, identity_paths
from policy.mapping import Plan
from policy.records import records_of
from policy.treatments import TreatedRule


class Lowered(Struct, frozen=True):
    """Bounds that a request lowered. Reaching one ends an operation early, where a declared one fails the run."""

    records: int | None = None
    pages: int | None = None


class Found(Struct, frozen=True):
    treated: TreatedRule
    records: Columns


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
    shortened: set[str] = field(default_factory=set)
    """The operations of which a lowered bound left records out."""
    gone: list[Found] = field(default_factory=list)
    """The keys that a change feed reported as deleted."""

    def read(self, request: ReadRequest) -> Generator[Found, None, None]:
        mappings = frozenset(treated.rule.alias for treated in self.rules)
        request = replace(request, mappings=mappings, most_records=self.lowered.records)
        for family in _families(self.reading.plan, request.operations):
            with closing(self.reading.read(replace(request, operations=family), self.meter)) as events:
                try:
                    yield from self._found(events, keys_only=request.keys_only)
                except RecursionError:
                    raise over_budget("ingest_max_nesting_depth", self.meter.bounds.ingest_max_nesting_depth) from None

    def coverage(self, operation: str) -> Coverage:
        return self.completions[operation].coverage if operation in self.completions else Coverage.PARTIAL

    def saw_all(self, treated: TreatedRule) -> bool:
        return self.coverage(treated.operation) is Coverage.SNAPSHOT and treated.key not in self.doubtful

    def _found(self, events: Iterator[Event], *, keys_only: bool) -> Iterator[Found]:
        pages = 0
        for event in events:
            if isinstance(event, Completion):
                self.completions[event.operation] = event
                self.doubtful.update(each.key for each in self._rules(event) if each.rule.alias in event.windows)
                continue
            pages += 1
            if pages > (self.lowered.pages or pages):
                return
            if isinstance(event, Table):
                yield from self._in_table(event)
                continue
            yield from self._in_texts(event) if isinstance(event, Texts) else self._in_batch(event, keys_only=keys_only)
            if event.operation in self.shortened:
                return

    def _rules(self, event: Event) -> list[TreatedRule]:
        return [treated for treated in self.rules if treated.operation == event.operation]

    def _in_batch(self, batch: Batch, *, keys_only: bool) -> Iterator[Found]:
        for treated in self._rules(batch):
            records, whole = records_of(treated.rule, batch.root, batch.parent)
            if not whole:
                self.doubtful.add(treated.key)
            records = records[: self._admit(treated, len(records))]
            if keys_only:
                yield Found(treated, Columns.of(records, identity_paths(treated.rule.identity)))
            else:
                yield Found(treated, gather(treated, records, batch.size, self.meter.bounds))

    def _in_texts(self, texts: Texts) -> Iterator[Found]:
        for treated in self._rules(texts):
            records = texts.records[: self._admit(treated, len(texts.records))]
            yield Found(treated, Columns(len(records), {}, text=b"[%b]" % b",".join(records)))

    def _in_table(self, table: Table) -> Iterator[Found]:
        (treated,) = (each for each in self._rules(table) if each.rule.alias == table.mapping)
        if table.are_gone:
            self.gone.append(Found(treated, table.records))
        else:
            yield Found(treated, table.records.at(range(self._admit(treated, table.records.size))))

    def _admit(self, treated: TreatedRule, count: int) -> int:
        """How many of these further records are wanted."""
        if self.lowered.records and count > self.lowered.records - self.seen[treated.key]:
            count = self.lowered.records - self.seen[treated.key]
            self.shortened.add(treated.operation)
            self.doubtful.add(treated.key)
        self.seen[treated.key] += count
        limits = {
            "ingest_max_records": self.meter.bounds.ingest_max_records,
            "max_documents": treated.rule.max_documents,
        }
        for bound, limit in limits.items():
            if limit and self.seen[treated.key] > limit:
                raise over_budget(bound, limit)
        return count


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
