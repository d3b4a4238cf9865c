"""Reads approved views over the SPARQL 1.1 Protocol."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from itertools import compress
from typing import Any

from connectors.auth import Authenticator
from connectors.http import HttpClient
from connectors.secrets.resolver import Resolver
from connectors.sources.tables.engine import Rows, TableScan
from connectors.sources.tables.sparql.client import Client
from connectors.sources.tables.sparql.discovery import catalog_of, columns_of
from connectors.sources.tables.sparql.fetched import Fetched
from connectors.sources.tables.sparql.fetching import Fetcher
from connectors.sources.tables.sparql.profiles import SparqlEndpoint, SparqlPolicy
from connectors.sources.tables.sparql.shapes import ColumnTypes, admitted
from connectors.sources.tables.sparql.views import View, checked_views
from connectors.tls import resolve_tls
from policy.budgets import Bounds, Meter
from policy.canonical import encode_rows
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.http_login import HttpLogin
from policy.tables.catalog import TableCatalog
from policy.wording import listed, named

POLICY = SparqlPolicy


def open_engine(
    declaration: ExternalGraphConnectorConfig, resolver: Resolver, bounds: Bounds, policy: SparqlPolicy
) -> "SparqlEngine":
    return SparqlEngine(declaration, resolver, policy)


class SparqlEngine:
    """What discovery has fetched serves the read that follows, so a run fetches each view once."""

    def __init__(self, declaration: ExternalGraphConnectorConfig, resolver: Resolver, policy: SparqlPolicy) -> None:
        url = resolver.profile(SparqlEndpoint, declaration, "connection_profile_ref").endpoint
        auth = resolver.profile(HttpLogin, declaration, "auth_profile_ref")
        tls = resolve_tls(declaration.tls_profile_ref, resolver)
        self.binding = {"endpoint": url, "account": auth.account}
        self._views, self._finds_links = checked_views(policy), policy.relationships is None
        self._client = Client(HttpClient(url, tls, Authenticator(auth.as_http(), url, tls)))
        self._fetched: dict[str, Fetched] = {}
        self._meter: Meter | None = None
        self._columns: dict[str, ColumnTypes] = {}

    def catalog(self, meter: Meter) -> TableCatalog:
        self._forget(meter)
        for name, view in self._views.items():
            if view.spec.columns:
                self._client.try_out(view, meter)
            else:
                self._fetched[name] = Fetcher(self._client, meter).whole(view)
            if view.deleted:
                self._client.try_out(view.deleted, meter)
            self._columns[name] = columns_of(view, self._fetched.get(name))
        return catalog_of(self._views, self._fetched, finds_links=self._finds_links)

    def scan(self, scan: TableScan, meter: Meter) -> Generator[Rows, None, None]:
        view, fetcher, gone = self._views[scan.table], Fetcher(self._client, meter), None
        if meter is not self._meter:
            self._forget(meter)
        with ExitStack() as opened:
            if fetched := self._fetched.pop(scan.table, None):
                opened.callback(fetched.close)
            if scan.since:
                if view.deleted:
                    gone = opened.enter_context(closing(fetcher.deleted(view.deleted, scan.since.value)))
                fetched = opened.enter_context(closing(fetcher.changed(view, scan.since.value, gone)))
            elif not fetched:
                fetched = opened.enter_context(closing(fetcher.whole(view)))
            if scan.is_probe:
                self._fetched[scan.table] = fetched
                opened.pop_all()
            types = self._columns[scan.table]
            _require_types(view, fetched.types, types, scan.columns)
            # Deletions were asked for first, and the watermark must not pass one that came since.
            is_late = gone is not None or not fetched.is_one_answer
            for columns in _resized(fetched.pages(scan.columns, types), scan.page_size, meter):
                yield Rows(columns, as_of=self._client.began, is_late=is_late)
            for columns in _resized(_absent(gone, fetched, scan.columns), scan.page_size, meter) if gone else ():
                yield Rows(columns, are_gone=True)

    def close(self) -> None:
        self._forget(None)
        self._client.close()

    def _forget(self, meter: Meter | None) -> None:
        """A fetch serves only the run that it was charged to."""
        self._meter = meter
        while self._fetched:
            self._fetched.popitem()[1].close()


def _resized(pages: Iterator[list[list[Any]]], size: int, meter: Meter) -> Iterator[list[list[Any]]]:
    held: list[list[Any]] = []
    for columns in pages:
        held = [earlier + later for earlier, later in zip(held, columns, strict=True)] if held else columns
        whole = len(held[0]) - len(held[0]) % size
        for start in range(0, whole, size):
            meter.charge_page()
            yield [column[start : start + size] for column in held]
        held = [column[whole:] for column in held]
    if held and held[0]:
        meter.charge_page()
        yield held


def _require_types(view: View, found: ColumnTypes, known: ColumnTypes, columns: tuple[str, ...]) -> None:
    for column in columns:
        if unknown := sorted(set(found.get(column, ())) - admitted(known.get(column, ()))):
            message = f"{named(column)} of the view {named(view.name)} now holds values of the type {listed(unknown)}."
            hint = "Correct the values, or add that type in the view's `columns`. Then propose and approve again."
            raise Refusal(Code.SCHEMA_DRIFT, message, hint)


def _absent(gone: Fetched, live: Fetched, names: tuple[str, ...]) -> Iterator[list[list[Any]]]:
    """A deletion on record does not count for what the view has again."""
    view = gone.view
    key = [view.key] if view.key else [name for name in view.query.variables if name != view.stamp]
    present = {hash(row) for columns in live.pages(key, {}) for row in encode_rows(columns)} if gone.count else set()
    for keys, columns in zip(gone.pages(key, {}), gone.pages(names, {}), strict=True):
        if any(is_absent := [hash(row) not in present for row in encode_rows(keys)]):
            yield [list(compress(column, is_absent)) for column in columns]
