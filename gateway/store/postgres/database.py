"""Opens sessions under this process's lease, and refuses the writes of one who has lost a lock."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg

from gateway.store.copying import copy_tables
from gateway.store.database import REVISION, Database, lock_is_taken
from gateway.store.postgres import catalog
from gateway.store.postgres.faults import coded_errors, not_connected
from gateway.store.postgres.lease import Lease
from gateway.store.postgres.session import PostgresSession
from gateway.store.postgres.silence import WatchedConnection
from gateway.store.postgres.target import Target
from gateway.store.sqlite.database import SqliteDatabase
from policy.errors import Code, Refusal


class _Held(threading.local):
    def __init__(self) -> None:
        self.leases: list[Lease] = []
        """One for each lock of this thread's."""


class PostgresDatabase(Database):
    engine = "postgresql"

    def __init__(self, resolve: Callable[[], Target], lease_seconds: int) -> None:
        super().__init__()
        self.lease_seconds: int = lease_seconds
        self._resolve, self._target = resolve, resolve()
        self._lease: Lease | None = None
        self._leasing = threading.Lock()
        self._held = _Held()

    @contextmanager
    def lock(self, name: str) -> Iterator[Callable[[], bool]]:
        with coded_errors():
            lease, held = self._standing_lease(), self._held.leases
            if not lease.take(name):
                raise lock_is_taken()
        held.append(lease)
        try:
            yield lease.stands
        finally:
            held.remove(lease)
            lease.release(name)

    def copy_to(self, path: Path) -> None:
        with self._session(to_write=False) as store, store.transaction(locked=False):
            if (revision := store.revision()) > REVISION:
                hint = "Back it up with the release that wrote it. To go back, restore into an empty database."
                raise Refusal(Code.STORE_TOO_NEW, "The store has a newer format, and was left as it is.", hint)
            with SqliteDatabase(path).migrating(revision) as (copy, upgrade):
                upgrade()
                copy_tables(store, copy)

    def connect_plain(self) -> psycopg.Connection[Any]:
        """For a library with tables of its own. Like every session, it is ended when the lease is."""
        with coded_errors():
            connection = self._connect_under(self._standing_lease())
        connection.autocommit = False
        return connection

    def close(self) -> None:
        super().close()
        if self._lease:
            self._lease.end()

    @contextmanager
    def migrating(self) -> Iterator[tuple[PostgresSession, Callable[[], None]]]:
        from gateway.store.migrations import migrator

        with coded_errors(), closing(self._open()) as store:
            if store.value("SHOW server_encoding") != "UTF8":
                raise Refusal(Code.INVALID_CONFIG, "The database is not in UTF-8.", "Create it with ENCODING 'UTF8'.")
            with migrator("postgresql+psycopg://", store.connection) as to, store.transaction(locked=True):
                # Even with IF NOT EXISTS, this needs a right that a role with a schema of its own may lack.
                if not store.row("SELECT 1 FROM pg_namespace WHERE nspname = :name", name=catalog.SCHEMA):
                    store.run(f"CREATE SCHEMA {catalog.SCHEMA}")

                def upgrade() -> None:
                    to("head")
                    store.script(catalog.conforming(store))

                yield store, upgrade

    def _open(self) -> PostgresSession:
        lease = self._standing_lease()
        return PostgresSession(self._connect_under(lease), lease, self._fence)

    def _coded_errors(self) -> AbstractContextManager[None]:
        return coded_errors()

    def _standing_lease(self) -> Lease:
        if (lease := self._lease) and lease.stands():
            return lease
        # Connecting may take long, and a thread that fails must not keep the others waiting for their turn.
        new = Lease(self._connect, self.lease_seconds)
        with self._leasing:
            if self._lease and self._lease is not lease:
                new.end()
                return self._lease
            self._lease = new
        if lease:
            lease.end()
        return new

    def _fence(self, lease: Lease) -> None:
        """Asked under the write lock, which whoever has taken over needs too."""
        if any(held is not lease for held in self._held.leases) or not lease.stands():
            message = "The gateway lost its lease on the store, and with it its locks."
            raise Refusal(Code.RUN_SUPERSEDED if self._held.leases else Code.STORE_UNAVAILABLE, message, "Try again.")

    def _connect_under(self, lease: Lease) -> WatchedConnection:
        connection = self._connect(lease.session_name)
        connection.watch(self.lease_seconds, lease)
        return connection

    def _connect(self, name: str) -> WatchedConnection:
        """After a failure the reference is read again, since the password may have been rotated."""
        tried = self._target
        try:
            return tried.connect(name)
        except (psycopg.Error, UnicodeError) as error:
            failure = not_connected(error)
        self._target = self._resolve()
        if _facts(self._target) == _facts(tried):
            raise failure
        try:
            return self._target.connect(name)
        except (psycopg.Error, UnicodeError) as error:
            raise not_connected(error) from None


def _facts(target: Target) -> object:
    return target.parameters, target.tls and target.tls.material
