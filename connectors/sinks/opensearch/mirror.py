"""The mirror for the back ends `opensearch` and `elasticsearch`."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from connectors.sinks.batches import overlapped
from connectors.sinks.opensearch.client import Client
from connectors.sinks.opensearch.documents import deleting, each_held, element_of, held, indexing
from connectors.sinks.opensearch.fields import Fields
from connectors.sinks.opensearch.indexes import Indexes, inlet
from policy.outward.elements import Changes, Edge, Element, Node
from policy.paging import pages_of

# A query takes up to 65,536 terms.
_AT_ONCE = 5000
_WRITERS = 2
_EVERYTHING: dict[str, object] = {"match_all": {}}


class SearchMirror:
    def __init__(self, name: str, client: Client, alias: str, binding: Mapping[str, object]) -> None:
        self._name, self._client, self._alias, self.binding = name, client, alias, binding

    def check(self) -> None:
        self._indexes().require_own_alias()

    def close(self) -> None:
        self._client.close()

    def load(self, source: str, nodes: Iterable[Sequence[Node]], edges: Iterable[Sequence[Edge]]) -> None:
        indexes = self._indexes()
        batches: Iterable[Sequence[Element]] = chain(nodes, edges)
        self._write(indexes, indexes.current(source) or indexes.create(source), map(each_held, batches))

    def apply(self, changes: Changes) -> None:
        """An edge that stays is written over, so that no search misses it meanwhile."""
        indexes = self._indexes()
        if not (indexes.current(changes.source) or changes.nodes):
            return
        index = indexes.current(changes.source) or indexes.create(changes.source)
        starts, kept = [*changes.removed, *(start for start, _ in changes.starts)], {edge.id for edge in changes.edges}
        if starts:
            self._client.refresh(index)
        for end, ids in (("start", starts), ("end", changes.removed)):
            for some in pages_of(ids, _AT_ONCE):
                for hits in self._client.pages(index, {"terms": {end: some}}, with_documents=False):
                    self._delete(index, [hit.sort[0] for hit in hits if hit.sort[0] not in kept])
        self._delete(index, changes.removed)
        self._write(indexes, index, (each_held(changes.nodes), each_held(changes.edges)))

    def purge(self, source: str) -> None:
        """A mapping never loses a field, and any reader can list the terms of deleted documents. A copy has neither."""
        indexes = self._indexes()
        indexes.delete(source, but_current=True)
        if old := indexes.current(source):
            new = indexes.create(source)
            self._write(indexes, new, self._pages(old))
            indexes.replace(old, new)

    def clear(self, source: str) -> None:
        self._indexes().delete(source)

    def sources(self) -> Collection[str]:
        return self._indexes().sources()

    def read(self, source: str) -> Iterator[Element]:
        if index := self._indexes().current(source):
            yield from chain.from_iterable(self._pages(index))

    def as_held(self, element: Element) -> Element:
        return held(element)

    def _write(self, indexes: Indexes, index: str, batches: Iterable[Sequence[Element]]) -> None:
        fields = Fields(indexes.fields(index), indexes.all_fields())

        def prepared() -> Iterator[list[bytes]]:
            for elements in chain.from_iterable(pages_of(batch, _AT_ONCE) for batch in batches):
                if additions := fields.additions(elements):
                    mapping = {"properties": {"properties": {"properties": additions}}}
                    self._client.change("PUT", f"/{index}/_mapping", mapping)
                yield indexing(self._name, elements)

        overlapped(prepared(), partial(self._client.bulk, inlet(index)), _WRITERS)
        self._client.refresh(index)

    def _delete(self, index: str, ids: Sequence[str]) -> None:
        for some in pages_of(ids, _AT_ONCE):
            self._client.bulk(inlet(index), deleting(some))

    def _pages(self, index: str) -> Iterator[list[Element]]:
        """A call that failed may have written what no search finds yet."""
        self._client.refresh(index)
        for hits in self._client.pages(index, _EVERYTHING, with_documents=True):
            yield [element_of(hit.document) for hit in hits]

    def _indexes(self) -> Indexes:
        return Indexes(self._client, self._alias, self._name)
