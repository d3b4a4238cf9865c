"""A person's rights in each source. A sign-in rule opens records only within its tenant and connections."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from gateway.callers import Caller, Reach
from gateway.store.scopes import Scope
from policy.access import Reader

Source = tuple[str, str]
"""A tenant and an alias."""


def reader_by_source(caller: Caller, scopes: Iterable[Scope]) -> Callable[[Source], Reader]:
    """What holds in each of a source's connections. One that has lost its last scope has what holds in its tenant."""
    if not caller.local_readers:
        return lambda _: caller.reader
    connections = defaultdict[Source, set[str]](set)
    for scope in scopes:
        connections[scope.tenant, scope.source].add(scope.connection)
    return lambda source: caller.reader_in(Reach(source[0], frozenset(connections[source])))
