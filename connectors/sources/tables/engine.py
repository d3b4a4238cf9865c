"""What one back end of tables provides. Entities, relationships, watermarks, budgets and the gate are shared."""

from collections.abc import Generator, Mapping
from datetime import datetime
from enum import IntEnum
from typing import Any, Protocol

from msgspec import Struct

from connectors.secrets.resolver import Resolver
from policy.budgets import Bounds, Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.tables.catalog import TableCatalog
from policy.tables.document import TablePolicy


class Since(Struct, frozen=True):
    """Asks for the rows whose column is at least this, or null. The overlap has already been taken off."""

    column: str
    value: Any
    """Of the type, and in the spelling, that the engine gave the column's values."""


class TableScan(Struct, frozen=True):
    table: str
    columns: tuple[str, ...]
    """No other is requested, where the source lets one choose."""
    page_size: int
    since: Since | None = None
    is_probe: bool = False
    """Discovery asks, so it may be answered from what the catalog was made of."""


class Doubt(IntEnum):
    """What a scan with no snapshot has found out about itself."""

    NONE = 0
    SHIFTED = 1
    """Rows went while it was read, so another may have slipped past. The watermark stays."""
    OPEN_ENDED = 2
    """What looked like its end had rows behind it, and so may its last end. Each absence waits for approval."""
    GAPS = 3
    """It has missed rows, and a second scan may miss the same. It proves no absence."""


class Rows(Struct, frozen=True):
    """At least one row, unless it only brings a `doubt`.

    A value is None, bool, int, float, str, bytes, one of `policy.typed`, or a list or a str-keyed dict of these.
    """

    columns: list[list[Any]]
    """One for each of the scan's."""
    are_gone: bool = False
    """The source reports these as deleted. Only their keys count."""
    as_of: datetime | None = None
    """The source's own clock when the scan began, with a zone. No watermark moves past it."""
    is_late: bool = False
    """They may have been read after others of the scan, even if they are its first page."""
    is_measured: bool = False
    """The engine has held each row to `ingest_max_row_bytes`, so that need not be done again."""
    doubt: Doubt = Doubt.NONE
    """Of the whole scan."""


class TableEngine(Protocol):
    """Creating one sends the source nothing. It only reads, and raises nothing but a `Refusal`.

    It waits no longer than `meter.seconds_left()`, and charges the pages and bytes that it receives.
    """

    @property
    def binding(self) -> Mapping[str, object]:
        """`endpoint` and `account`, as JSON values: what decides which data is seen, and no secret."""

    def catalog(self, meter: Meter) -> TableCatalog: ...

    def scan(self, scan: TableScan, meter: Meter) -> Generator[Rows, None, None]:
        """It ends only if it has given every row that was asked for, and raises `incomplete_read` otherwise."""

    def close(self) -> None: ...


class Backend(Protocol):
    """A back end's `engine` module, or a plug-in's."""

    POLICY: type[TablePolicy]

    def open_engine(
        self, declaration: ExternalGraphConnectorConfig, resolver: Resolver, bounds: Bounds, policy: Any
    ) -> TableEngine: ...
