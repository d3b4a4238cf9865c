"""MCP on standard input and output, for a client that starts the gateway's command itself."""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack
from typing import Any

from gateway.actions.tokens import authenticate
from gateway.instance import Gateway
from gateway.mcp.rights import AgentCall
from gateway.rest.workers import Workers
from policy.errors import Code, Refusal


def serve_stdio(gateway: Gateway, token: str | None) -> None:
    """Ends when the input does. With no token, the caller is the home's owner."""
    if token == "":
        # A client's configuration that lost its token must not gain the owner's rights by it.
        raise Refusal(Code.UNAUTHENTICATED, "GRAPHWARDEN_TOKEN is empty.", "Set it to a token, or unset it.")
    gateway.keyring()
    if token is not None:
        authenticate(gateway, token)
    gateway.remember_code()
    # A KeyboardInterrupt would wait for the thread that reads the input. A run commits whole or not at all.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    asyncio.run(_serve(AgentCall(gateway, Workers(), token or "", AsyncExitStack(), is_owner=token is None)))


async def _serve(call: AgentCall) -> None:
    from mcp.server.stdio import stdio_server
    from mcp.shared.message import SessionMessage

    from gateway.mcp.lines import lines_of
    from gateway.mcp.server import server_for

    server = server_for(call, has_jobs=False)
    # The SDK asks for a file, and only iterates over it.
    lines: Any = lines_of(sys.stdin.buffer, lambda error: sent.send(SessionMessage(error)))
    try:
        async with stdio_server(lines) as (received, sent):
            await server.run(received, sent, server.create_initialization_options())
    finally:
        call.gateway.stop()
