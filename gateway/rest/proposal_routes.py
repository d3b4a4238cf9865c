"""The routes that propose a mapping, find and review the proposal, and decide on it."""

from msgspec import Struct

from approvals.review import Review
from gateway.actions import deciding, finding, overview, proposing, reviewing
from gateway.actions.proposing import ProposalSummary
from gateway.actions.requests import ApprovalRequest, DecisionRequest
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.rest.graph_routes import QuarantineQuery
from gateway.rest.route import Call, Routes
from gateway.rest.workers import Lane

PROPOSAL_ROUTES = Routes()


class FoundProposal(Struct, frozen=True):
    proposal_id: str


class Inbox(Struct, frozen=True):
    proposals: list[overview.ProposalState]


@PROPOSAL_ROUTES.add("POST", "/v1/connections/{name}/proposals", Role.OPERATOR)
async def propose_connection_mapping(call: Call, name: str) -> ProposalSummary:
    """Propose the mapping. If a pending or approved proposal has the same digests, that one is returned."""
    return await call.act(Lane.INSPECT, proposing.propose_connection_mapping, name)


@PROPOSAL_ROUTES.add("GET", "/v1/connections/{name}/proposal", Role.VIEWER)
async def find_proposal(call: Call, name: str, query: finding.ProposalRequest) -> FoundProposal:
    """The id of a connection's pending or approved proposal."""
    return FoundProposal(await call.act(Lane.READ, finding.find_proposal, name, query))


@PROPOSAL_ROUTES.add("GET", "/v1/proposals", Role.VIEWER)
async def pending_proposals(call: Call) -> Inbox:
    """List the proposals that wait for approval, with their votes."""
    return Inbox(await call.act(Lane.READ, overview.pending_proposals))


@PROPOSAL_ROUTES.add("GET", "/v1/proposals/{id}", Role.VIEWER)
async def proposal_summary(call: Call, id: str) -> overview.ProposalState:
    """One proposal, with its votes and decisions. The source is not asked."""
    return await call.act(Lane.READ, overview.proposal_summary, id)


@PROPOSAL_ROUTES.add("GET", "/v1/proposals/{id}/review", Role.APPROVER)
async def review_connection_mapping(call: Call, id: str, query: QuarantineQuery) -> Review:
    """Show, from the live source, what a proposal would ingest and what changed."""

    def review(gateway: Gateway, caller: Caller) -> Review:
        asking = caller.asking(include_quarantined=query.include_quarantined)
        return reviewing.review_connection_mapping(gateway, asking, id)

    return await call.act(Lane.INSPECT, review)


@PROPOSAL_ROUTES.add("POST", "/v1/proposals/{id}/approval", Role.APPROVER)
async def approve_connection_mapping(call: Call, id: str, body: ApprovalRequest) -> ProposalSummary:
    """Approve a proposal's exact digests."""
    return await call.act(Lane.DECIDE, deciding.approve_connection_mapping, id, body)


@PROPOSAL_ROUTES.add("POST", "/v1/proposals/{id}/rejection", Role.APPROVER)
async def reject_connection_mapping(call: Call, id: str, body: DecisionRequest) -> ProposalSummary:
    """Reject a pending proposal."""
    return await call.act(Lane.DECIDE, deciding.reject_connection_mapping, id, body)


@PROPOSAL_ROUTES.add("POST", "/v1/proposals/{id}/revocation", Role.APPROVER)
async def revoke_connection_mapping(call: Call, id: str, body: DecisionRequest) -> ProposalSummary:
    """Withdraw the standing approval. Stored records stay."""
    return await call.act(Lane.DECIDE, deciding.revoke_connection_mapping, id, body)
