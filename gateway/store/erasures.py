"""The erasures in force. Each one's bar is sealed, so its tokens are not in the store's bytes."""

from collections.abc import Callable
from datetime import datetime

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from gateway.store.session import Session
from policy.erasure.bars import Bar
from policy.keys import Keyring

# Like a scope, an erasure follows its connection through a change of either name.
_OWN = "(connection = :name OR source = :source)"


class Erasure(Struct, frozen=True):
    id: str
    connection: str
    source: str
    tenant: str
    namespace: str | None
    type: str | None
    actor: str
    erased_at: datetime


_ERASURES = f"SELECT {', '.join(Erasure.__struct_fields__)} FROM erasures"


def add(store: Session, keyring: Keyring, erasure: Erasure, bar: Bar) -> None:
    store.insert("erasures", asdict(erasure) | {"bar": keyring.seal(asdict(bar))})


def remove(store: Session, erasure_id: str) -> None:
    store.run("DELETE FROM erasures WHERE id = :id", id=erasure_id)


def erasures_of(store: Session, name: str, source: str) -> list[Erasure]:
    query = f"{_ERASURES} WHERE {_OWN} ORDER BY erased_at, connection = :name, source = :source"
    return list({row[0]: Erasure(*row) for row in store.rows(query, name=name, source=source)}.values())


def bars_of(store: Session, keyring: Keyring, name: str, source: str) -> dict[str, Bar]:
    """By the id of their erasure."""
    return _bars(store, keyring, _OWN, name=name, source=source)


def bars_in(store: Session, keyring: Keyring, tenant: str, namespace: str | None) -> dict[str, Bar]:
    """Also those of a source that had moved to another tenant, but still had records in this namespace."""
    if namespace is None:
        return {}
    own = _bars(store, keyring, "tenant = :tenant AND namespace = :namespace", tenant=tenant, namespace=namespace)
    others, realm = _bars(store, keyring, "tenant <> :tenant", tenant=tenant), (tenant, "namespace", namespace)
    return own | {its_id: bar for its_id, bar in others.items() if realm in bar.former_realms}


def follow(store: Session, name: str, source: str) -> None:
    """It also stays under its old names, since one of them may now be another source's."""
    rest = "id, tenant, namespace, type, actor, erased_at, bar"
    copy = f"INSERT INTO erasures (connection, source, {rest}) SELECT :name, :source, {rest} FROM erasures"
    store.run(f"{copy} WHERE {_OWN} ON CONFLICT DO NOTHING", name=name, source=source)


def reseal(store: Session, old: Keyring, new: Keyring, change: Callable[[Bar], Bar]) -> None:
    resealed = [(new.seal(asdict(change(bar))), its_id) for its_id, bar in _bars(store, old, "true").items()]
    store.run_each("UPDATE erasures SET bar = ? WHERE id = ?", resealed)


def _bars(store: Session, keyring: Keyring, condition: str, **values: object) -> dict[str, Bar]:
    rows = store.rows(f"SELECT id, bar FROM erasures WHERE {condition}", **values)
    return {its_id: msgspec.convert(keyring.unseal(sealed), Bar) for its_id, sealed in rows}
