"""Bearer tokens. Only a hash is kept; with 256 random bits, it needs no salt or stretching."""

import hashlib
from datetime import UTC, datetime

from msgspec import Struct, msgpack
from msgspec.structs import replace

from gateway.store.session import Session
from policy.access import DEFAULT_CLEARANCE, Classification
from policy.canonical import text_bytes
from policy.keys import Keyring


class Grants(Struct, frozen=True):
    name: str
    roles: list[str]
    tenant: str | None
    groups: list[str]
    markings: list[str]
    clearance: Classification = DEFAULT_CLEARANCE
    read_roles: list[str] = []
    principals: list[bytes] = []
    """Each is sealed. A pseudonym would not do, since each source has its own."""
    connections: list[str] | None = None
    expires_at: datetime | None = None
    holder: str | None = None
    minted_by: str | None = None
    """The token or person that asked for it. None if it was made on the home."""

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= datetime.now(UTC)


class Token(Struct, frozen=True):
    id: str
    grants: Grants


def secret_hash(secret: str) -> bytes:
    return hashlib.sha256(text_bytes(secret)).digest()


def add(store: Session, secret: str, grants: Grants) -> None:
    """In place of an earlier token of that name."""
    store.run("DELETE FROM tokens WHERE name = :name", name=grants.name)
    row = {"name": grants.name, "hash": secret_hash(secret), "grants": msgpack.encode(grants)}
    store.insert("tokens", row | {"created_at": datetime.now(UTC)})


def revoke(store: Session, grants: Grants) -> None:
    """The row stays, to say whose the token's runs were."""
    statement = "UPDATE tokens SET revoked_at = :now, grants = :grants WHERE name = :name"
    store.run(statement, name=grants.name, now=datetime.now(UTC), grants=msgpack.encode(replace(grants, principals=[])))


def find(store: Session, its_hash: bytes) -> Token | None:
    return _in_force(store, "hash = :hash", hash=its_hash)


def named(store: Session, name: str) -> Token | None:
    return _in_force(store, "name = :name", name=name)


def _in_force(store: Session, condition: str, **values: object) -> Token | None:
    row = store.row(f"SELECT hash, grants FROM tokens WHERE {condition} AND revoked_at IS NULL", **values)
    token = Token(row[0][:8].hex(), msgpack.decode(row[1], type=Grants)) if row else None
    return None if token and token.grants.has_expired else token


def holder_of(store: Session, name: str) -> str | None:
    stored = store.value("SELECT grants FROM tokens WHERE name = :name", name=name)
    return msgpack.decode(stored, type=Grants).holder if stored else None


def every(store: Session) -> list[Grants]:
    """Those that have not been revoked."""
    rows = store.rows("SELECT grants FROM tokens WHERE revoked_at IS NULL")
    return sorted((msgpack.decode(stored, type=Grants) for (stored,) in rows), key=lambda grants: grants.name)


def reseal(store: Session, old: Keyring, new: Keyring) -> None:
    for grants in every(store):
        resealed = replace(grants, principals=[new.seal(old.unseal(each)) for each in grants.principals])
        statement = "UPDATE tokens SET grants = :grants WHERE name = :name"
        store.run(statement, name=grants.name, grants=msgpack.encode(resealed))
