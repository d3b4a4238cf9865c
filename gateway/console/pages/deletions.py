"""Deletions that wait for a person."""

from gateway.actions import overview, queueing
from gateway.actions.requests import DecisionRequest
from gateway.console.decisions import decision_of
from gateway.console.screen import Answer, Page, Redirect, Screens
from gateway.console.visit import Visit
from gateway.jobs.status import JobStatus
from gateway.rest.workers import Lane

SCREENS = Screens()


@SCREENS.add("GET", "/console/connections/{name}/deletions", Lane.SCAN)
def held_deletions(visit: Visit, name: str) -> Answer:
    holds, quorum = visit.act(overview.list_held_deletions, name), visit.gateway.settings.approval_rules.quorum
    return Page("deletions.html", {"holds": holds, "name": name, "quorum": quorum})


@SCREENS.add("POST", "/console/connections/{name}/deletions/approve", Lane.DECIDE)
def approve_deletions(visit: Visit, name: str) -> Answer:
    request = decision_of(visit, DecisionRequest)
    outcome = visit.act(queueing.submit_deletions, name, visit.form.get("hold", ""), request)
    if isinstance(outcome, JobStatus):
        return Redirect(f"/console/jobs/{outcome.job_id}")
    return Redirect(f"/console/connections/{name}/deletions")
