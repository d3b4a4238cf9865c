"""Records and their links in memory, whoever may see them. Only `Seen` reads it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, repeat
from typing import NamedTuple

import rustworkx

from gateway.query.audience import Audience, Audiences
from gateway.query.rows import node_json
from gateway.readers import Source
from gateway.store.session import pages_of
from policy.contribution import LINK_ONLY, Link
from policy.envelope import ChangeEnvelope
from policy.outward.shaping import are_plain

Statement = tuple[str, bytes, bytes, Audience | None]
"""A link's relation, discriminator and properties. If its start does not declare it, the audience of what does."""
_LEAST_WASTE = 10_000


class _Held(NamedTuple):
    record: ChangeEnvelope
    links: range
    """Their indexes in the graph."""


class _Places(dict[bytes, int]):
    """Gives an id its index when it is first named."""

    def __init__(self) -> None:
        self.ids: list[bytes] = []

    def __missing__(self, its_id: bytes) -> int:
        self[its_id] = place = len(self.ids)
        self.ids.append(its_id)
        return place


class Topology:
    """A link that has gone stays as None until the graph is rebuilt: taking it out would walk both ends' edges."""

    def __init__(self) -> None:
        self.graph = rustworkx.PyDiGraph[None, Statement | None]()
        self.places = _Places()
        self.nodes: list[ChangeEnvelope | None] = []
        """By index. None is an end that is absent."""
        self.audiences: list[Audience | None] = []
        self.texts: list[bytes] = []
        """Each node's row. Gathering one from a record's scattered objects would take most of a query's time."""
        self.irregular: set[int] = set()
        """The ends of links that have gone, or that have an audience of their own."""
        self._audience_of = Audiences().of
        self._held: defaultdict[Source, dict[bytes, _Held]] = defaultdict(dict)
        self._plain: dict[str, Statement] = {}
        self._waste = 0

    def record(self, source: Source, its_id: bytes) -> ChangeEnvelope | None:
        held = self._held[source].get(its_id)
        return held.record if held else None

    def ids_of(self, source: Source) -> list[bytes]:
        return list(self._held[source])

    def replace(self, source: Source, records: Mapping[bytes, ChangeEnvelope | None]) -> None:
        held, loosened = self._held[source], set[int]()
        for its_id in held.keys() & records.keys():
            loosened.update(self._remove(held.pop(its_id)))
        self._add(source, filter(None, records.values()))
        for place in loosened:
            if self.nodes[place] is None and not self._is_linked(place):
                del self.places[self.places.ids[place]]
                self.places.ids[place] = b""
                self._waste += 1

    def tidied(self) -> "Topology":
        """Itself, or a copy once half of it is waste."""
        if self._waste < max(_LEAST_WASTE, (len(self.graph) + self.graph.num_edges()) // 2):
            return self
        tidy = Topology()
        for source, held in self._held.items():
            tidy._add(source, (each.record for each in held.values()))
        return tidy

    def _remove(self, held: _Held) -> Iterable[int]:
        """The indexes that it named."""
        for index in held.links:
            ends = self.graph.get_edge_endpoints_by_index(index)
            self.irregular.update(ends)
            yield from ends
            self.graph.update_edge_by_index(index, None)
        self._waste += len(held.links)
        if held.record.type != LINK_ONLY:
            place = self.places[held.record.id]
            self.nodes[place] = self.audiences[place] = None
            self.texts[place] = b""
            yield place

    def _is_linked(self, place: int) -> bool:
        return any(link for _, _, link in chain(self.graph.out_edges(place), self.graph.in_edges(place)))

    def _add(self, source: Source, records: Iterable[ChangeEnvelope]) -> None:
        held, places = self._held[source], self.places
        for page in pages_of(records, 2000):
            links: list[tuple[int, int, Statement | None]] = []
            first = self.graph.num_edges()
            for record in page:
                before = len(links)
                for relation, packed in record.links:
                    links += self._links(record, relation, packed)
                held[record.id] = _Held(record, range(first + before, first + len(links)))
            placed = [(places[record.id], record) for record in page if record.type != LINK_ONLY]
            new = [None] * (len(places.ids) - len(self.nodes))
            self.nodes += new
            self.audiences += new
            self.texts += [b""] * len(new)
            for place, record in placed:
                self.nodes[place], self.audiences[place] = record, self._audience_of(record)
                self.texts[place] = node_json(record)
            self.graph.add_nodes_from(new)
            self.graph.extend_from_weighted_edge_list(links)

    def _links(
        self, record: ChangeEnvelope, relation: str, packed: list[bytes]
    ) -> Iterable[tuple[int, int, Statement]]:
        places = self.places
        if packed and are_plain(packed):
            plain = self._plain.setdefault(relation, (relation, b"", b"", None))
            return zip(repeat(places[record.id]), map(places.__getitem__, packed), repeat(plain))
        links = []
        for _, target, origin, discriminator, properties in map(Link.unpack, repeat(relation), packed):
            ends = places[origin or record.id], places[target]
            links.append((*ends, (relation, discriminator, properties, self._audience_of(record) if origin else None)))
            if origin:
                self.irregular.update(ends)
        return links
