"""Hands each call to the writing process. The file is open only for the length of a call."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter

from msgspec.structs import replace

from connectors.sinks.batches import grouped
from connectors.sinks.ladybug import cells, names
from connectors.sinks.ladybug.pool import Pool
from connectors.sinks.ladybug.session import Session
from connectors.sources.graphs.ladybug.profiles import LadybugConnection, PoolSize
from policy.outward.elements import Changes, Edge, Element, Node

_MOST_POOL_MIB = 8192
_TYPES = attrgetter("type", "start_type", "end_type")
_OTHER_FIELDS = [attrgetter(name) for name in ("id", "start", "end", "properties", "source_system", "domain")]


class MirrorConnection(LadybugConnection):
    buffer_pool_mib: PoolSize = 1024

    @property
    def pool(self) -> Pool:
        """Only the default grows with the width of the tables."""
        most = self.buffer_pool_mib if "buffer_pool_mib" in self.model_fields_set else _MOST_POOL_MIB
        return Pool(self.buffer_pool_mib * 2**20, most * 2**20)


class LadybugMirror:
    def __init__(self, name: str, connection: MirrorConnection, seconds: int) -> None:
        self.binding: Mapping[str, object] = connection.binding
        self._name, self._connection, self._seconds = name, connection, seconds
        self._kinds: dict[tuple[bool, str], Mapping[str, Collection[str]]] = {}

    def check(self) -> None:
        self._session.call("check")

    def load(self, source: str, nodes: Iterable[Sequence[Node]], edges: Iterable[Sequence[Edge]]) -> None:
        """Edges go as columns, which the process takes in a third of the time. By then it is the slower of the two."""
        post = self._session.post
        for batch in nodes:
            post("add_nodes", batch)
        post("flush")
        for links in edges:
            for types, alike in grouped(links, _TYPES).items():
                post("add_alike_edges", types, [list(map(field, alike)) for field in _OTHER_FIELDS])
        post("flush")
        self._session.call("finish")

    def apply(self, changes: Changes) -> None:
        self._session.call("apply", changes.removed, changes.nodes, changes.starts, changes.edges)

    def clear(self, source: str) -> None:
        if self._has_file():
            self._session.call("clear", source)

    def sources(self) -> Collection[str]:
        return self._session.call("sources") if self._has_file() else []

    def read(self, source: str) -> Iterator[Element]:
        if not self._has_file():
            return
        tables = self._session.call("start_reading", source)
        self._kinds = {(is_node, kind): kinds for is_node, kind, kinds in tables}
        for is_node, rows in iter(lambda: self._session.call("next_page"), None):
            yield from (Node(*row) if is_node else Edge(*row) for row in rows)

    def as_held(self, element: Element) -> Element:
        kind = names.TYPES[element.type]
        kinds = self._kinds.get((isinstance(element, Node), kind), {})
        held = ((names.PROPERTIES[name], value) for name, value in element.properties.items())
        properties = {name: cells.cell(value, kinds.get(name, ()))[1] for name, value in held}
        if isinstance(element, Node):
            return replace(element, type=kind, labels=names.labels(element.labels), properties=properties)
        return replace(element, type=kind, start_type="", end_type="", properties=properties)

    def close(self) -> None:
        if session := vars(self).pop("_session", None):
            session.close()

    @cached_property
    def _session(self) -> Session:
        return Session(self._name, self._connection.db_path, self._connection.pool, self._seconds)

    def _has_file(self) -> bool:
        """Asking starts the process, which then gets ready while the store is read for a first load."""
        return self._session.has_file()
