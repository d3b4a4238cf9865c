"""Reads a request's token, query string and body. A refusal repeats nothing that was sent."""

import re
from functools import partial
from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection

from gateway.actions.requests import EmptyRequest
from gateway.rest.parsing import parsed
from gateway.rest.route import PREFER, Route
from policy.documents import parse_json
from policy.errors import Code, Refusal

MAX_BODY_BYTES = 64 * 1024
MAX_HEAD_BYTES = 64 * 1024
HEADER_PATTERN = "^[ -~]{1,255}$"


def bearer_token(connection: ASGIConnection[Any, Any, Any, Any]) -> str:
    """Empty unless there is exactly one."""
    values = [value for name, value in connection.scope["headers"] if name == b"authorization"]
    match b" ".join(values).decode("latin-1").split():
        case [scheme, token] if scheme.lower() == "bearer":
            return token
    return ""


def headers_for(route: Route, request: Request[Any, Any, Any]) -> dict[str, str]:
    found: dict[str, str] = {}
    for header in route.headers:
        values = request.headers.getall(header.name, [])
        if header is PREFER and values:
            # A list, to which a proxy may add a line.
            values = [", ".join(filter(None, values)).replace("\t", " ")] if any(values) else []
        if len(values) > 1 or not all(re.fullmatch(HEADER_PATTERN, value) for value in values):
            message = f"`{header.name}` must be sent once, as 1 to 255 printable ASCII characters."
            raise Refusal(Code.INVALID_REQUEST, message, "Correct the header, or leave it out.")
        found |= {header.name.lower(): value for value in values}
    return found


async def arguments_for(route: Route, request: Request[Any, Any, Any]) -> dict[str, object]:
    """A route that takes no query or no body still refuses anything that is sent in one."""
    has_query = route.query or request.scope["query_string"]
    query = has_query and parsed(route.query or EmptyRequest, "query string", lambda: _parameters(request))
    if route.bulk:
        return request.path_params | {"read": partial(_bulk_body, request, route.bulk.most_bytes)}
    raw = await whole_body(request.scope, request.receive, MAX_BODY_BYTES)
    body = parsed(route.body or EmptyRequest, "body", lambda: parse_json(raw or b"{}", "The body"))
    return request.path_params | ({"query": query} if route.query else {}) | ({"body": body} if route.body else {})


async def _bulk_body(request: Request[Any, Any, Any], most_bytes: int) -> bytes:
    body = await whole_body(request.scope, request.receive, most_bytes)
    if body is None:
        message = f"The body is larger than {most_bytes // 2**20} MiB."
        raise Refusal(Code.INVALID_REQUEST, message, "Send fewer rows in each batch.")
    return body


async def whole_body(scope: Any, receive: Any, most_bytes: int) -> bytes | None:
    """None if it is larger."""
    if any(name == b"content-length" and int(value) > most_bytes for name, value in scope["headers"]):
        return None
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if len(body) > most_bytes:
            return None
        if not message["more_body"]:
            return bytes(body)
    raise Refusal(Code.INVALID_REQUEST, "The client left before its body ended.", "Send it again.")


def _parameters(request: Request[Any, Any, Any]) -> dict[str, str]:
    pairs = list(request.query_params.multi_items())
    if len(dict(pairs)) < len(pairs):
        raise Refusal(Code.INVALID_REQUEST, "The query string holds a parameter twice.")
    return dict(pairs)
