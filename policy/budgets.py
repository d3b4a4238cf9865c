"""The approved bounds of a connection, and the meter that holds a run to them."""

import threading
import time
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from policy.errors import Code, Refusal

if TYPE_CHECKING:
    from policy.declaration import ExternalGraphConnectorConfig

_HTTP_BACKENDS = ("graphql", "rest")


class Bounds(Struct, frozen=True):
    """The effective sync policy and budgets, under the names that a declaration gives them."""

    discovery_max_types: int
    discovery_max_depth: int
    ingest_max_records: int
    ingest_page_size: int
    ingest_max_pages: int
    ingest_max_row_bytes: int
    ingest_max_total_bytes: int
    ingest_max_nesting_depth: int
    ingest_max_collection_items: int
    ingest_timeout_seconds: int
    sync_mode: str
    reconcile_deletions: bool
    allow_empty_snapshot: bool
    max_delete_fraction: float
    max_deletions: int


def effective_bounds(declaration: "ExternalGraphConnectorConfig", **limits: int | None) -> Bounds:
    """The lower of each declared bound and the policy's limit of the same name."""
    values = {field.name: getattr(declaration, field.name) for field in structs.fields(Bounds)}
    for name, limit in limits.items():
        if limit is not None:
            values[name] = min(limit, values[name] or limit)
    values["ingest_page_size"] = values["ingest_page_size"] or (100 if declaration.backend in _HTTP_BACKENDS else 5000)
    return Bounds(**values)


SMALLER_PAGES = "Ask for less at a time: lower the page size, or select fewer fields."


def over_budget(bound: str, limit: int) -> Refusal:
    return Refusal(
        Code.BUDGET_EXCEEDED,
        f"The read went past `{bound}` ({limit:,}), so nothing was stored.",
        f"Narrow the read, or raise `{bound}` and approve the new proposal.",
    )


class Meter:
    """Time, bytes and pages spent so far. One meter covers a whole run, retries included."""

    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self.bytes = 0
        self.pages = 0
        self._earlier_pages = 0
        self._deadline = time.monotonic() + bounds.ingest_timeout_seconds
        self._stopped = threading.Event()

    def seconds_left(self) -> float:
        """Raises once the time is up or the run has been stopped."""
        if self._stopped.is_set():
            raise Refusal(Code.INTERRUPTED, "The run was stopped.")
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise self._out_of_time()
        return left

    def wait(self, seconds: float) -> None:
        """Sleeps, or refuses at once if the time budget cannot cover the wait."""
        if seconds >= self.seconds_left():
            raise self._out_of_time()
        self._stopped.wait(seconds)
        self.seconds_left()

    def charge_bytes(self, count: int) -> None:
        self.bytes += count
        if self.bytes > self.bounds.ingest_max_total_bytes:
            raise over_budget("ingest_max_total_bytes", self.bounds.ingest_max_total_bytes)

    def charge_page(self) -> None:
        self.pages += 1
        if self.pages - self._earlier_pages > self.bounds.ingest_max_pages:
            raise over_budget("ingest_max_pages", self.bounds.ingest_max_pages)

    def start_pass(self) -> None:
        """The read that confirms absences may take as many pages as the first did."""
        self._earlier_pages = self.pages

    def stop(self) -> None:
        self._stopped.set()

    def _out_of_time(self) -> Refusal:
        return over_budget("ingest_timeout_seconds", self.bounds.ingest_timeout_seconds)
