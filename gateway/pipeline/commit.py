"""A run's two transactions: the claim at its start, and the commit that makes all of it true at once."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from msgspec import Struct

from approvals import holds
from approvals.holds import Hold
from approvals.proposal import Status
from approvals.rules import Rules, require_in_force
from gateway.connection import OpenConnection
from gateway.pipeline.job import Job
from gateway.pipeline.report import RunReport
from gateway.store import erasures, jobs, runs, schedules, scopes
from gateway.store.classes import save_classes
from gateway.store.database import Database
from gateway.store.difference import Difference
from gateway.store.ledger import Proposals, StoreLedger
from gateway.store.losses import replace_hold
from gateway.store.purging import order_purge
from gateway.store.rematching import Rematching
from gateway.store.scrubs import note_scrub
from gateway.store.session import Session
from policy.errors import Code, Refusal
from policy.ontology.placing import Classes, classes_of


class Claim(Struct, frozen=True):
    """What was true when the run began, and must still be when it commits."""

    run_id: str
    run_number: int
    started_at: datetime
    connection: OpenConnection
    actor: str
    proposal_id: str
    provenance_digest: str
    ticket: jobs.Ticket | None
    rules: Rules
    classes: Classes


class Settlement(Struct, frozen=True):
    """How a run leaves one scope."""

    scope: scopes.Scope
    streams: list[scopes.Stream]
    hold: Hold | None
    replaces_hold: bool
    is_scrubbed: bool


def claim(store: Session, job: Job, provenance_digest: str) -> Claim:
    connection, actor, proposal_id = job.connection, job.caller.name, job.approved.proposal_id
    queued = _require_turn(store, job.ticket)
    runs.interrupt(store, StoreLedger(store, connection.keyring), connection.name, connection.declaration.source_alias)
    run_id, number = runs.start(
        store,
        name=connection.name,
        source=connection.declaration.source_alias,
        tenant=connection.source.governance.tenant,
        actor=actor,
        proposal_id=proposal_id,
    )
    erasures.follow(store, connection.name, connection.declaration.source_alias)
    if queued:
        jobs.note_run(store, queued, run_id)
    rules, now = job.gateway.settings.approval_rules, datetime.now(UTC)
    classes = classes_of(connection.ontology, job.approved.plan)
    return Claim(run_id, number, now, connection, actor, proposal_id, provenance_digest, job.ticket, rules, classes)


def commit(
    difference: Difference,
    rematching: Rematching,
    claimed: Claim,
    settlements: list[Settlement],
    report: RunReport,
    release: tuple[bytes, Hold] | None,
    settle: Callable[[Session], None],
) -> None:
    store = difference.store
    outcome = report.outcome()
    with store.flushing(), store.transaction(locked=True):
        require_standing(store, claimed)
        ledger = StoreLedger(store, claimed.connection.keyring)
        if approval := ledger.proposal(claimed.proposal_id):
            require_in_force(ledger, approval, claimed.rules)
        lineage = {} if report.status == "dry_run" else _write(difference, rematching, claimed, settlements)
        runs.finish(store, claimed.run_id, report.status, outcome, **lineage)
        if (job := _require_turn(store, claimed.ticket)) and not job.is_etl:
            jobs.end(store, job.id, "succeeded", report)
        if lineage:
            settle(store)
            schedules.clear(store, claimed.connection.name)
        if release:
            holds.release(ledger, release[1], claimed.actor, claimed.rules)
        ledger.audit("run", claimed.actor, outcome | {"run_id": claimed.run_id, "proposal_id": claimed.proposal_id})


def abandon(database: Database, claimed: Claim, refusal: Refusal) -> Refusal:
    """Records the failure if the store can still be written. If not, the next run marks this one interrupted."""
    with suppress(Refusal), database.write() as store:
        try:
            _require_turn(store, claimed.ticket)
        except Refusal as cause:
            refusal = cause
        outcome = {"connection": claimed.connection.name, "status": "failed", "code": refusal.code.value}
        if runs.finish(store, claimed.run_id, "failed", outcome):
            StoreLedger(store, claimed.connection.keyring).audit(
                "run", claimed.actor, outcome | {"run_id": claimed.run_id, "proposal_id": claimed.proposal_id}
            )
    return refusal


def _require_turn(store: Session, ticket: jobs.Ticket | None) -> jobs.StoredJob | None:
    if ticket is None:
        return None
    if job := jobs.standing(store, ticket):
        return job
    if jobs.standing(store, ticket, "cancelled"):
        raise Refusal(Code.CANCELLED, f"Job {ticket.job_id} was cancelled.")
    raise Refusal(Code.RUN_SUPERSEDED, "The run's job was taken over.")


def require_standing(store: Session, claimed: Claim) -> None:
    _require_turn(store, claimed.ticket)
    if Proposals(store).latest_id(claimed.connection.name, Status.APPROVED) != claimed.proposal_id:
        raise Refusal(Code.NOT_APPROVED, "The approval was revoked or replaced during the run, so nothing was stored.")
    if cause := runs.overtaken_by(store, claimed.run_id):
        raise Refusal(Code.RUN_SUPERSEDED, f"The run was overtaken by {cause}.")


def _write(
    difference: Difference, rematching: Rematching, claimed: Claim, settlements: list[Settlement]
) -> dict[str, object]:
    store = difference.store
    number = store.advance("commit")
    with rematching.following(number):
        difference.apply(number)
        for settlement in settlements:
            _settle(store, settlement, number)
    governance = claimed.connection.source.governance
    save_classes(store, governance.tenant, claimed.connection.declaration.source_alias, claimed.classes)
    version = governance.ontology_mapping_version
    return {"commit_number": number, "mapping_version": version, "provenance_digest": claimed.provenance_digest}


def _settle(store: Session, settlement: Settlement, number: int) -> None:
    if settlement.replaces_hold:
        replace_hold(store, settlement.scope.token, [stream.id for stream in settlement.streams], settlement.hold)
    if settlement.is_scrubbed:
        order_purge(store)
        note_scrub(store, {stream.source for stream in settlement.streams}, number)
    scopes.save(store, settlement.scope, settlement.streams)
