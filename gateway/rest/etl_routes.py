"""`graph_etl`, and the routes that it chooses from."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from msgspec import Struct
from pydantic import ConfigDict

from gateway.actions import etl, etl_catalog, lineage, queueing
from gateway.callers import Role
from gateway.etl.report import EtlReport
from gateway.etl.requests import Ends, EtlRequest, LineageRequest, RunOptions
from gateway.jobs.status import JobStatus
from gateway.mcp.operations import Invocation, Operation
from gateway.mcp.rights import AgentCall
from gateway.relay.verifying import Verification
from gateway.rest.job_routes import ACCEPTED, HEADERS, awaited
from gateway.rest.parsing import parsed
from gateway.rest.route import IDEMPOTENCY_KEY, Call, Routes
from gateway.rest.twin_routes import configure_schema, require_safe_retry
from gateway.rest.workers import Lane
from policy.documents import Document

ETL_ROUTES = Routes()


class Announced(Struct, frozen=True):
    events: int


@ETL_ROUTES.add("POST", "/v1/etl/runs", Role.OPERATOR, headers=HEADERS, accepted=ACCEPTED)
async def run_etl(call: Call, body: EtlRequest) -> EtlReport | JobStatus:
    """Read a source, send to a sink, or both. A run that does not end within a short wait goes on as a job."""
    job = await awaited(call, await call.act(Lane.RUN, queueing.submit_etl, body, call.header(IDEMPOTENCY_KEY.name)))
    return job.etl_result() if job.has_ended else job


@ETL_ROUTES.add("GET", "/v1/etl", Role.VIEWER)
async def list_etl(call: Call, query: Ends) -> etl_catalog.EtlCatalog:
    """List the sources and the sinks, with the sources that each sink is cleared for."""
    return await call.act(Lane.READ, etl_catalog.list_etl, query)


@ETL_ROUTES.add("GET", "/v1/lineage", Role.VIEWER)
async def trace_lineage(call: Call, query: LineageRequest) -> lineage.Lineage:
    """What flows from a source to a sink, or where a record came from, with the ids of the runs."""
    return await call.act(Lane.SCAN, lineage.trace_lineage, query)


@ETL_ROUTES.add("POST", "/v1/lineage/announcement", Role.ADMIN)
async def announce_lineage(call: Call) -> Announced:
    """Send the OpenLineage events that are due, now."""
    return Announced(await call.act(Lane.INSPECT, lineage.announce_lineage))


@ETL_ROUTES.add("POST", "/v1/sinks/{name}/verification", Role.OPERATOR)
async def verify_mirror(call: Call, name: str) -> Verification:
    """Compare a mirror with the store. It tells counts, and changes nothing."""
    return await call.act(Lane.SCAN, etl.verify_mirror, name)


_ROUTES = {route.name: Operation(route) for route in ETL_ROUTES}
ETL_ACTIONS = {"run": _ROUTES["run_etl"], "list": _ROUTES["list_etl"], "lineage": _ROUTES["trace_lineage"]}


class GraphEtlRequest(Document):
    # The other keys are parsed as the chosen action's.
    model_config = ConfigDict(
        extra="allow", json_schema_extra=lambda schema: schema.update(configure_schema(ETL_ACTIONS, ETL_ACTIONS))
    )

    action: Literal["run", "list", "lineage"]


async def chosen(call: AgentCall, body: GraphEtlRequest) -> Invocation:
    operation = ETL_ACTIONS[body.action]
    await replace(call, role=operation.role).who()
    arguments = dict(body.model_extra or {})
    if body.action != "run":
        # A client that fills in every key of the one schema must still be able to read.
        idle = {key: arguments.pop(key) for key in RunOptions.model_fields if key in arguments}
        parsed(RunOptions, "input", lambda: idle, "This action's")
    return operation.bind(arguments)


@ETL_ROUTES.add("POST", "/graph/etl", Role.VIEWER, headers=HEADERS, accepted=ACCEPTED)
async def graph_etl(call: Call, body: GraphEtlRequest) -> Mapping[str, Any] | JobStatus:
    """`run` from a source, to a sink or both; `list` them; or ask for `lineage`. `run` needs the role `operator`."""
    agent = AgentCall.of(call)
    invocation = await chosen(agent, body)
    require_safe_retry(invocation, call.header(IDEMPOTENCY_KEY.name))
    result: Mapping[str, Any] | JobStatus = await invocation.run(agent)
    return result
