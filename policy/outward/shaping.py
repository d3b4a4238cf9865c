"""Turns stored bodies into the nodes and edges that leave, a column at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, compress, count, groupby, repeat
from operator import add, contains, itemgetter, not_
from typing import Any, NamedTuple

from policy import canonical
from policy.contribution import LABELS, LINK_ONLY, Link, unite
from policy.envelope import Body, EdgeFields
from policy.keys import TOKEN_BYTES
from policy.outward.elements import Edge, Node, edge_ids
from policy.paging import pages_of

Links = Iterable[tuple[str, Sequence[bytes]]]
"""By relation, and packed."""
Tie = tuple[bytes, bytes]
"""A record, and a node whose edges depend on it: it declares one of them, or is the absent end of one."""
Declared = tuple[bytes, bytes, str, bytes]
"""A link that does not start at its own record: that record, the start, the relation and the packed link."""
TypesOf = Callable[[Sequence[bytes]], Iterable[str | None]]
_LinkColumns = dict[str, tuple[list[int], list[bytes]]]
"""By relation: the position of each link's node, in order, and the packed link."""

_AT_ONCE = 250
"""Each step passes over all of the decoded rows, and this many stay in the processor's cache from one to the next."""
_form, _first, _key = itemgetter(2, 3), itemgetter(0), itemgetter(1, 2, 3)


class Starts(NamedTuple):
    """Nodes, and the links that may start at them."""

    ids: list[bytes]
    types: list[str]
    links: _LinkColumns

    def extend(self, ids: Sequence[bytes], types: Sequence[str], links: _LinkColumns) -> None:
        for relation, (owners, packed) in links.items():
            our_owners, our_packed = self.links.setdefault(relation, ([], []))
            our_owners += map(add, owners, repeat(len(self.ids)))
            our_packed += packed
        self.ids.extend(ids)
        self.types.extend(types)

    def join(self, more: Iterable[tuple[bytes, str, bytes]]) -> "Starts":
        """With further links, each as its start, relation and packed form."""
        if not (added := list(more)):
            return self
        positions = dict(zip(self.ids, count(), strict=False))
        pairs = {relation: list(zip(*columns, strict=True)) for relation, columns in self.links.items()}
        for origin, relation, packed in added:
            pairs.setdefault(relation, []).append((positions[origin], packed))
        ordered = {relation: sorted(each) for relation, each in pairs.items()}
        links = {name: ([at for at, _ in each], [packed for _, packed in each]) for name, each in ordered.items()}
        return self._replace(links=links)


class Shaped(NamedTuple):
    nodes: list[Node]
    starts: list[Starts]
    elsewhere: list[Declared]


def shape(source: str, bodies: Iterable[Body]) -> Shaped:
    shaped = Shaped([], [], [])
    for _, alike in groupby(bodies, _form):
        shaped.starts.append(Starts([], [], {}))
        for some in pages_of(alike, _AT_ONCE):
            _add_alike(shaped, source, some)
    return shaped


def _add_alike(shaped: Shaped, source: str, bodies: Sequence[Body]) -> None:
    (names, relations), (ids, types, _, _, encoded) = _form(bodies[0]), zip(*bodies, strict=True)
    rows = list(map(canonical.decode_readable, encoded))
    links = link_columns(rows, relations, len(names))
    for relation, (owners, packed) in links.items():
        if not are_plain(packed):
            for at, each in zip(owners, packed, strict=True):
                shaped.elsewhere.extend(declared_for_others(ids[at], [(relation, [each])]))
    if LINK_ONLY in types:
        are_nodes = [kind != LINK_ONLY for kind in types]
        ids, types = tuple(compress(ids, are_nodes)), tuple(compress(types, are_nodes))
        rows = list(compress(rows, are_nodes))
        links = link_columns(rows, relations, len(names))
    shaped.nodes.extend(_nodes(source, ids, types, names, rows))
    shaped.starts[-1].extend(ids, types, links)


def link_columns(rows: list[list[Any]], relations: Sequence[str], first: int) -> _LinkColumns:
    columns = {relation: list(map(itemgetter(at), rows)) for at, relation in enumerate(relations, first)}
    return {
        relation: (list(chain.from_iterable(map(repeat, count(), map(len, lists)))), list(chain.from_iterable(lists)))
        for relation, lists in columns.items()
    }


def _nodes(
    source: str, ids: Sequence[bytes], types: Sequence[str], names: Sequence[str], rows: list[list[Any]]
) -> Iterator[Node]:
    labels, properties = labels_and_properties(types, names, rows)
    return map(Node, map(bytes.hex, ids), types, labels, properties, repeat(source), repeat(source))


def labels_and_properties(
    types: Sequence[str], names: Sequence[str], rows: list[list[Any]]
) -> tuple[list[list[str]], list[dict[str, Any]]]:
    properties: list[dict[str, Any]] = list(map(dict, map(zip, repeat(names), rows)))
    for at in compress(count(), map(contains, rows, repeat(None))):
        properties[at] = {name: value for name, value in properties[at].items() if value is not None}
    if LABELS in names:
        labels = [sorted({kind, *each.pop(LABELS, ())}) for kind, each in zip(types, properties, strict=True)]
    else:
        labels = list(map({kind: [kind] for kind in set(types)}.__getitem__, types))
    return labels, properties


def are_plain(packed: Sequence[bytes]) -> bool:
    """Whether each is a target and no more."""
    return sum(map(len, packed)) == len(packed) * TOKEN_BYTES


def links_of(body: Body) -> list[tuple[str, Sequence[bytes]]]:
    _, _, names, relations, values = body
    return list(zip(relations, canonical.decode_readable(values)[len(names) :], strict=True)) if relations else []


def declared_for_others(record_id: bytes, links: Links) -> Iterator[Declared]:
    for relation, each in links:
        for packed in each:
            if len(packed) > TOKEN_BYTES and (origin := Link.unpack(relation, packed).origin) not in (b"", record_id):
                yield record_id, origin, relation, packed


class Edges:
    """Collects the edges of nodes. A link whose other end has no type gives a tie instead."""

    def __init__(self, source: str, types_of: TypesOf) -> None:
        self.found: list[Edge] = []
        self.waiting: list[Tie] = []
        self._source, self._types_of = source, types_of

    def add(self, starts: Starts) -> None:
        names = list(map(bytes.hex, starts.ids))
        for relation, (owners, packed) in starts.links.items():
            if are_plain(packed):
                self._add_plain(starts, names, relation, owners, packed)
                continue
            for at, pairs in groupby(zip(owners, packed, strict=True), _first):
                self._add_detailed(starts.ids[at], starts.types[at], relation, [each for _, each in pairs])

    def _add_plain(
        self, starts: Starts, names: list[str], relation: str, owners: list[int], targets: list[bytes]
    ) -> None:
        end_types: list[Any] = list(self._types_of(targets))
        if not all(end_types):
            absent = compress(zip(targets, owners, strict=True), map(not_, end_types))
            self.waiting += [(target, starts.ids[at]) for target, at in absent]
            owners, targets = list(compress(owners, end_types)), list(compress(targets, end_types))
            end_types = list(filter(None, end_types))
        begins, ends = list(map(names.__getitem__, owners)), list(map(bytes.hex, targets))
        ends_and_types = begins, map(starts.types.__getitem__, owners), ends, end_types
        rest = repeat(dict[str, Any]()), repeat(self._source), repeat(self._source)
        self.found += map(Edge, edge_ids(relation, begins, ends), repeat(relation), *ends_and_types, *rest)

    def _add_detailed(self, origin: bytes, kind: str, relation: str, each: Sequence[bytes]) -> None:
        stated = (Link.unpack(relation, packed) for packed in each)
        links = [Link(relation, link.target, b"", *link[3:]) for link in stated if link.origin in (b"", origin)]
        links = sorted(unite(links) if _repeats(links) else links)
        end_types = self._types_of([link.target for link in links])
        start, source = origin.hex(), self._source
        ids = ids_of(relation, [start] * len(links), links)
        for link, its_id, end_type in zip(links, ids, end_types, strict=True):
            if end_type:
                end, properties = link.target.hex(), properties_of(link)
                self.found.append(Edge(its_id, relation, start, kind, end, end_type, properties, source, source))
            else:
                self.waiting.append((link.target, origin))


def ids_of(relation: str, starts: Sequence[str], links: Sequence[EdgeFields]) -> list[str]:
    """Statements of one edge that disagree stay apart, and only their order tells them apart: give them sorted."""
    ends = [(link[1] + link[3]).hex() for link in links]
    if _repeats(links):
        earlier = Counter[object]()
        for at, link in enumerate(links):
            ends[at] += f"+{earlier[_key(link)]}" if earlier[_key(link)] else ""
            earlier[_key(link)] += 1
    return edge_ids(relation, starts, ends)


def properties_of(link: EdgeFields) -> dict[str, Any]:
    return canonical.decode_readable(link[4]) if link[4] else {}


def _repeats(links: Sequence[EdgeFields]) -> bool:
    return len(set(map(_key, links))) < len(links)
