"""Sends an answer's head together with its body, which saves a TLS record, a packet and a wake-up of the client."""

import asyncio
from typing import Any


class Corked:
    """A transport that holds a head back until the next write, or until the loop's next turn."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._head = transport, b""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._head and data.startswith(b"HTTP/"):
            self._head = data
            asyncio.get_running_loop().call_soon(self._flush)
        else:
            self._flush(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def abort(self) -> None:
        self._flush()
        self._transport.abort()

    def _flush(self, rest: bytes = b"") -> None:
        data, self._head = self._head + rest, b""
        if data and not self._transport.is_closing():
            self._transport.write(data)
