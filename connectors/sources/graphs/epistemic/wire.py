"""Runs the makers' client on a connection of our own, for no longer than the meter allows.

The client's own `connect` takes addresses and TLS settings from the environment, and tries a socket in /tmp if the
given one is missing.
"""

import asyncio
import ssl
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TypeVar
from urllib.parse import urlsplit

from epistemic_graph import EpistemicGraphClient

from connectors.sources.graphs.epistemic import faults
from connectors.sources.graphs.epistemic.profiles import SOCKET, EpistemicAuth, EpistemicConnection
from policy.budgets import Meter

T = TypeVar("T")

MAX_ANSWER_BYTES = 16 * 2**20
_LENGTH_BYTES = 4
_CONNECT_SECONDS = 30
_POLL_SECONDS = 0.1
_BUSY_PAUSES = (0.1, 0.2, 0.5, 1, 2, *[5] * 12)


class _Answers(asyncio.StreamReader):
    most_bytes = MAX_ANSWER_BYTES

    async def readexactly(self, n: int) -> bytes:
        """An answer starts with its length, so none of a long one is read or decoded."""
        read = await super().readexactly(n)
        if n == _LENGTH_BYTES and int.from_bytes(read) > self.most_bytes:
            self.set_exception(faults.oversized())
        return read

    def set_exception(self, exc: Exception) -> None:
        """The first fault is the cause. Hanging up in the middle of an answer brings another."""
        if not self.exception():
            super().set_exception(exc)


class _Client(EpistemicGraphClient):
    async def _reconnect(self) -> None:
        """The client would dial its default socket."""
        raise ConnectionResetError


class Wire:
    """Connects at the first call, and again after one that failed."""

    def __init__(self, connection: EpistemicConnection, auth: EpistemicAuth, tls: ssl.SSLContext | None) -> None:
        self._connection = connection
        self._auth = auth
        self._tls = tls
        self._open: tuple[_Client, _Answers, asyncio.Transport] | None = None
        self._has_answered = False
        self._most_bytes = MAX_ANSWER_BYTES

    def call(self, ask: Callable[[EpistemicGraphClient], Awaitable[T]], meter: Meter, most_bytes: int = 0) -> T:
        self._most_bytes = most_bytes or MAX_ANSWER_BYTES
        for pause in _BUSY_PAUSES:
            try:
                return self._once(ask, meter)
            except faults.Busy:
                meter.wait(pause)
        return self._once(ask, meter)

    def close(self) -> None:
        if loop := vars(self).pop("_loop", None):
            loop.run_until_complete(self._hang_up())
            loop.close()

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.new_event_loop()

    def _once(self, ask: Callable[[EpistemicGraphClient], Awaitable[T]], meter: Meter) -> T:
        meter.seconds_left()
        task = self._loop.create_task(self._asking(ask))
        try:
            while not task.done():
                self._loop.run_until_complete(asyncio.wait([task], timeout=min(_POLL_SECONDS, meter.seconds_left())))
        except BaseException:
            self.close()
            raise
        if error := task.exception():
            # The client reports whatever ends its stream as a closed connection, and the stream knows better.
            cause = self._open and self._open[1].exception()
            self.close()
            raise faults.refusal(cause or error, was_reading=self._has_answered)
        self._has_answered = True
        return task.result()

    async def _asking(self, ask: Callable[[EpistemicGraphClient], Awaitable[T]]) -> T:
        if not self._open:
            async with asyncio.timeout(_CONNECT_SECONDS):
                self._open = await self._connected()
        client, answers, _ = self._open
        answers.most_bytes = self._most_bytes
        return await ask(client)

    async def _connected(self) -> tuple[_Client, _Answers, asyncio.Transport]:
        answers = _Answers(limit=MAX_ANSWER_BYTES)
        protocol = asyncio.StreamReaderProtocol(answers)
        transport = await self._dialled(protocol)
        token = {"oidc_token": self._auth.oidc_token.get_secret_value()} if self._auth.oidc_token else {}
        client = _Client(
            answers,
            asyncio.StreamWriter(transport, protocol, answers, self._loop),
            self._auth.auth_secret.get_secret_value(),
            self._connection.graph_name,
            verified_context={**self._connection.verified_context.claims, **token},
            timeout=None,
            heavy_timeout=None,
        )
        return client, answers, transport

    async def _dialled(self, protocol: asyncio.Protocol) -> asyncio.Transport:
        endpoint = self._connection.endpoint
        if self._tls is None:
            return (await self._loop.create_unix_connection(lambda: protocol, endpoint.removeprefix(SOCKET)))[0]
        parts = urlsplit(endpoint)
        return (
            await self._loop.create_connection(lambda: protocol, parts.hostname or "", parts.port or 0, ssl=self._tls)
        )[0]

    async def _hang_up(self) -> None:
        """At once: a polite TLS close would wait for a server that has stalled."""
        opened, self._open = self._open, None
        if opened:
            opened[2].abort()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        if opened:
            await opened[0].close()
