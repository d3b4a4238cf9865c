"""Which routes are tools, and what a client is told of each. None exports the graph, erases or makes a token."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Any, get_args

from mcp_types import Tool, ToolAnnotations
from msgspec.json import schema_components

from gateway.callers import Caller
from gateway.mcp.following import options_of
from gateway.mcp.operations import Operation
from gateway.mcp.rights import may_use
from gateway.rest.table import TABLE
from gateway.rest.twin_routes import ACTIONS, ETL_ACTIONS, configure_schema

Json = dict[str, Any]


@dataclass(frozen=True)
class _Effect:
    writes: bool = False
    destroys: bool = False
    repeatable: bool = True
    asks_a_source: bool = False


_READS = _Effect()
_INSPECTS = _Effect(asks_a_source=True)
# An approval replaces the standing one, and may shorten retention.
_DECIDES = _Effect(writes=True, destroys=True)
_RUNS = _Effect(writes=True, destroys=True, repeatable=False, asks_a_source=True)
_EFFECTS = {
    "list_connections": _READS,
    "add_connection": _Effect(writes=True),
    "discover_connection_schema": _INSPECTS,
    "draft_policy": _INSPECTS,
    "propose_connection_mapping": _Effect(writes=True, asks_a_source=True),
    "pending_proposals": _READS,
    "review_connection_mapping": _INSPECTS,
    "approve_connection_mapping": _DECIDES,
    "reject_connection_mapping": _DECIDES,
    "revoke_connection_mapping": _DECIDES,
    "external_graph_doctor": _INSPECTS,
    "preview_connection": _INSPECTS,
    "ingest_connection": _RUNS,
    "recent_runs": _READS,
    "list_jobs": _READS,
    "get_job": _READS,
    "cancel_job": _Effect(writes=True, destroys=True),
    "list_schedules": _READS,
    "query_graph": _READS,
    "list_projections": _READS,
    "list_held_deletions": _READS,
    "approve_held_deletions": _RUNS,
    "sink_doctor": _INSPECTS,
    "propose_sink_clearance": _Effect(writes=True),
    "pending_clearances": _READS,
    "review_sink_clearance": _READS,
    "approve_sink_clearance": _DECIDES,
    "reject_sink_clearance": _DECIDES,
    "revoke_sink_clearance": _DECIDES,
    "verify_mirror": _INSPECTS,
    "graph_etl": _RUNS,
    "graph_writeback": _Effect(writes=True, asks_a_source=True),
    "list_writebacks": _READS,
    "get_writeback": _READS,
    "review_writeback": _INSPECTS,
    "approve_writeback": _RUNS,
    "reject_writeback": _DECIDES,
    "resume_writeback": _RUNS,
    "source_sync": _RUNS,
    "graph_configure": _RUNS,
}
_OPERATIONS = {route.name: Operation(route) for route in TABLE} | ACTIONS
_CHOICES = {"graph_configure": ACTIONS, "graph_etl": ETL_ACTIONS}
_ACTION_EFFECTS = _EFFECTS | {"run": _RUNS, "list": _READS, "lineage": _READS}
_ACTION_EFFECTS |= {"push_to_stardog": _RUNS, "pull_from_stardog": _INSPECTS, "stardog_sparql": _INSPECTS}
TOOLS = {name: _OPERATIONS[name] for name in _EFFECTS}


def tools_for(caller: Caller, *, has_jobs: bool) -> list[Tool]:
    def actions(name: str) -> tuple[str, ...]:
        return tuple(action for action, operation in _CHOICES.get(name, {}).items() if may_use(caller, operation.role))

    return [
        _tool(name, actions(name), has_jobs=has_jobs)
        for name, operation in TOOLS.items()
        if may_use(caller, operation.role)
    ]


@cache
def _tool(name: str, actions: tuple[str, ...], *, has_jobs: bool) -> Tool:
    """A tool with an `action` is described by those that the caller may choose."""
    operation, behind, known = TOOLS[name], actions or (name,), _CHOICES.get(name, TOOLS)
    effects = [_ACTION_EFFECTS[each] for each in behind]
    schema = configure_schema(actions, known) if actions else operation.model.model_json_schema()
    for each in behind:
        schema["properties"] |= options_of(known[each], has_jobs=has_jobs).model_json_schema()["properties"]
    return Tool(
        name=name,
        title=name.replace("_", " ").capitalize(),
        description=operation.route.description,
        input_schema=_input_schema(schema),
        output_schema=_output_schema([known[each].route.result for each in behind]),
        annotations=ToolAnnotations(
            read_only_hint=not any(effect.writes for effect in effects),
            destructive_hint=any(effect.destroys for effect in effects),
            idempotent_hint=all(effect.repeatable for effect in effects),
            open_world_hint=any(effect.asks_a_source for effect in effects),
        ),
    )


def _input_schema(schema: Json) -> Json:
    """A model pays for every word of it, and titles only repeat the keys."""
    schema = _inlined(schema, schema.get("$defs", {}))
    return _untitled(schema) | {"properties": {key: _untitled(field) for key, field in schema["properties"].items()}}


def _inlined(part: Any, definitions: Json) -> Any:
    """Not every client follows a reference. No tool's arguments are recursive."""
    if isinstance(part, list):
        return [_inlined(each, definitions) for each in part]
    if not isinstance(part, dict):
        return part
    named = definitions[part["$ref"].rpartition("/")[2]] if "$ref" in part else {}
    return {key: _inlined(each, definitions) for key, each in (named | part).items() if key not in ("$ref", "$defs")}


def _untitled(schema: Mapping[str, Any]) -> Json:
    return {key: value for key, value in schema.items() if key != "title"}


def _output_schema(results: Sequence[object]) -> Json:
    kinds = dict.fromkeys(kind for result in results for kind in _members(result))
    schemas, definitions = schema_components(kinds)
    if len(schemas) > 1:
        root: Json = {"anyOf": list(schemas)}
    elif "$ref" in schemas[0] and json.dumps(schemas[0]["$ref"]) not in json.dumps(definitions):
        root = definitions.pop(schemas[0]["$ref"].rpartition("/")[2])
    else:
        root = schemas[0]
    return {"type": "object", **root, **({"$defs": definitions} if definitions else {})}


def _members(result: object) -> Sequence[object]:
    return get_args(result) if isinstance(result, UnionType) else [result]
