"""Sends checked queries to the reading process, and believes an answer only while the snapshot stands."""

import socket
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import count
from typing import Any

from msgspec import Struct, msgpack

from connectors.children import receive, send, start
from connectors.sources.graphs.joining import Columns
from connectors.sources.graphs.ladybug import refusals, worker
from connectors.sources.graphs.ladybug.messages import Ask, Fault, Free, Open, Request, Stream
from connectors.sources.graphs.ladybug.snapshot import Snapshot
from policy import canonical
from policy.budgets import Meter
from policy.cypher.guard import CheckedQuery
from policy.errors import Refusal

_PROGRAM = f"import {worker.__name__} as worker; worker.main()"
_CHUNKS_AHEAD = 16
_PATIENCE_SECONDS = 0.05


class RangedQuery(Struct, frozen=True):
    """See `Stream`."""

    query: CheckedQuery
    columns: list[tuple[str, str]]
    """The name and the declared type of each."""
    end: int
    span: int
    limit: int


class Session:
    def __init__(self, snapshot: Snapshot, pool_bytes: int) -> None:
        self.is_open = True
        self._snapshot = snapshot
        self._numbers = count()
        self._channel, theirs = socket.socketpair()
        self._process = start(_PROGRAM, theirs)
        self._courier = ThreadPoolExecutor(1)
        self._opening: Future[bytes] | None = self._post(Open(snapshot.path, pool_bytes))

    def rows(self, query: CheckedQuery, meter: Meter) -> list[list[Any]]:
        answer = self._post(Ask(query, meter.seconds_left()))
        return self._awaited(answer, meter, [])

    def columns(self, ranged: RangedQuery, chunk_size: int, meter: Meter) -> Generator[Columns, None, None]:
        """Some chunks are asked for ahead, so that the other process reads while this one maps."""
        names, types = map(list, zip(*ranged.columns, strict=True))
        number, seconds = next(self._numbers), meter.seconds_left()
        stream = Stream(number, ranged.query, types, ranged.end, ranged.span, ranged.limit, chunk_size, seconds)
        answers = deque([self._post(stream)])
        try:
            while chunk := self._awaited(answers.popleft(), meter, names):
                # The lead grows slowly, so that it does not hold up the first chunk of another query.
                answers.extend(self._post(stream) for _ in range(min(2, _CHUNKS_AHEAD - len(answers))))
                yield chunk
        finally:
            for answer in answers:
                answer.cancel()
            if self.is_open:
                self._post(Free(number))

    def close(self) -> None:
        self.is_open = False
        self._process.kill()
        self._process.wait()
        self._courier.shutdown(cancel_futures=True)
        self._channel.close()

    def _post(self, request: Request) -> Future[bytes]:
        return self._courier.submit(self._exchange, msgpack.encode(request))

    def _exchange(self, request: bytes) -> bytes:
        """Empty if the process has ended."""
        with suppress(OSError):
            send(self._channel, request)
            return receive(self._channel)
        return b""

    def _awaited(self, answer: Future[bytes], meter: Meter, names: list[str]) -> list[Any]:
        """After a refusal the process may be busy or unsound, so it is ended."""
        try:
            if opening := self._opening:
                self._opening = None
                _understood(self._arrived(opening, meter), names)
            return _understood(self._arrived(answer, meter), names)
        except Refusal:
            self.close()
            raise

    def _arrived(self, answer: Future[bytes], meter: Meter) -> bytes:
        """The snapshot is checked first, since a writer is the likeliest cause of a crash or an error."""
        while True:
            is_done = wait([answer], _PATIENCE_SECONDS).done
            meter.seconds_left()
            self._snapshot.require_unchanged()
            if is_done:
                return answer.result()


def _understood(answer: bytes, names: list[str]) -> list[Any]:
    if not answer:
        raise refusals.crashed()
    try:
        result = canonical.decode(answer)
    except RecursionError:
        result = Fault.DEPTH
    if isinstance(result, list):
        return result
    raise refusals.inexact(names[result]) if isinstance(result, int) else refusals.failed(Fault(result))
