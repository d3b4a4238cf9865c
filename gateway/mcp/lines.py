"""The messages on standard input, one a line. A line past the limit is refused, and never held whole."""

import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import BinaryIO

from anyio import to_thread
from mcp_types import INVALID_REQUEST, JSONRPCError

from gateway.mcp.server import protocol_error
from policy.errors import Code, Refusal

MAX_MESSAGE_BYTES = 8 * 2**20
_EDGE_BYTES = 1024
_ID = rb'"id"\s*:\s*(0|-?[1-9][0-9]{0,17}|"[ !#-\[\]-~]*")\s*'
_OTHER = rb'"(?:jsonrpc|method)"\s*:\s*"[^"\\]*"\s*'
_ID_FIRST = re.compile(rb"\s*\{\s*(?:%b,\s*)*%b," % (_OTHER, _ID))
_ID_LAST = re.compile(rb",\s*%b(?:,\s*%b)*\}\s*\Z" % (_ID, _OTHER))


async def lines_of(source: BinaryIO, refuse: Callable[[JSONRPCError], Awaitable[None]]) -> AsyncIterator[str]:
    while line := await to_thread.run_sync(source.readline, MAX_MESSAGE_BYTES + 1):
        if len(line) <= MAX_MESSAGE_BYTES or line.endswith(b"\n"):
            yield line.decode(errors="replace")
        else:
            await refuse(_too_long(line[:_EDGE_BYTES], await to_thread.run_sync(_end_of, line, source)))


def _end_of(line: bytes, source: BinaryIO) -> bytes:
    while not line.endswith(b"\n") and (more := source.readline(MAX_MESSAGE_BYTES)):
        line = line[-_EDGE_BYTES:] + more
    return line[-_EDGE_BYTES:]


def _too_long(start: bytes, end: bytes) -> JSONRPCError:
    """A client waits for the answer that has its request's id, which stands before the parameters or after them."""
    found = _ID_FIRST.match(start) or _ID_LAST.search(end)
    message = f"The message is larger than {MAX_MESSAGE_BYTES // 2**20} MiB."
    error = protocol_error(INVALID_REQUEST, Refusal(Code.INVALID_REQUEST, message, "Send less in each call.")).error
    return JSONRPCError(jsonrpc="2.0", id=json.loads(found[1]) if found else None, error=error)
