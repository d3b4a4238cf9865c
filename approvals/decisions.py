"""How proposals are opened and decided."""

import secrets
from datetime import UTC, datetime

from msgspec.structs import replace

from approvals.fingerprint import Candidate
from approvals.ledger import Ledger
from approvals.proposal import Decision, Proposal, Status
from policy.errors import Code, Refusal
from policy.guard.guard import scrub


def open_proposal(ledger: Ledger, connection: str, candidate: Candidate, actor: str) -> Proposal:
    """A pending proposal, or the open or standing one with the same digests. The approval is left alone."""
    fingerprint, approvable = candidate.fingerprint, candidate.plan.obstacle is None
    pending, standing = ledger.latest(connection, Status.PENDING), ledger.latest(connection, Status.APPROVED)
    if pending and (pending.fingerprint.digests, pending.approvable) == (fingerprint.digests, approvable):
        return pending
    if pending:
        ledger.set_status(pending.id, Status.SUPERSEDED)
    if standing and standing.fingerprint.digests == fingerprint.digests:
        if pending:
            ledger.audit("withdrawn", actor, _detail(pending))
        return standing
    proposal = Proposal(
        id=f"p-{secrets.token_hex(6)}",
        connection=connection,
        tenant=fingerprint.terms.governance["tenant"],
        status=Status.PENDING,
        approvable=approvable,
        proposer=actor,
        created_at=datetime.now(UTC),
        fingerprint=fingerprint,
    )
    ledger.add(proposal)
    ledger.audit("proposed", actor, _detail(proposal))
    return proposal


def approve(ledger: Ledger, proposal: Proposal, digests: tuple[str, str], actor: str, reason: str | None) -> Proposal:
    if digests != proposal.fingerprint.digests:
        raise Refusal(Code.DIGEST_MISMATCH, f"These are not the digests of proposal {proposal.id}.")
    if proposal.status is Status.APPROVED:
        return proposal
    _require_status(proposal, Status.PENDING)
    if not proposal.approvable:
        raise Refusal(
            Code.INCOMPLETE_DISCOVERY,
            f"Proposal {proposal.id} cannot be approved, because the policy does not fit what was discovered.",
            "Its review says why. Correct the policy, and propose again.",
        )
    if standing := ledger.latest(proposal.connection, Status.APPROVED):
        ledger.set_status(standing.id, Status.SUPERSEDED)
    return _decide(ledger, proposal, Status.APPROVED, actor, reason)


def reject(ledger: Ledger, proposal: Proposal, actor: str, reason: str | None) -> Proposal:
    _require_status(proposal, Status.PENDING)
    return _decide(ledger, proposal, Status.REJECTED, actor, reason)


def revoke(ledger: Ledger, proposal: Proposal, actor: str, reason: str | None) -> Proposal:
    _require_status(proposal, Status.APPROVED)
    return _decide(ledger, proposal, Status.REVOKED, actor, reason)


def _require_status(proposal: Proposal, status: Status) -> None:
    if proposal.status is Status.PENDING is not status:
        raise Refusal(Code.NOT_APPROVED, f"Proposal {proposal.id} is still pending.", "Reject it instead.")
    if proposal.status is not status:
        hint = "Revoke it instead." if proposal.status is Status.APPROVED else None
        raise Refusal(Code.ALREADY_DECIDED, f"Proposal {proposal.id} is {proposal.status}.", hint)


def _decide(ledger: Ledger, proposal: Proposal, verdict: Status, actor: str, reason: str | None) -> Proposal:
    reason = scrub(reason) if reason else None
    ledger.set_status(proposal.id, verdict)
    ledger.record(Decision(proposal.id, verdict, actor, reason, datetime.now(UTC)))
    ledger.audit(verdict.value, actor, _detail(proposal) | {"reason": reason})
    return replace(proposal, status=verdict)


def _detail(proposal: Proposal) -> dict[str, object]:
    return {
        "connection": proposal.connection,
        "proposal_id": proposal.id,
        "schema_digest": proposal.fingerprint.schema_digest,
        "mapping_digest": proposal.fingerprint.mapping_digest,
    }
