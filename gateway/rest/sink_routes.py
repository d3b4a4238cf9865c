"""The routes that list sinks, check them and decide on their clearances."""

from msgspec import Struct
from pydantic import Field

from gateway.actions import clearance_review, clearing, sink_overview
from gateway.actions import sink_doctor as doctor
from gateway.actions.clearing import ClearanceApproval, ClearanceState, ClearanceSummary
from gateway.actions.finding import ProposalRequest
from gateway.actions.requests import DecisionRequest
from gateway.callers import Role
from gateway.rest.proposal_routes import FoundProposal
from gateway.rest.route import Call, Routes
from gateway.rest.workers import Lane
from policy.documents import Document

SINK_ROUTES = Routes()


class SinkDoctorQuery(Document):
    live: bool = Field(False, description="Check the sink now. This needs the role `operator`.")


class Sinks(Struct, frozen=True):
    sinks: list[sink_overview.SinkStatus]


class Clearances(Struct, frozen=True):
    clearances: list[ClearanceState]


@SINK_ROUTES.add("GET", "/v1/sinks", Role.VIEWER)
async def list_sinks(call: Call) -> Sinks:
    """List the sinks, with their approved and pending clearances."""
    return Sinks(await call.act(Lane.READ, sink_overview.list_sinks))


@SINK_ROUTES.add("GET", "/v1/sinks/{name}/doctor", Role.VIEWER)
async def sink_doctor(call: Call, name: str, query: SinkDoctorQuery) -> doctor.SinkDiagnosis:
    """Whether a sink is ready to be written to, from the last live check or a new one."""
    return await call.act(Lane.INSPECT if query.live else Lane.READ, doctor.sink_doctor, name, live=query.live)


@SINK_ROUTES.add("POST", "/v1/sinks/{name}/clearances", Role.OPERATOR)
async def propose_sink_clearance(call: Call, name: str) -> ClearanceSummary:
    """Propose what may leave for a sink. If a pending or approved proposal has the same digest, that is returned."""
    return await call.act(Lane.INSPECT, clearing.propose_sink_clearance, name)


@SINK_ROUTES.add("GET", "/v1/sinks/{name}/clearance", Role.VIEWER)
async def find_clearance(call: Call, name: str, query: ProposalRequest) -> FoundProposal:
    """The id of a sink's pending or approved clearance."""
    return FoundProposal(await call.act(Lane.READ, clearing.find_clearance, name, query))


@SINK_ROUTES.add("GET", "/v1/clearances", Role.VIEWER)
async def pending_clearances(call: Call) -> Clearances:
    """List the sinks' clearances that wait for approval, with their votes."""
    return Clearances(await call.act(Lane.READ, sink_overview.pending_clearances))


@SINK_ROUTES.add("GET", "/v1/clearances/{id}", Role.VIEWER)
async def clearance_summary(call: Call, id: str) -> ClearanceState:
    """One clearance, with its votes and decisions."""
    return await call.act(Lane.READ, sink_overview.clearance_summary, id)


@SINK_ROUTES.add("GET", "/v1/clearances/{id}/review", Role.APPROVER)
async def review_sink_clearance(call: Call, id: str) -> clearance_review.ClearanceReview:
    """Show which sources, types and fields would leave for a sink, how many records, and what changed."""
    return await call.act(Lane.SCAN, clearance_review.review_sink_clearance, id)


@SINK_ROUTES.add("POST", "/v1/clearances/{id}/approval", Role.APPROVER)
async def approve_sink_clearance(call: Call, id: str, body: ClearanceApproval) -> ClearanceSummary:
    """Approve a clearance's exact digest. A live sink then starts to get records."""
    return await call.act(Lane.DECIDE, clearing.approve_sink_clearance, id, body)


@SINK_ROUTES.add("POST", "/v1/clearances/{id}/rejection", Role.APPROVER)
async def reject_sink_clearance(call: Call, id: str, body: DecisionRequest) -> ClearanceSummary:
    """Reject a pending clearance."""
    return await call.act(Lane.DECIDE, clearing.reject_sink_clearance, id, body)


@SINK_ROUTES.add("POST", "/v1/clearances/{id}/revocation", Role.APPROVER)
async def revoke_sink_clearance(call: Call, id: str, body: DecisionRequest) -> ClearanceSummary:
    """Withdraw a sink's standing clearance. Nothing more is sent, and a mirror is emptied at its next delivery."""
    return await call.act(Lane.DECIDE, clearing.revoke_sink_clearance, id, body)
