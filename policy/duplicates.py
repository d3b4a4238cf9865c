"""Settles a record that one run saw more than once, or saw only in part, whatever the order of the pages."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import repeat
from operator import contains
from typing import Any

from policy.canonical import text_bytes
from policy.contribution import Contribution, Form, Gaps, Row, merge

_DIGITS = re.compile(r"[0-9]{1,24}")
_EPOCH_OF_RANKS = datetime(1, 1, 1, tzinfo=UTC)
_ONLY_NUMBERS = bytes(byte if byte in b"0123456789.:+-\n" else ord(" ") for byte in range(256))


def ranks(versions: Sequence[Any]) -> list[str]:
    """All of each version that is staged: its digits and their punctuation."""
    if set(map(type, versions)) != {str} or any(map(contains, versions, repeat("\n"))):
        versions = list(map(_version_text, versions))
    return text_bytes("\n".join(versions)).translate(_ONLY_NUMBERS).decode().split("\n") if versions else []


def _version_text(version: object) -> str:
    if isinstance(version, int | float):
        return f"{version:.6f}" if isinstance(version, float) else f"{version}.0"
    return version.replace("\n", " ") if isinstance(version, str) else ""


def _recency(rank: str) -> tuple[int, ...]:
    """Instants sort by time, and anything else by the numbers in it."""
    with suppress(ValueError):
        if rank[4:5] == "-":
            instant = datetime.fromisoformat(rank.strip())
            return ((instant.replace(tzinfo=instant.tzinfo or UTC) - _EPOCH_OF_RANKS) // timedelta(microseconds=1),)
    return tuple(map(int, _DIGITS.findall(rank[:200])))


def gaps_text(gaps: Gaps) -> str:
    return json.dumps([sorted(set(names)) for names in gaps])


def settle(variants: Sequence[Row], form: Form, stored: Contribution | None) -> Contribution:
    """The newest variants merged in the order of their digests, with what none of them knew kept as stored."""
    recency = {row: _recency(row.rank) for row in variants}
    newest = max(recency.values())
    rows = sorted((row for row in recency if recency[row] == newest), key=lambda row: row.version)
    merged = merge(Contribution.of(row, form) for row in rows)
    if stored is None:
        return merged
    gaps = [Gaps(*json.loads(row.gaps)) if row.gaps else Gaps((), ()) for row in rows]
    unknown = set.intersection(*(set(gap.properties) for gap in gaps))
    # Each sighting may list other links, so one that is cut short leaves the whole relation in doubt.
    cut = set.union(*(set(gap.relations) for gap in gaps))
    return merged.filled(Gaps(sorted(unknown), sorted(cut)), stored)
