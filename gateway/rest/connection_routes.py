"""The routes that declare connections, inspect their sources and tell how they stand."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from pydantic import Field

from approvals.holds import Hold
from gateway.actions import connecting, doctor, overview, previewing, proposing
from gateway.actions.proposing import Discovered
from gateway.callers import Role
from gateway.rest.route import Call, Routes
from gateway.rest.workers import Lane
from gateway.store.runs import Run
from policy.declaration import ExternalGraphConnectorConfig, Name
from policy.documents import Document

CONNECTION_ROUTES = Routes()


class DoctorQuery(Document):
    live: bool = Field(False, description="Check the source now. This needs the role `operator`.")


class RunsQuery(Document):
    connection: Name | None = Field(None, description="Only this connection's runs.")
    limit: int = Field(20, ge=1, le=1000)


class Connections(Struct, frozen=True):
    connections: list[overview.ConnectionStatus]


class Runs(Struct, frozen=True):
    runs: list[Run]


class Holds(Struct, frozen=True):
    holds: list[Hold]


@CONNECTION_ROUTES.add("GET", "/v1/connections", Role.VIEWER)
async def connection_statuses(call: Call) -> Connections:
    """List the connections, with their approved and pending proposals."""
    return Connections(await call.act(Lane.READ, overview.connection_statuses))


@CONNECTION_ROUTES.add("POST", "/v1/connections", Role.ADMIN)
async def add_connection(call: Call, body: ExternalGraphConnectorConfig) -> connecting.AddedConnection:
    """Declare a connection, by `vault://`, `env://` or `file://` references to documents that are already in place."""
    return await call.act(Lane.DECIDE, connecting.add_connection, body)


@CONNECTION_ROUTES.add("POST", "/v1/connections/{name}/discovery", Role.OPERATOR)
async def discover_connection_schema(call: Call, name: str) -> Discovered:
    """Show the part of a source's schema that would be read."""
    return await call.act(Lane.INSPECT, proposing.discover_connection_schema, name)


@CONNECTION_ROUTES.add("POST", "/v1/connections/{name}/policy-draft", Role.OPERATOR)
async def draft_policy(call: Call, name: str) -> Mapping[str, Any]:
    """Generate a mapping policy from the source's schema. Nothing is saved."""
    return await call.act(Lane.INSPECT, proposing.draft_policy, name)


@CONNECTION_ROUTES.add("POST", "/v1/connections/{name}/preview", Role.OPERATOR)
async def preview_connection(call: Call, name: str, body: previewing.PreviewRequest) -> previewing.Preview:
    """Show the first rows of an approved source after the guard, as the token may see them. Nothing is stored."""
    return await call.act(Lane.INSPECT, previewing.preview_connection, name, body)


@CONNECTION_ROUTES.add("GET", "/v1/connections/{name}/doctor", Role.VIEWER)
async def external_graph_doctor(call: Call, name: str, query: DoctorQuery) -> doctor.Diagnosis:
    """Whether a connection is ready to run, from the last live check or a new one."""
    lane = Lane.INSPECT if query.live else Lane.READ
    return await call.act(lane, doctor.external_graph_doctor, name, live=query.live)


@CONNECTION_ROUTES.add("GET", "/v1/runs", Role.VIEWER)
async def recent_runs(call: Call, query: RunsQuery) -> Runs:
    """List runs, newest first."""
    return Runs(await call.act(Lane.READ, overview.recent_runs, query.connection, query.limit))


@CONNECTION_ROUTES.add("GET", "/v1/connections/{name}/deletions", Role.VIEWER)
async def list_held_deletions(call: Call, name: str) -> Holds:
    """List the deletions that wait for approval."""
    return Holds(await call.act(Lane.SCAN, overview.list_held_deletions, name))
