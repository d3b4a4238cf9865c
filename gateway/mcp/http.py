"""MCP over streamable HTTP: the origin, the bearer token, and where a client can get one."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from importlib import import_module
from typing import Any

from litestar import MediaType, Request
from litestar.exceptions import MethodNotAllowedException
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp

from gateway.actions.tokens import authenticate
from gateway.instance import Gateway
from gateway.mcp.rights import AgentCall
from gateway.rest.admission import admit
from gateway.rest.inputs import bearer_token
from gateway.rest.problems import MEDIA_TYPE, Problem
from gateway.rest.workers import Lane, Workers, lane_to_check
from gateway.signin.addresses import recent_public_url
from policy.canonical import to_json
from policy.errors import Code, Refusal

_METADATA = "/.well-known/oauth-protected-resource"
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
Json = dict[str, Any]
Asked = Request[Any, Any, Any]


def mcp_handlers(gateway: Gateway, workers: Workers) -> list[HTTPRouteHandler]:
    sdk = _Sdk()

    async def described() -> Json | None:
        return await workers.do(Lane.READ, lambda: _resource_metadata(gateway))

    async def serve(request: Asked) -> ASGIApp:
        if "origin" in request.headers:
            await workers.do(Lane.READ, lambda: _require_known_origin(request, gateway))
        token = bearer_token(request)
        try:
            admit(request.scope, await workers.do(lane_to_check(token), lambda: authenticate(gateway, token)))
        except Refusal as refusal:
            if refusal.code is not Code.UNAUTHENTICATED:
                raise
            return _challenge(refusal, await described(), was_sent=bool(token))
        if request.method != "POST":
            # With no session, there is no stream to open and nothing to end.
            raise MethodNotAllowedException(headers={"allow": "POST"})
        if request.scope["query_string"]:
            raise Refusal(Code.INVALID_REQUEST, "/mcp takes no query string.", "Send a token only as a bearer token.")
        body = await request.body()
        return partial(await sdk.exchange(), AgentCall(gateway, workers, token, AsyncExitStack()), body)

    async def metadata() -> ASGIApp:
        if not (document := await described()):
            raise Refusal(
                Code.NOT_FOUND,
                "This gateway takes no OIDC bearer tokens, or has no public URL.",
                Code.UNAUTHENTICATED.hint,
            )
        return ASGIResponse(body=to_json(document), status_code=200, media_type=MediaType.JSON)

    return [
        HTTPRouteHandler("/mcp", http_method=["POST", "GET", "DELETE"], is_open=True)(serve),
        HTTPRouteHandler([f"{_METADATA}/mcp", _METADATA], http_method="GET", is_open=True)(metadata),
    ]


class _Sdk:
    """Importing it takes a second, which a gateway with no agents never spends, and no other request waits for."""

    def __init__(self) -> None:
        self._loading: asyncio.Future[Any] | None = None

    async def exchange(self) -> Callable[..., Awaitable[None]]:
        self._loading = self._loading or asyncio.ensure_future(asyncio.to_thread(import_module, "gateway.mcp.exchange"))
        exchange: Callable[..., Awaitable[None]] = (await asyncio.shield(self._loading)).exchange
        return exchange


def _require_known_origin(request: Asked, gateway: Gateway) -> None:
    """`Host` is no witness: a page that has rebound its own name to this address sends that name in both."""
    port = (request.scope.get("server") or ("", 0))[1]
    address = recent_public_url(gateway)
    own = [f"{request.scope['scheme']}://{host}:{port}" for host in _LOOPBACK]
    known = set(map(_origin_of, [*own, *gateway.settings.mcp_origins, *filter(None, [address])]))
    if not known.issuperset(origin.lower() for origin in request.headers.getall("origin", [])):
        hint = "If it is your client's, list it in GRAPHWARDEN_MCP_ORIGINS."
        raise Refusal(Code.FORBIDDEN, "MCP is not served to that `Origin`.", hint)


def _origin_of(url: str) -> str:
    scheme, _, rest = url.lower().partition("://")
    return f"{scheme}://{rest.partition('/')[0].removesuffix(_DEFAULT_PORTS.get(scheme, ''))}"


def _resource_metadata(gateway: Gateway) -> Json | None:
    """RFC 9728. Nothing in it comes from the request."""
    if not (gateway.settings.oidc_ref and gateway.settings.public_url_ref):
        return None
    from gateway.signin.oidc import trust_of

    trust = trust_of(gateway)
    if not (trust and trust.audiences):
        return None
    # Whether to have a refresh token is the client's choice, and no need of the resource's.
    scopes = [scope for scope in trust.profile.scopes if scope != "offline_access"]
    return {
        "resource": trust.audiences[-1],
        "resource_name": "Graphwarden",
        "authorization_servers": [trust.bearer.issuer],
        **({"scopes_supported": scopes} if scopes else {}),
        "bearer_methods_supported": ["header"],
    }


def _challenge(refusal: Refusal, described: Json | None, *, was_sent: bool) -> ASGIApp:
    parameters = ['error="invalid_token"'] if was_sent else []
    if described:
        parameters.append(f'resource_metadata="{described["resource"].removesuffix("/mcp")}{_METADATA}/mcp"')
        if scopes := described.get("scopes_supported"):
            parameters.append(f"scope={json.dumps(' '.join(scopes))}")
    headers = {"www-authenticate": f"Bearer {', '.join(parameters)}".strip()}
    return ASGIResponse(body=to_json(Problem.of(refusal)), status_code=401, media_type=MEDIA_TYPE, headers=headers)
