"""Connects to exactly the declared server, as exactly the declared user."""

import logging
import select
import time
from dataclasses import dataclass
from typing import Any

from psycopg import Connection, pq
from psycopg.conninfo import make_conninfo

from connectors.sources.graphs.age import faults
from connectors.sources.graphs.age.profiles import Address
from connectors.tls import Tls, TlsFiles
from policy.budgets import Meter
from policy.graphs.login import Login

GLANCE_SECONDS = 0.1
"""How long a wait goes without a look at the meter."""
_CONNECT_SECONDS = 30
# For these files an empty name means the one in the home folder.
_NO_FILE = "/dev/null/none"
_FIXED = {
    "sslmode": "verify-full",
    "gssencmode": "disable",
    "require_auth": "none,password,md5,scram-sha-256",
    "passfile": _NO_FILE,
    "sslcrl": _NO_FILE,
    "client_encoding": "UTF8",
    "application_name": "graphwarden",
    # Where libpq takes no empty value.
    "keepalives": "1",
    "keepalives_idle": "60",
    "keepalives_interval": "10",
    "keepalives_count": "6",
    "tcp_user_timeout": "0",
    "min_protocol_version": "3.0",
    "max_protocol_version": "3.0",
}
# These have no value that means "none". No variable sets the keys, and a service fills only what is left open.
_LEFT_OPEN = ("service", "scram_client_key", "scram_server_key")

# Its messages name hosts and users.
logging.getLogger("psycopg").disabled = True


@dataclass(frozen=True, slots=True, repr=False)
class Target:
    address: Address
    login: Login
    tls: Tls


def connect(target: Target, files: TlsFiles, meter: Meter) -> Connection[Any]:
    meter.seconds_left()
    link = pq.PGconn.connect_start(make_conninfo(**_parameters(target, files)).encode(errors="surrogateescape"))
    try:
        _complete(link, meter)
    except BaseException:
        link.finish()
        raise
    return Connection(link)


def _parameters(target: Target, files: TlsFiles) -> dict[str, str]:
    """Every one that libpq has, since it fills any other from PG* variables, a service file or the home folder."""
    address, login = target.address, target.login
    chosen = _FIXED | {
        "host": address.host,
        "port": str(address.port),
        "dbname": address.database,
        "channel_binding": address.channel_binding,
        "user": login.user,
        "password": login.password.get_secret_value() if login.password else "",
        "sslrootcert": files.trusted,
        "sslcertmode": "allow" if files.chain else "disable",
        "sslcert": files.chain or _NO_FILE,
        "sslkey": files.key or _NO_FILE,
        "sslpassword": (files.key_password or b"").decode(errors="surrogateescape"),
    }
    known = {option.keyword.decode(): (option.compiled or b"").decode() for option in pq.Conninfo.parse(b"")}
    return {name: value for name, value in (known | chosen).items() if name not in _LEFT_OPEN}


def _complete(link: pq.abc.PGconn, meter: Meter) -> None:
    deadline = time.monotonic() + _CONNECT_SECONDS
    state: int = pq.PollingStatus.WRITING
    while state != pq.PollingStatus.OK:
        if link.status == pq.ConnStatus.BAD:
            raise faults.not_connected(link.get_error_message())
        if time.monotonic() > deadline:
            raise faults.unreachable("it did not answer in time")
        waiting = select.poll()
        waiting.register(link.socket, select.POLLIN if state == pq.PollingStatus.READING else select.POLLOUT)
        if waiting.poll(min(meter.seconds_left(), GLANCE_SECONDS) * 1000):
            state = link.connect_poll()
