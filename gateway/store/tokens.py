"""Bearer tokens. Only a hash is kept; with 256 random bits, it needs no salt or stretching."""

import hashlib
from datetime import UTC, datetime

from msgspec import Struct, msgpack
from sqlalchemy import Connection, delete, insert, select

from gateway.store.tables import tokens
from policy.canonical import text_bytes


class Grants(Struct, frozen=True):
    name: str
    roles: list[str]
    tenant: str | None
    groups: list[str]
    markings: list[str]


def _hash(token: str) -> bytes:
    return hashlib.sha256(text_bytes(token)).digest()


def add(connection: Connection, token: str, grants: Grants) -> None:
    row = {"name": grants.name, "hash": _hash(token), "grants": msgpack.encode(grants), "created_at": datetime.now(UTC)}
    connection.execute(insert(tokens), row)


def remove(connection: Connection, name: str) -> bool:
    return connection.execute(delete(tokens).filter_by(name=name)).rowcount == 1


def find(connection: Connection, token: str) -> Grants | None:
    stored = connection.scalar(select(tokens.c.grants).filter_by(hash=_hash(token)))
    return msgpack.decode(stored, type=Grants) if stored else None


def every(connection: Connection) -> list[Grants]:
    return [
        msgpack.decode(stored, type=Grants)
        for stored in connection.scalars(select(tokens.c.grants).order_by(tokens.c.name))
    ]
