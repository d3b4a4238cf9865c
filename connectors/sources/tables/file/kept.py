"""The cells that discovery read, packed in memory, so that files of a usual size are parsed only once."""

from collections.abc import Generator, Sequence
from datetime import date, datetime, time, timedelta
from typing import Any

from msgspec import Struct, msgpack

MOST_BYTES = 96 * 2**20
# MessagePack would give these back as text.
_MOMENTS = frozenset({date, datetime, time, timedelta})
_MOMENT_BYTES = 64


class Room(Struct):
    """What all the tables of a source may still keep."""

    left: int


class Kept:
    """All of a table's pages or, once they outgrow the room, none."""

    def __init__(self, room: Room) -> None:
        self._room, self._size = room, 0
        self._pages: list[tuple[int, dict[str, bytes | list[Any]]]] = []
        self.is_whole = True

    def add(self, count: int, columns: dict[str, list[Any]], *, has_moments: bool) -> None:
        if not self.is_whole:
            return
        try:
            packed = dict(zip(columns, map(_packed if has_moments else msgpack.encode, columns.values()), strict=True))
        except (OverflowError, RecursionError, UnicodeError):  # MessagePack has no room for all that JSON has.
            self.drop()
            return
        size = sum(map(_size, packed.values()))
        if size > self._room.left:
            self.drop()
            return
        self._pages.append((count, packed))
        self._size += size
        self._room.left -= size

    def drop(self) -> None:
        self._room.left += self._size
        self._pages, self._size, self.is_whole = [], 0, False

    def pages(self, wanted: Sequence[str], size: int) -> Generator[list[list[Any]], None, None]:
        held: list[list[Any]] = [[] for _ in wanted]
        for count, packed in self._pages:
            for name, cells in zip(wanted, held, strict=True):
                cells += _unpacked(packed[name]) if name in packed else [""] * count
            while len(held[0]) >= size:
                yield [cells[:size] for cells in held]
                for cells in held:
                    del cells[:size]
        if held[0]:
            yield held


def _packed(cells: list[Any]) -> bytes | list[Any]:
    return msgpack.encode(cells) if _MOMENTS.isdisjoint(map(type, cells)) else cells


def _unpacked(packed: bytes | list[Any]) -> Any:
    return msgpack.decode(packed) if isinstance(packed, bytes) else packed


def _size(packed: bytes | list[Any]) -> int:
    if isinstance(packed, bytes):
        return len(packed)
    return _MOMENT_BYTES * len(packed) + sum(len(cell) for cell in packed if type(cell) is str)
