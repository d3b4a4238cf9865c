"""A person's rights in each source. A sign-in rule opens records only within its tenant and connections."""

from collections import defaultdict
from collections.abc import Iterable

from gateway.callers import Caller, Reach
from gateway.store.scopes import Scope
from policy.access import Reader

Source = tuple[str, str]
"""A tenant and an alias."""


def further_readers(caller: Caller, scopes: Iterable[Scope]) -> dict[Source, Reader]:
    """For the sources where the caller has more than `caller.reader`, in each of their connections."""
    if not caller.local_readers:
        return {}
    connections = defaultdict[Source, set[str]](set)
    for scope in scopes:
        connections[scope.tenant, scope.source].add(scope.connection)
    readers = {source: caller.reader_in(Reach(source[0], frozenset(names))) for source, names in connections.items()}
    return {source: reader for source, reader in readers.items() if reader != caller.reader}


def reader_at(caller: Caller, scopes: Iterable[Scope], source: Source) -> Reader:
    """A source that has lost its last scope has no connection, but still has deletes to tell of."""
    return further_readers(caller, scopes).get(source) or caller.reader_in(Reach(source[0]))
