"""What an erasure reports. It holds no id and no token, so it can be filed or handed on."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import Struct

from gateway.erasure.subjects import Subject
from gateway.home import Home
from policy.erasure.removal import Removal

_ON_THE_SERVER = (
    "PostgreSQL's write-ahead log until its segments are reused, and archives of it.",
    "Replicas until they have replayed the log, and base backups and dumps of the server.",
    "The server's own log, if it records statements.",
)


class Tally(Struct, frozen=True):
    records: int
    links: int
    pseudonyms: int
    changed: dict[str, int]
    """The other records that lost a link or a pseudonym, by source."""
    left: dict[str, int]
    """By field, the pseudonyms of the same small number, which may stand for something else there."""

    @staticmethod
    def of(records: int, removal: Removal, changed: Iterable[str]) -> "Tally":
        removed = removal.removed
        return Tally(records, removed["links"], removed["pseudonyms"], dict(Counter(changed)), dict(removal.left))

    @property
    def has_changes(self) -> bool:
        return bool(self.records or self.links or self.pseudonyms)


class Receipt(Tally, frozen=True, kw_only=True):
    status: Literal["erased", "already_erased", "dry_run"]
    erasure_id: str | None
    connection: str
    type: str | None
    erased_at: datetime
    bytes_removed: bool
    """From the store's tables, staging, and SQLite's log. If not, the same request again finishes that."""
    mirrors_behind: list[str]
    """The sinks that have not followed yet. The same request again tells whether they have."""
    out_of_reach: list[str]


def out_of_reach(home: Home, engine: str, subject: Subject, tally: Tally, *, is_first: bool) -> list[str]:
    backups, dependents = (
        len(list(home.backups.glob("*.sqlite"))),
        ", ".join(f"`{kind}`" for kind in subject.dependents),
    )
    # Once the outbox is pruned, nothing tells a deleted record from one that never came.
    whether = "since" if tally.records else "if"
    may_be_deleted = not subject.records and (tally.records or is_first)
    return [
        *([f"Records of {dependents} that are keyed by it, until the next run."] if dependents else []),
        *(
            [f"Pseudonyms of its addresses and logins, {whether} its record had been deleted. Erase each."]
            if may_be_deleted
            else []
        ),
        "The source itself.",
        "Backups of the store" + (f", of which {backups} are in state/backups." if backups else "."),
        *(_ON_THE_SERVER if engine == "postgresql" else ()),
        "Exports, and broker logs that hold earlier events.",
        "Mirrors, until they have read the outbox. The entry that tells them holds the record's opaque id.",
        "A mirror's own files, logs and backups, until its server compacts or drops them.",
        "Snapshots and free blocks of the disk.",
    ]
