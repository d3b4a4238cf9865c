"""Maps batches on two cores: in a helper process when it has room, else in this one."""

import marshal
import pickle  # noqa: TID251 - only sent to our own child, and never stored
import socket
import subprocess
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from gateway.pipeline import helper
from gateway.pipeline.extraction import Found
from policy.contribution import Rows
from policy.mapper import Mapped, Mapper
from policy.treatments import TreatedRule

_IN_FLIGHT = 3
# Below this, sending a batch costs more than mapping it.
_FEWEST_RECORDS = 50


class HelperProcess:
    """It ends when its socket closes, so it never outlives the gateway, even after `kill -9`."""

    def __init__(self) -> None:
        self._socket, theirs = helper.socket_pair()
        with theirs:
            self._process = subprocess.Popen(  # noqa: S603
                [sys.executable, "-P", "-m", helper.__name__],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        self._sender, self._receiver = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def ask(self, message: bytes) -> Future[Any]:
        """The answer, or None if the helper has none."""
        self._sender.submit(helper.send, self._socket, message)
        return self._receiver.submit(self._answer)

    def _answer(self) -> Any:
        with suppress(OSError, EOFError):
            return marshal.loads(helper.receive(self._socket))  # noqa: S302
        return None

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        for thread in (self._sender, self._receiver):
            thread.shutdown(cancel_futures=True)
        self._socket.close()
        self._process.wait()


def map_each(
    batches: Iterable[Found], mapper: Mapper, rules: Sequence[TreatedRule], process: HelperProcess
) -> Iterator[tuple[Found, Mapped]]:
    """In no set order. Whatever the helper cannot take or finish is mapped here, so refusals are raised here too."""
    ready = process.ask(pickle.dumps((mapper.recipe, rules)))
    places = {treated.key: place for place, treated in enumerate(rules)}
    sent: deque[tuple[Found, Future[Any]]] = deque()

    def finished(found: Found, answer: Any = None) -> tuple[Found, Mapped]:
        if answer is None:
            return found, mapper.map(found.treated, found.records, found.size)
        return found, Mapped(Rows(*answer[0]), Counter(answer[1]), Counter(answer[2]))

    for found in batches:
        has_room = ready.done() and ready.result() and sum(not answer.done() for _, answer in sent) < _IN_FLIGHT
        worth_it = has_room and len(found.records) >= _FEWEST_RECORDS
        if worth_it and (message := helper.task(places[found.treated.key], found.records, found.size)):
            sent.append((found, process.ask(message)))
        else:
            yield finished(found)
        while sent and sent[0][1].done():
            found, answer = sent.popleft()
            yield finished(found, answer.result())
    for found, answer in sent:
        yield finished(found, answer.result())
