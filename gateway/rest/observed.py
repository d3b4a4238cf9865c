"""Logs and times each request, and gives its answer the headers that all have."""

import time
from http import HTTPMethod
from typing import Any

from gateway import telemetry
from gateway.logs import log
from gateway.rest.limits import PROBES
from gateway.rest.problems import HEADERS
from gateway.telemetry.signals import continuing


def observed(app: Any) -> Any:
    """Wraps the whole application, since Litestar's middleware sees only requests that match a route."""

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        started, is_probe = time.monotonic(), scope["path"] in PROBES
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "OTHER"
        parent = next((value for name, value in scope["headers"] if name == b"traceparent"), b"")

        async def answer(message: Any) -> None:
            if message["type"] != "http.response.start":
                await send(message)
                return
            named = {name.lower() for name, _ in message["headers"]}
            message["headers"] = [*message["headers"], *(each for each in HEADERS if each[0] not in named)]
            await send(message)
            # The client reads the head meanwhile.
            status, template, caller = message["status"], scope.get("path_template"), scope.get("user")
            request.set(route=template, status=status)
            (log.debug if is_probe and status == 200 else log.info)(
                "request",
                route=template and f"{method} {template}",
                status=status,
                duration_ms=round((time.monotonic() - started) * 1000, 1),
                token=caller and caller.name,
            )

        with continuing(parent), telemetry.span("request", method=method) as request:
            await app(scope, receive, answer)

    return serve
