"""A write-back, its review and the decisions on it."""

from gateway.actions import writing_back
from gateway.actions.requests import DecisionRequest
from gateway.console.decisions import decision_of
from gateway.console.screen import Answer, Page, Redirect, Screens
from gateway.console.visit import Visit
from gateway.jobs.status import JobError
from gateway.rest.workers import Lane
from gateway.writeback.requests import WritebackApproval
from gateway.writeback.views import MEANINGS, Outcome, Preview
from policy.errors import Code, Refusal

SCREENS = Screens()


@SCREENS.add("GET", "/console/writebacks/{id}", Lane.SCAN)
def writeback(visit: Visit, id: str) -> Answer:
    """From the store alone, so that it can be rejected while its target is down."""
    return _page(visit, id)


@SCREENS.add("GET", "/console/writebacks/{id}/review", Lane.INSPECT)
def review_writeback(visit: Visit, id: str) -> Answer:
    try:
        return _page(visit, id, visit.act(writing_back.review_writeback, id))
    except Refusal as refusal:
        if refusal.code in (Code.FORBIDDEN, Code.NOT_FOUND):
            raise
        return _page(visit, id, refusal=refusal)


@SCREENS.add("POST", "/console/writebacks/{id}/approve", Lane.RUN)
def approve_writeback(visit: Visit, id: str) -> Answer:
    return _after(visit, visit.act(writing_back.approve_writeback, id, decision_of(visit, WritebackApproval)))


@SCREENS.add("POST", "/console/writebacks/{id}/reject", Lane.DECIDE)
def reject_writeback(visit: Visit, id: str) -> Answer:
    return _after(visit, visit.act(writing_back.reject_writeback, id, decision_of(visit, DecisionRequest)))


@SCREENS.add("POST", "/console/writebacks/{id}/resume", Lane.RUN)
def resume_writeback(visit: Visit, id: str) -> Answer:
    return _after(visit, visit.act(writing_back.resume_writeback, id))


def _after(visit: Visit, outcome: Outcome) -> Answer:
    if stop := outcome.stopped_by:
        refusal = JobError(stop["code"], stop["message"], stop["hint"]).refusal()
        return _page(visit, outcome.proposal.proposal_id, refusal=refusal)
    return Redirect(f"/console/writebacks/{outcome.proposal.proposal_id}")


def _page(visit: Visit, id: str, review: Preview | None = None, refusal: Refusal | None = None) -> Page:
    values = {"outcome": visit.act(writing_back.get_writeback, id), "review": review, "refusal": refusal}
    return Page("writeback.html", values | {"meanings": MEANINGS}, refusal.code.status if refusal else 200)
