"""The engine for the back end `sql`."""

from collections.abc import Callable, Generator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from connectors.extras import require_extra
from connectors.secrets.resolver import Resolver
from connectors.sources.tables.engine import Rows, TableEngine, TableScan
from connectors.sources.tables.iso import plain_moments
from connectors.sources.tables.sql.choosing import choose
from connectors.sources.tables.sql.database import Cursor, Decode, Snapshot
from connectors.sources.tables.sql.profiles import SKELETONS, SqlConnection, SqlPolicy
from policy.budgets import Bounds, Meter
from policy.columns import charge_columns
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.graphs.catalog import ValueType
from policy.tables.catalog import TableCatalog

POLICY = SqlPolicy
# Nothing tells how wide rows are before they come, so fetches start small and a page of wide rows ends early.
_FIRST_FETCH, _GROWTH, _PAGE_BYTES = 2, 16, 16 * 2**20


def open_engine(
    declaration: ExternalGraphConnectorConfig, resolver: Resolver, bounds: Bounds, policy: SqlPolicy
) -> TableEngine:
    connection = resolver.profile(SqlConnection, declaration, "connection_profile_ref")
    if path := connection.path:
        from connectors.sources.tables.sql.sqlite.snapshot import SqliteSnapshot

        _require_no_login(declaration, resolver)
        return SqlEngine({"endpoint": path, "account": None}, partial(SqliteSnapshot, path), policy, bounds)
    require_extra("postgres", "A PostgreSQL source", "psycopg")
    from connectors.postgres.connecting import resolve_target
    from connectors.sources.tables.sql.postgres.snapshot import PostgresSnapshot

    target, schema = resolve_target(declaration, connection.address, resolver), connection.db_name
    filtered = {name for name, table in policy.tables.items() if table.accept_row_security}
    return SqlEngine(target.binding(schema or ""), partial(PostgresSnapshot, target, schema, filtered), policy, bounds)


def _require_no_login(declaration: ExternalGraphConnectorConfig, resolver: Resolver) -> None:
    """`connection add` cannot know which database is meant, so its documents may stay as it wrote them."""
    for kind in ("auth", "tls"):
        reference = getattr(declaration, key := f"{kind}_profile_ref")
        if reference and resolver.document(reference, f"`{key}`") != SKELETONS[kind]:
            message = "A SQLite database is a local file, with no login and no TLS."
            raise Refusal(Code.INVALID_CONFIG, message, f"Remove `{key}`.")


class SqlEngine:
    """The catalog and every scan come from one snapshot."""

    def __init__(
        self, binding: Mapping[str, object], begin: Callable[[Meter], Snapshot], policy: SqlPolicy, bounds: Bounds
    ) -> None:
        self.binding = binding
        self._begin, self._policy, self._bounds = begin, policy, bounds
        self._opened: tuple[Snapshot, TableCatalog] | None = None

    def catalog(self, meter: Meter) -> TableCatalog:
        return self._open(meter)[1]

    def scan(self, scan: TableScan, meter: Meter) -> Generator[Rows, None, None]:
        snapshot, catalog = self._open(meter)
        are_moments = [ValueType.DATETIME in catalog.tables[scan.table].columns[name] for name in scan.columns]
        with snapshot.cursor(scan, meter) as cursor:
            for page in _pages(cursor, scan.page_size, meter):
                columns = list(map(_decoded, page, cursor.decoders, are_moments))
                yield Rows(columns, as_of=cursor.as_of, is_measured=True)

    def close(self) -> None:
        if self._opened:
            self._opened[0].close()

    def _open(self, meter: Meter) -> tuple[Snapshot, TableCatalog]:
        if self._opened is None:
            snapshot = self._begin(meter)
            try:
                names, notes = choose(snapshot.relations(meter), self._policy, self._bounds.discovery_max_types)
                catalog = snapshot.describe(names, meter)
            except BaseException:
                snapshot.close()
                raise
            self._opened = snapshot, replace(catalog, notes=(*notes, *catalog.notes))
        return self._opened


def _pages(cursor: Cursor, page_size: int, meter: Meter) -> Generator[list[list[Any]], None, None]:
    """As columns. Values are measured as they were fetched, before anything parses them."""
    step, has_more = _FIRST_FETCH, True
    while has_more:
        page: list[list[Any]] = [[] for _ in cursor.decoders]
        size = 0
        while has_more and len(page[0]) < page_size and size < _PAGE_BYTES:
            meter.seconds_left()
            rows = cursor.fetch(asked := min(step, page_size - len(page[0])))
            has_more = len(rows) == asked
            if rows:
                columns = list(zip(*rows, strict=True))
                size += (fetched := charge_columns(columns, meter))
                step = max(1, min(step * _GROWTH, page_size, _PAGE_BYTES * len(rows) // fetched))
                for held, values in zip(page, columns, strict=True):
                    held += values
        if page[0]:
            meter.charge_page()
            yield page


def _decoded(values: list[Any], decode: Decode | None, is_moment: bool) -> list[Any]:
    if decode is None:
        return values
    return (is_moment and plain_moments(values)) or [None if value is None else decode(value) for value in values]
