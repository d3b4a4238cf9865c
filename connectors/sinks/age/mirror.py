"""Writes AGE's tables with SQL and COPY. Nothing passes through Cypher, so there is no `$$` to break out of."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext
from itertools import repeat
from operator import attrgetter

from psycopg.sql import SQL, Composed

from connectors.sinks.age import rows, statements
from connectors.sinks.age.labels import Label, Labels
from connectors.sinks.age.samples import renew_samples
from connectors.sinks.batches import grouped, overlapped
from connectors.sinks.connections import Connections
from connectors.sinks.graphs.flat import Row, edge_of, node_of
from connectors.sinks.postgres.session import Session
from policy.outward.elements import Changes, Edge, Element, Node

# About 75 MiB. A load finds the ends of further edges by the index.
_REMEMBERED_NODES = 500_000
_WRITERS = 2
_TYPE = attrgetter("type")

_Places = dict[str, bytes]
"""The digits of AGE's own id, by a node's."""
_Copy = tuple[Composed, bytes]


class AgeMirror:
    def __init__(self, name: str, connect: Callable[[], Session], graph: str, binding: Mapping[str, object]) -> None:
        self.binding = binding
        self._name, self._connect, self._session, self._graph = name, connect, connect(), graph
        self._labels, self._rows = Labels(self._session, graph), rows.Rows(name)

    def check(self) -> None:
        self._labels.look()

    def load(self, source: str, nodes: Iterable[Sequence[Node]], edges: Iterable[Sequence[Edge]]) -> None:
        places: _Places = {}
        filled: set[Label] = set()

        def of_nodes(alike: Sequence[Node]) -> _Copy:
            filled.add(label := self._labels.made(alike[0].type, is_edge=False))
            ids = self._labels.new_ids(label, len(alike))
            if len(places) < _REMEMBERED_NODES:
                places.update(zip(map(attrgetter("id"), alike), ids, strict=True))
            return self._node_copy(label, alike, ids)

        def of_edges(alike: Sequence[Edge]) -> _Copy:
            filled.add(label := self._labels.made(alike[0].type, is_edge=True))
            with nullcontext() if len(places) < _REMEMBERED_NODES else self._finding():
                return self._edge_copy(label, alike, places)

        def write(copy: _Copy) -> None:
            with writers.lent() as session, session.transaction():
                session.rows(statements.SHARE_A_TURN, self._graph, self._name)
                session.copy(*copy)

        self._labels.look()
        with closing(Connections(self._connect)) as writers:
            overlapped((of_nodes(each) for batch in nodes for each in grouped(batch, _TYPE).values()), write, _WRITERS)
            overlapped((of_edges(each) for batch in edges for each in grouped(batch, _TYPE).values()), write, _WRITERS)
        for label in filled:
            self._labels.index(label)

    def apply(self, changes: Changes) -> None:
        if not (self._labels.look() or changes.nodes):
            return
        made = self._labels.made
        nodes = {made(kind, is_edge=False): alike for kind, alike in grouped(changes.nodes, _TYPE).items()}
        edges = {made(kind, is_edge=True): alike for kind, alike in grouped(changes.edges, _TYPE).items()}
        for label in (*nodes, *edges):
            self._labels.index(label)
        with self._writing():
            if changes.removed:
                self._remove(changes.removed)
            for label, alike in nodes.items():
                self._replace(label, alike)
            if starts := self._places(changes.starts):
                self._session.rows(self._sql(statements.UNLINK), _texts(starts.values()))
            for label, links in edges.items():
                self._session.copy(*self._edge_copy(label, links, starts))

    def clear(self, source: str) -> None:
        for label in self._ours():
            with self._writing(statements.FOR_ALL):
                self._session.rows(self._sql(statements.CLEAR, label), self._name, source)
        self.purge(source)

    def purge(self, source: str) -> None:
        """Sources share the labels, so it does not matter which one."""
        self._labels.look()
        for label in self._labels.reached():
            renew_samples(self._session, self._graph, label)

    def sources(self) -> Collection[str]:
        found = (self._session.rows(self._sql(statements.SOURCES, label), self._name) for label in self._ours())
        return {source for answer in found for (source,) in answer if source}

    def read(self, source: str) -> Iterator[Element]:
        for label in self._ours():
            for page in self._pages(statements.NODES, label, source):
                yield from (node_of(label.name, [label.name], row) for _, row in page)
            for page in self._pages(statements.EDGES, label, source):
                yield from (edge_of(kind, start, end, row) for (kind, start, end), row in page)

    def as_held(self, element: Element) -> Element:
        return self._rows.as_held(element, self._labels.name_of(element.type, is_edge=isinstance(element, Edge)))

    def close(self) -> None:
        self._session.close()

    @contextmanager
    def _writing(self, planning: SQL = statements.FOR_A_FEW) -> Iterator[None]:
        """Waits for what a killed gateway may have left under way."""
        with self._session.transaction():
            self._session.rows(statements.TAKE_TURNS, self._graph, self._name)
            self._session.rows(planning)
            yield

    @contextmanager
    def _finding(self) -> Iterator[None]:
        with self._session.transaction():
            self._session.rows(statements.FOR_A_FEW)
            yield

    def _remove(self, ids: Sequence[str]) -> None:
        for label in self._labels.keyed():
            if gone := _texts(self._find(label, ids).values()):
                self._session.rows(self._sql(statements.DETACH), gone)
                self._session.rows(self._sql(statements.DELETE, label), gone)

    def _replace(self, label: Label, nodes: Sequence[Node]) -> None:
        held = self._find(label, [node.id for node in nodes])
        by_presence = grouped(nodes, lambda node: node.id in held)
        if old := by_presence.get(True):
            ids = _texts(held[node.id] for node in old)
            self._session.rows(self._sql(statements.REPLACE, label), ids, rows.texts(self._rows.of_nodes(old)))
        if new := by_presence.get(False):
            self._session.copy(*self._node_copy(label, new, self._labels.new_ids(label, len(new))))

    def _node_copy(self, label: Label, nodes: Sequence[Node], ids: Sequence[bytes]) -> _Copy:
        lines = rows.for_copy(self._rows.of_nodes(nodes))
        return self._sql(statements.COPY_NODES, label), rows.table(zip(ids, lines, strict=True))

    def _edge_copy(self, label: Label, edges: Sequence[Edge], known: _Places) -> _Copy:
        starts = self._ends([edge.start for edge in edges], (edge.start_type for edge in edges), known)
        ends = self._ends([edge.end for edge in edges], (edge.end_type for edge in edges), known)
        linked = zip(starts, ends, rows.for_copy(self._rows.of_edges(edges)), strict=True)
        # An end that someone has deleted from the graph takes its edges with it, as it would in Cypher.
        return self._sql(statements.COPY_EDGES, label), rows.table(filter(all, linked))

    def _ends(self, ids: Sequence[str], types: Iterable[str], known: _Places) -> list[bytes]:
        places = list(map(known.get, ids, repeat(b"")))
        if all(places):
            return places
        found = self._places([end for end in zip(ids, types, strict=True) if end[0] not in known])
        return [place or found.get(node_id, b"") for node_id, place in zip(ids, places, strict=True)]

    def _places(self, nodes: Iterable[tuple[str, str]]) -> _Places:
        places: _Places = {}
        for kind, alike in grouped(nodes, lambda node: node[1]).items():
            if label := self._labels.found(kind, is_edge=False):
                places |= self._find(label, [node_id for node_id, _ in alike])
        return places

    def _find(self, label: Label, ids: Sequence[str]) -> _Places:
        found = self._session.rows(self._sql(statements.FIND, label), self._name, list(ids))
        return {node_id: place.encode() for node_id, place in found}

    def _ours(self) -> list[Label]:
        self._labels.look()
        return self._labels.keyed()

    def _pages(self, template: str, label: Label, source: str) -> Iterator[Iterable[tuple[Sequence[str], Row]]]:
        with self._session.transaction():
            self._session.rows(statements.FOR_ALL)
            for page in self._session.pages(self._sql(template, label), self._name, source):
                yield zip([row[:-1] for row in page], rows.decoded([row[-1] for row in page]), strict=True)

    def _sql(self, template: str, label: Label | None = None) -> Composed:
        return statements.written(template, self._graph, label.name if label else statements.VERTEX_TABLE)


def _texts(places: Iterable[bytes]) -> list[str]:
    return [place.decode() for place in places]
