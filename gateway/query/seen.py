"""The working set as one caller sees it. Nothing else reads the working set, so no route can forget a check."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Set
from itertools import chain, compress, groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from gateway.query.audience import Verdicts
from gateway.query.history import History
from gateway.query.limits import Limits
from gateway.query.route import Mark
from gateway.query.view import Way, united
from gateway.query.walking import STEP_BYTES
from gateway.readers import Source
from gateway.store.session import pages_of
from policy import canonical
from policy.access import Principal, Reader
from policy.contribution import LINK_ONLY
from policy.envelope import ChangeEnvelope, EdgeFields
from policy.outward.elements import Changes, Edge, Node
from policy.outward.shaping import ids_of, properties_of

if TYPE_CHECKING:
    from gateway.query.topology import Statement, Topology

_OUT, _IN = Way("out"), Way("in")
_SIDES = {"out": (True,), "in": (False,), "both": (True, False)}
_STEPS_BETWEEN_CHECKS = 256


class Seen:
    """It is a `View` for the structural queries, and a `Visible` for the engines. For one query."""

    def __init__(
        self,
        topology: "Topology",
        history: History,
        readers: Mapping[Source, Reader],
        principals: Mapping[Source, Principal],
        limits: Limits,
    ) -> None:
        self.mark, self.commit = history.mark, history.mark.commit
        self.rights: Hashable = frozenset(readers.items())
        self._topology, self._history, self._limits = topology, history, limits
        self._sees = Verdicts(readers, principals)

    def records(self) -> Iterator[ChangeEnvelope]:
        return filter(None, compress(self._topology.nodes, map(self._sees.__getitem__, self._topology.audiences)))

    def named(self, ids: Collection[bytes]) -> Mapping[bytes, ChangeEnvelope]:
        places = [place for place in map(self._topology.places.get, ids) if place is not None]
        return {each.id: each for each in filter(None, map(self._topology.nodes.__getitem__, self._shown(places)))}

    def places(self, ids: Iterable[bytes]) -> Iterator[int]:
        return map(self._topology.places.__getitem__, ids)

    def ids_at(self, places: Iterable[int]) -> Iterator[bytes]:
        return map(self._topology.places.ids.__getitem__, places)

    def by_id(self, places: Iterable[int]) -> list[int]:
        return sorted(places, key=self._topology.texts.__getitem__)

    def json_at(self, places: Iterable[int]) -> Iterator[bytes]:
        return map(self._topology.texts.__getitem__, places)

    def next_to(self, places: Set[int], way: Way) -> set[int]:
        graph = self._topology.graph
        doubtful, reached = places if way.relations else places & self._topology.irregular, set[int]()
        plain = list(places - doubtful)
        for start in range(0, len(plain), _STEPS_BETWEEN_CHECKS):
            self._limits.check()
            for is_out in _SIDES[way.direction]:
                ends_of = graph.successor_indices if is_out else graph.predecessor_indices
                reached.update(*map(ends_of, plain[start : start + _STEPS_BETWEEN_CHECKS]))
        for is_out, links in self._links(doubtful, way) if doubtful else ():
            reached.update(map(itemgetter(is_out), links))
        audiences = set(map(self._topology.audiences.__getitem__, reached))
        return reached if all(map(self._sees.__getitem__, audiences)) else set(self._shown(reached))

    def edges_at(self, ids: Set[bytes], way: Way) -> list[EdgeFields]:
        names, found = self._topology.places.ids, list[EdgeFields]()
        for is_out, links in self._links(set(self.places(ids)), way):
            shown = compress(links, self._verdicts(map(itemgetter(is_out), links)))
            found += [(link[0], names[end], names[start], link[1], link[2]) for start, end, link in shown]
            self._limits.require_room(len(found) * STEP_BYTES)
        return united(found)

    def every_edge(self) -> Iterator[EdgeFields]:
        return chain.from_iterable(self.edges_at({each.id for each in page}, _OUT) for page in pages_of(self.records()))

    def nodes(self) -> Iterator[Node]:
        return _as_nodes(self.records())

    def node(self, node_id: str) -> Node | None:
        return next(_as_nodes(self.named([bytes.fromhex(node_id)]).values()), None)

    def edges(self) -> Iterator[Edge]:
        return self._edges_from(self.records())

    def changes(self, since: Mark) -> Changes | None:
        if (entries := self._history.since(since)) is None:
            return None
        before = {entry.id: entry.was for entry in reversed(entries)}
        types = {each: was[0] for each, was in before.items() if was and was[0] != LINK_ONLY and self._sees[was[1]]}
        now = self.named(before)
        stayed = {each for each, record in now.items() if record.type == types.get(each)}
        linking = set(self.ids_at(self.next_to(set(self.places(now.keys() - stayed)), _IN)))
        starts = self.named(linking.union(now, *(entry.starts for entry in entries))).values()
        return Changes(
            "",
            [each.hex() for each in types.keys() - stayed],
            list(_as_nodes(now.values())),
            [(record.id.hex(), record.type) for record in starts],
            list(self._edges_from(starts)),
        )

    def _verdicts(self, places: Iterable[int]) -> Iterator[bool]:
        return map(self._sees.__getitem__, map(self._topology.audiences.__getitem__, places))

    def _shown(self, places: Collection[int]) -> Iterator[int]:
        return compress(places, self._verdicts(places))

    def _links(self, places: Set[int], way: Way) -> Iterator[tuple[bool, list[tuple[int, int, "Statement"]]]]:
        """In batches, each with whether its links start at these nodes. Their other ends are not yet judged."""
        graph, relations, sees = self._topology.graph, way.relations, self._sees
        for page in pages_of(places):
            self._limits.check()
            for is_out in _SIDES[way.direction]:
                stored = chain.from_iterable(map(graph.out_edges if is_out else graph.in_edges, page))
                links = [
                    (start, end, link)
                    for start, end, link in stored
                    if link and (not relations or link[0] in relations) and (link[3] is None or sees[link[3]])
                ]
                yield is_out, links

    def _edges_from(self, starts: Iterable[ChangeEnvelope]) -> Iterator[Edge]:
        for page in pages_of(starts):
            edges = self.edges_at({record.id for record in page}, _OUT)
            ends = self.named({end for edge in edges for end in edge[1:3]})
            for relation, (*alike,) in groupby(edges, itemgetter(0)):
                names = [edge[2].hex() for edge in alike]
                for its_id, name, edge in zip(ids_of(relation, names, alike), names, alike, strict=True):
                    start, end = ends[edge[2]], ends[edge[1]]
                    rest = properties_of(edge), start.source_system, start.source_system
                    yield Edge(its_id, relation, name, start.type, end.id.hex(), end.type, *rest)


def _as_nodes(records: Iterable[ChangeEnvelope]) -> Iterator[Node]:
    for page in pages_of(records):
        payloads = canonical.decode_readable(canonical.encode([each.payload for each in page]))
        for each, properties in zip(page, payloads, strict=True):
            yield Node(each.id.hex(), each.type, each.labels, properties, each.source_system, each.source_system)
