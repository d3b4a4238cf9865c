"""The helper process of a run. It maps the batches that arrive on its standard input, and answers there.

Any error ends it. The gateway then maps that batch itself, and meets the same error.
"""

import gc
import pickle  # noqa: TID251 - only received from our own parent
import socket
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from gateway.store.packing import Packed, pack
from policy.mapper import Mapper
from policy.paths import PARENT, Raw
from policy.treatments import TreatedRule

_LENGTH_BYTES = 8
_BUFFER_BYTES = 4 * 2**20


def socket_pair() -> tuple[socket.socket, socket.socket]:
    pair = socket.socketpair()
    for end in pair:
        end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BUFFER_BYTES)
    return pair


def send(channel: socket.socket, message: bytes) -> None:
    channel.sendall(len(message).to_bytes(_LENGTH_BYTES) + message)


def receive(channel: socket.socket) -> bytes:
    return _exactly(channel, int.from_bytes(_exactly(channel, _LENGTH_BYTES)))


def _exactly(channel: socket.socket, count: int) -> bytes:
    data = b""
    while len(data) < count:
        if not (part := channel.recv(count - len(data), socket.MSG_WAITALL)):
            raise EOFError
        data += part
    return data


def task(rule: int, records: Sequence[Raw], size: int) -> bytes | None:
    """None for records that MessagePack cannot carry exactly, or that would each carry a copy of their parent."""
    try:
        return None if PARENT in records[-1] else msgspec.msgpack.encode((rule, records, size))
    except (TypeError, OverflowError, UnicodeEncodeError, RecursionError):
        return None


class Result(NamedTuple):
    rows: list[Packed]
    skipped: dict[str, int]
    redactions: dict[str, int]


def work(mapper: Mapper, treated: TreatedRule, records: Sequence[Raw], size: int) -> Result:
    rows, skipped, redactions = mapper.map(treated, records, size)
    return Result(pack(rows), skipped, redactions)


def _serve(channel: socket.socket) -> None:
    recipe, rules = pickle.loads(receive(channel))  # noqa: S301
    mapper = Mapper(*recipe)
    send(channel, b"")
    while True:
        rule, records, size = msgspec.msgpack.decode(receive(channel))
        send(channel, msgspec.msgpack.encode(work(mapper, rules[rule], records, size)))


if __name__ == "__main__":
    gc.set_threshold(200_000, 50, 100)
    _serve(socket.socket(fileno=0))
