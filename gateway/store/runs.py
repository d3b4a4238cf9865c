"""The lineage of runs, and the ways to keep them out or overtake them."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, msgpack

from approvals.ledger import Ledger
from gateway.store.database import Database, while_busy
from gateway.store.session import Session

_RUNS = "SELECT id, connection, status, actor, proposal_id, started_at, finished_at, outcome FROM runs"


class Run(Struct, frozen=True):
    run_id: str
    connection: str
    status: str
    """`running`, `committed`, `partial`, `dry_run`, `failed` or `interrupted`."""
    actor: str
    proposal_id: str
    started_at: datetime
    finished_at: datetime | None
    outcome: dict[str, Any]
    """Its counts, or the code that it failed with."""


@contextmanager
def without_runs(database: Database, declared: Iterable[str]) -> Iterator[None]:
    """Takes the lock of every connection that is declared here, or that ever ran under another configuration."""
    with database.scratch() as store:
        known = store.rows("SELECT DISTINCT connection FROM runs") if "runs" in store.tables() else ()
        names = {*declared, *(name for (name,) in known)}
    with without_runs_of(database, names):
        yield


@contextmanager
def without_runs_of(database: Database, names: Iterable[str]) -> Iterator[None]:
    with ExitStack() as held:
        with while_busy("A run is in progress, so nothing was changed.", "Stop `serve`, let it end, and try again."):
            for name in sorted(names):
                held.enter_context(database.lock(f"connection.{name}"))
        yield


def tenant_of(store: Session, run_id: str) -> str | None:
    tenant: str | None = store.value("SELECT tenant FROM runs WHERE id = :id", id=run_id)
    return tenant


def interrupt(store: Session, ledger: Ledger, name: str | None = None, source: str | None = None) -> None:
    """Ends the connection's runs that never ended, or every connection's. Each has died, or may no longer commit."""
    earlier = "status = 'running' AND (:name IS NULL OR connection = :name OR source = :source)"
    for run in [_run(list(row)) for row in store.rows(f"{_RUNS} WHERE {earlier}", name=name, source=source)]:
        detail = {"connection": run.connection, "run_id": run.run_id, "proposal_id": run.proposal_id}
        ledger.audit("run", run.actor, detail | {"status": "interrupted"})
    store.run(f"UPDATE runs SET status = 'interrupted' WHERE {earlier}", name=name, source=source)


def start(store: Session, *, name: str, source: str, tenant: str, actor: str, proposal_id: str) -> tuple[str, int]:
    """Records a new run, and gives its id and number."""
    run_id = f"r-{secrets.token_hex(6)}"
    origin = {"connection": name, "source": source, "tenant": tenant, "actor": actor, "proposal_id": proposal_id}
    store.insert("runs", {"id": run_id, "status": "running", "started_at": datetime.now(UTC), **origin})
    return run_id, store.value("SELECT number FROM runs WHERE id = :id", id=run_id)


def overtake(store: Session, cause: str, name: str, source: str, tenant: str | None = None) -> None:
    """Keeps the connection's run, and any of the tenant's, from committing what it decided before this."""
    theirs = "status = 'running' AND (connection = :name OR source = :source OR tenant = :tenant)"
    statement = f"UPDATE runs SET overtaken_by = :cause WHERE {theirs}"
    store.run(statement, cause=cause, name=name, source=source, tenant=tenant)


def overtaken_by(store: Session, run_id: str) -> str | None:
    status, cause = store.row("SELECT status, overtaken_by FROM runs WHERE id = :id", id=run_id)
    return cause or (None if status == "running" else "a newer run or a new data key")


def overtaken_have_ended(store: Session, database: Database) -> bool:
    """A run that was killed is still listed as running, but holds no lock."""
    query = "SELECT connection FROM runs WHERE status = 'running' AND overtaken_by IS NOT NULL"
    return not any(database.is_locked(f"connection.{name}") for (name,) in list(store.rows(query)))


def finish(store: Session, run_id: str, status: str, outcome: object, **lineage: object) -> bool:
    """False if the run no longer counted as running."""
    values = {"status": status, "finished_at": datetime.now(UTC), "outcome": msgpack.encode(outcome), **lineage}
    changes = ", ".join(f"{name} = :{name}" for name in values)
    return store.run(f"UPDATE runs SET {changes} WHERE id = :id AND status = 'running'", id=run_id, **values) == 1


def recent(store: Session, name: str | None, tenant: str | None, limit: int) -> list[Run]:
    query = f"""
        {_RUNS} WHERE tenant = coalesce(:tenant, tenant) {"AND connection = :name" if name else ""}
        ORDER BY number DESC LIMIT :limit"""
    rows = store.rows(query, name=name, tenant=tenant, limit=limit)
    return [_run(list(row)) for row in rows]


def _run(row: list[Any]) -> Run:
    row[-1] = msgpack.decode(row[-1]) if row[-1] else {}
    return Run(*row)
