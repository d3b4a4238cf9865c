"""Lists a table's records, a page at a time."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime

import httpx

from connectors.http import HttpClient, Response
from connectors.http_faults import Overloaded
from connectors.http_waits import instant_of
from connectors.sources.tables.engine import Doubt
from connectors.sources.tables.rest.answers import answer_in, records_in
from connectors.sources.tables.rest.pager import Pager
from connectors.sources.tables.rest.requests import path_of, query_and_body, since_argument, url_of
from policy.budgets import Meter
from policy.paths import PARENT, Raw
from policy.rest.resource import Resource

_ACCEPT = {"accept": "application/json"}
_PAST_THE_END = (404, 416)


class Listing:
    """One read of one table, with the tables that it runs for."""

    def __init__(
        self, client: HttpClient, endpoint: str, tables: Mapping[str, Resource], size: int, meter: Meter
    ) -> None:
        """The client is the endpoint's origin's."""
        self._client, self._endpoint, self._tables, self._size, self._meter = client, endpoint, tables, size, meter
        self.began: datetime | None = None
        """By the source's clock."""
        self.answers = self.last_bytes = 0
        self.doubt = Doubt.NONE
        self.has_more = False
        """Whether the source has named a page after the last one, or it is not yet known to have none."""

    def pages(
        self, name: str, columns: Sequence[str] | None = None, since: datetime | int | None = None
    ) -> Iterator[list[Raw]]:
        """A page may be empty."""
        table = self._tables[name]
        arguments = table.selection(list(columns or table.columns or ()))
        if table.watermark and since is not None:
            arguments |= since_argument(table.watermark, since)
        if not table.for_each:
            yield from self._requested(name, table, None, arguments)
            return
        for parents in self.pages(table.for_each):
            for parent in parents:
                pages = self._requested(name, table, parent, arguments) if table.path else _inside(name, table, parent)
                yield from ([record | {PARENT: parent} for record in page] for page in pages)

    def _requested(
        self, name: str, table: Resource, parent: Raw | None, arguments: Mapping[str, object]
    ) -> Iterator[list[Raw]]:
        path = path_of(name, table, parent)
        pager = Pager(name, table, self._size)
        while pager.has_more:
            self._meter.seconds_left()
            self._meter.charge_page()
            query, body = query_and_body(name, table, {**arguments, **pager.arguments})
            url = pager.link or url_of(name, self._endpoint + path, query)
            try:
                response = self._send(table.method, url, body)
            except Overloaded:
                if not pager.halve():
                    raise
                continue
            if response.status in _PAST_THE_END and pager.is_past_the_total:
                break
            records = pager.take(answer_in(response, url, name, table))
            self.has_more = pager.has_more
            yield records
        self.doubt = max(self.doubt, pager.doubt)

    def _send(self, method: str, url: httpx.URL, body: bytes) -> Response:
        headers = _ACCEPT | ({"content-type": "application/json"} if body else {})
        sent = time.monotonic()
        response = self._client.send(method, url.raw_path.decode(), body, headers, self._meter)
        if not self.began and (answered := instant_of(response.headers.get("date", ""))):
            with suppress(ValueError, OverflowError):
                self.began = datetime.fromtimestamp(answered - (time.monotonic() - sent), UTC)
        self.answers += 1
        self.last_bytes = len(response.body)
        return response


def _inside(name: str, table: Resource, parent: Raw) -> Iterator[list[Raw]]:
    yield records_in(parent, name, table) or []
