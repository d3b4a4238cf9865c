"""How a request waits for the job that it started: for as long as its client prefers."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from gateway.actions import jobs, queueing
from gateway.etl.report import EtlReport
from gateway.etl.requests import EtlRequest
from gateway.jobs.status import JobStatus
from gateway.pipeline.report import RunReport
from gateway.rest.route import IDEMPOTENCY_KEY, PREFER, Accepted, Call
from gateway.rest.workers import Lane

T = TypeVar("T")
LONGEST_WAIT_SECONDS = 300
HEADERS, ACCEPTED = (IDEMPOTENCY_KEY, PREFER), Accepted(JobStatus, "/v1/jobs/{job_id}")
_WAIT = re.compile(r'wait\s*=\s*"?([0-9]+)"?')


async def awaited_run(call: Call, job: JobStatus) -> RunReport | JobStatus:
    job = await _followed(call, job)
    return job.result() if job.has_ended else job


async def awaited_etl(call: Call, request: EtlRequest) -> EtlReport | JobStatus:
    submitted = await call.act(Lane.RUN, queueing.submit_etl, request, call.header(IDEMPOTENCY_KEY.name))
    job = await _followed(call, submitted)
    return job.etl_result() if job.has_ended else job


async def _followed(call: Call, job: JobStatus) -> JobStatus:
    return await polled(call, job, lambda it: it.is_settled, lambda: call.act(Lane.READ, jobs.get_job, job.job_id))


async def polled(call: Call, status: T, is_done: Callable[[T], bool], look: Callable[[], Awaitable[T]]) -> T:
    """The last status that was seen. A client that leaves cancels nothing."""
    started, wait = time.monotonic(), seconds_to_wait(call.header(PREFER.name), call.gateway.settings.run_wait_seconds)
    while not (is_done(status) or call.gateway.is_stopping) and (waited := time.monotonic() - started) < wait:
        await asyncio.sleep(min(max(jobs.POLL_SECONDS, waited / 20), 0.5))
        status = await look()
    return status


def seconds_to_wait(prefer: str | None, usual: int) -> int:
    """As RFC 7240 says, a preference that is not understood is ignored, and the first of a kind counts."""
    preferences = [each.partition(";")[0].strip() for each in (prefer or "").lower().split(",")]
    for preference in preferences:
        if wait := _WAIT.fullmatch(preference):
            return min(int(wait[1]), LONGEST_WAIT_SECONDS)
    return 0 if "respond-async" in preferences else usual
