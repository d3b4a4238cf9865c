"""Bearer tokens. Only a hash is kept; with 256 random bits, it needs no salt or stretching."""

import hashlib
from datetime import UTC, datetime

from msgspec import Struct, msgpack
from msgspec.structs import asdict, replace

from gateway.store.session import Session
from policy.access import DEFAULT_CLEARANCE
from policy.canonical import text_bytes
from policy.governance import Classification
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

    def listed(self) -> dict[str, object]:
        """What a listing and the audit log may say."""
        return asdict(self) | {"principals": len(self.principals)}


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


def reseal(store: Session, old: Keyring, new: Keyring) -> None:
    for grants in every(store):
        resealed = replace(grants, principals=[new.seal(old.unseal(each)) for each in grants.principals])
        statement = "UPDATE tokens SET grants = :grants WHERE name = :name"
        store.run(statement, name=grants.name, grants=msgpack.encode(resealed))
