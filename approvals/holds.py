"""Deletions that wait for a person."""

from datetime import datetime

from msgspec import Struct


class Hold(Struct, frozen=True):
    """What one scope would lose. Its id is a keyed digest of the exact set, so an approval covers no other."""

    id: str
    connection: str
    tenant: str
    operation: str
    retired: bool
    """The approved policy no longer reads these records at all."""
    records: dict[str, int]
    """By type."""
    links: int
    of_records: int
    run_id: str
    held_at: datetime
