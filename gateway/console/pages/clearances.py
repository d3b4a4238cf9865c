"""The sinks, a clearance, its review and the decisions on it."""

from gateway.actions import clearing, queueing, sink_overview
from gateway.actions.clearance_review import review_sink_clearance
from gateway.actions.requests import DecisionRequest, request_of
from gateway.actions.sink_doctor import sink_doctor
from gateway.callers import Role
from gateway.console.decisions import decision_of
from gateway.console.screen import Answer, Page, Redirect, Screens
from gateway.console.visit import Visit
from gateway.etl.requests import EtlRequest
from gateway.rest.workers import Lane
from policy.errors import Code, Refusal

SCREENS = Screens()


@SCREENS.add("GET", "/console/sinks")
def sinks(visit: Visit) -> Answer:
    found = [(each, visit.act(sink_doctor, each.name, live=False)) for each in visit.act(sink_overview.list_sinks)]
    return Page("sinks.html", {"sinks": found})


@SCREENS.add("POST", "/console/sinks/check", Lane.INSPECT)
def check_sink(visit: Visit) -> Answer:
    visit.act(sink_doctor, visit.form.get("sink", ""), live=True)
    return Redirect("/console/sinks")


@SCREENS.add("POST", "/console/sinks/propose", Lane.INSPECT)
def propose_clearance(visit: Visit) -> Answer:
    proposal = visit.act(clearing.propose_sink_clearance, visit.form.get("sink", ""))
    return Redirect(f"/console/clearances/{proposal.proposal_id}")


@SCREENS.add("POST", "/console/sinks/load", Lane.DECIDE)
def load_sink(visit: Visit) -> Answer:
    job = visit.act(queueing.submit_etl, request_of(EtlRequest, {"sink": visit.form.get("sink", "")}))
    return Redirect(f"/console/jobs/{job.job_id}")


@SCREENS.add("GET", "/console/clearances/{id}")
def clearance(visit: Visit, id: str) -> Answer:
    """From the store alone, so that it can be rejected or revoked while its documents cannot be read."""
    return Page("clearance.html", {"proposal": visit.act(sink_overview.clearance_summary, id)})


@SCREENS.add("GET", "/console/clearances/{id}/review", Lane.SCAN)
def review_clearance(visit: Visit, id: str) -> Answer:
    visit.caller.require(Role.APPROVER)
    summary = visit.act(sink_overview.clearance_summary, id)
    try:
        review = visit.act(review_sink_clearance, id)
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            raise
        return Page("clearance.html", {"proposal": summary, "refusal": refusal}, refusal.code.status)
    return Page("clearance.html", {"proposal": review, "review": review})


@SCREENS.add("POST", "/console/clearances/{id}/approve", Lane.DECIDE)
def approve_clearance(visit: Visit, id: str) -> Answer:
    visit.act(clearing.approve_sink_clearance, id, decision_of(visit, clearing.ClearanceApproval))
    return Redirect(f"/console/clearances/{id}")


@SCREENS.add("POST", "/console/clearances/{id}/reject", Lane.DECIDE)
def reject_clearance(visit: Visit, id: str) -> Answer:
    visit.act(clearing.reject_sink_clearance, id, decision_of(visit, DecisionRequest))
    return Redirect(f"/console/clearances/{id}")


@SCREENS.add("POST", "/console/clearances/{id}/revoke", Lane.DECIDE)
def revoke_clearance(visit: Visit, id: str) -> Answer:
    visit.act(clearing.revoke_sink_clearance, id, decision_of(visit, DecisionRequest))
    return Redirect(f"/console/clearances/{id}")
