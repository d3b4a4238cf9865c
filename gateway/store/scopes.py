"""Scopes and their streams. A stream holds the contributions of one mapping in one scope."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct, msgpack
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, insert, or_, select

from gateway.store.tables import scopes, sources, streams
from policy.access import Access
from policy.scrub import Allowance


class Scope(Struct, frozen=True):
    token: bytes
    """Keyed over tenant, source, operation and variables reference."""
    connection: str
    tenant: str
    source: str
    operation: str
    provenance_digest: str
    """Of the approval that its rows conform to."""
    retention: str | None
    legal_hold: bool
    cursor: bytes | None
    """Sealed."""
    snapshot_at: datetime | None
    synced_at: datetime
    """Retention counts from here: the last complete snapshot or gap-free sync, else the first run."""


class Stream(Struct, frozen=True):
    id: int
    scope: bytes
    source: int
    mapping: str
    allowance: Allowance


def scopes_of(connection: Connection, name: str, source: str) -> list[Scope]:
    """A scope follows its connection through a change of either name."""
    rows = connection.execute(select(scopes).where(or_(scopes.c.connection == name, scopes.c.source == source)))
    return [Scope(*row) for row in rows]


def streams_of(connection: Connection, scope: Scope) -> list[Stream]:
    rows = connection.execute(select(streams).filter_by(scope=scope.token))
    return [
        Stream(row.id, row.scope, row.source, row.mapping, msgpack.decode(row.allowance, type=Allowance))
        for row in rows
    ]


def source_id(connection: Connection, tenant: str, alias: str) -> int:
    known = select(sources.c.id).filter_by(tenant=tenant, alias=alias)
    if connection.scalar(known) is None:
        connection.execute(insert(sources).values(tenant=tenant, alias=alias))
    return int(connection.scalars(known).one())


def save(connection: Connection, scope: Scope, its_streams: Iterable[Stream]) -> None:
    """Replaces the scope and its streams. A scope with no stream is dropped."""
    connection.execute(delete(streams).filter_by(scope=scope.token))
    connection.execute(delete(scopes).filter_by(token=scope.token))
    rows = [
        asdict(stream)
        | {"allowance": msgpack.encode(stream.allowance), "access": Access((stream.allowance.form.clause,)).text}
        for stream in its_streams
    ]
    if rows:
        connection.execute(insert(scopes), asdict(scope))
        connection.execute(insert(streams), rows)
