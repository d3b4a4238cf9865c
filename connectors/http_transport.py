"""An httpx transport whose every socket wait ends with the run's time budget.

httpx's own timeouts apply to each read, so a server that sends a byte now and then would never trip them.
"""

import logging
import ssl
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import httpcore
import httpx

from connectors.tls_faults import tls_failed

CONNECT_SECONDS = 10.0
SILENCE_SECONDS = 120.0
_POLL_SECONDS = 0.2
_READ_BYTES = 2**20
_RECORD_BYTES = 2**14

T = TypeVar("T")
Clock = Callable[[], float]
"""The seconds left. Raises once there are none."""

# Its debug lines hold hosts and response headers. httpx logs URLs only from its Client, which is not used.
logging.getLogger("httpcore").setLevel(logging.WARNING)


class Transport(httpx.HTTPTransport):
    def __init__(self, context: ssl.SSLContext, proxy_url: str | None, clock: Clock) -> None:
        proxy = None
        if proxy_url:
            parsed = httpx.Proxy(proxy_url)
            proxy = httpcore.Proxy(str(parsed.url), parsed.raw_auth, ssl_context=context)
        # httpx takes no network backend, and this pool is all that its own constructor sets up.
        self._pool = httpcore.ConnectionPool(context, proxy, keepalive_expiry=30, network_backend=_Network(clock))


class _Network(httpcore.NetworkBackend):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    def connect_tcp(self, host: str, port: int, *_: Any, **__: Any) -> httpcore.NetworkStream:
        timeout = min(CONNECT_SECONDS, self._clock())
        return _TimedStream(httpcore.SyncBackend().connect_tcp(host, port, timeout), self._clock)


class _Layer(httpcore.NetworkStream):
    _below: httpcore.NetworkStream

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        try:
            return _TlsStream(self, ssl_context, server_hostname)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._below.close()

    def get_extra_info(self, info: str) -> Any:
        return self._below.get_extra_info(info) if info == "is_readable" else None


class _TimedStream(_Layer):
    def __init__(self, below: httpcore.NetworkStream, clock: Clock) -> None:
        self._below, self._clock = below, clock

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        give_up = time.monotonic() + (timeout or SILENCE_SECONDS)
        while time.monotonic() < give_up:
            # Short waits let a stopped run end at once.
            with suppress(httpcore.ReadTimeout):
                return self._below.read(max_bytes, min(_POLL_SECONDS, self._clock()))
        raise httpcore.ReadTimeout

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        for start in range(0, len(buffer), _RECORD_BYTES):
            self._below.write(buffer[start : start + _RECORD_BYTES], min(SILENCE_SECONDS, self._clock()))


class _TlsStream(_Layer):
    """TLS through memory buffers. An SSLSocket reads 16 KiB at a time, and gives up the GIL for each wait."""

    def __init__(self, below: httpcore.NetworkStream, context: ssl.SSLContext, host: str | None) -> None:
        self._below = below
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(self._incoming, self._outgoing, server_hostname=host)
        try:
            self._drive(self._tls.do_handshake, CONNECT_SECONDS)
        except (ssl.SSLEOFError, ssl.SSLZeroReturnError):
            raise httpcore.ConnectError from None

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        """All that has arrived, which httpcore accepts although it asks for less."""
        try:
            return self._drive(self._decrypt, timeout)
        except (ssl.SSLEOFError, ssl.SSLZeroReturnError):
            return b""

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        """A little waits for the next read, so that a request's head and body leave together."""
        try:
            self._drive(lambda: self._tls.write(buffer), timeout)
        except (ssl.SSLEOFError, ssl.SSLZeroReturnError):
            raise httpcore.WriteError from None
        if self._outgoing.pending > _RECORD_BYTES:
            self._below.write(self._outgoing.read())

    def _decrypt(self) -> bytes:
        records = [self._tls.read(_RECORD_BYTES)]
        with suppress(ssl.SSLWantReadError):
            while records[-1] and self._incoming.pending:
                records.append(self._tls.read(_RECORD_BYTES))
        return b"".join(records)

    def _drive(self, step: Callable[[], T], timeout: float | None) -> T:
        while True:
            try:
                return step()
            except ssl.SSLWantReadError:
                self._exchange(timeout)
            except (ssl.SSLEOFError, ssl.SSLZeroReturnError):
                raise
            except ssl.SSLError as error:
                raise tls_failed(error) from None

    def _exchange(self, timeout: float | None) -> None:
        if self._outgoing.pending:
            # A server that has closed the connection may have said why.
            with suppress(httpcore.WriteError):
                self._below.write(self._outgoing.read())
        if received := self._below.read(_READ_BYTES, timeout):
            self._incoming.write(received)
        else:
            self._incoming.write_eof()
