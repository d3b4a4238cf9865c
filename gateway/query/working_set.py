"""One copy of the graph in memory for all callers. It is loaded when it is first wanted, if it fits."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Literal

from gateway.callers import Caller
from gateway.events.sources import Overview
from gateway.instance import Gateway
from gateway.query.background import in_background
from gateway.query.limits import Limits
from gateway.query.route import UnavailableError
from gateway.query.seen import Seen
from gateway.readers import reader_by_source

if TYPE_CHECKING:
    from gateway.query.replica import Replica

State = Literal["cold", "loading", "behind", "current", "too_large"]
TOO_LARGE = "The graph needs more memory than GRAPHWARDEN_WORKING_SET_MIB allows."
_RETRY_SECONDS = 600


class WorkingSet:
    def __init__(self, gateway: Gateway, on_new_era: Callable[[], None]) -> None:
        self._gateway, self._on_new_era = gateway, on_new_era
        self._replica: Replica | None = None
        self._lock = threading.Lock()

    @property
    def commit(self) -> int | None:
        """The last that has reached it."""
        replica = self._replica
        return replica.subscription.commit if replica and replica.subscription and not replica.is_closed else None

    def state(self) -> State:
        replica = self._replica
        if replica is None or replica.is_closed:
            return "too_large" if replica and self._is_still_too_large(replica) else "cold"
        if self.commit is None:
            return "loading"
        return "behind" if replica.is_taking else "current"

    def warm(self) -> None:
        """Loads it in the background, unless that has begun."""
        if self.state() == "cold":
            in_background("working set", self._open().catch_up)

    @contextmanager
    def seen_by(self, caller: Caller, limits: Limits) -> Iterator[Seen]:
        """With every commit so far, since any of them may have taken a record out of the caller's sight."""
        replica = self._open()
        overview = self._gateway.database.recalled(Overview.of)
        sources, scopes = overview.sources_of(caller), overview.scopes
        is_current = replica.subscription and replica.subscription.has_seen(overview)
        if not (is_current or replica.is_closed):
            caught_up = in_background("working set", replica.catch_up)
            if not wait([caught_up], limits.seconds_left).done:
                raise limits.out_of_time()
            caught_up.result()
        with replica.reading() as topology:
            if topology is None:
                raise UnavailableError(TOO_LARGE if replica.outgrew else "The working set has been dropped.")
            if replica.history.mark.commit != overview.commit:
                # A commit during the wait may have added a source, or put one out of the caller's reach.
                newer = self._gateway.database.recalled(Overview.of)
                is_same = newer.commit == replica.history.mark.commit
                sources = [each for each in newer.sources_of(caller) if is_same or each in sources]
                scopes = newer.scopes if is_same else [*scopes, *newer.scopes]
            known = replica.identities
            principals = {source: cache(known[source].principal) for source in sources if source in known}
            reader_at = reader_by_source(caller, scopes)
            readers = {source: reader_at(source) for source in principals}
            yield Seen(topology, replica.history, readers, principals, limits)

    def close(self) -> None:
        if self._replica:
            self._replica.close()

    def _open(self) -> "Replica":
        from gateway.query.replica import Replica

        with self._lock:
            if self._replica is None or (self._replica.is_closed and not self._is_still_too_large(self._replica)):
                self._replica = Replica(self._gateway, self._on_new_era)
            return self._replica

    def _is_still_too_large(self, replica: "Replica") -> bool:
        limit, at = replica.outgrew or (0, 0)
        return self._gateway.settings.working_set_mib <= limit and time.monotonic() - at < _RETRY_SECONDS
