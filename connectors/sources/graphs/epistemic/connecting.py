"""Resolves the documents of a source or a sink in epistemic-graph."""

import ssl
from urllib.parse import urlsplit

from connectors.secrets.resolver import Resolver
from connectors.sources.graphs.epistemic.profiles import SOCKET, EpistemicAuth, EpistemicConnection
from connectors.sources.graphs.epistemic.wire import Wire
from connectors.tls import resolve_tls
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.sinks import ExternalGraphSinkConfig


def resolve_wire(
    model: type[EpistemicConnection],
    declaration: ExternalGraphConnectorConfig | ExternalGraphSinkConfig,
    resolver: Resolver,
) -> tuple[EpistemicConnection, Wire]:
    connection = resolver.profile(model, declaration, "connection_profile_ref")
    if not declaration.auth_profile_ref:
        hint = "Add `auth_profile_ref`, for a document that holds `auth_secret`."
        raise Refusal(Code.INVALID_CONFIG, "epistemic-graph answers only signed requests.", hint)
    auth = resolver.profile(EpistemicAuth, declaration, "auth_profile_ref")
    return connection, Wire(connection, auth, _tls(connection, declaration.tls_profile_ref, resolver))


def _tls(connection: EpistemicConnection, reference: str | None, resolver: Resolver) -> ssl.SSLContext | None:
    if connection.endpoint.startswith(SOCKET):
        if reference:
            raise Refusal(Code.INVALID_CONFIG, "A Unix socket has no TLS.", "Remove `tls_profile_ref`.")
        return None
    tls = resolve_tls(reference, resolver)
    address = urlsplit(connection.endpoint)
    tls.require_direct(address.hostname or "", address.port or 0, "epistemic-graph")
    return tls.context
