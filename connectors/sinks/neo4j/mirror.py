"""Labels, types and values are all parameters, so no statement holds any text of a source's."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter

from connectors.sinks.batches import grouped, overlapped
from connectors.sinks.graphs.flat import ID, edge_of
from connectors.sinks.graphs.labelled import Labelled
from connectors.sinks.neo4j import values
from connectors.sinks.neo4j.writer import Statement, Writer
from policy.outward.elements import Changes, Edge, Element, Node
from policy.paging import pages_of

_NAME_BYTES = 16_000
_DELETED_AT_ONCE = 10_000
_WRITERS = 2

# `:Ours` stands for the sink's own label.
_CONSTRAIN = f"CREATE CONSTRAINT IF NOT EXISTS FOR (n:Ours) REQUIRE n.{ID} IS UNIQUE"
_CHECK = "EXPLAIN MATCH (n:Ours) SET n:$($labels)"
_CREATE = "UNWIND $rows AS row CREATE (n:Ours:$($labels)) SET n = row"
# The node is emptied first, since Neo4j skips a value that it calls equal, as -0.0 is to 0.0.
_REPLACE = f"""
    UNWIND $rows AS row MERGE (n:Ours {{{ID}: row.{ID}}}) SET n = {{{ID}: row.{ID}}}
    SET n = row REMOVE n:$([label IN labels(n) WHERE NOT label IN $labels]) SET n:$($labels)"""
_LINK = f"""
    UNWIND $rows AS row MATCH (a:Ours {{{ID}: row[0]}}) MATCH (b:Ours {{{ID}: row[1]}})
    CREATE (a)-[r:$($type)]->(b) SET r = row[2]"""
_UNLINK = (
    f"UNWIND $ids AS id MATCH (a:Ours {{{ID}: id}})-[r]->() USING INDEX a:Ours({ID}) WHERE r.{ID} IS NOT NULL DELETE r"
)
_REMOVE = f"UNWIND $ids AS id MATCH (n:Ours {{{ID}: id}}) DETACH DELETE n"
_IDS = f"MATCH (n:Ours) WHERE n.source_system = $source RETURN n.{ID}"
_SOURCES = "MATCH (n:Ours) RETURN DISTINCT n.source_system"
_NODES = "MATCH (n:Ours) WHERE n.source_system = $source RETURN labels(n), properties(n)"
_EDGES = f"""
    MATCH (a:Ours)-[r]->(b) WHERE a.source_system = $source AND r.{ID} IS NOT NULL
    RETURN type(r), a.{ID}, b.{ID}, properties(r)"""


class Neo4jMirror:
    def __init__(self, name: str, writer: Writer, binding: Mapping[str, object]) -> None:
        self.binding = binding
        self._writer = writer
        self._sent = Labelled(name, values.sent, most_bytes=_NAME_BYTES)
        self._held = Labelled(name, values.held, most_bytes=_NAME_BYTES)
        self._marked, self._is_constrained = self._sent.marked, False

    def check(self) -> None:
        self._writer.commit(self._statement(_CHECK, labels=[]))

    def load(self, source: str, nodes: Iterable[Sequence[Node]], edges: Iterable[Sequence[Edge]]) -> None:
        self._constrain()
        overlapped((self._nodes(_CREATE, batch) for batch in nodes), self._commit, _WRITERS)
        overlapped(map(self._edges, edges), self._commit)

    def apply(self, changes: Changes) -> None:
        self._constrain()
        removals = [self._statement(_REMOVE, ids=list(changes.removed))] if changes.removed else []
        unlinks = [self._statement(_UNLINK, ids=[start for start, _ in changes.starts])] if changes.starts else []
        self._commit([*removals, *self._nodes(_REPLACE, changes.nodes), *unlinks, *self._edges(changes.edges)])

    def clear(self, source: str) -> None:
        self._constrain()
        ids = (node_id for (node_id,) in self._writer.rows(self._marked(_IDS), source=source))
        for some in pages_of(ids, _DELETED_AT_ONCE):
            self._writer.commit(self._statement(_REMOVE, ids=some))

    def sources(self) -> Collection[str]:
        return [source for source in self._writer.commit(self._statement(_SOURCES)) if isinstance(source, str)]

    def read(self, source: str) -> Iterator[Element]:
        for labels, row in self._writer.rows(self._marked(_NODES), source=source):
            yield self._held.node_read(labels, row)
        for edge in self._writer.rows(self._marked(_EDGES), source=source):
            yield edge_of(*edge)

    def as_held(self, element: Element) -> Element:
        return self._held.as_held(element)

    def close(self) -> None:
        self._writer.close()

    def _constrain(self) -> None:
        """Its index finds every node, and it stops a killed gateway's last transaction from making a second copy."""
        if not self._is_constrained:
            self._writer.commit(self._statement(_CONSTRAIN))
            self._is_constrained = True

    def _nodes(self, query: str, nodes: Sequence[Node]) -> list[Statement]:
        sent = self._sent
        return [
            self._statement(query, labels=[sent.marker, *sent.labels(labels)], rows=sent.node_rows(alike))
            for labels, alike in grouped(nodes, lambda node: tuple(node.labels)).items()
        ]

    def _edges(self, edges: Sequence[Edge]) -> list[Statement]:
        statements = []
        for kind, alike in grouped(edges, attrgetter("type")).items():
            rows = [[edge.start, edge.end, row] for edge, row in zip(alike, self._sent.edge_rows(alike), strict=True)]
            statements.append(self._statement(_LINK, type=self._sent.types[kind], rows=rows))
        return statements

    def _commit(self, statements: Sequence[Statement]) -> None:
        if statements:
            self._writer.commit(*statements)

    def _statement(self, query: str, **parameters: object) -> Statement:
        return self._marked(query), parameters
