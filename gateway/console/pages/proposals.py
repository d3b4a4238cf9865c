"""The inbox, a proposal, its review and the decisions on it."""

from gateway.actions import deciding, overview, sink_overview, writing_back
from gateway.actions.requests import ApprovalRequest, DecisionRequest
from gateway.actions.reviewing import review_connection_mapping
from gateway.actions.schedules import list_schedules
from gateway.callers import Role
from gateway.console.decisions import decision_of
from gateway.console.diff import Diff
from gateway.console.picture import picture_of
from gateway.console.screen import Answer, Page, Redirect, Screens
from gateway.console.visit import Visit
from gateway.rest.workers import Lane
from gateway.writeback.requests import WritebacksRequest
from policy.errors import Code, Refusal

SCREENS = Screens()


@SCREENS.add("GET", "/console/inbox", Lane.SCAN)
def inbox(visit: Visit) -> Answer:
    statuses = visit.act(overview.connection_statuses)
    holding = [status.name for status in statuses if status.held_deletions]
    values = {
        "proposals": visit.act(overview.pending_proposals),
        "clearances": visit.act(sink_overview.pending_clearances),
        "lapsing_sinks": [
            each for each in visit.act(sink_overview.list_sinks) if each.approval and each.approval.lapse
        ],
        "writebacks": visit.act(writing_back.list_writebacks, WritebacksRequest(open=True, limit=1000)),
        "holds": [hold for name in holding for hold in visit.act(overview.list_held_deletions, name)],
        "pausing": {schedule.paused_by for schedule in visit.act(list_schedules)},
        "lapsing": [status for status in statuses if status.approval and status.approval.lapse],
    }
    return Page("inbox.html", values)


@SCREENS.add("GET", "/console/proposals/{id}")
def proposal(visit: Visit, id: str) -> Answer:
    """From the store alone, so that it can be rejected or revoked while its source is down."""
    return Page("proposal.html", {"proposal": visit.act(overview.proposal_summary, id), "refusal": None})


@SCREENS.add("GET", "/console/proposals/{id}/review", Lane.INSPECT)
def review(visit: Visit, id: str) -> Answer:
    visit.caller.require(Role.APPROVER)
    summary = visit.act(overview.proposal_summary, id)
    asking = visit.caller.asking(include_quarantined="include_quarantined" in visit.query)
    try:
        live = review_connection_mapping(visit.gateway, asking, id)
    except Refusal as refusal:
        if refusal.code in (Code.FORBIDDEN, Code.NOT_FOUND):
            raise
        return Page("proposal.html", {"proposal": summary, "refusal": refusal}, refusal.code.status)
    diff = Diff(live)
    return Page("review.html", {"proposal": summary, "review": live, "diff": diff, "picture": picture_of(diff)})


@SCREENS.add("POST", "/console/proposals/{id}/approve", Lane.DECIDE)
def approve(visit: Visit, id: str) -> Answer:
    visit.act(deciding.approve_connection_mapping, id, decision_of(visit, ApprovalRequest))
    return Redirect(f"/console/proposals/{id}")


@SCREENS.add("POST", "/console/proposals/{id}/reject", Lane.DECIDE)
def reject(visit: Visit, id: str) -> Answer:
    visit.act(deciding.reject_connection_mapping, id, decision_of(visit, DecisionRequest))
    return Redirect(f"/console/proposals/{id}")


@SCREENS.add("POST", "/console/proposals/{id}/revoke", Lane.DECIDE)
def revoke(visit: Visit, id: str) -> Answer:
    visit.act(deciding.revoke_connection_mapping, id, decision_of(visit, DecisionRequest))
    return Redirect(f"/console/proposals/{id}")
