"""A Bolt server as a declaration's references describe it, for a source or a mirror."""

import logging
import ssl
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import neo4j

from connectors.secrets.resolver import Resolver
from connectors.sources.graphs.bolt.profiles import BoltConnection
from connectors.tls import resolve_tls
from policy.login import Login
from policy.unshown import Unshown

if TYPE_CHECKING:
    from policy.declaration import ExternalGraphConnectorConfig
    from policy.sinks import ExternalGraphSinkConfig


# At every level, its lines hold hosts, queries or values.
logging.getLogger("neo4j").setLevel(logging.CRITICAL + 1)


class Server(Unshown, frozen=True):
    connection: BoltConnection
    login: Login | None
    context: ssl.SSLContext
    is_neo4j: bool

    @property
    def binding(self) -> dict[str, object]:
        return {
            "endpoint": {"uri": self.connection.uri, "database": self.connection.database},
            "account": {"user": self.login and self.login.user},
        }

    def driver(self) -> neo4j.Driver:
        """It connects when it is first used."""
        login = self.login
        return neo4j.GraphDatabase.driver(
            self.connection.uri,
            auth=(login.user, login.password.get_secret_value() if login.password else "") if login else None,
            ssl_context=self.context,
            connection_timeout=self.connection.connection_timeout,
            user_agent="graphwarden",
            telemetry_disabled=True,
            # Other servers may not know this request. Their notifications are dropped here.
            notifications_min_severity="OFF" if self.is_neo4j else None,
            warn_notification_severity="OFF",
        )


def resolve_server(declaration: "ExternalGraphConnectorConfig | ExternalGraphSinkConfig", resolver: Resolver) -> Server:
    connection = resolver.profile(BoltConnection, declaration, "connection_profile_ref")
    login = resolver.profile(Login, declaration, "auth_profile_ref") if declaration.auth_profile_ref else None
    tls = resolve_tls(declaration.tls_profile_ref, resolver)
    address = urlsplit(connection.uri)
    tls.require_direct(address.hostname or "", address.port or 0, "Bolt")
    return Server(connection, login, tls.context, declaration.backend == "neo4j")
