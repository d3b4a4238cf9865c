"""The sources that a caller follows, and quick ways to tell that one has not changed."""

from typing import NamedTuple

from gateway.callers import Caller
from gateway.store import followers, outbox
from gateway.store.scopes import Scope, every_scope, stored_source
from gateway.store.session import Session


class Overview(NamedTuple):
    """Of one state of the store. It holds nothing that depends on the time or on who asks."""

    commit: int
    epoch: int
    scopes: list[Scope]
    sources: set[tuple[str, str]]
    streams: list[tuple[int, bytes]]
    """In order, each with its scope."""

    @staticmethod
    def of(store: Session) -> "Overview":
        sources = set(store.rows("SELECT tenant, alias FROM sources"))
        streams = list(store.rows("SELECT id, scope FROM streams ORDER BY id"))
        return Overview(store.counter("commit"), followers.epoch(store), every_scope(store), sources, streams)

    def sources_of(self, caller: Caller) -> list[tuple[str, str]]:
        """Tenants and aliases, sorted. As in the graph, a source is out of reach if any of its scopes is."""
        reached = {(each.tenant, each.source) for each in self.scopes}
        if caller.connections is None:
            # One that has lost its last scope may still have deletes to tell of.
            reached |= self.sources
        beyond = {(it.tenant, it.source) for it in self.scopes if not caller.reaches(it.tenant, it.connection)}
        return sorted(each for each in reached - beyond if caller.reaches(each[0]))

    def expired_streams(self) -> tuple[int, ...]:
        """Their records leave the view with no commit."""
        lapsed = {scope.token for scope in self.scopes if scope.is_expired}
        return tuple(stream for stream, scope in self.streams if scope in lapsed)


def is_untouched(store: Session, tenant: str, alias: str, commit: int) -> bool:
    source = stored_source(store, tenant, alias) or 0
    return outbox.is_kept(store, source, commit) and not outbox.has_more(store, source, commit, 0)
