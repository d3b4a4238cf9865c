"""One operation's part in a read, over all of its parents."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from connectors.sources.contract import Batch, Completion, Coverage, Texts
from connectors.sources.graphql.pages.continuing import complete, is_cut
from connectors.sources.graphql.pages.fetching import Fetcher
from connectors.sources.graphql.pages.paging import Page, pages, weakest
from connectors.sources.graphql.pages.unknowns import holds_unknown
from connectors.sources.graphql.pages.watermarks import HighWater
from policy.budgets import Bounds
from policy.columns import identity_paths
from policy.graphql.document import ForEach
from policy.mapping import Identity, RecordRule
from policy.paths import UNKNOWN, Raw, dig, split
from policy.records import records_of


@dataclass(slots=True, repr=False)
class OperationRead:
    fetcher: Fetcher
    values: Mapping[str, object]
    bounds: Bounds
    is_listed: bool
    water: HighWater | None
    coverage: Coverage
    children: list[Self] = field(default_factory=list)
    continuations: list[Self] = field(default_factory=list)
    _parents_read: set[str] = field(default_factory=set)

    def batches(self, inherited: Mapping[str, object], parent: Raw | None) -> Iterator[Batch | Texts]:
        operation = self.fetcher.operation
        for page in pages(self.fetcher, {**self.values, **inherited}):
            self._lower(page.coverage)
            if page.root is None:
                continue
            added = [more for each in self.continuations for more in each._continue(page.root, parent)]
            if any(more.coverage is Coverage.PARTIAL for more in added):
                self._lower(Coverage.PARTIAL)
            if self.water:
                self.water.observe(*records_of(operation.rules[0], page.root, parent))
            if self.is_listed and page.texts:
                yield Texts(operation.alias, page.texts)
            elif self.is_listed:
                yield Batch(operation.alias, page.root, page.size + sum(more.size for more in added), parent)
            for child in self.children:
                yield from child._for_each(page.root, parent)

    def completions(self, ceiling: Coverage) -> Iterator[Completion]:
        coverage = weakest(self.coverage, ceiling)
        # Under only the parents that changed, a child has seen neither all records nor all changes.
        below = Coverage.WINDOW if coverage is Coverage.CHANGES else coverage
        descendants = [each for child in self.children for each in child.completions(below)]
        # A cursor past a parent would also skip what an error hid in its children.
        is_hidden = any(each.coverage is Coverage.PARTIAL for each in descendants)
        advances = coverage in (Coverage.SNAPSHOT, Coverage.CHANGES) and not is_hidden
        yield Completion(self.fetcher.operation.alias, coverage, self.water.cursor if self.water and advances else None)
        yield from descendants

    def _for_each(self, root: Any, above: Raw | None) -> Iterator[Batch | Texts]:
        rule, for_each = self._parentage()
        records, whole = records_of(rule, root, above)
        if not whole:
            self._lower(Coverage.WINDOW)
        for record in records:
            if _is_other_kind(rule.identity, record):
                continue
            if (inherited := _inherited(for_each, record)) is None:
                self._lower(Coverage.WINDOW)
            elif (key := _parent_key(rule.identity, record, inherited)) not in self._parents_read:
                self._parents_read.add(key)
                yield from self.batches(inherited, record)

    def _continue(self, root: Any, above: Raw | None) -> Iterator[Page]:
        rule, for_each = self._parentage()
        for record in records_of(rule, root, above)[0]:
            connection = dig(record, split(for_each.continues))
            if is_cut(connection) and (inherited := _inherited(for_each, record)):
                rest = pages(self.fetcher, {**self.values, **inherited})
                yield complete(connection, rest, self.bounds.ingest_max_collection_items)

    def _parentage(self) -> tuple[RecordRule, ForEach]:
        operation = self.fetcher.operation
        if operation.parent_rule is None or operation.spec.for_each is None:
            raise TypeError("a child operation was prepared without its parent")
        return operation.parent_rule, operation.spec.for_each

    def _lower(self, coverage: Coverage) -> None:
        self.coverage = weakest(self.coverage, coverage)


def _inherited(for_each: ForEach, record: Raw) -> dict[str, object] | None:
    """None if the record lacks one: sent as null, it could lift the child's filter."""
    values = {name: dig(record, split(path)) for name, path in for_each.variables.items()}
    return None if None in values.values() or holds_unknown(values) else values


def _is_other_kind(identity: Identity, record: Raw) -> bool:
    kind = dig(record, identity.kind_path) if identity.kind_path else None
    return bool(identity.kinds) and kind not in (None, UNKNOWN, *identity.kinds)


def _parent_key(identity: Identity, record: Raw, inherited: Mapping[str, object]) -> str:
    return repr(([dig(record, path) for path in identity_paths(identity)], *inherited.values()))
