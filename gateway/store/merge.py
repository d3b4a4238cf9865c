"""Compares staged rows with the version map, and writes the difference."""

from msgspec import Struct
from sqlalchemy import (
    Column,
    LargeBinary,
    Text,
    case,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    true,
    tuple_,
)

from gateway.store.losses import absent
from gateway.store.staging import Staging, is_in, keyed_table, same_key, staged, temporary_table
from gateway.store.tables import contributions, key, outbox, required

_changed = keyed_table("changed")
_events = temporary_table(
    "events",
    key("record_id", LargeBinary),
    required("operation", Text),
    Column("previous_type", Text),
    Column("previous_access", Text),
    sqlite_with_rowid=False,
)


class Counts(Struct, frozen=True):
    """Of records, each counted once however many mappings saw it."""

    created: int
    updated: int
    unchanged: int
    deleted: int
    quarantined: int


def diff(staging: Staging) -> Counts:
    """Works out what would change, with no lock held."""
    staging.create(_changed, _events)
    run = staging.connection.execute
    same = is_in(contributions, staged).where(contributions.c.version == staged.c.version)
    keys = select(staged.c.record_id, staged.c.stream).where(~same)
    run(insert(_changed).from_select(["record_id", "stream"], keys))

    # One event for a record, which carries what all of its contributions said before.
    before = contributions.c
    previous = (func.max(before.type), func.aggregate_strings(before.access, ","))
    written = select(_changed.c.record_id).distinct().subquery()
    upserts = select(written.c.record_id, literal("upsert"), *previous).outerjoin(
        contributions, before.record_id == written.c.record_id
    )
    run(insert(_events).from_select(_events.c.keys(), upserts.group_by(written.c.record_id)))
    remains = func.max(case((is_in(absent, contributions), 0), else_=1))
    lost = select(absent.c.record_id).where(~exists().where(_changed.c.record_id == absent.c.record_id))
    removals = select(before.record_id, case((remains == 1, "upsert"), else_="delete"), *previous)
    run(
        insert(_events).from_select(
            _events.c.keys(), removals.where(before.record_id.in_(lost)).group_by(before.record_id)
        )
    )

    is_new, is_gone = _events.c.previous_type.is_(None), _events.c.operation == "delete"
    events, created, deleted = run(
        select(func.count(), func.count().filter(is_new), func.count().filter(is_gone))
    ).one()
    seen = select(staged.c.record_id).distinct()
    unseen_events = lost.distinct().where(~exists().where(staged.c.record_id == absent.c.record_id))
    unchanged = staging.count(seen) - events + staging.count(unseen_events)
    return Counts(
        created,
        events - created - deleted,
        unchanged,
        deleted,
        staging.count(seen.where(staged.c.quarantined == true())),
    )


def apply(staging: Staging, commit_number: int) -> None:
    """Writes what `diff` found, inside the caller's transaction."""
    run = staging.connection.execute
    stored_key = tuple_(contributions.c.record_id, contributions.c.stream)
    run(delete(contributions).where(stored_key.in_(select(absent))))
    columns = [name for name in contributions.c.keys() if name in staged.c]  # noqa: SIM118 - not a dict
    rows = (
        select(*staged.c[tuple(columns)], literal(commit_number))
        .select_from(_changed)
        .join(staged, same_key(staged, _changed))
    )
    ordered = rows.order_by(_changed.c.record_id, _changed.c.stream)
    run(insert(contributions).prefix_with("OR REPLACE").from_select([*columns, "commit_number"], ordered))
    run(insert(outbox).from_select(["commit_number", *_events.c.keys()], select(literal(commit_number), _events)))
