"""Compares staged rows with the version map, and writes what differs."""

from collections.abc import Collection

from msgspec import Struct

from gateway.store import outbox
from gateway.store.session import among
from gateway.store.staging import KEY, Keys, Staging, is_in

_STORED = f"{KEY}, version, link_count, body_id"
_COMPARE = f"""
    INSERT INTO changed
    SELECT {KEY}, staged.version, staged.link_count, staged.body_id, stored.link_count, stored.body_id
    FROM staged LEFT JOIN contributions AS stored USING ({KEY})
    WHERE stored.version IS NULL OR stored.version <> staged.version"""
# One event for each record, with the type and the access that all of its contributions gave it before.
_EVENTS = f"""
    CREATE TEMPORARY TABLE events AS
    SELECT
        touched.source, touched.record_id,
        max(CASE WHEN is_written = 1 OR NOT {is_in("absent", "stored")} THEN 'upsert' ELSE 'delete' END) AS operation,
        {outbox.PREVIOUS}
    FROM (
        SELECT source, record_id, max(is_written) AS is_written FROM (
            SELECT source, record_id, 1 AS is_written FROM changed
            UNION ALL SELECT source, record_id, 0 FROM absent
        ) AS either GROUP BY source, record_id
    ) AS touched
    LEFT JOIN contributions AS stored USING (source, record_id)
    LEFT JOIN bodies ON bodies.id = stored.body_id
    LEFT JOIN streams ON streams.id = stored.stream
    GROUP BY touched.source, touched.record_id"""
_TOTALS = """
    SELECT
        count(*),
        count(*) FILTER (WHERE previous_type IS NULL),
        count(*) FILTER (WHERE operation = 'delete'),
        count(*) FILTER (
            WHERE EXISTS (SELECT 1 FROM staged WHERE source = events.source AND record_id = events.record_id)
        )
    FROM events"""
_WRITE_CHANGES = (
    "DELETE FROM bodies WHERE id IN (SELECT stored_body_id FROM changed)",
    f"DELETE FROM bodies WHERE id IN (SELECT body_id FROM absent CROSS JOIN contributions USING ({KEY}))",
    "INSERT INTO bodies SELECT * FROM staged_bodies WHERE id IN (SELECT body_id FROM changed)",
    # Given the three columns as one row value, SQLite would search by the first alone.
    f"""DELETE FROM contributions WHERE source IN (SELECT source FROM absent)
        AND record_id IN (SELECT record_id FROM absent) AND {is_in("absent", "contributions")}""",
    f"""INSERT INTO contributions SELECT {_STORED} FROM changed WHERE true ON CONFLICT ({KEY}) DO UPDATE
        SET version = excluded.version, link_count = excluded.link_count, body_id = excluded.body_id""",
    f"{outbox.INSERT} SELECT :commit, * FROM events",
)
# In exactly this form, SQLite copies the rows without decoding them.
_WRITE_ALL = (
    "INSERT OR FAIL INTO bodies SELECT * FROM staged_bodies",
    "INSERT OR FAIL INTO contributions SELECT * FROM staged",
    # An entry with no record stands for all of its source's records.
    f"{outbox.INSERT} SELECT :commit, source, NULL, 'upsert', NULL, NULL FROM staged LIMIT 1",
)


class Counts(Struct, frozen=True):
    """Of records, each counted once however many mappings saw it."""

    created: int
    updated: int
    unchanged: int
    deleted: int
    quarantined: int


class Difference:
    """All but `apply` runs with no lock held."""

    def __init__(self, staging: Staging, sources: Collection[int]) -> None:
        now = "version BLOB, link_count INTEGER, body_id INTEGER"
        staging.create("changed", f"{now}, stored_link_count INTEGER, stored_body_id INTEGER,")
        self.store = staging.store
        self._staging = staging
        self._stored = f"SELECT 1 FROM contributions WHERE source {among(sources)}"
        # With nothing stored there is nothing to compare, and staging itself is the difference.
        self.is_first = not self.store.row(f"{self._stored} LIMIT 1")
        self._compared: int | None = None

    def compare(self) -> None:
        """Finds the staged rows whose version is not the stored one."""
        if not self.is_first and self._compared != self._staging.edition:
            self.store.run("DELETE FROM changed")
            self.store.run(_COMPARE)
            self._compared = self._staging.edition

    def saw_every_stored_row(self) -> bool:
        """Keys are unique on both sides, so counting the matches spares a search for what is missing."""
        if self.is_first:
            return True
        self.compare()
        new = self._staging.count("SELECT 1 FROM changed WHERE stored_body_id IS NULL")
        return self._staging.row_count - new == self._staging.count(self._stored)

    def restated(self, stream: int) -> Keys:
        """The stream's staged keys that the store has in another version."""
        differs = is_in("contributions", "staged", "contributions.version <> staged.version")
        return Keys(f"SELECT {KEY} FROM staged WHERE stream {among([stream])} AND {differs}")

    def with_fewer_links(self) -> Keys:
        return Keys(f"SELECT {KEY} FROM changed WHERE link_count < stored_link_count")

    def count(self) -> Counts:
        seen, quarantined = self._staging.record_count(), self._staging.quarantined_count()
        if self.is_first:
            return Counts(seen, 0, 0, 0, quarantined)
        self.store.run(_EVENTS)
        events, created, deleted, of_seen = self.store.row(_TOTALS)
        return Counts(created, events - created - deleted, seen - of_seen, deleted, quarantined)

    def apply(self, commit_number: int) -> None:
        """Writes what `count` counted, inside the caller's transaction."""
        for statement in _WRITE_ALL if self.is_first else _WRITE_CHANGES:
            self.store.run(statement, commit=commit_number)
