"""Settles a record that one run saw more than once, or saw only in part, whatever the order of the pages."""

import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

from policy.contribution import Contribution, Gaps, Row, merge

_DIGITS = re.compile(r"[0-9]{1,24}")
_EPOCH_OF_RANKS = datetime(1, 1, 1, tzinfo=UTC)


def ranks(versions: Sequence[object]) -> list[str]:
    """Texts that sort as the versions do: instants by time, and anything else by the numbers in it."""
    return [_rank(version) if isinstance(version, str | int | float) else "" for version in versions]


@lru_cache(maxsize=4096)
def _rank(version: str | float) -> str:
    if not isinstance(version, str):
        version = f"{version:.6f}" if isinstance(version, float) else f"{version}.0"
    elif version[4:5] == "-":
        try:
            instant = datetime.fromisoformat(version)
        except ValueError:
            pass
        else:
            since = instant.replace(tzinfo=instant.tzinfo or UTC) - _EPOCH_OF_RANKS
            return f"{since.days:07}{since.seconds:05}{since.microseconds:06}"
    numbers = map(int, _DIGITS.findall(version[:200]))
    return "".join(f"{len(str(number)):02}{number}" for number in numbers)


def gaps_text(gaps: Gaps) -> str:
    return json.dumps([sorted(set(names)) for names in gaps])


def settle(variants: Sequence[Row], stored: Contribution | None) -> Contribution:
    """The newest variants merged in the order of their digests, with what none of them knew kept as stored."""
    newest = max(variant.rank for variant in variants)
    rows = sorted((variant for variant in variants if variant.rank == newest), key=lambda row: row.version)
    merged = merge(map(Contribution.of, rows))
    if stored is None:
        return merged
    gaps = [Gaps(*json.loads(row.gaps)) if row.gaps else Gaps((), ()) for row in rows]
    unknown = set.intersection(*(set(gap.properties) for gap in gaps))
    # Each sighting may list other links, so one that is cut short leaves the whole relation in doubt.
    cut = set.union(*(set(gap.relations) for gap in gaps))
    return merged.filled(Gaps(sorted(unknown), sorted(cut)), stored)
