"""Requests to a search server. Many failures come inside HTTP 200, so each answer is checked for them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from connectors.http import HttpClient, Response
from connectors.http_body import TooLarge
from connectors.http_waits import Throttling
from connectors.sinks.connections import Connections
from connectors.sinks.faults import as_sink
from connectors.sinks.opensearch import faults
from connectors.sinks.patience import Patience

_T = TypeVar("_T")
_ANSWER_BYTES = 64 * 2**20
_BULK_BYTES = 5 * 2**20
_PAGE_SIZE = 2000
# A failed item's reason quotes its document, so it is not even fetched.
_BULK = "/_bulk?require_alias=true&filter_path=items.*.status,items.*.error.type,error.type"
_BUSY = (429, 503)


class _Error(Struct):
    type: str = ""


class _Failure(Struct):
    error: _Error


class _Outcome(Struct, gc=False):
    status: int
    error: _Error | None = None


class _Item(Struct, gc=False):
    index: _Outcome | None = None
    delete: _Outcome | None = None


class _Items(Struct):
    items: list[_Item]


class _Acknowledged(Struct):
    acknowledged: bool


class _Shards(Struct):
    failed: int


class _Refreshed(Struct):
    shards: _Shards = field(name="_shards")


class Hit(Struct, gc=False):
    sort: tuple[str]
    document: dict[str, Any] = field(default_factory=dict, name="_source")


class _Hits(Struct):
    hits: list[Hit]


class Found(_Refreshed):
    timed_out: bool
    hits: _Hits


class Client:
    """For several threads, each of which gets a connection."""

    def __init__(self, connect: Callable[[], HttpClient], seconds: int) -> None:
        self._connections, self._seconds = Connections(connect), seconds

    def close(self) -> None:
        self._connections.close()

    def call(self, method: str, path: str, body: object, answer: type[_T], unless: str = "") -> _T | None:
        """None for an error of the type `unless`."""
        response = self._send(method, path, b"" if body is None else msgspec.json.encode(body), "json")
        return None if unless and _error_type(response) == unless else _decoded(response, answer)

    def change(self, method: str, path: str, body: object) -> None:
        answer = self.call(method, path, body, _Acknowledged)
        if not (answer and answer.acknowledged):
            raise faults.incomplete()

    def bulk(self, alias: str, items: Sequence[bytes]) -> None:
        """Each is an action's lines, and no two are about one document."""
        if len(items) > 1 and sum(map(len, items)) > _BULK_BYTES:
            self.bulk(alias, items[: len(items) // 2])
            self.bulk(alias, items[len(items) // 2 :])
            return
        throttling = Throttling(Patience(self._seconds))
        while items := self._turned_away(alias, items):
            with as_sink():
                throttling.wait(None)

    def refresh(self, index: str) -> None:
        """A search finds only what was written before the last one."""
        if _decoded(self._send("POST", f"/{index}/_refresh", b"", "json"), _Refreshed).shards.failed:
            raise faults.incomplete()

    def _search(self, index: str, request: Mapping[str, object]) -> Found:
        body = msgspec.json.encode({**request, "track_total_hits": False})
        path = f"/{index}/_search?allow_partial_search_results=false"
        found = _decoded(self._send("POST", path, body, "json"), Found)
        if found.timed_out or found.shards.failed:
            raise faults.incomplete()
        return found

    def pages(self, index: str, query: object, *, with_documents: bool) -> Iterator[list[Hit]]:
        """In the order of their ids, so a page may be deleted before the next is asked for."""
        request = {"query": query, "sort": ["id"], "_source": with_documents}
        size = _PAGE_SIZE
        while True:
            try:
                hits = self._search(index, {**request, "size": size}).hits.hits
            except TooLarge:
                if not (size := size // 4):
                    raise
                continue
            if hits:
                yield hits
            if len(hits) < size:
                return
            request["search_after"] = hits[-1].sort

    def _turned_away(self, alias: str, items: Sequence[bytes]) -> list[bytes]:
        """Sends them, and gives those for which the server was too busy."""
        answers = _decoded(self._send("POST", f"/{alias}{_BULK}", b"".join(items), "x-ndjson"), _Items).items
        if len(answers) != len(items):
            raise faults.unreadable()
        again = []
        for item, answer in zip(items, answers, strict=True):
            if (outcome := answer.index or answer.delete) is None:
                raise faults.unreadable()
            if outcome.error or (outcome.status >= 300 and not (answer.delete and outcome.status == 404)):
                error_type = outcome.error.type if outcome.error else ""
                # A full disk is a 429 too, which no short wait will cure.
                if outcome.status not in _BUSY or error_type == "cluster_block_exception":
                    raise faults.failed(outcome.status, error_type)
                again.append(item)
        return again

    def _send(self, method: str, path: str, body: bytes, form: str) -> Response:
        headers = {"content-type": f"application/{form}", "accept": "application/json"}
        with self._connections.lent() as http, as_sink():
            return http.send(method, path, body, headers, Patience(self._seconds), own_byte_budget=_ANSWER_BYTES)


def _decoded(response: Response, answer: type[_T]) -> _T:
    if response.status >= 300:
        raise faults.failed(response.status, _error_type(response))
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(response.body, type=answer)
    raise faults.unreadable()


def _error_type(response: Response) -> str:
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(response.body, type=_Failure).error.type if response.status >= 300 else ""
    return ""
