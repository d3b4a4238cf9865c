"""Keeps a graph's edges from discovery to the scans, compressed and in memory.

The server lists edges only for the whole graph, so each label's scan would otherwise list them all again.
"""

import zlib
from bisect import bisect_right
from collections.abc import Container, Iterable
from operator import itemgetter

from msgspec import msgpack

Link = tuple[str, str, bytes]
"""An edge's start, its end and its encoded properties."""

start_of = itemgetter(0)
_decoder = msgpack.Decoder(list[Link])


def packed(links: list[Link]) -> bytes:
    return zlib.compress(msgpack.encode(links), 1)


class Backlog:
    """One route's edges in the order of their starts, of which one chunk is unpacked at a time."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = map(_decoder.decode, map(zlib.decompress, chunks))
        self._links = next(self._chunks, [])

    def take(self, starts: Container[str], last: str) -> list[Link]:
        """The edges of these nodes. All others up to the last of them are passed over."""
        taken = []
        while cut := bisect_right(self._links, last, key=start_of):
            taken += [link for link in self._links[:cut] if link[0] in starts]
            self._links = self._links[cut:] or next(self._chunks, [])
        return taken
