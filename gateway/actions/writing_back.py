"""Write-back: preview, propose, review, approve, reject and resume."""

from contextlib import AbstractContextManager
from datetime import UTC, datetime

from msgspec.structs import replace

from approvals.rules import Vote
from approvals.writebacks import OPEN, UNSETTLED, State, Status, Writeback, require_in_force, require_may_vote, voters
from gateway.actions.requests import DecisionRequest
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.logs import log
from gateway.store import writebacks
from gateway.store.graph import Graph
from gateway.store.ledger import Proposals, StoreLedger
from gateway.store.session import Session
from gateway.writeback.applying import Applier
from gateway.writeback.planning import open_planner
from gateway.writeback.proposals import asked_in, detail_of, file, replanned, supplied_for, visible_writeback
from gateway.writeback.requests import WritebackApproval, WritebackRequest, WritebacksRequest
from gateway.writeback.views import Failure, Outcome, Preview, WritebackSummary
from policy.errors import Code, Refusal
from policy.guard.guard import scrub

_FAILED = [state for state in State if state not in (State.WAITING, State.APPLIED)]


def graph_writeback(gateway: Gateway, caller: Caller, request: WritebackRequest) -> Preview:
    """Writes nothing to the target. Without `dry_run`, it queues the operations for approval."""
    caller = caller.require(Role.OPERATOR)
    with open_planner(gateway, caller, request.sink, request.write) as planner:
        asked = asked_in(request, planner)
        drafts, visible = planner.drafts(asked.records)
        for at, record in enumerate(request.records or ()):
            if bytes.fromhex(record.id) not in visible:
                message = f"`records[{at}]` is no `{planner.write.type}` that both you and the sink may see."
                raise Refusal(Code.NOT_FOUND, message, "Use the ids that `graphwarden export` shows.")
        plan = planner.plan(drafts, visible, asked.supplied)
        if request.digest not in (None, plan.digest):
            raise Refusal(Code.DIGEST_MISMATCH, "These are not the operations that were previewed.", "Preview again.")
        if request.dry_run or not plan.operations:
            return replace(plan.preview, dry_run=request.dry_run)
        with gateway.database.write() as store:
            summary = _summary(gateway, store, caller, file(store, planner, plan, asked.supplied))
    log.info("writeback_proposed", sink=request.sink, proposal_id=summary.proposal_id)
    return replace(plan.preview, dry_run=False, proposal=summary)


def list_writebacks(gateway: Gateway, caller: Caller, request: WritebacksRequest) -> list[WritebackSummary]:
    caller = caller.require(Role.VIEWER)
    if request.sink:
        gateway.sink(request.sink, caller)
    with gateway.database.read() as store:
        every = writebacks.newest(store, only_open=request.open)
        own = [it for it in every if caller.reaches(it.tenant, it.sink) and request.sink in (None, it.sink)]
        wanted = [it for it in own if it.standing in OPEN or not request.open]
        return [_summary(gateway, store, caller, it) for it in wanted[: request.limit]]


def get_writeback(gateway: Gateway, caller: Caller, proposal_id: str) -> Outcome:
    """From the store alone."""
    caller = caller.require(Role.VIEWER)
    with gateway.database.read() as store:
        proposal = visible_writeback(store, caller, proposal_id)
        graph = Graph(store, caller.asking(include_quarantined=False), gateway.keyring)
        failed = {
            step.record_id: step.state for step in writebacks.steps(store, proposal.id, *_FAILED) if step.record_id
        }
        seen = {record.id for record in graph.named(failed)}
        failures = [Failure(record.hex(), state.value) for record, state in failed.items() if record in seen]
        return Outcome(_summary(gateway, store, caller, proposal), failures)


def review_writeback(gateway: Gateway, caller: Caller, proposal_id: str) -> Preview:
    """Worked out anew, checked against the proposal's digest, and never stored."""
    caller = caller.require(Role.APPROVER)
    with gateway.database.read() as store:
        proposal = visible_writeback(store, caller, proposal_id)
        summary = _summary(gateway, store, caller, proposal)
    proposal.require(Status.PENDING)
    with open_planner(gateway, caller, proposal.sink, proposal.write) as planner:
        preview = replanned(proposal, planner).preview
    summary = replace(summary, may_approve=summary.may_approve and not preview.counts["hidden"])
    return replace(preview, dry_run=False, proposal=summary)


def approve_writeback(gateway: Gateway, caller: Caller, proposal_id: str, request: WritebackApproval) -> Outcome:
    """Casts a vote. The one that completes the quorum applies the operations."""
    caller = caller.require(Role.APPROVER)
    stop = None
    with gateway.database.read() as store:
        proposal, _ = _ballot(gateway, store, caller, proposal_id, request.digest)
    with _alone(gateway, proposal), open_planner(gateway, caller, proposal.sink, proposal.write) as planner:
        plan = replanned(proposal, planner)
        if plan.preview.counts["hidden"]:
            hint = "It needs an approver who may see all the records that it writes."
            raise Refusal(Code.FORBIDDEN, "Some of its operations are hidden from you, so you cannot approve it.", hint)
        with gateway.database.write() as store:
            proposal, vote = _ballot(gateway, store, caller, proposal_id, request.digest)
            writebacks.cast(store, proposal.id, vote)
            rules = gateway.settings.approval_rules
            if decides := len(voters(proposal, writebacks.votes(store, proposal.id), rules)) >= rules.quorum:
                writebacks.set_status(store, proposal.id, Status.APPROVED)
            event = "writeback_approved" if decides else "writeback_voted"
            StoreLedger(store, planner.opened.keyring).audit(event, caller.name, _detail(proposal, request))
        if decides:
            stop = Applier(planner, proposal).apply(plan.intents)
    return _outcome(gateway, caller, proposal, stop)


def resume_writeback(gateway: Gateway, caller: Caller, proposal_id: str) -> Outcome:
    """Goes on with an approved one that was interrupted. What may have been sent is only looked up."""
    caller = caller.require(Role.OPERATOR)
    with gateway.database.read() as store:
        proposal = visible_writeback(store, caller, proposal_id)
    proposal.require(Status.APPROVED)
    with _alone(gateway, proposal), open_planner(gateway, caller, proposal.sink, proposal.write) as planner:
        with gateway.database.read() as store:
            proposal = visible_writeback(store, caller, proposal_id)
            require_in_force(proposal, writebacks.votes(store, proposal.id), gateway.settings.approval_rules)
            records = {step.record_id for step in writebacks.steps(store, proposal.id, *UNSETTLED) if step.record_id}
        supplied = supplied_for(proposal, planner)
        stop = Applier(planner, proposal).apply(planner.intents(planner.sink_drafts(records), supplied).each)
    return _outcome(gateway, caller, proposal, stop)


def reject_writeback(gateway: Gateway, caller: Caller, proposal_id: str, request: DecisionRequest) -> Outcome:
    """One that is being applied stops before its next operation."""
    caller = caller.require(Role.APPROVER)
    keyring = gateway.keyring()
    with gateway.database.write() as store:
        proposal = visible_writeback(store, caller, proposal_id)
        proposal.require(*OPEN)
        writebacks.set_status(store, proposal.id, Status.REJECTED)
        StoreLedger(store, keyring).audit("writeback_rejected", caller.name, _detail(proposal, request))
    return _outcome(gateway, caller, proposal, None)


def _ballot(gateway: Gateway, store: Session, caller: Caller, proposal_id: str, digest: str) -> tuple[Writeback, Vote]:
    proposal = visible_writeback(store, caller, proposal_id)
    vote = Vote(caller.name, Proposals(store).person_of(caller.name), datetime.now(UTC))
    require_may_vote(proposal, writebacks.votes(store, proposal.id), vote, digest, gateway.settings.approval_rules)
    return proposal, vote


def _alone(gateway: Gateway, proposal: Writeback) -> AbstractContextManager[object]:
    """Two proposals may set the same field, and each must see what the other did."""
    busy = f"A write-back to `{proposal.sink}` is in progress."
    return gateway.database.alone(f"writeback.{proposal.sink}", busy, "Try again once it has ended.")


def _summary(gateway: Gateway, store: Session, caller: Caller, proposal: Writeback) -> WritebackSummary:
    return WritebackSummary.of(store, caller, proposal, gateway.settings.approval_rules)


def _detail(proposal: Writeback, request: DecisionRequest) -> dict[str, object]:
    return detail_of(proposal) | {"reason": scrub(request.reason) if request.reason else None}


def _outcome(gateway: Gateway, caller: Caller, proposal: Writeback, stop: Refusal | None) -> Outcome:
    outcome = get_writeback(gateway, caller, proposal.id)
    log.info("writeback", sink=proposal.sink, proposal_id=proposal.id, status=outcome.proposal.status)
    return replace(outcome, stopped_by=stop.fields() if stop else None)
