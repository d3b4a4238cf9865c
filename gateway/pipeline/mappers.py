"""Maps batches on two cores: in a helper process when it has room, else in this one."""

import pickle  # noqa: TID251 - only sent to our own child, and never stored
import socket
import subprocess
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import msgspec

from connectors import children
from gateway.pipeline import helper
from gateway.pipeline.extraction import Found
from policy.mapper import Mapper
from policy.treatments import TreatedRule

_PROGRAM = f"import gateway.process; gateway.process.prepare(); import {helper.__name__} as helper; helper.main()"
# Enough that the helper never waits while this process maps a batch of its own.
_BACKLOG_BYTES = 4 * 2**20
_RECORDS_BEFORE_START = 5000
# Below this, sending a batch costs more than mapping it.
_FEWEST_RECORDS = 50


class HelperProcess:
    """It ends when its socket closes, so it never outlives the gateway, even after `kill -9`."""

    def __init__(self) -> None:
        self._socket, self._theirs = helper.socket_pair()
        self._process: subprocess.Popen[bytes] | None = None
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    @property
    def is_started(self) -> bool:
        return self._process is not None

    def start(self) -> None:
        if not self.is_started:
            self._process = children.start(_PROGRAM, self._theirs)

    def ask(self, message: bytes) -> Future[bytes]:
        """The future fails if the helper has ended."""
        self._sender.submit(children.send, self._socket, message)
        return self._receiver.submit(children.receive, self._socket)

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
    process.ask(pickle.dumps((mapper.recipe, rules)))
    places = {treated.key: place for place, treated in enumerate(rules)}
    sent: deque[tuple[TreatedRule, bytes, Future[bytes]]] = deque()

    def result(treated: TreatedRule, task: bytes, answer: Future[bytes]) -> tuple[TreatedRule, helper.Result]:
        if answer.done() and not answer.exception():
            return treated, msgspec.msgpack.decode(answer.result(), type=helper.Result)
        return treated, helper.work(mapper, treated, helper.read_task(task)[1])

    seen = 0
    for found in batches:
        treated, records = found.treated, found.records
        seen += records.size
        is_large = records.size >= _FEWEST_RECORDS
        if is_large and seen >= _RECORDS_BEFORE_START:
            process.start()
        backlog = sum(len(task) for _, task, answer in sent if not answer.done())
        has_room = process.is_started and backlog < _BACKLOG_BYTES
        if is_large and has_room and (task := helper.task(places[treated.key], records)):
            sent.append((treated, task, process.ask(task)))
        else:
            yield treated, helper.work(mapper, treated, records)
        while sent and sent[0][2].done():
            yield result(*sent.popleft())
    # The backlog is finished from both ends.
    while sent:
        yield result(*(sent.popleft() if sent[0][2].done() else sent.pop()))
