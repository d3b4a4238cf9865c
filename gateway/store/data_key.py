"""The data key, which the store keeps wrapped under the root key."""

from gateway.store.database import Database
from gateway.store.session import Session
from policy.keys import Keyring

_WRAPPED = "SELECT wrapped FROM data_keys"


def unlock(database: Database, root_key: bytes) -> Keyring:
    """Refuses any root key but the one that the store was first used with."""
    with database.read() as store:
        wrapped = store.value(_WRAPPED)
    if wrapped is None:
        with database.write() as store:
            if store.value(_WRAPPED) is None:
                store.insert("data_keys", {"generation": 1, "wrapped": Keyring.first(root_key).wrap(root_key)})
            wrapped = store.value(_WRAPPED)
    return Keyring.unwrap(root_key, wrapped)


def rewrap(store: Session, keyring: Keyring, *root_keys: bytes) -> None:
    """Afterwards, these root keys open the store and no other does."""
    store.run("UPDATE data_keys SET wrapped = :wrapped", wrapped=b"".join(map(keyring.wrap, root_keys)))
