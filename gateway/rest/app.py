"""The Litestar application: authenticate, parse, act, answer and log."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

from litestar import Litestar, MediaType, Request
from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, ControllerRouterHandler, Receive, Send

from gateway.actions import monitoring
from gateway.callers import Role
from gateway.console.mount import console_handlers
from gateway.instance import Gateway
from gateway.logs import as_refusal
from gateway.mcp.http import mcp_handlers
from gateway.rest.door import Door
from gateway.rest.download import Download
from gateway.rest.inputs import MAX_BODY_BYTES, arguments_for, bearer_token, headers_for
from gateway.rest.limits import Limited
from gateway.rest.observed import observed
from gateway.rest.openapi import Json, openapi_document
from gateway.rest.problems import Problem, problem_response, send_problem
from gateway.rest.route import Call, Route, Routes
from gateway.rest.table import TABLE
from gateway.rest.workers import Lane, Workers
from gateway.telemetry.metrics import MEDIA_TYPE, Metrics
from policy.canonical import to_json
from policy.errors import Code, Refusal

_FREQUENT = {(route.method, route.path): route for route in TABLE if route.is_frequent}


def create_app(gateway: Gateway, workers: Workers, metrics: Metrics) -> ASGIApp:
    door = Door(gateway, workers)

    async def require_token(connection: ASGIConnection[Any, Any, Any, Any], handler: BaseRouteHandler) -> None:
        if not handler.opt.get("is_open"):
            connection.scope["auth"] = await door.check(connection)

    async def respond(route: Route, request: Request[Any, Any, Any]) -> None:
        async with AsyncExitStack() as until_sent:
            headers, checked = headers_for(route, request), [request.scope["auth"]] if "auth" in request.scope else []
            call = Call(gateway, workers, bearer_token(request), until_sent, headers, checked)
            response = await _response(route, call, request, door)
            await response(request.scope, request.receive, request.send)

    async def dispatch(scope: Any, receive: Receive, send: Send) -> None:
        """A frequent route is spared Litestar's routing and signatures, which would add a tenth to a query."""
        if not (route := _FREQUENT.get((scope["method"], scope["path"]))):
            return await app(scope, receive, send)
        scope.update(path_template=route.path, path_params={})
        request: Request[Any, Any, Any] = Request(scope, receive, send)
        try:
            if not await door.lets_through(request):
                scope["auth"] = await door.check(request)
            await respond(route, request)
        except Exception as error:
            await send_problem(send, Problem.of(as_refusal(error)))

    app = Litestar(
        [
            *(_handler(route, respond) for route in _with_undescribed(TABLE, metrics)),
            *_mounted(gateway, workers),
        ],
        guards=[require_token],
        exception_handlers={Exception: problem_response},
        request_max_body_size=MAX_BODY_BYTES,
        openapi_config=None,
        logging_config=None,
        # Left unset, these follow LITESTAR_ variables in the environment.
        debug=False,
        pdb_on_exception=False,
    )
    served: ASGIApp = observed(Limited(dispatch, gateway, [route.path for route in TABLE if route.bulk]))
    return served


def _mounted(gateway: Gateway, workers: Workers) -> list[ControllerRouterHandler]:
    """The other faces. Each checks its own credentials, inside the same limits, logs and headers."""
    handlers: list[ControllerRouterHandler] = []
    handlers += mcp_handlers(gateway, workers)
    handlers += console_handlers(gateway, workers)
    return handlers


def _with_undescribed(described: Routes, metrics: Metrics) -> Routes:
    routes, document = Routes(described), openapi_document(described)

    @routes.add("GET", "/schema/openapi.json", Role.VIEWER)
    async def openapi(_: Call) -> Json:
        return document

    @routes.add("GET", "/metrics", Role.VIEWER)
    async def read_metrics(call: Call) -> ASGIResponse:
        text = await call.act(Lane.READ, monitoring.read_metrics, metrics)
        return ASGIResponse(body=text, headers={"content-type": MEDIA_TYPE})

    return routes


def _handler(route: Route, respond: Callable[[Route, Request[Any, Any, Any]], Awaitable[None]]) -> HTTPRouteHandler:
    async def handle(request: Request[Any, Any, Any]) -> ASGIApp:
        return lambda *_: respond(route, request)

    path, opt = route.path.replace("}", ":str}"), {"is_open": route.role is None}
    return HTTPRouteHandler(path, http_method=route.method, name=route.name, opt=opt)(handle)


async def _result(route: Route, call: Call, request: Request[Any, Any, Any], door: Door) -> object:
    try:
        return await route.function(call, **await arguments_for(route, request))
    except Refusal as refusal:
        # These come after the action's own check of the token, or because that got no answer. Nor would another.
        has_tried = refusal.code in (Code.BUDGET_EXCEEDED, Code.STORE_UNAVAILABLE)
        if route.role and "auth" not in request.scope and not has_tried:
            await door.check(request)
        raise


async def _response(route: Route, call: Call, request: Request[Any, Any, Any], door: Door) -> ASGIApp:
    try:
        result = await _result(route, call, request, door)
    except asyncio.CancelledError:
        # Only a shutdown that has run out of time cancels a request.
        hint = "It took effect whole or not at all. Look when the gateway is back, and repeat it if need be."
        raise Refusal(Code.INTERRUPTED, "The gateway shut down before the action ended.", hint) from None
    if isinstance(result, Download | ASGIResponse):
        return result
    if route.accepted and isinstance(result, route.accepted.result):
        headers = {"location": route.accepted.location_of(result), "retry-after": "1"}
        return ASGIResponse(body=to_json(result), status_code=202, media_type=MediaType.JSON, headers=headers)
    return ASGIResponse(body=to_json(result), status_code=200, media_type=MediaType.JSON)
