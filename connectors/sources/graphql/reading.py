"""Reads prepared operations as a stream of batches, each child as its parent's pages arrive."""

from collections.abc import Generator, Mapping
from datetime import UTC, datetime

from msgspec import field

from connectors.sources.contract import Coverage, Event, ReadRequest
from connectors.sources.graphql.answers import nested_too_deep
from connectors.sources.graphql.client import GraphQLClient
from connectors.sources.graphql.pages.fetching import Fetcher
from connectors.sources.graphql.pages.operation_read import OperationRead
from connectors.sources.graphql.pages.watermarks import HighWater
from connectors.sources.graphql.prepared import PreparedOperation
from policy.budgets import Meter
from policy.mapping import RecordRule
from policy.unshown import Unshown
from policy.variables import Variables


def read(
    client: GraphQLClient,
    operations: Mapping[str, PreparedOperation],
    variables: Variables,
    request: ReadRequest,
    meter: Meter,
) -> Generator[Event, None, None]:
    """An operation's batches interleave with its children's, and their completions follow them all."""
    families = _Families(client, operations, variables, request, meter)
    try:
        for family in families.roots():
            yield from family.batches({}, None)
            completions = {each.operation: each for each in family.completions(Coverage.SNAPSHOT)}
            yield from (completions[alias] for alias in request.operations if alias in completions)
    except RecursionError:
        raise nested_too_deep() from None


class _Families(Unshown, frozen=True):
    """Arranges the requested operations, with the parents and continuations that they need, as trees."""

    client: GraphQLClient
    operations: Mapping[str, PreparedOperation]
    variables: Variables
    request: ReadRequest
    meter: Meter
    started: datetime = field(default_factory=lambda: datetime.now(UTC))
    _built: dict[str, OperationRead] = field(default_factory=dict)

    def roots(self) -> list[OperationRead]:
        for alias in self.request.operations:
            self._join(alias)
        return [each for alias, each in self._built.items() if self.operations[alias].spec.parent is None]

    def _join(self, alias: str) -> OperationRead:
        if alias not in self._built:
            self._built[alias] = joined = self._build(self.operations[alias])
            joined.continuations += map(self._build, self._continuing(alias))
            if parent := self.operations[alias].spec.parent:
                self._join(parent).children.append(joined)
        return self._built[alias]

    def _continuing(self, alias: str) -> list[PreparedOperation]:
        """Outer connections first, since completing one brings in more of those inside it."""
        found = (each for each in self.operations.values() if each.spec.continues and each.spec.parent == alias)
        return sorted(found, key=lambda each: _depth(each.parent_rule))

    def _build(self, operation: PreparedOperation) -> OperationRead:
        alias, spec = operation.alias, operation.spec
        is_listed = alias in self.request.operations
        keys_only = self.request.keys_only or not is_listed
        given = self.variables.for_operation(alias)
        values = {name: value for name, value in given.items() if name not in spec.managed_variables}
        cursor = self.request.cursors.get(alias) if is_listed and spec.watermark else None
        water = HighWater(alias, spec.watermark, cursor, self.started) if spec.watermark else None
        size = self._size(operation, given)
        skims = self.request.takes_texts and all(each.spec.parent != alias for each in self.operations.values())
        return OperationRead(
            Fetcher(self.client, operation, self.meter, size, keys_only=keys_only and not spec.continues, skims=skims),
            values | (water.variables if water else {}),
            self.meter.bounds,
            is_listed,
            None if keys_only else water,
            Coverage.SNAPSHOT if cursor is None else Coverage.CHANGES,
        )

    def _size(self, operation: PreparedOperation, given: Mapping[str, object]) -> int:
        if (bound := operation.spec.read_bound) is None:
            return self.request.page_size
        wanted = given.get(bound.variable)
        return min(wanted, bound.maximum) if type(wanted) is int and wanted > 0 else bound.maximum


def _depth(rule: RecordRule | None) -> int:
    return len(rule.records_path) + _depth(rule.within) if rule else 0
