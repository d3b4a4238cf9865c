"""Serves the application with uvicorn until a signal ends it."""

import asyncio
import gc
import socket
import ssl
import sys
import time
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path
from types import FrameType

import uvicorn
from msgspec import Struct

from gateway.instance import Gateway
from gateway.jobs.service import service
from gateway.logs import log
from gateway.relay.service import relaying
from gateway.rest.app import create_app
from gateway.rest.inputs import MAX_HEAD_BYTES
from gateway.rest.listening import listen, tls_context
from gateway.rest.protocol import KEEP_ALIVE_SECONDS, Connections, allow_open_files
from gateway.rest.upkeep import keep_expiring, keep_following
from gateway.rest.workers import Workers
from gateway.telemetry.collecting import collecting
from gateway.telemetry.metrics import Metrics
from gateway.writeback.service import finishing

# A read gives up the GIL dozens of times, and by default waits 5 ms each time for a busy run to hand it back.
_SWITCH_SECONDS = 0.0002


class Listening(Struct, frozen=True):
    url: str
    port: int


def serve(
    gateway: Gateway,
    host: str,
    port: int,
    *,
    tls_cert: Path | None = None,
    tls_key: Path | None = None,
    on_listening: Callable[[Listening], None] = lambda _: None,
) -> None:
    tls, workers = tls_context(tls_cert, tls_key), Workers()
    # A missing home or a wrong root key is refused now, and not at the first request.
    gateway.keyring()
    sys.setswitchinterval(_SWITCH_SECONDS)
    allow_open_files(gateway.settings.max_connections)
    with (
        collecting(gateway) as metrics,
        listen(host, port) as listener,
        service(gateway),
        relaying(gateway),
        finishing(gateway),
    ):
        config = _config(gateway, workers, metrics, tls)
        server = _Server(config, gateway, workers, lambda: on_listening(_announce(listener, has_tls=bool(tls))))
        # A search for cycles among all that is loaded would hold up every request.
        gc.freeze()
        server.run([listener])
    log.info("stopped")


def _config(gateway: Gateway, workers: Workers, metrics: Metrics, tls: ssl.SSLContext | None) -> uvicorn.Config:
    settings = gateway.settings
    return uvicorn.Config(
        create_app(gateway, workers, metrics),
        http=Connections(settings.max_connections, settings.client_timeout_seconds).protocol(),
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        reset_contextvars=True,
        loop="uvloop",
        ws="none",
        lifespan="off",
        workers=1,
        log_config=None,
        access_log=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        server_header=False,
        ssl_context_factory=(lambda *_: tls) if tls else None,
    )


def _announce(listener: socket.socket, *, has_tls: bool) -> Listening:
    address, port = listener.getsockname()[:2]
    is_loopback = ip_address(address).is_loopback
    if not (has_tls or is_loopback):
        message = "Serving plain HTTP beyond loopback: tokens and reviews cross the network unencrypted."
        log.warning("plain_http", message=message, hint="Pass --tls-cert and --tls-key, or end TLS at a proxy.")
    log.info("listening", port=port, tls=has_tls, loopback=is_loopback)
    host = f"[{address}]" if listener.family == socket.AF_INET6 else address
    return Listening(f"{'https' if has_tls else 'http'}://{host}:{port}", port)


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, gateway: Gateway, workers: Workers, on_started: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._gateway, self._workers, self._on_started = gateway, workers, on_started

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_started()
        # The loop holds a task only weakly. It cancels these as it closes.
        self._upkeep = asyncio.gather(
            keep_expiring(self._gateway, self._workers), keep_following(self._gateway), return_exceptions=True
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """First a load balancer gets time to notice. Then jobs are handed back, and requests get time to end."""
        settings = self._gateway.settings
        log.info("stopping", delay_seconds=settings.shutdown_delay_seconds)
        deadline = time.monotonic() + settings.shutdown_delay_seconds
        while time.monotonic() < deadline and not self.force_exit:
            await asyncio.sleep(0.1)
        self._gateway.is_stopping = True
        self.config.timeout_graceful_shutdown = settings.shutdown_grace_seconds
        await super().shutdown(sockets)
        self._gateway.stop()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn would raise the signal again afterwards, and so make a clean stop look like a failure."""
        self._gateway.is_leaving = True
        self.force_exit, self.should_exit = self.should_exit, True
