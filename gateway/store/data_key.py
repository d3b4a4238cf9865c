"""The data key, which the store keeps wrapped under the root key."""

from sqlalchemy import insert, select

from gateway.store.database import Database
from gateway.store.tables import data_keys
from policy.keys import Keyring

_WRAPPED = select(data_keys.c.wrapped)


def unlock(database: Database, root_key: bytes) -> Keyring:
    """Refuses any root key but the one that the store was first used with."""
    with database.read() as connection:
        wrapped = connection.scalar(_WRAPPED)
    if wrapped is None:
        with database.write() as connection:
            if connection.scalar(_WRAPPED) is None:
                connection.execute(
                    insert(data_keys).values(generation=1, wrapped=Keyring.first(root_key).wrap(root_key))
                )
            wrapped = connection.scalars(_WRAPPED).one()
    return Keyring.unwrap(root_key, wrapped)
