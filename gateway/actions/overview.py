"""Where each connection stands, from the store alone."""

from msgspec import Struct

from approvals.proposal import Status
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.store import runs
from gateway.store.ledger import Proposals
from gateway.store.losses import holds_of


class ConnectionStatus(Struct, frozen=True):
    name: str
    backend: str
    approved_proposal: str | None
    pending_proposal: str | None
    held_deletions: list[str]
    last_run: runs.Run | None


def connection_statuses(gateway: Gateway, caller: Caller) -> list[ConnectionStatus]:
    """A tenant's token sees a connection once a proposal has shown it to be that tenant's."""
    caller.require(Role.VIEWER)
    statuses = []
    with gateway.database.read() as store:
        for declaration in gateway.settings.connectors:
            name, proposals = declaration.name, Proposals(store)
            if caller.tenant and caller.tenant != getattr(proposals.latest(name), "tenant", None):
                continue
            approved, pending = (proposals.latest_id(name, status) for status in (Status.APPROVED, Status.PENDING))
            holds = [hold.id for hold in holds_of(store, name).values()]
            last = next(iter(runs.recent(store, name, caller.tenant, 1)), None)
            statuses.append(ConnectionStatus(name, declaration.backend, approved, pending, holds, last))
    return statuses


def recent_runs(gateway: Gateway, caller: Caller, name: str | None, limit: int) -> list[runs.Run]:
    caller.require(Role.VIEWER)
    if name:
        gateway.declaration(name, caller)
    with gateway.database.read() as store:
        return runs.recent(store, name, caller.tenant, limit)
