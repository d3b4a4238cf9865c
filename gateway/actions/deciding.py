"""The approver's decisions: approve, reject and revoke."""

from collections.abc import Callable

from approvals import decisions
from approvals.ledger import Ledger
from approvals.proposal import Proposal, Status
from gateway.actions.proposing import ProposalSummary
from gateway.actions.requests import ApprovalRequest, DecisionRequest
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.logs import log
from gateway.store.ledger import Proposals, StoreLedger
from gateway.store.scopes import govern
from gateway.store.session import Session
from policy.errors import Code, Refusal


def _by_id(proposals: Proposals, proposal_id: str) -> Proposal | None:
    return proposals.proposal(proposal_id) if proposal_id.isascii() else None


def visible_proposal(proposals: Proposals, caller: Caller, proposal_id: str) -> Proposal:
    proposal = _by_id(proposals, proposal_id)
    if proposal is None or not caller.reaches(proposal.tenant):
        raise Refusal(Code.NOT_FOUND, "No proposal has that id.")
    return proposal


def find_proposal(gateway: Gateway, name: str, proposal_id: str | None, *preferred: Status) -> str:
    """The id of the connection's proposal: the one given, else the newest with the first status that has one."""
    with gateway.database.read() as store:
        proposals = Proposals(store)
        found = (
            [_by_id(proposals, proposal_id)]
            if proposal_id
            else [proposals.latest(name, status) for status in preferred if name.isascii()]
        )
    for proposal in found:
        if proposal and proposal.connection == name:
            return proposal.id
    gateway.declaration(name)
    if proposal_id:
        raise Refusal(Code.NOT_FOUND, f"`{name}` has no proposal with that id.")
    raise Refusal(
        Code.NOT_FOUND, f"`{name}` has no {' or '.join(preferred)} proposal.", f"Run `graphwarden propose {name}`."
    )


def approve_connection_mapping(
    gateway: Gateway, caller: Caller, proposal_id: str, request: ApprovalRequest
) -> ProposalSummary:
    digests = (request.schema_digest, request.mapping_digest)
    return _decide(
        gateway,
        caller,
        proposal_id,
        lambda ledger, it: decisions.approve(ledger, it, digests, caller.name, request.reason),
    )


def reject_connection_mapping(
    gateway: Gateway, caller: Caller, proposal_id: str, request: DecisionRequest
) -> ProposalSummary:
    return _decide(
        gateway, caller, proposal_id, lambda ledger, it: decisions.reject(ledger, it, caller.name, request.reason)
    )


def revoke_connection_mapping(
    gateway: Gateway, caller: Caller, proposal_id: str, request: DecisionRequest
) -> ProposalSummary:
    return _decide(
        gateway, caller, proposal_id, lambda ledger, it: decisions.revoke(ledger, it, caller.name, request.reason)
    )


def _decide(
    gateway: Gateway, caller: Caller, proposal_id: str, decide: Callable[[Ledger, Proposal], Proposal]
) -> ProposalSummary:
    caller.require(Role.APPROVER)
    keyring = gateway.keyring()
    with gateway.database.write() as store:
        ledger = StoreLedger(store, keyring)
        proposal = decide(ledger, visible_proposal(ledger, caller, proposal_id))
        if proposal.status is Status.APPROVED:
            _apply_retention(gateway, store, proposal)
    log.info("decided", connection=proposal.connection, proposal_id=proposal.id, status=proposal.status)
    return ProposalSummary.of(proposal)


def _apply_retention(gateway: Gateway, store: Session, approval: Proposal) -> None:
    """A hold or a longer period cannot wait for a run: the source may be down until the old period has ended."""
    name, terms = approval.connection, approval.fingerprint.terms.governance
    source = next((each.source_alias for each in gateway.settings.connectors if each.name == name), "")
    govern(store, name, source, approval.tenant, terms["retention"], legal_hold=terms["legal_hold"])
