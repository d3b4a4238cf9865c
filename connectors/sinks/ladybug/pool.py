"""The size of a mirror's buffer pool."""

from typing import NamedTuple

_COLUMNS_A_STEP, _BYTES_A_STEP = 128, 512 * 2**20


class Pool(NamedTuple):
    least_bytes: int
    most_bytes: int

    def bytes_for(self, columns: int) -> int:
        """Where the widest table has so many."""
        return min(self.most_bytes, self.least_bytes + columns // _COLUMNS_A_STEP * _BYTES_A_STEP)
