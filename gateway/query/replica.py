"""The graph in memory, and how the mutation events reach it."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import NamedTuple

from gateway.callers import OWNER
from gateway.events.bus import Subscription, Update
from gateway.instance import Gateway
from gateway.logs import as_refusal, log
from gateway.query.history import History
from gateway.query.limits import MIB
from gateway.query.route import Mark
from gateway.query.topology import Topology
from gateway.readers import Source
from gateway.store import outbox
from gateway.store.scopes import stored_source
from policy import canonical
from policy.envelope import ChangeEnvelope
from policy.identity import Identities
from policy.keys import TOKEN_BYTES

_eras = count(1)


class _Pending(NamedTuple):
    source: Source
    identities: Identities | None
    """Only a snapshot has them: its keys may be new."""
    records: dict[bytes, ChangeEnvelope | None]
    ends_era: bool


class Replica:
    """A commit is applied whole, while no query reads. It is used until it is closed, and never again."""

    def __init__(self, gateway: Gateway, on_new_era: Callable[[], None]) -> None:
        self.topology, self.history = Topology(), History(Mark(0, -1))
        self.identities: dict[Source, Identities] = {}
        self.subscription: Subscription | None = None
        self.outgrew: tuple[int, float] | None = None
        """The limit that it did not fit in, and when."""
        self.is_closed = self.is_taking = False
        self._gateway, self._on_new_era = gateway, on_new_era
        self._pending: list[_Pending] = []
        self._sizes: dict[Source, int] = {}
        self._readers, self._turn, self._starting = 0, threading.Condition(), threading.Lock()

    def catch_up(self) -> None:
        with self._starting:
            if not (self.subscription or self.is_closed):
                everything = OWNER.reading(include_quarantined=True)
                self.subscription = Subscription(self._gateway, everything, self._take, self._apply)
        if self.subscription:
            self.subscription.catch_up()

    @contextmanager
    def reading(self) -> Iterator[Topology | None]:
        """None if it is closed."""
        with self._turn:
            self._readers += 1
            topology = None if self.is_closed else self.topology
        try:
            yield topology
        finally:
            with self._turn:
                self._readers -= 1
                self._turn.notify_all()

    def close(self) -> None:
        with self._starting:
            self.is_closed = True
        if self.subscription:
            self.subscription.close()

    def _take(self, update: Update) -> None:
        self.is_taking = True
        source, limit = (update.tenant, update.source), self._gateway.settings.working_set_mib
        records: dict[bytes, ChangeEnvelope | None] = {}
        others = sum(self._sizes.values()) - self._sizes.get(source, 0)
        size = 0 if update.is_snapshot else self._sizes[source]
        for _, its_id, record in update.mutations:
            records[its_id] = record
            size += _size_of(record) - (0 if update.is_snapshot else _size_of(self.topology.record(source, its_id)))
            if self.is_closed:
                return
            if others + size > limit * MIB:
                log.warning("working_set_too_large", limit_mib=limit, effect="Queries read the store, which is slower.")
                self.outgrew = limit, time.monotonic()
                self._drop()
                return
        identities = Identities(self._gateway.keyring(), *source) if update.is_snapshot else None
        self._pending.append(_Pending(source, identities, records, update.is_snapshot or self._has_removal(source)))
        self._sizes[source] = size

    def _has_removal(self, source: Source) -> bool:
        with self._gateway.database.read() as store:
            return outbox.has_removal(store, stored_source(store, *source) or 0, self.history.mark.commit)

    def _apply(self, commit: int) -> None:
        pending, self._pending = self._pending, []
        is_new_era = any(each.ends_era for each in pending) or not self.history.mark.era
        try:
            with self._turn:
                self._turn.wait_for(lambda: not self._readers)
                if self.is_closed:
                    return
                if is_new_era:
                    self.history = History(Mark(next(_eras), commit))
                for source, identities, records, _ in pending:
                    if identities:
                        self.identities[source] = identities
                        records = dict.fromkeys(self.topology.ids_of(source)) | records
                    for its_id, record in () if is_new_era else records.items():
                        self.history.note(commit, its_id, self.topology.record(source, its_id), record)
                    self.topology.replace(source, records)
                self.topology = self.topology.tidied()
                self.history.mark = self.history.mark._replace(commit=commit)
        except Exception as error:
            # Half of a commit may have been applied.
            log.warning("working_set_dropped", **as_refusal(error).fields())
            self._drop()
            return
        self.is_taking = False
        if is_new_era:
            self._on_new_era()

    def _drop(self) -> None:
        """On the subscription's turn. Queries that are under way keep what they read."""
        with self._turn:
            self.is_closed, self.topology, self._pending = True, Topology(), []
        self.close()
        self._on_new_era()


def _size_of(record: ChangeEnvelope | None) -> int:
    """An estimate of the bytes that it takes here."""
    if record is None:
        return 0
    links = sum(len(packed) for _, packed in record.links)
    detail = sum(sum(map(len, packed)) for _, packed in record.links) - TOKEN_BYTES * links
    return 1200 + 80 * len(record.payload) + 2 * len(canonical.encode(record.payload)) + 110 * links + 8 * detail
