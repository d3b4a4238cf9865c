"""HTTP connections: how many there may be, and how long a client may take to send and to read."""

import asyncio
import resource
import sys
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from gateway import telemetry
from gateway.rest.limits import LONG_HEAD
from gateway.rest.problems import HEADERS, MALFORMED, Problem
from policy.errors import Code, Refusal

# Longer than most proxies keep an idle connection, or one would now and then send on a connection that is closing.
KEEP_ALIVE_SECONDS = 75
# Room in which a full server still answers probes, and tells others to come back.
SPARE_CONNECTIONS = 32
_OTHER_FILES = 1024
_TOO_SLOW = Refusal(Code.INVALID_REQUEST, "The request took too long to arrive.", "Send it again, without pausing.")


def allow_open_files(connections: int) -> None:
    """The usual soft limit of 1,024 would let connections take the store's files away."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + _OTHER_FILES
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))


class Connections:
    """The limits that all of a server's connections share."""

    def __init__(self, most: int, timeout_seconds: float) -> None:
        self.most, self.timeout_seconds = most + SPARE_CONNECTIONS, timeout_seconds
        self.waiting: dict[Protocol, asyncio.TimerHandle] = {}
        """Those that wait for their client, longest first, each with its deadline."""

    def protocol(self) -> type[H11Protocol]:
        return type("Protocol", (Protocol,), {"shared": self})


class Protocol(H11Protocol):
    shared: Connections
    _is_receiving = False
    _unread: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._wait_for_client(self.shared.timeout_seconds)
        if len(self.connections) > self.shared.most:
            # Turning the newcomer away would let idle connections shut everyone out.
            next(iter(self.shared.waiting))._cut_off("connections")

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self._stop_watching_reader()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self in self.shared.waiting and not self._is_receiving:
            self._is_receiving = True
            self._wait_for_client(self.shared.timeout_seconds)
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        if self.conn.their_state in (h11.DONE, h11.MUST_CLOSE) and self.cycle and not self.cycle.response_complete:
            self._stop_waiting()

    def on_response_complete(self) -> None:
        self._is_receiving = False
        self._wait_for_client(KEEP_ALIVE_SECONDS + self.shared.timeout_seconds)
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread = self.loop.call_later(self.shared.timeout_seconds, self._cut_off, "slow_client")

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_watching_reader()

    def send_400_response(self, msg: str) -> None:
        """What is not HTTP never reaches the application, and uvicorn would answer it in plain text."""
        # uvicorn calls this while it handles the parser's error.
        is_long = getattr(sys.exception(), "error_status_hint", None) == LONG_HEAD.status
        if is_long:
            telemetry.count("limited", kind="size")
        self._answer(LONG_HEAD if is_long else Problem.of(MALFORMED))
        self.transport.close()

    def _wait_for_client(self, seconds: float) -> None:
        self._stop_waiting()
        self.shared.waiting[self] = self.loop.call_later(seconds, self._give_up)

    def _stop_waiting(self) -> None:
        if deadline := self.shared.waiting.pop(self, None):
            deadline.cancel()

    def _stop_watching_reader(self) -> None:
        if self._unread:
            self._unread.cancel()

    def _give_up(self) -> None:
        if self._is_receiving:
            self._answer(Problem.of(_TOO_SLOW, HTTPStatus.REQUEST_TIMEOUT))
        self._cut_off("slow_client")

    def _cut_off(self, limit: str) -> None:
        telemetry.count("limited", kind=limit)
        self._stop_waiting()
        self.connections.discard(self)
        self.transport.abort()

    def _answer(self, problem: Problem) -> None:
        if self.conn.our_state in (h11.IDLE, h11.SEND_RESPONSE) and not self.transport.is_closing():
            about, body = problem.encoded()
            lines = b"".join(b"%b: %b\r\n" % header for header in (*about, (b"connection", b"close"), *HEADERS))
            self.transport.write(b"HTTP/1.1 %d %b\r\n%b\r\n%b" % (problem.status, problem.title.encode(), lines, body))
