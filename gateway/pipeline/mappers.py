"""Maps batches on two cores: in a helper process when it has room, else in this one."""

import pickle  # noqa: TID251 - only sent to our own child, and never stored
import socket
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import starmap

import msgspec

from gateway.pipeline import helper
from gateway.pipeline.extraction import Found
from policy.columns import Columns
from policy.mapper import Mapper
from policy.treatments import TreatedRule

_PROGRAM = f"import gateway.process; gateway.process.prepare(); import {helper.__name__} as helper; helper.main()"
_IN_FLIGHT = 3
_BATCHES_BEFORE_START = 10
# Below this, sending a batch costs more than mapping it.
_FEWEST_RECORDS = 50


class HelperProcess:
    """It ends when its socket closes, so it never outlives the gateway, even after `kill -9`."""

    def __init__(self) -> None:
        self._socket, self._theirs = helper.socket_pair()
        self._process: subprocess.Popen[bytes] | None = None
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def start(self) -> None:
        if self._process is None:
            command, nowhere = [sys.executable, "-P", "-c", _PROGRAM], subprocess.DEVNULL
            with self._theirs:
                self._process = subprocess.Popen(command, stdin=self._theirs.fileno(), stdout=nowhere, stderr=nowhere)  # noqa: S603

    def ask(self, message: bytes) -> Future[bytes]:
        """The future fails if the helper has ended."""
        self._sender.submit(helper.send, self._socket, message)
        return self._receiver.submit(helper.receive, self._socket)

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        for thread in (self._sender, self._receiver):
            thread.shutdown(cancel_futures=True)
        self._socket.close()
        self._theirs.close()
        if self._process:
            self._process.kill()
            self._process.wait()


def map_each(
    batches: Iterable[Found], mapper: Mapper, rules: Sequence[TreatedRule], process: HelperProcess
) -> Iterator[tuple[TreatedRule, helper.Result]]:
    """In no set order. Whatever the helper cannot take or finish is mapped here."""
    ready = process.ask(pickle.dumps((mapper.recipe, rules)))
    places = {treated.key: place for place, treated in enumerate(rules)}
    sent: deque[tuple[TreatedRule, Columns, Future[bytes]]] = deque()

    def finished(
        treated: TreatedRule, records: Columns, answer: Future[bytes] | None
    ) -> tuple[TreatedRule, helper.Result]:
        if answer and not answer.exception():
            return treated, msgspec.msgpack.decode(answer.result(), type=helper.Result)
        return treated, helper.work(mapper, treated, records)

    for number, found in enumerate(batches):
        treated, records = found.treated, mapper.gather(found.treated, found.records, found.size)
        is_large = records.size >= _FEWEST_RECORDS
        if is_large and number >= _BATCHES_BEFORE_START:
            process.start()
        has_room = ready.done() and sum(not answer.done() for *_, answer in sent) < _IN_FLIGHT
        if is_large and has_room and (task := helper.task(places[treated.key], records)):
            sent.append((treated, records, process.ask(task)))
        else:
            yield finished(treated, records, None)
        while sent and sent[0][2].done():
            yield finished(*sent.popleft())
    yield from starmap(finished, sent)
