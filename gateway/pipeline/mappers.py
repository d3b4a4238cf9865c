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
from policy.mapper import Mapper
from policy.treatments import TreatedRule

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
            command, nowhere = [sys.executable, "-P", "-m", helper.__name__], subprocess.DEVNULL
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
) -> Iterator[tuple[Found, helper.Result]]:
    """In no set order. Whatever the helper cannot take or finish is mapped here."""
    ready = process.ask(pickle.dumps((mapper.recipe, rules)))
    places = {treated.key: place for place, treated in enumerate(rules)}
    sent: deque[tuple[Found, Future[bytes]]] = deque()

    def finished(found: Found, answer: Future[bytes] | None = None) -> tuple[Found, helper.Result]:
        if answer and not answer.exception():
            return found, msgspec.msgpack.decode(answer.result(), type=helper.Result)
        return found, helper.work(mapper, found.treated, found.records, found.size)

    for number, found in enumerate(batches):
        if number >= _BATCHES_BEFORE_START and len(found.records) >= _FEWEST_RECORDS:
            process.start()
        worth_it = ready.done() and len(found.records) >= _FEWEST_RECORDS
        has_room = sum(not answer.done() for _, answer in sent) < _IN_FLIGHT
        if worth_it and has_room and (task := helper.task(places[found.treated.key], found.records, found.size)):
            sent.append((found, process.ask(task)))
        else:
            yield finished(found)
        while sent and sent[0][1].done():
            yield finished(*sent.popleft())
    yield from starmap(finished, sent)
