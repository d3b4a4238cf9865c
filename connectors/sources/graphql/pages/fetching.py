"""Fetches one page: smaller if it is too heavy, by a fallback if it calls for one, with approved errors marked."""

from collections.abc import Mapping, Sequence
from typing import Any

from connectors.http_faults import Overloaded
from connectors.sources.graphql.answers import Answer, Fault, decode
from connectors.sources.graphql.client import GraphQLClient
from connectors.sources.graphql.pages.faults import matches, says_root_is_gone, source_error
from connectors.sources.graphql.pages.positions import incomplete
from connectors.sources.graphql.pages.skimming import skimmer
from connectors.sources.graphql.pages.unknowns import hidden, holders, mark_missing
from connectors.sources.graphql.prepared import PreparedOperation, PreparedQuery
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.paths import Raw, split
from policy.unshown import Unshown
from policy.wording import counted

MAX_HALVINGS = 5


class Fetched(Unshown, frozen=True):
    data: Raw
    query: PreparedQuery
    variables: Mapping[str, object]
    size: int
    count: int | None
    """The length of the bounded list, or of the longest if there are several. None if it is not there."""
    is_full: bool
    is_partial: bool


class Fetcher:
    """One serves all of an operation's parents, so a page size that was halved stays halved."""

    def __init__(
        self,
        client: GraphQLClient,
        operation: PreparedOperation,
        meter: Meter,
        size: int,
        *,
        keys_only: bool,
        skims: bool,
    ) -> None:
        self.operation = operation
        self._client, self._meter, self._size, self._keys_only = client, meter, size, keys_only
        self._decode = skimmer(operation, meter.bounds) if skims else decode
        self._halvings = 0

    def fetch(self, values: Mapping[str, object]) -> Fetched:
        self._meter.charge_page()
        query, *fallbacks = self.operation.queries
        answer = self._ask(query, values)
        for fallback in fallbacks:
            if any(matches(fault, fallback.trigger) for fault in answer.faults):
                query, answer = fallback, self._ask(fallback, values)
        faults = self._approved(answer, query)
        data: Any = answer.data
        count = self._count(data)
        for path in dict.fromkeys(fault.path for fault in faults):
            data = hidden(data, path)
        if type(data) is not dict:
            raise incomplete(self.operation.alias, "answered with no data")
        for missing in query.missing_paths:
            mark_missing(data, missing)
        variables = self._variables(query, values)
        return Fetched(data, query, variables, answer.size, count, count == self._size, bool(faults))

    def _ask(self, query: PreparedQuery, values: Mapping[str, object]) -> Answer:
        text = query.keys_text if self._keys_only and query.keys_text else query.text
        while True:
            try:
                return self._client.execute(text, self._variables(query, values), self._meter, decoder=self._decode)
            except Overloaded:
                if not self.operation.spec.pagination or self._size == 1 or self._halvings == MAX_HALVINGS:
                    raise
            self._size //= 2
            self._halvings += 1

    def _variables(self, query: PreparedQuery, values: Mapping[str, object]) -> dict[str, object]:
        if name := self.operation.spec.size_variable:
            values = {**values, name: self._size}
        return {name: value for name, value in values.items() if name in query.variables}

    def _approved(self, answer: Answer, query: PreparedQuery) -> Sequence[Fault]:
        spec, faults = self.operation.spec, answer.faults
        if spec.for_each:
            faults = tuple(each for each in faults if not says_root_is_gone(each, answer.data, split(spec.root_path)))
        if refused := [fault for fault in faults if not matches(fault, spec.partial_errors)]:
            raise source_error(self.operation.alias, refused, query.text)
        return faults

    def _count(self, data: Raw | None) -> int | None:
        if not (path := self.operation.items_path):
            return None
        found = (holder.get(path[-1]) for holder in holders(data, path[:-1]))
        count = max((len(items) for items in found if type(items) is list), default=None)
        if count and count > self._size:
            message = f"Operation `{self.operation.alias}` asked for {counted(self._size, 'item')} and got {count:,}."
            raise Refusal(Code.SOURCE_ERROR, message, "Pass the size to an argument that the source obeys.")
        return count
