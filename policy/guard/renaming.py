"""Keeps the members of an object apart once their keys have markers in them."""

from collections import Counter
from typing import Any


def renamed(value: dict[str, Any], keys: dict[str, str]) -> dict[str, Any]:
    """Numbers the new keys that would collapse, in an order that does not depend on the source's."""
    taken = {new for old, new in keys.items() if new == old}
    distinct = dict(keys)
    uses: Counter[str] = Counter()
    for old in sorted(keys.keys() - taken):
        stem = keys[old]
        while distinct[old] in taken:
            uses[stem] += 1
            distinct[old] = f"{stem}#{uses[stem] + 1}"
        taken.add(distinct[old])
    return {distinct[old]: member for old, member in value.items()}
