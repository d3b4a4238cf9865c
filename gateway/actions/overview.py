"""Where each connection stands, from the store alone."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from approvals.holds import Hold
from approvals.proposal import Status
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.store import runs
from gateway.store.graph import Graph
from gateway.store.ledger import Proposals
from gateway.store.losses import holds_of
from gateway.store.session import Session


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
            holds = [hold.id for hold in _holds(store, caller, name).values()]
            last = next(iter(_runs(store, caller, name, 1)), None)
            statuses.append(ConnectionStatus(name, declaration.backend, approved, pending, holds, last))
    return statuses


def recent_runs(gateway: Gateway, caller: Caller, name: str | None, limit: int) -> list[runs.Run]:
    caller.require(Role.VIEWER)
    if name:
        gateway.declaration(name, caller)
    with gateway.database.read() as store:
        return _runs(store, caller, name, limit)


def list_held_deletions(gateway: Gateway, caller: Caller, name: str) -> list[Hold]:
    caller.require(Role.VIEWER)
    gateway.declaration(name, caller)
    with gateway.database.read() as store:
        holds = _holds(store, caller, name)
        if caller.sees_totals or not holds:
            return list(holds.values())
        graph = Graph(store, caller, gateway.keyring)
        return [seen for scope, hold in holds.items() if (seen := _as_seen(graph, scope, hold)).records]


def _runs(store: Session, caller: Caller, name: str | None, limit: int) -> list[runs.Run]:
    found = runs.recent(store, name, caller.tenant, limit)
    if caller.sees_totals:
        return found
    return [replace(run, outcome={"code": run.outcome["code"]} if "code" in run.outcome else {}) for run in found]


def _holds(store: Session, caller: Caller, name: str) -> dict[bytes, Hold]:
    return {scope: hold for scope, hold in holds_of(store, name).items() if caller.reaches(hold.tenant)}


def _as_seen(graph: Graph, scope: bytes, hold: Hold) -> Hold:
    """Held links are only counted, so nothing says whether their other ends may be seen."""
    held = Counter(record.type for record in graph.of_scope(scope, only_held=True))
    return replace(hold, records=held, links=0, of_records=sum(1 for _ in graph.of_scope(scope, only_held=False)))
