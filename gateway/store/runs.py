"""The lineage of runs, and the lock that lets a connection have one at a time."""

import fcntl
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec import Struct, msgpack
from sqlalchemy import Connection, insert, or_, select, update

from gateway.store.tables import runs
from policy.errors import Code, Refusal

RUNNING = "running"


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
def run_lock(folder: Path, name: str) -> Iterator[None]:
    """The kernel lets go of this lock however the process ends."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / name).open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Refusal(Code.RUN_IN_PROGRESS, "Another run of this connection is in progress.") from None
        yield


def start(
    connection: Connection, *, name: str, source: str, tenant: str, actor: str, proposal_id: str
) -> tuple[str, int]:
    """Records a new run, and gives its id and number. An earlier one has died, or may no longer commit."""
    earlier = update(runs).filter_by(status=RUNNING).where(or_(runs.c.connection == name, runs.c.source == source))
    connection.execute(earlier.values(status="interrupted"))
    run_id = f"r-{secrets.token_hex(6)}"
    origin = {"connection": name, "source": source, "tenant": tenant, "actor": actor, "proposal_id": proposal_id}
    connection.execute(insert(runs).values(id=run_id, status=RUNNING, started_at=datetime.now(UTC), **origin))
    return run_id, connection.scalars(select(runs.c.number).filter_by(id=run_id)).one()


def finish(connection: Connection, run_id: str, status: str, outcome: object, **lineage: object) -> bool:
    """False if the run no longer counted as running."""
    statement = update(runs).filter_by(id=run_id, status=RUNNING)
    values = {"status": status, "finished_at": datetime.now(UTC), "outcome": msgpack.encode(outcome), **lineage}
    return connection.execute(statement.values(values)).rowcount == 1


def recent(connection: Connection, name: str | None, tenant: str | None, limit: int) -> list[Run]:
    filters = {key: value for key, value in {"connection": name, "tenant": tenant}.items() if value}
    rows = connection.execute(select(runs).filter_by(**filters).order_by(runs.c.number.desc()).limit(limit))
    return [
        Run(
            row.id,
            row.connection,
            row.status,
            row.actor,
            row.proposal_id,
            row.started_at,
            row.finished_at,
            msgpack.decode(row.outcome) if row.outcome else {},
        )
        for row in rows
    ]
