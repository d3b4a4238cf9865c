"""Holds every request to the limits on size, number and rate, whichever face it is for."""

import re
from collections import Counter
from collections.abc import Iterable
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address
from typing import Any

from litestar.types import ASGIApp

from gateway import telemetry
from gateway.callers import Caller
from gateway.instance import Gateway
from gateway.rest.admission import Buckets, Visit, visit
from gateway.rest.inputs import MAX_BODY_BYTES, MAX_HEAD_BYTES, whole_body
from gateway.rest.problems import Problem, send_problem
from policy.errors import Code, Refusal

PROBES = ("/healthz", "/readyz")
LONG_HEAD = Problem.of(
    Refusal(
        Code.INVALID_REQUEST,
        f"The URL and headers are larger than {MAX_HEAD_BYTES // 1024} KiB.",
        "Send fewer headers. In a browser, clear this site's cookies.",
    ),
    HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
)
_LONG_BODY = Problem.of(Refusal(Code.INVALID_REQUEST, f"The body is larger than {MAX_BODY_BYTES // 1024} KiB."), 413)
_BUSY = Problem.of(Refusal(Code.GATEWAY_UNAVAILABLE, "The gateway has too many requests.", Code.RATE_LIMITED.hint))
_STOPPING = Problem.of(Refusal(Code.GATEWAY_UNAVAILABLE, "The gateway is shutting down.", "Use another, or wait."))
_FAILING = Problem.of(
    Refusal(
        Code.RATE_LIMITED,
        "This sign-in failed, as too many from this address have.",
        "Check the token. A valid one is accepted at once.",
    )
)


class Limited:
    """An ASGI application around another."""

    def __init__(self, app: ASGIApp, gateway: Gateway, bulk_paths: Iterable[str] = ()) -> None:
        """The routes at `bulk_paths` read their own bodies, once they know who sends them."""
        self._bulk = [re.compile(re.sub(r"{\w+}", "[^/]+", path) + "/?") for path in bulk_paths]
        self._app, self._gateway, self._most = app, gateway, gateway.settings.max_connections
        self._callers, self._addresses = Buckets(), Buckets()
        self._at_work = 0
        self._at_work_for: Counter[str] = Counter()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if _head_bytes(scope) > MAX_HEAD_BYTES:
            return await _refuse(send, LONG_HEAD, "size")
        unread = []
        if not any(path.fullmatch(scope["path"]) for path in self._bulk):
            # With the body in hand, no face waits for a slow client, or acts on a token that was revoked meanwhile.
            try:
                body = await whole_body(scope, receive, MAX_BODY_BYTES)
            except Refusal as refusal:
                return await send_problem(send, Problem.of(refusal))
            if body is None:
                return await _refuse(send, _LONG_BODY, "size")
            unread.append({"type": "http.request", "body": body, "more_body": False})

        async def replay() -> Any:
            return unread.pop() if unread else await receive()

        if scope["path"] == "/readyz" and self._gateway.is_leaving:
            return await send_problem(send, _STOPPING)
        if scope["path"] in PROBES:
            return await self._app(scope, replay, send)
        if self._at_work >= self._most:
            return await _refuse(send, _BUSY, "connections", retry_after=1)
        return await self._serve(scope, replay, send)

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        current, is_answered = Visit(self._charge), False

        async def answer(message: Any) -> None:
            nonlocal is_answered
            if message["type"] == "http.response.start":
                if message["status"] == HTTPStatus.UNAUTHORIZED and (seconds := self._count_failure(scope)):
                    is_answered = True
                    await _refuse(send, _FAILING, "sign_in", retry_after=seconds)
                elif message["status"] == HTTPStatus.TOO_MANY_REQUESTS:
                    others = (header for header in message["headers"] if header[0].lower() != b"retry-after")
                    message["headers"] = [*others, (b"retry-after", b"%d" % (current.retry_after or 1))]
            if not is_answered:
                await send(message)

        token = visit.set(current)
        self._at_work += 1
        try:
            await self._app(scope, receive, answer)
        finally:
            visit.reset(token)
            self._at_work -= 1
            if current.caller:
                self._leave(current.caller.name)

    def _leave(self, name: str) -> None:
        if still := self._at_work_for.pop(name) - 1:
            self._at_work_for[name] = still

    def _charge(self, caller: Caller) -> int:
        """No caller may take more than half of the server."""
        self._at_work_for[caller.name] += 1
        is_crowding = self._at_work_for[caller.name] > self._most // 2
        # A revoked token's name may be given to another.
        key, per_minute = (caller.name, caller.token_id), self._gateway.settings.requests_per_minute
        seconds = 1 if is_crowding else self._callers.take(key, per_minute)
        if seconds:
            telemetry.count("limited", kind="rate")
        return seconds

    def _count_failure(self, scope: Any) -> int:
        """Credentials are checked first, so that those who share a proxy with a faulty client still get in."""
        has_tried = scope["path"].startswith("/console") or any(it == b"authorization" for it, _ in scope["headers"])
        limit = self._gateway.settings.failed_sign_ins_per_minute
        return self._addresses.take(_network_of(scope["client"]), limit) if has_tried else 0


async def _refuse(send: Any, problem: Problem, limit: str, retry_after: int = 0) -> None:
    telemetry.count("limited", kind=limit)
    await send_problem(send, problem, retry_after)


def _head_bytes(scope: Any) -> int:
    lines = (len(name) + len(value) + 4 for name, value in scope["headers"])
    return len(scope["raw_path"]) + len(scope["query_string"]) + sum(lines)


def _network_of(client: tuple[str, int] | None) -> object:
    """One IPv6 client has a whole /64."""
    try:
        address = ip_address(client[0] if client else "")
    except ValueError:
        return None
    return address.ipv4_mapped or address.packed[:8] if isinstance(address, IPv6Address) else address
