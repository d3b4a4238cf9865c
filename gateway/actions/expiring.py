"""Removes the records whose retention period has ended. The approved policy asks for it, so it needs no role."""

from contextlib import ExitStack

from msgspec import Struct
from msgspec.structs import asdict

from gateway.instance import Gateway
from gateway.logs import log
from gateway.store.database import empty_log
from gateway.store.expiry import remove_scope
from gateway.store.ledger import StoreLedger
from gateway.store.runs import run_lock
from gateway.store.scopes import Scope, every_scope
from gateway.store.staging import Staging
from policy.errors import Code, Refusal


class Expiry(Struct, frozen=True):
    connection: str
    operation: str
    deleted: int | None
    """None if it has to wait, because a run is comparing its read with these records."""


def expire_records(gateway: Gateway, name: str | None = None) -> list[Expiry]:
    """Without a name, also those of connections that are no longer declared."""
    alias = gateway.declaration(name).source_alias if name else None
    with gateway.database.read() as store:
        due = [scope for scope in every_scope(store) if scope.is_expired]
    ours = [scope for scope in due if name in (None, scope.connection) or scope.source == alias]
    return [expiry for scope in ours if (expiry := _expire(gateway, scope))]


def _expire(gateway: Gateway, scope: Scope) -> Expiry | None:
    keyring = gateway.keyring()
    with ExitStack() as held:
        try:
            for lock in (f"connection.{scope.connection}", f"source.{scope.source}"):
                held.enter_context(run_lock(gateway.home.state / "locks", lock))
        except Refusal as busy:
            if busy.code is not Code.RUN_IN_PROGRESS:
                raise
            return Expiry(scope.connection, scope.operation, None)
        store = held.enter_context(gateway.database.scratch())
        staging = Staging(store, run_number=0)
        with store.transaction(locked=True):
            if not any(now.token == scope.token and now.is_expired for now in every_scope(store)):
                return None  # A run or a legal hold came first.
            expiry = Expiry(scope.connection, scope.operation, remove_scope(staging, scope))
            StoreLedger(store, keyring).audit("expired", "(retention)", asdict(expiry))
        empty_log(store)
    log.info("expired", **asdict(expiry))
    return expiry
