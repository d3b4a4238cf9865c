"""Matches, neighbours, paths, impact and PageRank. They are written once, so that every route answers alike."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

from gateway.query.answer import Answer, RelationCount
from gateway.query.conditions import filter_of
from gateway.query.request import Direction
from gateway.query.route import Asking
from gateway.query.rows import Row, Rows
from gateway.query.view import Place, View, Way
from gateway.query.walking import NODE_BYTES, STEP_BYTES, layers_from, shortest
from gateway.store.session import pages_of
from policy.envelope import ChangeEnvelope, EdgeFields
from policy.errors import Code, Refusal

T = TypeVar("T")


class Structural:
    """One query. Rows that nothing else orders come by id."""

    def __init__(self, view: View, asking: Asking) -> None:
        self._view, self._request, self._limits = view, asking.request, asking.limits
        self._rows = Rows(asking.limits, asking.request.properties)
        self._stays_encoded = asking.is_only_sent
        self._passes = filter_of(asking.request, asking.inferred())

    def answer(self) -> Answer:
        match self._request.kind:
            case "neighbours" if self._request.hops in (None, 1):
                return self._neighbours()
            case "neighbours":
                return self._reach("both")
            case "impact":
                return self._reach("in")
            case "paths":
                return self._paths()
            case "pagerank":
                return self._pagerank()
        return self._match()

    def _match(self) -> Answer:
        only = self._request.id
        records = self._view.named([bytes.fromhex(only)]).values() if only else self._view.records()
        ids = []
        for page in pages_of(filter(self._passes, self._limits.timed(records))):
            self._limits.hold(len(page) * NODE_BYTES)
            ids += [record.id for record in page]
        return self._of(self._nodes(self._page(sorted(ids))), len(ids))

    def _neighbours(self) -> Answer:
        start = self._start("id")
        edges = self._view.edges_at({start}, Way("both"))
        self._limits.hold(len(edges) * STEP_BYTES)
        counts = Counter([(edge[0], "out") for edge in edges if edge[2] == start])
        counts.update([(edge[0], "in") for edge in edges if edge[1] == start])
        leading: defaultdict[bytes, dict[EdgeFields, None]] = defaultdict(dict)
        for here, there, edge in self._way("both").steps(edges):
            if here == start:
                leading[there][edge] = None
        ids = self._passing(sorted(leading))
        page = self._page(ids)
        rows, joining = self._nodes(page), iter(self._rows.of_edges(edge for each in page for edge in leading[each]))
        for each, row in zip(page, rows, strict=True):
            row |= {"hops": 1, "edges": list(islice(joining, len(leading[each])))}
        return self._of(rows, len(ids), [RelationCount(*key, count) for key, count in sorted(counts.items())])

    def _reach(self, direction: Direction) -> Answer:
        view, request = self._view, self._request
        _, *layers = layers_from(view, self._start("id"), self._way(direction), request.hops, self._limits)
        if self._passes:
            layers = [set(view.places(self._passing(list(view.ids_at(layer))))) for layer in layers]
        places: list[Place] = []
        distances: list[int] = []
        total = 0
        for hops, layer in enumerate(layers, 1):
            first, end = max(request.offset - total, 0), request.offset + request.limit - total
            if first < min(end, len(layer)):
                places += view.by_id(layer)[first:end]
                distances += [hops] * (len(places) - len(distances))
            total += len(layer)
        return self._measured("hops", distances, places, total)

    def _pagerank(self) -> Answer:
        from gateway.query.algorithms import ranks

        found = ranks(self._view, self._way("out"), self._request.weight, self._limits)
        ids = self._passing(sorted(sorted(found), key=found.__getitem__, reverse=True))
        page = self._page(ids)
        return self._measured("rank", [found[each] for each in page], self._view.places(page), len(ids))

    def _paths(self) -> Answer:
        request, start, end, way = self._request, self._start("id"), self._start("to"), self._way("out")
        if request.weight:
            from gateway.query.algorithms import cheapest

            paths, cost = cheapest(self._view, start, end, way, request.weight, self._limits)
        else:
            paths, cost = shortest(self._view, start, end, way, request.hops, self._limits), None
        rows = []
        for number in range(request.offset, min(paths.total, request.offset + request.limit)):
            nodes, edges = paths.numbered(number)
            row = {"hops": len(edges), "nodes": self._nodes(nodes), "edges": self._rows.of_edges(edges)}
            rows.append(row if cost is None else {"cost": cost, **row})
        return self._of(rows, paths.total)

    def _measured(self, name: str, measures: Sequence[float], places: Iterable[Place], total: int) -> Answer:
        texts = self._view.json_at(places)
        if self._stays_encoded:
            return self._of(self._rows.encoded(texts, name, measures), total)
        rows = self._rows.of_nodes(texts)
        for measure, row in zip(measures, rows, strict=True):
            row[name] = measure
        return self._of(rows, total)

    def _start(self, key: str) -> bytes:
        """A hidden node is refused exactly as a missing one is."""
        its_id = bytes.fromhex(getattr(self._request, key))
        if not self._view.named([its_id]):
            hint = "Give the `id` of a row of a match."
            raise Refusal(Code.NOT_FOUND, f"`{key}` is the id of no node that you may see.", hint)
        return its_id

    def _way(self, direction: Direction) -> Way:
        return Way(self._request.direction or direction, frozenset(self._request.relations))

    def _passing(self, ids: list[bytes]) -> list[bytes]:
        return [record.id for record in filter(self._passes, self._records(ids))] if self._passes else ids

    def _page(self, ordered: Iterable[T]) -> list[T]:
        return list(islice(ordered, self._request.offset, self._request.offset + self._request.limit))

    def _nodes(self, ids: Collection[bytes]) -> list[Row]:
        return self._rows.of_nodes(self._view.json_at(self._view.places(ids)))

    def _records(self, ids: Iterable[bytes]) -> Iterator[ChangeEnvelope]:
        pages = self._limits.timed(pages_of(ids), 1)
        return chain.from_iterable(map(self._view.named(page).__getitem__, page) for page in pages)

    def _of(self, rows: list[Any], total: int, relations: list[RelationCount] | None = None) -> Answer:
        truncated = self._request.offset + self._request.limit < total
        return Answer(rows, self._view.commit, truncated, total=total, relations=relations)
