"""The routes that load from a source to a sink, trace lineage and verify a mirror."""

from msgspec import Struct

from gateway.actions import etl, etl_catalog, lineage
from gateway.callers import Role
from gateway.etl.report import EtlReport
from gateway.etl.requests import Ends, EtlRequest, LineageRequest
from gateway.jobs.status import JobStatus
from gateway.relay.verifying import Verification
from gateway.rest.route import Call, Routes
from gateway.rest.waiting import ACCEPTED, HEADERS, awaited_etl
from gateway.rest.workers import Lane

ETL_ROUTES = Routes()


class Announced(Struct, frozen=True):
    events: int


@ETL_ROUTES.add("POST", "/v1/etl/runs", Role.OPERATOR, headers=HEADERS, accepted=ACCEPTED)
async def run_etl(call: Call, body: EtlRequest) -> EtlReport | JobStatus:
    """Read a source, send to a sink, or both. A run that does not end within a short wait goes on as a job."""
    return await awaited_etl(call, body)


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
