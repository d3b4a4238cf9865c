"""Connects to exactly the declared server, as exactly the declared user."""

import select
import time
from typing import TYPE_CHECKING, Any

from psycopg import Connection, pq
from psycopg.conninfo import make_conninfo

from connectors.deadline import Clock
from connectors.libpq import every_parameter
from connectors.postgres import faults
from connectors.postgres.address import Address
from connectors.reaching import TOO_SLOW
from connectors.secrets.resolver import Resolver
from connectors.tls import Tls, TlsFiles, resolve_tls
from policy.errors import Code, Refusal
from policy.login import Login
from policy.unshown import Unshown

if TYPE_CHECKING:
    from policy.declaration import ExternalGraphConnectorConfig
    from policy.sinks import ExternalGraphSinkConfig

    Declaration = ExternalGraphConnectorConfig | ExternalGraphSinkConfig

GLANCE_SECONDS = 0.1
"""How long a wait goes without a look at the meter."""
_CONNECT_SECONDS = 30


class Target(Unshown, frozen=True):
    address: Address
    login: Login
    tls: Tls

    def binding(self, within: str) -> dict[str, object]:
        address = self.address
        return {"endpoint": [address.host, address.port, address.database, within], "account": self.login.user}


def resolve_target(declaration: "Declaration", address: Address, resolver: Resolver) -> Target:
    if declaration.auth_profile_ref is None:
        hint = "Add `auth_profile_ref`, a document with `user` and, unless the server needs none, `password`."
        raise Refusal(Code.INVALID_CONFIG, "PostgreSQL needs to be told a user.", hint)
    login = resolver.profile(Login, declaration, "auth_profile_ref")
    return Target(address, login, _tls(declaration.tls_profile_ref, address, resolver))


def _tls(reference: str | None, address: Address, resolver: Resolver) -> Tls:
    if reference and address.is_socket:
        raise Refusal(Code.INVALID_CONFIG, "PostgreSQL uses no TLS on a Unix socket.", "Remove `tls_profile_ref`.")
    tls = resolve_tls(reference, resolver)
    tls.require_direct(address.host, address.port, "PostgreSQL")
    return tls


def connect(target: Target, files: TlsFiles, meter: Clock) -> Connection[Any]:
    meter.seconds_left()
    link = pq.PGconn.connect_start(make_conninfo(**_parameters(target, files)).encode(errors="surrogateescape"))
    try:
        _complete(link, meter)
    except BaseException:
        link.finish()
        raise
    return Connection(link)


def _parameters(target: Target, files: TlsFiles) -> dict[str, str]:
    address, login = target.address, target.login
    chosen = {
        "host": address.host,
        "port": str(address.port),
        "dbname": address.database,
        "channel_binding": address.channel_binding,
        "user": login.user,
        "password": login.password.get_secret_value() if login.password else "",
    }
    return every_parameter(chosen, files)


def _complete(link: pq.abc.PGconn, meter: Clock) -> None:
    deadline = time.monotonic() + _CONNECT_SECONDS
    state: int = pq.PollingStatus.WRITING
    while state != pq.PollingStatus.OK:
        if link.status == pq.ConnStatus.BAD:
            raise faults.not_connected(link.get_error_message())
        if time.monotonic() > deadline:
            raise faults.unreachable(TOO_SLOW)
        waiting = select.poll()
        waiting.register(link.socket, select.POLLIN if state == pq.PollingStatus.READING else select.POLLOUT)
        if waiting.poll(min(meter.seconds_left(), GLANCE_SECONDS) * 1000):
            state = link.connect_poll()
