"""The OpenAPI document, from the same models that parse the requests and hold the results."""

import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any

from msgspec.json import schema_components

from gateway.actions.lines import Edge, Node
from gateway.rest.download import JSON_LINES, Download
from gateway.rest.inputs import MAX_BODY_BYTES
from gateway.rest.problems import MEDIA_TYPE, Problem
from gateway.rest.route import Route

Json = dict[str, Any]
_SCHEMA = "#/components/schemas/{name}"
_ABOUT = (
    f"Requests hold only aliases, bounds and references, in a body of at most {MAX_BODY_BYTES // 1024} KiB. "
    "An unknown key or query parameter is refused. Every role includes `viewer`, and `admin` includes them all."
)


def openapi_document(routes: Sequence[Route]) -> Json:
    (problem, *results), schemas = schema_components(
        [Problem, *(Node | Edge if route.result is Download else route.result for route in routes)],
        ref_template=_SCHEMA,
    )
    bodies = {route.body.__name__: route.body.model_json_schema() for route in routes if route.body}
    paths: dict[str, Json] = {route.path: {} for route in routes}
    for route, result in zip(routes, results, strict=True):
        paths[route.path][route.method.lower()] = _operation(route, result)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Graphwarden", "version": version("graphwarden"), "description": _ABOUT},
        "paths": paths,
        "components": {
            "schemas": schemas | bodies,
            "responses": {"Problem": {"description": "A refusal or a failure.", **_content(problem, MEDIA_TYPE)}},
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer", "description": "From `graphwarden token create`."}
            },
        },
    }


def _operation(route: Route, result: Json) -> Json:
    problem = {"$ref": "#/components/responses/Problem"}
    return {
        "operationId": route.name,
        "summary": route.description,
        "security": [{"bearer": [route.role]}] if route.role else [],
        "parameters": list(_parameters(route)),
        **_request_body(route),
        "responses": {"200": _success(route, result), "4XX": problem, "5XX": problem},
    }


def _success(route: Route, result: Json) -> Json:
    if route.result is Download:
        return {"description": "JSON Lines. The schema is that of one line.", **_content(result, JSON_LINES)}
    return {"description": "The result.", **_content(result)}


def _parameters(route: Route) -> Iterator[Json]:
    for name in re.findall(r"{(\w+)}", route.path):
        yield {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
    for name, schema in route.query.model_json_schema()["properties"].items() if route.query else ():
        # A query string cannot say null, so an optional parameter is described by its other type.
        described = {"description": schema.pop("description")} if "description" in schema else {}
        yield {"name": name, "in": "query", **described, "schema": schema.get("anyOf", [schema])[0]}


def _request_body(route: Route) -> Json:
    if route.body is None:
        return {}
    required = any(field.is_required() for field in route.body.model_fields.values())
    return {"requestBody": {"required": required, **_content({"$ref": _SCHEMA.format(name=route.body.__name__)})}}


def _content(schema: Json, media_type: str = "application/json") -> Json:
    return {"content": {media_type: {"schema": schema}}}
