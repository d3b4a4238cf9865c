"""Compares staged rows with the version map, and writes what differs."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from sqlalchemy import (
    BigInteger,
    Column,
    Integer,
    LargeBinary,
    Select,
    Text,
    case,
    delete,
    exists,
    func,
    insert,
    literal,
    null,
    select,
    tuple_,
    union_all,
)

from gateway.store.losses import absent
from gateway.store.staging import Keys, Staging, is_in, keys_of, same_key, staged, staged_bodies, temporary_table
from gateway.store.tables import bodies, contribution_key, contributions, key, outbox, required, streams

changed = temporary_table(
    "changed",
    *contribution_key(),
    required("version", LargeBinary),
    required("link_count", Integer),
    required("body_id", BigInteger),
    Column("stored_link_count", Integer),
    Column("stored_body_id", BigInteger),
)
_events = temporary_table(
    "events",
    key("source", Integer),
    key("record_id", LargeBinary),
    required("operation", Text),
    Column("previous_type", Text),
    Column("previous_access", Text),
)
_STORED = [column.name for column in contributions.c]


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
        staging.create(changed, _events)
        self.connection = staging.connection
        self._staging = staging
        self._run = staging.connection.execute
        # With nothing stored there is nothing to compare, and staging itself is the difference.
        self._is_first = not self.connection.scalar(select(exists().where(contributions.c.source.in_(sources))))

    def compare(self) -> None:
        """Finds the staged rows whose version is not the stored one."""
        if not self._is_first:
            rows = select(*staged.c[tuple(_STORED)], contributions.c.link_count, contributions.c.body_id)
            rows = rows.outerjoin(contributions, same_key(contributions, staged))
            self._run(delete(changed))
            self._run(
                insert(changed).from_select(
                    list(changed.c), rows.where(contributions.c.version.is_distinct_from(staged.c.version))
                )
            )

    def restated(self, stream: int) -> Keys:
        """The stream's staged keys that the store has in another version."""
        differs = is_in(contributions, staged).where(contributions.c.version != staged.c.version)
        return keys_of(staged).where(staged.c.stream == stream, differs)

    def with_fewer_links(self) -> Keys:
        return keys_of(changed).where(changed.c.link_count < changed.c.stored_link_count)

    def count(self) -> Counts:
        records = select(staged.c.source, staged.c.record_id).distinct()
        seen = self._staging.record_count()
        quarantined = self._staging.count(records.where(staged.c.quarantined)) if self._staging.has_quarantined else 0
        if self._is_first:
            return Counts(seen, 0, 0, 0, quarantined)
        self._run(insert(_events).from_select(list(_events.c), _one_event_per_record()))
        is_staged = exists().where(staged.c.source == _events.c.source, staged.c.record_id == _events.c.record_id)
        kinds = (_events.c.previous_type.is_(None), _events.c.operation == "delete", is_staged)
        totals: Select[*tuple[Any, ...]] = select(
            func.count(), *(func.count().filter(kind) for kind in kinds)
        ).select_from(_events)
        events, created, deleted, of_seen = self._run(totals).one()
        return Counts(created, events - created - deleted, seen - of_seen, deleted, quarantined)

    def apply(self, commit_number: int) -> None:
        """Writes what `count` counted, inside the caller's transaction."""
        events: Select[*tuple[Any, ...]]
        if self._is_first:
            # In exactly this form, SQLite copies the rows without decoding them.
            self.connection.exec_driver_sql("INSERT INTO bodies SELECT * FROM staged_bodies")
            written = staged
            events = select(staged.c.source, staged.c.record_id, literal("upsert"), null(), null())
        else:
            gone = tuple_(*contributions.primary_key).in_(keys_of(absent))
            outdated = union_all(select(changed.c.stored_body_id), select(contributions.c.body_id).where(gone))
            self._run(delete(bodies).where(bodies.c.id.in_(outdated)))
            self._run(delete(contributions).where(gone))
            new = select(staged_bodies).where(staged_bodies.c.id.in_(select(changed.c.body_id)))
            self._run(insert(bodies).from_select(list(bodies.c), new))
            written, events = changed, select(_events)
        self._run(
            insert(contributions).prefix_with("OR REPLACE").from_select(_STORED, select(*written.c[tuple(_STORED)]))
        )
        self._run(
            insert(outbox)
            .prefix_with("OR IGNORE")
            .from_select([*_events.c.keys(), "commit_number"], events.add_columns(literal(commit_number)))
        )


def _one_event_per_record() -> Select[*tuple[Any, ...]]:
    """Each carries the type and the access that all of the record's contributions gave it before."""
    touched = union_all(
        select(changed.c.source, changed.c.record_id, literal(1).label("written")),
        select(absent.c.source, absent.c.record_id, literal(0)),
    ).subquery()
    records = select(touched.c.source, touched.c.record_id, func.max(touched.c.written).label("written"))
    record = records.group_by(touched.c.source, touched.c.record_id).subquery()
    remains = func.max(case((is_in(absent, contributions), record.c.written), else_=1))
    access = streams.c.access + case((bodies.c.acl == "", ""), else_="," + bodies.c.acl)
    return (
        select(record.c.source, record.c.record_id, case((remains == 1, "upsert"), else_="delete"))
        .add_columns(func.max(bodies.c.type), func.aggregate_strings(access, ","))
        .outerjoin(
            contributions,
            (contributions.c.source == record.c.source) & (contributions.c.record_id == record.c.record_id),
        )
        .outerjoin(bodies, bodies.c.id == contributions.c.body_id)
        .outerjoin(streams, streams.c.id == contributions.c.stream)
        .group_by(record.c.source, record.c.record_id)
    )
