"""Scopes and their streams. A stream holds the contributions of one mapping in one scope."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import starmap

from msgspec import Struct, msgpack
from msgspec.structs import asdict

from gateway.store.session import Session
from policy.access import Access
from policy.allowance import Allowance
from policy.governance import duration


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
    policy_hold: bool
    cursor: bytes | None
    """Sealed."""
    snapshot_at: datetime | None
    synced_at: datetime
    """Retention counts from here: the last complete snapshot or gap-free sync, else the first run."""
    custodian_hold: bool = False

    @property
    def legal_hold(self) -> bool:
        return self.policy_hold or self.custodian_hold

    @property
    def expires_at(self) -> datetime | None:
        return self.synced_at + duration(self.retention) if self.retention and not self.legal_hold else None

    @property
    def is_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= datetime.now(UTC)


class Stream(Struct, frozen=True):
    id: int
    scope: bytes
    source: int
    mapping: str
    allowance: Allowance


_SCOPES = f"SELECT {', '.join(Scope.__struct_fields__)} FROM scopes"


def scopes_of(store: Session, name: str, source: str) -> list[Scope]:
    """A scope follows its connection through a change of either name."""
    rows = store.rows(f"{_SCOPES} WHERE connection = :name OR source = :source", name=name, source=source)
    return list(starmap(Scope, rows))


def every_scope(store: Session) -> list[Scope]:
    return list(starmap(Scope, store.rows(_SCOPES)))


def govern(store: Session, name: str, source: str, tenant: str, retention: str | None, *, legal_hold: bool) -> None:
    statement = "UPDATE scopes SET retention = :retention, policy_hold = :legal_hold WHERE token = :token"
    for scope in scopes_of(store, name, source):
        if scope.tenant == tenant:
            store.run(statement, token=scope.token, retention=retention, legal_hold=legal_hold)


def set_custodian_hold(store: Session, scopes: Sequence[Scope], *, is_held: bool) -> None:
    store.run_each("UPDATE scopes SET custodian_hold = ? WHERE token = ?", [(is_held, each.token) for each in scopes])


def drop_cursors(store: Session, scopes: Sequence[Scope]) -> None:
    """Their next run reads in full."""
    store.run_each("UPDATE scopes SET cursor = NULL WHERE token = ?", [(scope.token,) for scope in scopes])


def streams_of(store: Session, scope: Scope) -> list[Stream]:
    rows = store.rows("SELECT id, source, mapping, allowance FROM streams WHERE scope = :token", token=scope.token)
    return [
        Stream(number, scope.token, source, mapping, msgpack.decode(allowance, type=Allowance))
        for number, source, mapping, allowance in rows
    ]


def streams_in(store: Session, scopes: Iterable[Scope]) -> list[Stream]:
    return [stream for scope in scopes for stream in streams_of(store, scope)]


def stored_source(store: Session, tenant: str, alias: str) -> int | None:
    query = "SELECT id FROM sources WHERE tenant = :tenant AND alias = :alias"
    source: int | None = store.value(query, tenant=tenant, alias=alias)
    return source


def source_id(store: Session, tenant: str, alias: str) -> int:
    source = {"tenant": tenant, "alias": alias}
    store.run("INSERT INTO sources (tenant, alias) VALUES (:tenant, :alias) ON CONFLICT DO NOTHING", **source)
    return int(store.value("SELECT id FROM sources WHERE tenant = :tenant AND alias = :alias", **source))


def save(store: Session, scope: Scope, streams: Sequence[Stream]) -> None:
    """Replaces the scope and its streams. A scope with no stream is dropped."""
    store.run("DELETE FROM streams WHERE scope = :token", token=scope.token)
    store.run("DELETE FROM scopes WHERE token = :token", token=scope.token)
    if streams:
        store.insert("scopes", asdict(scope))
    for stream in streams:
        access = Access((stream.allowance.form.clause,)).text
        store.insert("streams", asdict(stream) | {"allowance": msgpack.encode(stream.allowance), "access": access})
