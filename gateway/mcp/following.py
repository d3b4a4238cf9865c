"""Follows a run and tells its progress: a job over HTTP, and a run in this process on stdio."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import Field

from gateway.actions import etl, ingesting, jobs, releasing, sparql
from gateway.jobs.status import JobStatus
from gateway.mcp.operations import Invocation, Operation
from gateway.mcp.rights import AgentCall
from gateway.pipeline.report import Progress
from gateway.progress import worded
from gateway.rest.waiting import LONGEST_WAIT_SECONDS
from gateway.rest.workers import Lane
from policy.documents import Document
from policy.errors import Code, Refusal

Tell = Callable[[str], Awaitable[None]]
_POLL_SECONDS = 0.25
_IN_PROCESS: Mapping[str, Callable[..., object]] = {
    "run_etl": etl.run_etl,
    "push_to_stardog": sparql.push_to_stardog,
    "ingest_connection": ingesting.ingest_connection,
    "approve_held_deletions": releasing.approve_held_deletions,
}


class NoOptions(Document):
    pass


class WaitOptions(Document):
    wait_seconds: int = Field(0, ge=0, le=LONGEST_WAIT_SECONDS, description="How long to wait for the job to end.")


class RunOptions(WaitOptions):
    # Clients commonly give a call up after a minute.
    wait_seconds: int = Field(
        45,
        ge=0,
        le=LONGEST_WAIT_SECONDS,
        description="How long to wait for the run's report. After that the answer is the job, for `get_job` to follow.",
    )
    idempotency_key: str | None = Field(
        None, pattern="^[ -~]{1,255}$", description="Sent again with the same arguments, it gets the same job."
    )


def options_of(operation: Operation, *, has_jobs: bool) -> type[Document]:
    """The arguments that a tool has beyond its route's, where REST has headers."""
    if operation.route.accepted and has_jobs:
        return RunOptions
    return WaitOptions if operation.route.name == "get_job" else NoOptions


async def carry_out(call: AgentCall, invocation: Invocation, options: Document, tell: Tell) -> object:
    name = invocation.operation.route.name
    if name in _IN_PROCESS and not isinstance(options, RunOptions):
        return await _run_here(replace(call, role=invocation.operation.role), name, invocation.arguments, tell)
    if isinstance(options, RunOptions):
        key = {"idempotency-key": options.idempotency_key} if options.idempotency_key else {}
        result = await invocation.run(replace(call, headers={"prefer": "respond-async", **key}))
    else:
        result = await invocation.run(call)
    if not (isinstance(result, JobStatus) and isinstance(options, WaitOptions)):
        return result
    job = await _follow(call, result, options.wait_seconds, tell)
    return job.whole_result() if job.has_ended and isinstance(options, RunOptions) else job


async def _follow(call: AgentCall, job: JobStatus, seconds: int, tell: Tell) -> JobStatus:
    """A client that leaves ends only its wait: the job is there to outlive a connection."""
    deadline = time.monotonic() + seconds
    while not job.is_settled and time.monotonic() < deadline and not call.gateway.is_stopping:
        await tell(f"Job {job.job_id}: {worded(job.progress) if job.progress else job.state}")
        await asyncio.sleep(_POLL_SECONDS)
        job = await call.act(Lane.READ, jobs.get_job, job.job_id)
    return job


async def _run_here(call: AgentCall, name: str, arguments: Mapping[str, Any], tell: Tell) -> object:
    """A call that is cancelled ends its run at the next page, or before the commit."""
    loop, abandoned = asyncio.get_running_loop(), threading.Event()
    news: asyncio.Queue[Progress | None] = asyncio.Queue()

    def on_progress(progress: Progress) -> None:
        if abandoned.is_set():
            raise Refusal(Code.CANCELLED, "The client cancelled the run.")
        loop.call_soon_threadsafe(news.put_nowait, progress)

    run = asyncio.ensure_future(call.act(Lane.RUN, _IN_PROCESS[name], *arguments.values(), on_progress))
    run.add_done_callback(lambda _: news.put_nowait(None))
    try:
        due, phase = 0.0, None
        while progress := await news.get():
            if time.monotonic() >= due or progress.phase != phase:
                due, phase = time.monotonic() + _POLL_SECONDS, progress.phase
                await tell(worded(progress))
        return await run
    finally:
        abandoned.set()
        run.cancel()
