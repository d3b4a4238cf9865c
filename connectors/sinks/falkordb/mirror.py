"""Values are parameters. Names cannot be, so they lie between backticks, and none holds one."""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from connectors.deadline import Deadline
from connectors.sinks.batches import Columns, grouped
from connectors.sinks.falkordb import reading
from connectors.sinks.falkordb.bulk import Stage
from connectors.sinks.falkordb.client import Client
from connectors.sinks.graphs.flat import ID, edge_of
from connectors.sinks.graphs.labelled import Labelled
from connectors.sinks.scalars import is_scalar
from policy.errors import Code, Refusal
from policy.outward.elements import Changes, Edge, Element, Node

_NAME_BYTES = 500
_PAGE, _WIDE_PAGE = 1000, 20_000
_POLL_SECONDS = 0.02

# `:Ours` stands for the sink's own label.
_IS_THERE = "RETURN [true]"
_INDEX = f"CREATE INDEX FOR (n:Ours) ON (n.{ID})"
_INDEX_STATUS = f"""
    CALL db.indexes() YIELD label, types, entitytype, status
    WHERE label = $label AND entitytype = 'NODE' AND 'RANGE' IN types.{ID} RETURN collect(status)"""
_ALL_NODES = "MATCH (n) WITH count(n) AS nodes RETURN [nodes]"
_INDEXES = "CALL db.indexes() YIELD label, properties RETURN collect([label, properties])"
_CONSTRAINTS = "CALL db.constraints() YIELD label RETURN collect(label)"
_EACH = f"UNWIND $ids AS id MATCH (n:Ours {{{ID}: id}})"
_EACH_ROW = f"UNWIND $rows AS r MATCH (n:Ours {{{ID}: r[0]}})"
_FIND = f"{_EACH} RETURN collect([id, labels(n)])"
_REMOVE = f"{_EACH} DETACH DELETE n"
_UNLINK = f"{_EACH} WITH n MATCH (n)-[e]->() WHERE e.{ID} IS NOT NULL DELETE e"
_ENDS = f"{_EACH_ROW} WITH r, n MATCH (far:Ours {{{ID}: r[1]}})"
_LAST = "MATCH (n:Ours) RETURN [max(id(n))]"
_SOME = "MATCH (n:Ours) WHERE id(n) >= $first AND id(n) < $past WITH n"
_OF_SOURCE = "WHERE n.source_system = $source"
_SOURCES = f"{_SOME} RETURN collect(DISTINCT n.source_system)"
_NODES = f"{_SOME} {_OF_SOURCE} WITH [labels(n), {reading.properties('n')}] AS row RETURN collect(row)"
_EDGES = f"""
    {_SOME} {_OF_SOURCE} MATCH (n)-[x]->(far) WHERE x.{ID} IS NOT NULL
    WITH [type(x), n.{ID}, far.{ID}, {reading.properties("x")}] AS row RETURN collect(row)"""
_COUNT = f"{_SOME} {_OF_SOURCE} WITH count(n) AS nodes RETURN [nodes]"
_CLEAR = f"{_SOME} {_OF_SOURCE} DETACH DELETE n"


def _native(value: Any) -> Any:
    return value if type(value) is list and all(map(is_scalar, value)) else None


class FalkorMirror:
    def __init__(self, name: str, client: Client, binding: Mapping[str, object]) -> None:
        self.binding = binding
        self._client = client
        self._form = Labelled(name, _native, forbidden="`", most_bytes=_NAME_BYTES)
        self._marked, self._is_indexed = self._form.marked, False

    def check(self) -> None:
        self._client.read(_IS_THERE)

    def load(self, source: str, nodes: Iterable[Sequence[Node]], edges: Iterable[Sequence[Edge]]) -> None:
        """By the bulk path for as long as that is open, and then by Cypher."""
        stage = Stage(self._client, self._form.marker)
        is_staged = self._holds_only() and stage.begin()
        for labels, columns in chain.from_iterable(map(self._by_labels, nodes)):
            if is_staged and not stage.add_nodes(labels, columns):
                is_staged = False
                self._finish(stage)
            if not is_staged:
                self._create(labels, columns)
        if is_staged:
            stage.end_nodes(self._marked(_INDEX))
        for kind, alike in chain.from_iterable(map(self._by_type, edges)):
            columns = self._form.edge_columns(alike)
            if is_staged and not stage.add_edges(kind, alike, columns):
                is_staged = False
                self._finish(stage)
            if not is_staged:
                self._index()
                self._link(kind, alike, columns)
        if is_staged:
            self._finish(stage)
        self._index()
        self._client.settle()

    def apply(self, changes: Changes) -> None:
        self._index()
        if changes.removed:
            self._client.write(self._marked(_REMOVE), ids=changes.removed)
        if changes.nodes:
            self._replace(changes.nodes)
        if changes.starts:
            self._client.write(self._marked(_UNLINK), ids=[start for start, _ in changes.starts])
        for kind, alike in self._by_type(changes.edges):
            self._link(kind, alike, self._form.edge_columns(alike))
        self._client.settle()

    def clear(self, source: str) -> None:
        stage = Stage(self._client, self._form.marker)
        stage.discard()
        if not self._client.read(_IS_THERE) or (stage.begin() and self._publish(stage, source)):
            return
        past = 0
        for span in self._spans(_WIDE_PAGE):
            self._client.write(self._marked(_CLEAR), source=source, **span)
            past = span["past"]
        # Writes queue, so this comes after any that a killed gateway left under way.
        self._client.write(self._marked(_CLEAR), source=source, first=past, past=2**62)
        self._client.settle()

    def sources(self) -> Collection[str]:
        found = (self._client.read(self._marked(_SOURCES), **span) for span in self._spans(_WIDE_PAGE))
        return {source for some in found for source in some if isinstance(source, str)}

    def read(self, source: str) -> Iterator[Element]:
        for span in self._spans(_PAGE):
            for labels, *held in self._client.read(self._marked(_NODES), source=source, **span):
                yield self._form.node_read(labels, reading.row(*held))
            for kind, start, end, *held in self._client.read(self._marked(_EDGES), source=source, **span):
                yield edge_of(kind, start, end, reading.row(*held))

    def as_held(self, element: Element) -> Element:
        return self._form.as_held(element)

    def close(self) -> None:
        self._client.close()

    def _holds_only(self, source: str | None = None) -> bool:
        """Whether the graph has no node but that source's, no index but ours, and no constraint."""
        read = self._client.read
        if read(_CONSTRAINTS) or read(_INDEXES) not in ([], [[self._form.marker, [ID]]]):
            return False
        spans = self._spans(_WIDE_PAGE) if source else ()
        return sum(read(_ALL_NODES)) == sum(sum(read(self._marked(_COUNT), source=source, **span)) for span in spans)

    def _publish(self, stage: Stage, in_place_of: str | None = None) -> bool:
        self._is_indexed = False
        return stage.publish(lambda: self._holds_only(in_place_of))

    def _finish(self, stage: Stage) -> None:
        if not self._publish(stage):
            raise Refusal(Code.SINK_UNAVAILABLE, "Someone else wrote to the graph during its load.", "Run again.")

    def _index(self) -> None:
        """The server builds it in the background, and scans until that is done."""
        deadline = Deadline(self._client.seconds)
        while not self._is_indexed:
            status = self._client.read(_INDEX_STATUS, label=self._form.marker)
            self._is_indexed = status == ["OPERATIONAL"]
            if not status:
                self._client.write(self._marked(_INDEX))
            elif not self._is_indexed:
                time.sleep(min(_POLL_SECONDS, deadline.seconds_left()))

    def _replace(self, nodes: Sequence[Node]) -> None:
        held = dict(self._client.read(self._marked(_FIND), ids=[node.id for node in nodes]))
        for labels, new in self._by_labels([node for node in nodes if node.id not in held]):
            self._create(labels, new)
        old = grouped(
            (node for node in nodes if node.id in held), lambda node: (tuple(node.labels), tuple(held[node.id]))
        )
        for (own, before), alike in old.items():
            labels = self._form.labels(own)
            stale = [label for label in before if label not in (*labels, self._form.marker) and "`" not in label]
            fields, rows = _table(self._form.node_columns(alike), [node.id for node in alike])
            removal = f" REMOVE n{_quoted(stale)}" if stale else ""
            self._client.write(f"{self._marked(_EACH_ROW)} SET n = {fields}, n{_quoted(labels)}{removal}", rows=rows)

    def _by_labels(self, nodes: Sequence[Node]) -> Iterator[tuple[list[str], Columns]]:
        for own, alike in grouped(nodes, lambda node: tuple(node.labels)).items():
            yield [self._form.marker, *self._form.labels(own)], self._form.node_columns(alike)

    def _by_type(self, edges: Sequence[Edge]) -> Iterator[tuple[str, list[Edge]]]:
        return ((self._form.types[kind], alike) for kind, alike in grouped(edges, attrgetter("type")).items())

    def _create(self, labels: Sequence[str], columns: Columns) -> None:
        fields, table = _table(columns)
        self._client.write(f"UNWIND $rows AS r CREATE ({_quoted(labels)} {fields})", rows=table)

    def _link(self, kind: str, edges: Sequence[Edge], columns: Columns) -> None:
        fields, table = _table(columns, [edge.start for edge in edges], [edge.end for edge in edges])
        query = f"{self._marked(_ENDS)} CREATE (n)-[{_quoted([kind])} {fields}]->(far)"
        self._client.write(query, rows=table)

    def _spans(self, width: int) -> Iterator[dict[str, int]]:
        """Of the server's own ids. Each query stays short, since servers are often set to end long ones."""
        [last] = self._client.read(self._marked(_LAST)) or [None]
        return ({"first": first, "past": first + width} for first in range(0, 0 if last is None else last + 1, width))


def _table(columns: Columns, *leading: Sequence[str]) -> tuple[str, list[tuple[object, ...]]]:
    """A map in Cypher, and the lists `r` that fill it. Each begins with `leading`, and a null sets no property."""
    fields = ", ".join(f"`{name}`: r[{place}]" for place, name in enumerate(columns, len(leading)))
    return f"{{{fields}}}", list(zip(*leading, *columns.values(), strict=True))


def _quoted(labels: Iterable[str]) -> str:
    return "".join(f":`{label}`" for label in labels)
