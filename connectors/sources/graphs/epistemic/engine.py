"""The engine for the back end `epistemic_graph`."""

import ssl
from collections.abc import Collection, Generator

from connectors.secrets.resolver import Resolver
from connectors.sources.graphs.engine import Changes, Engine, Limits, NodeId, Page
from connectors.sources.graphs.epistemic import feed
from connectors.sources.graphs.epistemic.discovery import discover
from connectors.sources.graphs.epistemic.profiles import SOCKET, EpistemicAuth, EpistemicConnection
from connectors.sources.graphs.epistemic.scanning import Scanner
from connectors.sources.graphs.epistemic.server import Server
from connectors.sources.graphs.epistemic.wire import Wire
from connectors.tls import resolve_tls
from policy.budgets import Bounds, Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.documents import validate
from policy.errors import Code, Refusal
from policy.graphs.catalog import Catalog
from policy.graphs.scans import KeyFit, NodeSet, Scan
from policy.identity import key_texts

_CONNECTION, _AUTH = "`connection_profile_ref`", "`auth_profile_ref`"


def open_engine(declaration: ExternalGraphConnectorConfig, resolver: Resolver, bounds: Bounds) -> Engine:
    written = resolver.document(declaration.connection_profile_ref, _CONNECTION)
    connection = validate(EpistemicConnection, written, _CONNECTION)
    if not declaration.auth_profile_ref:
        hint = f"Add {_AUTH}, for a document that holds `auth_secret`."
        raise Refusal(Code.INVALID_CONFIG, "epistemic-graph answers only signed requests.", hint)
    auth = validate(EpistemicAuth, resolver.document(declaration.auth_profile_ref, _AUTH), _AUTH)
    return EpistemicEngine(connection, Wire(connection, auth, _tls(connection, declaration.tls_profile_ref, resolver)))


def _tls(connection: EpistemicConnection, reference: str | None, resolver: Resolver) -> ssl.SSLContext | None:
    if connection.endpoint.startswith(SOCKET):
        if reference:
            raise Refusal(Code.INVALID_CONFIG, "A Unix socket has no TLS.", "Remove `tls_profile_ref`.")
        return None
    tls = resolve_tls(reference, resolver)
    if tls.proxy_for(connection.endpoint):
        hint = "Remove `proxy_url_ref` and `trust_env`, or list the host in `no_proxy`."
        raise Refusal(Code.INVALID_PROFILE, "`tls_profile_ref`: epistemic-graph cannot be read through a proxy.", hint)
    return tls.context


class EpistemicEngine:
    """All that it reads is of the version that the latest `catalog` saw."""

    def __init__(self, connection: EpistemicConnection, wire: Wire) -> None:
        self.binding = {
            "endpoint": {"endpoint": connection.endpoint, "graph_name": connection.graph_name},
            "account": connection.verified_context.claims,
        }
        self._graph = connection.graph_name
        self._wire = wire
        self._latest: Scanner | None = None

    def catalog(self, meter: Meter) -> Catalog:
        self._latest = None
        return self._scanner(meter).inventory.catalog

    def try_key(self, nodes: NodeSet, name: str, meter: Meter) -> KeyFit:
        values = list(self._scanner(meter).keys(self._server(meter), nodes, name).values())
        texts = list(filter(None, key_texts(values)))
        return KeyFit(len(values), len(texts), len(set(texts)))

    def scan(self, scan: Scan, limits: Limits, meter: Meter) -> Generator[Page, None, None]:
        return self._scanner(meter).pages(self._server(meter), scan, limits)

    def position(self, meter: Meter) -> str:
        return str(feed.mark(self._server(meter), self._scanner(meter).inventory))

    def changes(self, cursor: str, key_names: Collection[str], most: int, meter: Meter) -> Changes | None:
        return feed.changes(self._server(meter), self._scanner(meter), cursor, key_names, most)

    def rescan(self, scan: Scan, ids: Collection[NodeId], limits: Limits, meter: Meter) -> Generator[Page, None, None]:
        return self._scanner(meter).pages(self._server(meter), scan, limits, ids)

    def close(self) -> None:
        self._latest = None
        self._wire.close()

    def _scanner(self, meter: Meter) -> Scanner:
        self._latest = self._latest or Scanner(discover(self._server(meter)))
        return self._latest

    def _server(self, meter: Meter) -> Server:
        return Server(self._wire, self._graph, meter)
