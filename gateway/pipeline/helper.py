"""The helper process of a run. It maps the batches that arrive on its standard input, and answers there.

Any error ends it. The gateway then maps that batch itself, and meets the same error.
"""

import pickle  # noqa: TID251 - only received from our own parent
import socket
from collections import Counter
from typing import NamedTuple

import msgspec

from connectors.children import receive, send
from connectors.json_columns import columns_in
from gateway.store.packing import Packed, pack
from policy.columns import Columns, record_paths
from policy.guard.scanner import Search, scan_column
from policy.mapper import Mapper
from policy.treatments import TreatedRule

_BUFFER_BYTES = 4 * 2**20


def socket_pair() -> tuple[socket.socket, socket.socket]:
    pair = socket.socketpair()
    for end in pair:
        end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _BUFFER_BYTES)
    return pair


def task(rule: int, records: Columns) -> bytes | None:
    """None for values that MessagePack cannot carry exactly."""
    try:
        return msgspec.msgpack.encode((rule, records))
    except (TypeError, OverflowError, UnicodeEncodeError, RecursionError):
        return None


def read_task(message: bytes) -> tuple[int, Columns]:
    return msgspec.msgpack.decode(message, type=tuple[int, Columns])


class Result(NamedTuple):
    rows: list[Packed]
    skipped: dict[str, int]
    redactions: dict[str, int]
    erased: list[bytes]


def work(mapper: Mapper, treated: TreatedRule, records: Columns) -> Result:
    if records.text:
        records = columns_in(records.text, dict.fromkeys(record_paths(treated)), mapper.bounds)
    rows, skipped, redactions, erased = mapper.map(treated, records)
    return Result(pack(rows), skipped, redactions, erased)


def _serve(channel: socket.socket) -> None:
    recipe, rules = pickle.loads(receive(channel))  # noqa: S301
    mapper = Mapper(*recipe)
    send(channel, b"")
    while True:
        rule, records = read_task(receive(channel))
        send(channel, msgspec.msgpack.encode(work(mapper, rules[rule], records)))


def main() -> None:
    # The guard compiles its patterns and loads its lists at first use. This core is idle during discovery.
    for search in (Search(), Search(names=False)):
        scan_column(["Ask Maria at a@example.com"], Counter(), search)
    _serve(socket.socket(fileno=0))
