"""Bearer tokens. Only a hash is kept; with 256 random bits, it needs no salt or stretching."""

import hashlib
from datetime import UTC, datetime

from msgspec import Struct, msgpack

from gateway.store.session import Session
from policy.canonical import text_bytes


class Grants(Struct, frozen=True):
    name: str
    roles: list[str]
    tenant: str | None
    groups: list[str]
    markings: list[str]


def _hash(token: str) -> bytes:
    return hashlib.sha256(text_bytes(token)).digest()


def add(store: Session, token: str, grants: Grants) -> None:
    row = {"name": grants.name, "hash": _hash(token), "grants": msgpack.encode(grants), "created_at": datetime.now(UTC)}
    store.insert("tokens", row)


def remove(store: Session, name: str) -> bool:
    return store.run("DELETE FROM tokens WHERE name = :name", name=name) == 1


def find(store: Session, token: str) -> Grants | None:
    stored = store.value("SELECT grants FROM tokens WHERE hash = :hash", hash=_hash(token))
    return msgpack.decode(stored, type=Grants) if stored else None


def every(store: Session) -> list[Grants]:
    return [msgpack.decode(stored, type=Grants) for (stored,) in store.rows("SELECT grants FROM tokens ORDER BY name")]
