"""The packed links of one relation in a batch, and the records that they belong to."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, repeat
from operator import itemgetter
from typing import NamedTuple

from policy.contribution import Link
from policy.keys import TOKEN_BYTES

_NUMBER_BYTES = 4
_target = itemgetter(slice(TOKEN_BYTES))


class OwnedLinks(NamedTuple):
    packed: Sequence[bytes]
    owners: Sequence[int]
    """Each link's record, by position. In ascending order."""

    @property
    def _are_single(self) -> bool:
        """Most relations give a record at most one link."""
        return isinstance(self.owners, range) or len(set(self.owners)) == len(self.owners)

    def joined(self, other: "OwnedLinks") -> "OwnedLinks":
        packed, owners = [*self.packed, *other.packed], [*self.owners, *other.owners]
        order = sorted(range(len(owners)), key=owners.__getitem__)
        return OwnedLinks(list(map(packed.__getitem__, order)), sorted(owners))

    def numbered(self) -> "OwnedLinks":
        """Tells parallel edges apart. They have no key, so they are counted in the order of their guarded bytes."""
        if self._are_single:
            return self
        ends = list(zip(self.owners, map(_target, self.packed), strict=True))
        if len(set(ends)) == len(ends):
            return self
        packed, earlier = list(self.packed), Counter[tuple[int, bytes]]()
        for at in sorted(range(len(ends)), key=self.packed.__getitem__):
            if number := earlier[ends[at]]:
                packed[at] = Link.unpack("", packed[at])._replace(discriminator=number.to_bytes(_NUMBER_BYTES)).pack()
            earlier[ends[at]] += 1
        return OwnedLinks(packed, self.owners)

    def by_owner(self, count: int) -> list[Sequence[bytes]]:
        """Each record's links, sorted, and each once."""
        if self._are_single:
            singles: list[Sequence[bytes]] = list(zip(self.packed))
            if len(singles) == count:
                return singles
            return list(map(dict(zip(self.owners, singles, strict=True)).get, range(count), repeat(())))
        ends = list(accumulate(map(Counter(self.owners).get, range(count), repeat(0))))
        return list(map(sorted, map(set, map(self.packed.__getitem__, map(slice, [0, *ends], ends)))))
