"""The routes that start, follow and cancel runs."""

from msgspec import Struct

from approvals.holds import CountedVote
from gateway.actions import jobs, queueing, schedules
from gateway.actions.requests import DecisionRequest, JobsRequest, RunRequest
from gateway.callers import Role
from gateway.jobs.status import JobStatus, ScheduleStatus
from gateway.pipeline.report import RunReport
from gateway.rest.route import IDEMPOTENCY_KEY, Call, Routes
from gateway.rest.waiting import ACCEPTED, HEADERS, awaited_run
from gateway.rest.workers import Lane

JOB_ROUTES = Routes()


class Jobs(Struct, frozen=True):
    jobs: list[JobStatus]


class Schedules(Struct, frozen=True):
    schedules: list[ScheduleStatus]


@JOB_ROUTES.add("POST", "/v1/connections/{name}/runs", Role.OPERATOR, headers=HEADERS, accepted=ACCEPTED)
async def ingest_connection(call: Call, name: str, body: RunRequest) -> RunReport | JobStatus:
    """Read a source under its approval. A run that does not end within a short wait goes on as a job."""
    key = call.header(IDEMPOTENCY_KEY.name)
    return await awaited_run(call, await call.act(Lane.RUN, queueing.submit_run, name, body, key))


@JOB_ROUTES.add(
    "POST", "/v1/connections/{name}/deletions/{id}/approval", Role.APPROVER, headers=HEADERS, accepted=ACCEPTED
)
async def approve_held_deletions(
    call: Call, name: str, id: str, body: DecisionRequest
) -> RunReport | CountedVote | JobStatus:
    """Approve held deletions. The last approval reads the source again, and deletes those that are still absent."""
    key = call.header(IDEMPOTENCY_KEY.name)
    outcome = await call.act(Lane.RUN, queueing.submit_deletions, name, id, body, key)
    return outcome if isinstance(outcome, CountedVote) else await awaited_run(call, outcome)


@JOB_ROUTES.add("GET", "/v1/jobs", Role.VIEWER)
async def list_jobs(call: Call, query: JobsRequest) -> Jobs:
    """List requested and scheduled runs, newest first."""
    return Jobs(await call.act(Lane.READ, jobs.list_jobs, query))


@JOB_ROUTES.add("GET", "/v1/jobs/{id}", Role.VIEWER)
async def get_job(call: Call, id: str) -> JobStatus:
    """A job's state, with its progress while it runs, and its report or error once it has ended."""
    return await call.act(Lane.READ, jobs.get_job, id)


@JOB_ROUTES.add("POST", "/v1/jobs/{id}/cancellation", Role.OPERATOR)
async def cancel_job(call: Call, id: str) -> JobStatus:
    """Cancel a job, on whichever gateway it runs. Nothing of it is stored. One that has ended stays as it is."""
    return await call.act(Lane.DECIDE, jobs.cancel_job, id)


@JOB_ROUTES.add("GET", "/v1/schedules", Role.VIEWER)
async def list_schedules(call: Call) -> Schedules:
    """List the schedules, each with its next tick or the reason that it waits."""
    return Schedules(await call.act(Lane.READ, schedules.list_schedules))
