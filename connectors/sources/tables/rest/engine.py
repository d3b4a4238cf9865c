"""A REST API as a source of tables."""

from collections.abc import Generator, Iterable, Iterator
from datetime import datetime
from functools import partial
from urllib.parse import urlsplit

from msgspec.msgpack import Ext
from msgspec.structs import replace

from connectors.auth import Authenticator
from connectors.http import Credentials, HttpClient
from connectors.logins import ArisLogin, EgeriaLogin
from connectors.secrets.resolver import Resolver
from connectors.sources.tables.engine import Rows, TableScan
from connectors.sources.tables.rest.cells import Cells
from connectors.sources.tables.rest.discovery import Found, catalog_of, inspected, table_shape
from connectors.sources.tables.rest.listing import Listing
from connectors.sources.tables.rest.masking import masked
from connectors.sources.tables.rest.profiles import RestConnection
from connectors.tls import Tls, resolve_tls
from policy import typed
from policy.budgets import Bounds, Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.http_login import RestAuth
from policy.paths import Raw
from policy.rest.document import RestPolicy
from policy.rest.presets.aris import Aris
from policy.rest.resource import Resource
from policy.tables.catalog import TableCatalog
from policy.tables.readability import is_never_readable

POLICY = RestPolicy
_SIGN_OUT_SECONDS = 5


def open_engine(
    declaration: ExternalGraphConnectorConfig, resolver: Resolver, bounds: Bounds, policy: RestPolicy
) -> "RestEngine":
    connection = resolver.profile(RestConnection, declaration, "connection_profile_ref")
    auth = resolver.profile(RestAuth, declaration, "auth_profile_ref")
    return RestEngine(connection.endpoint, auth, resolve_tls(declaration.tls_profile_ref, resolver), bounds, policy)


class RestEngine:
    def __init__(self, endpoint: str, auth: RestAuth, tls: Tls, bounds: Bounds, policy: RestPolicy) -> None:
        self.binding = {"endpoint": endpoint, "account": auth.account}
        self._endpoint, self._bounds, self._policy, self._tables = endpoint, bounds, policy, policy.tables
        self._credentials = _credentials(policy, auth, endpoint, tls)
        self._client = HttpClient(f"https://{urlsplit(endpoint).netloc}", tls, self._credentials)
        self._found: dict[str, Found] = {}
        self._lookups: dict[str, list[Raw]] = {}

    def catalog(self, meter: Meter) -> TableCatalog:
        for name in self._tables:
            if name not in self._found:
                listing = self._listing(self._bounds.ingest_page_size, meter)
                self._found[name] = inspected(name, self._policy, listing, meter)
        return catalog_of(self._tables, self._found)

    def scan(self, scan: TableScan, meter: Meter) -> Generator[Rows, None, None]:
        declared = self._found[scan.table].columns
        table = self._tables[scan.table]
        cells = [Cells(scan.table, name, declared[name], table.stray_ids(name)) for name in scan.columns]
        id_shape = table.id_shape(partial(self._looked_up, scan.table, meter))
        shapes = [id_shape if id_shape and self._is_masked(scan.table, name) else None for name in scan.columns]
        listing, is_nested = self._listing(scan.page_size, meter), bool(table.for_each)
        pages = listing.pages(scan.table, scan.columns, _plain(scan.since.value) if scan.since else None)
        for records in _filled(pages, scan.page_size) if is_nested else filter(None, pages):
            is_small = not is_nested and listing.last_bytes <= meter.bounds.ingest_max_row_bytes
            columns = [masked(each.of(records), shape) for each, shape in zip(cells, shapes, strict=True)]
            yield Rows(columns, as_of=listing.began, is_late=listing.answers > 1, is_measured=is_small)
        if listing.doubt:
            yield Rows([[] for _ in cells], is_measured=True, doubt=listing.doubt)

    def close(self) -> None:
        self._client.close()
        if isinstance(self._credentials, ArisLogin):
            self._credentials.sign_out(Meter(replace(self._bounds, ingest_timeout_seconds=_SIGN_OUT_SECONDS)))

    def _looked_up(self, name: str, meter: Meter, resource: Resource) -> list[Raw]:
        """Once for all tables. A refusal names the one that it was first needed for."""
        if (request := resource.model_dump_json()) not in self._lookups:
            listing = Listing(self._client, self._endpoint, {name: resource}, self._bounds.ingest_page_size, meter)
            self._lookups[request] = [record for page in listing.pages(name) for record in page]
        return self._lookups[request]

    def _is_masked(self, table: str, column: str) -> bool:
        """Not where a marker would make distinct keys or pseudonyms one."""
        if self._policy.needs_raw(table, column):
            return False
        shape = table_shape(self._tables[table], self._found[table], self._tables)
        return not is_never_readable(shape, column, (), is_key=False)

    def _listing(self, size: int, meter: Meter) -> Listing:
        return Listing(self._client, self._endpoint, self._tables, size, meter)


def _credentials(policy: RestPolicy, auth: RestAuth, endpoint: str, tls: Tls) -> Credentials:
    if auth.user and policy.preset == "egeria":
        return EgeriaLogin(auth, endpoint, tls, "source")
    if auth.user and isinstance(product := policy.product, Aris):
        return ArisLogin(auth, endpoint, tls, product.tenant)
    return Authenticator(auth.as_http(), endpoint, tls)


def _plain(watermark: Ext | int) -> datetime | int:
    return datetime.fromisoformat(str(typed.shown(watermark))) if isinstance(watermark, Ext) else watermark


def _filled(pages: Iterable[list[Raw]], size: int) -> Iterator[list[Raw]]:
    """Each parent may have only a few records."""
    held: list[Raw] = []
    for page in pages:
        held += page
        if len(held) >= size:
            yield held
            held = []
    if held:
        yield held
