"""One gateway: a home, its settings and its store. Every action takes one."""

import difflib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from connectors.secrets.resolver import Resolver
from gateway.home import Home
from gateway.settings import ROOT_KEY_FILE
from gateway.store.data_key import unlock
from gateway.store.database import Database
from gateway.store.ledger import StoreLedger
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.keys import Keyring


class Gateway:
    def __init__(self, home: Home, environ: Mapping[str, str]) -> None:
        self.home = home
        self.settings = home.settings(environ)
        self.environ = environ

    @cached_property
    def database(self) -> Database:
        key_is_local = self.settings.root_key_ref == f"file://{ROOT_KEY_FILE}"
        if not (self.home.store.exists() or not key_is_local or (self.home.secrets / ROOT_KEY_FILE).exists()):
            raise Refusal(Code.NOT_INITIALISED, "The home has no root key and no store.")
        return Database(self.home.store)

    def declaration(self, name: str) -> ExternalGraphConnectorConfig:
        declared = {connector.name: connector for connector in self.settings.connectors}
        if name not in declared:
            nearest = "".join(
                f" Did you mean `{known}`?" for known in difflib.get_close_matches(name[:64], declared, 1)
            )
            raise Refusal(Code.UNKNOWN_CONNECTION, f"No connection has that name.{nearest}")
        return declared[name]

    def resolver(self) -> Resolver:
        """A fresh one, so that each action sees the secrets of its own moment."""
        return Resolver(self.home.secrets, self.environ, self.settings.vault)

    def keyring(self, resolver: Resolver | None = None) -> Keyring:
        database = self.database
        return unlock(database, (resolver or self.resolver()).raw(self.settings.root_key_ref, "The root key"))

    @contextmanager
    def ledger(self, keyring: Keyring) -> Iterator[StoreLedger]:
        with self.database.write() as connection:
            yield StoreLedger(connection, keyring)

    def close(self) -> None:
        if "database" in vars(self):
            self.database.close()
