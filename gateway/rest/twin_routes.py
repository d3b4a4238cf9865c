"""`graph_configure`, `graph_etl` and `source_sync`: MCP tools and REST routes alike. Each chooses another route."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal, get_args

from pydantic import ConfigDict, Field

from gateway.actions import connecting
from gateway.actions.requests import RunRequest
from gateway.callers import Role
from gateway.etl.requests import RunOptions
from gateway.jobs.status import JobStatus
from gateway.mcp.operations import Invocation, Operation
from gateway.mcp.rights import AgentCall
from gateway.pipeline.report import RunReport
from gateway.rest.connection_routes import CONNECTION_ROUTES
from gateway.rest.etl_routes import ETL_ROUTES
from gateway.rest.job_routes import JOB_ROUTES
from gateway.rest.parsing import parsed
from gateway.rest.proposal_routes import PROPOSAL_ROUTES
from gateway.rest.route import IDEMPOTENCY_KEY, Call, Routes
from gateway.rest.sparql_routes import SPARQL_ROUTES
from gateway.rest.waiting import ACCEPTED, HEADERS
from gateway.rest.workers import Lane
from policy.declaration import Name
from policy.documents import D, Document
from policy.errors import Code, Refusal

TWIN_ROUTES = Routes()
Action = Literal[
    "list_connections",
    "add_connection",
    "discover_connection_schema",
    "propose_connection_mapping",
    "review_connection_mapping",
    "approve_connection_mapping",
    "reject_connection_mapping",
    "revoke_connection_mapping",
    "external_graph_doctor",
    "ingest_connection",
    "push_to_stardog",
    "pull_from_stardog",
    "stardog_sparql",
]


_ROUTES = {route.name: route for route in CONNECTION_ROUTES + PROPOSAL_ROUTES + JOB_ROUTES + SPARQL_ROUTES + ETL_ROUTES}
_ROUTES["list_connections"] = _ROUTES["connection_statuses"]
ACTIONS = {action: Operation(_ROUTES[action]) for action in get_args(Action)}
ETL_ACTIONS = {
    "run": Operation(_ROUTES["run_etl"]),
    "list": Operation(_ROUTES["list_etl"]),
    "lineage": Operation(_ROUTES["trace_lineage"]),
}


def configure_schema(actions: Iterable[str], known: Mapping[str, Operation] = ACTIONS) -> dict[str, Any]:
    """One flat object, since the common model APIs refuse a tool whose schema is a choice of several."""
    properties: dict[str, Any] = {}
    usage = {}
    for action in actions:
        schema = known[action].model.model_json_schema()
        required = schema.get("required", [])
        # What is left out has the default of the action that is chosen.
        fields = {key: _without_default(field) for key, field in schema["properties"].items()}
        properties = fields | properties
        keys = ", ".join([*required, *(f"{key}?" for key in fields if key not in required)])
        usage[action] = f"{action}({keys}): {known[action].route.description}"
    action_field = {"type": "string", "enum": list(usage), "description": "\n".join(usage.values())}
    properties = {"action": action_field, **properties}
    return {"type": "object", "properties": properties, "required": ["action"], "additionalProperties": False}


def _without_default(field: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in field.items() if key != "default"}


class ConfigureRequest(Document):
    # The other keys are parsed as the chosen action's.
    model_config = ConfigDict(extra="allow", json_schema_extra=lambda schema: schema.update(configure_schema(ACTIONS)))

    action: Action


class GraphEtlRequest(Document):
    # The other keys are parsed as the chosen action's.
    model_config = ConfigDict(
        extra="allow", json_schema_extra=lambda schema: schema.update(configure_schema(ETL_ACTIONS, ETL_ACTIONS))
    )

    action: Literal["run", "list", "lineage"]


class SyncRequest(RunRequest):
    source: Name = Field(description="A connection's name or its source alias.")
    mode: Literal["delta", "full"] = Field(
        "delta", description="`delta` reads only changes where the approved policy can. `full` reads everything."
    )


async def configured(call: AgentCall, body: ConfigureRequest) -> Invocation:
    operation = await _permitted(call, ACTIONS[body.action])
    return operation.bind(body.model_extra or {})


async def chosen_etl(call: AgentCall, body: GraphEtlRequest) -> Invocation:
    operation = await _permitted(call, ETL_ACTIONS[body.action])
    arguments = dict(body.model_extra or {})
    if body.action != "run":
        # A client that fills in every key of the one schema must still be able to read.
        idle = {key: arguments.pop(key) for key in RunOptions.model_fields if key in arguments}
        parsed(RunOptions, "input", lambda: idle, "This action's")
    return operation.bind(arguments)


async def synced(call: AgentCall, body: SyncRequest) -> Invocation:
    name = await call.act(Lane.READ, connecting.connection_of, body.source)
    options = body.model_dump(exclude={"source", "mode"}) | {"full": body.full or body.mode == "full"}
    return ACTIONS["ingest_connection"].bind({"name": name, **options})


def require_safe_retry(chosen: Invocation, key: str | None) -> None:
    """A key that was ignored would promise what is not so."""
    if key and not chosen.operation.route.accepted:
        raise Refusal(
            Code.INVALID_REQUEST, "Only an action that starts a run takes an idempotency key.", "Leave it out."
        )


@TWIN_ROUTES.add("POST", "/graph/configure", Role.VIEWER, headers=HEADERS, accepted=ACCEPTED)
async def graph_configure(call: Call, body: ConfigureRequest) -> Mapping[str, Any] | JobStatus:
    """Take the step that `action` names, with its arguments beside it. Each has its own role and result."""
    result: Mapping[str, Any] | JobStatus = await _carried_out(call, configured, body)
    return result


@TWIN_ROUTES.add("POST", "/graph/etl", Role.VIEWER, headers=HEADERS, accepted=ACCEPTED)
async def graph_etl(call: Call, body: GraphEtlRequest) -> Mapping[str, Any] | JobStatus:
    """`run` from a source, to a sink or both; `list` them; or ask for `lineage`. `run` needs the role `operator`."""
    result: Mapping[str, Any] | JobStatus = await _carried_out(call, chosen_etl, body)
    return result


@TWIN_ROUTES.add("POST", "/source/sync", Role.OPERATOR, headers=HEADERS, accepted=ACCEPTED)
async def source_sync(call: Call, body: SyncRequest) -> RunReport | JobStatus:
    """Sync one source into the graph, under its approval."""
    result: RunReport | JobStatus = await _carried_out(call, synced, body)
    return result


async def _permitted(call: AgentCall, operation: Operation) -> Operation:
    await replace(call, role=operation.role).who()
    return operation


async def _carried_out(call: Call, choose: Callable[[AgentCall, D], Awaitable[Invocation]], body: D) -> Any:
    agent = AgentCall.of(call)
    chosen = await choose(agent, body)
    require_safe_retry(chosen, call.header(IDEMPOTENCY_KEY.name))
    return await chosen.run(agent)
