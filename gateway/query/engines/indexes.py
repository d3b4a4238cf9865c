"""One engine's indexes, each brought up to the working set's commit before it is asked."""

from collections.abc import Hashable, Iterator
from concurrent.futures import Future, wait
from itertools import groupby
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

from gateway.instance import Gateway
from gateway.query.answer import Answer
from gateway.query.background import in_background
from gateway.query.engines.index import Index, Lost, not_ready
from gateway.query.engines.worker import Found
from gateway.query.limits import MIB
from gateway.query.route import Asking, Visible
from gateway.store.session import pages_of
from policy.errors import Code, Refusal
from policy.outward.elements import Edge
from policy.rdf.writing import triple_of

_MOST_KEPT = 8
_BATCH = 5000
_TRIES = 3


class IndexedRoute:
    engine: str
    """As `module:Class`."""
    has_edges = True

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._kept: dict[Hashable, Index] = {}
        """The one that was asked last comes last."""
        self._lock = Lock()
        self._feeding = WeakValueDictionary[Hashable, Lock]()

    def forget(self) -> None:
        with self._lock:
            kept, self._kept = self._kept, {}
        for index in kept.values():
            index.close()

    def close(self) -> None:
        self.forget()

    def _answer(self, asking: Asking, query: Any, *arguments: Hashable) -> Answer:
        """The engine is opened with `arguments`. It gives a row more than `limit`, if there is one."""
        for _ in range(_TRIES):
            try:
                index = self._current_in_time(asking, arguments)
                try:
                    found, commit = index.ask(query, asking.limits)
                finally:
                    self._release(index)
            except Lost:
                continue
            return found_as_answer(found, commit, asking.request.limit)
        hint = "Check that the machine has free memory, and ask again."
        raise Refusal(Code.INTERNAL, "The process that holds the index ended before it could answer.", hint)

    def _current_in_time(self, asking: Asking, arguments: tuple[Hashable, ...]) -> Index:
        fed = in_background("feeding an index", lambda: self._current(asking, arguments))
        if not wait([fed], asking.limits.seconds_left).done:
            fed.add_done_callback(self._release_unasked)
            raise not_ready(asking.limits)
        return fed.result()

    def _release_unasked(self, fed: Future[Index]) -> None:
        if not fed.exception():
            self._release(fed.result())

    def _current(self, asking: Asking, arguments: tuple[Hashable, ...]) -> Index:
        most_bytes = self._gateway.settings.query_index_mib * MIB
        with asking.visible() as visible, self._feeder(visible.rights):
            key = visible.rights, arguments, most_bytes
            index = self._kept.get(key)
            if index and index.is_too_large and index.mark == visible.mark:
                raise index.too_large()
            try:
                if not (index and index.is_alive and self._followed(index, visible)):
                    stale, index = index, Index(self.engine, arguments, most_bytes)
                    self._keep(key, index)
                    if stale:
                        stale.close()
                    self._load(index, visible)
            except BaseException:
                if index:
                    index.close()
                raise
            self._keep(key, index, askers=1)
            return index

    def _feeder(self, rights: Hashable) -> Lock:
        """So that loading one index holds up no caller with other rights."""
        with self._lock:
            return self._feeding.setdefault(rights, Lock())

    def _followed(self, index: Index, visible: Visible) -> bool:
        if index.mark != visible.mark:
            if not index.mark or (changes := visible.changes(index.mark)) is None:
                return False
            starts, edges = (changes.starts, changes.edges) if self.has_edges else ((), ())
            if changes.removed or changes.nodes or starts:
                index.post("apply", changes.removed, changes.nodes, starts, edges)
            index.reach(visible.mark)
        return True

    def _load(self, index: Index, visible: Visible) -> None:
        for nodes in pages_of(visible.nodes(), _BATCH):
            index.post("nodes", nodes)
        index.post("settle")
        if self.has_edges:
            for edges in _with_their_parallels(visible.edges()):
                index.post("edges", edges)
            index.post("settle")
        index.reach(visible.mark)

    def _keep(self, key: Hashable, index: Index, askers: int = 0) -> None:
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = index
            index.askers += askers

    def _release(self, index: Index) -> None:
        """Makes room, by ending the idle indexes that were asked longest ago."""
        room, surplus = self._gateway.settings.query_index_mib * MIB, []
        with self._lock:
            index.askers -= 1
            for place, (key, each) in enumerate(reversed(list(self._kept.items()))):
                room -= each.size
                if each.mark and not each.askers and (room < 0 or place >= _MOST_KEPT):
                    surplus.append(self._kept.pop(key))
        for each in surplus:
            each.close()


def found_as_answer(found: Found, commit: int, limit: int) -> Answer:
    rows = list(found.rows)
    return Answer(rows[:limit], commit, len(rows) > limit, total=found.total, columns=found.columns)


def _with_their_parallels(edges: Iterator[Edge]) -> Iterator[list[Edge]]:
    batch: list[Edge] = []
    for _, parallel in groupby(edges, triple_of):
        batch += parallel
        if len(batch) >= _BATCH:
            yield batch
            batch = []
    if batch:
        yield batch
