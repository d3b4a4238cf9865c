"""The helper process of a run. It maps the batches that arrive on its standard input, and answers there."""

import gc
import marshal
import pickle  # noqa: TID251 - only received from our own parent
import socket
from collections.abc import Sequence

import msgspec

from policy.errors import Refusal
from policy.mapper import Mapper
from policy.paths import PARENT, Raw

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


def _serve(channel: socket.socket) -> None:
    recipe, rules = pickle.loads(receive(channel))  # noqa: S301
    mapper = Mapper(*recipe)
    send(channel, marshal.dumps(True))
    while True:
        rule, records, size = msgspec.msgpack.decode(receive(channel))
        try:
            rows, skipped, redactions = mapper.map(rules[rule], records, size)
        except Refusal:
            send(channel, marshal.dumps(None))
        else:
            send(channel, marshal.dumps(([list(column) for column in rows], dict(skipped), dict(redactions))))


if __name__ == "__main__":
    gc.set_threshold(200_000, 50, 100)
    _serve(socket.socket(fileno=0))
