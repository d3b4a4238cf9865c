"""What mirrors and other consumers are told. An entry names a record, and never holds its values."""

from collections.abc import Callable, Iterable, Iterator, Set
from datetime import datetime

from gateway.store.session import Session, among, among_ids
from policy.access import Access

INSERT = "INSERT INTO outbox (commit_number, source, record_id, operation, previous_type, previous_access)"
PREVIOUS = """max(type) AS previous_type,
    group_concat(access || CASE acl WHEN '' THEN '' ELSE ',' || acl END, ',') AS previous_access"""
"""The type and the access that all of a record's contributions give it."""
REMATCHED = "rematched"
"""The operation for a record whose links find others than before. Its access also has that of one of those."""
_AFTER = "outbox WHERE source = :source AND commit_number > :after"


def tell_changed(store: Session, commit: int, records: Iterable[tuple[int, bytes]]) -> None:
    statement = f"""{INSERT} SELECT {commit:d}, contributions.source, record_id, 'upsert', {PREVIOUS}
        FROM contributions CROSS JOIN bodies ON bodies.id = body_id CROSS JOIN streams ON streams.id = stream
        WHERE contributions.source = ? AND record_id = ? GROUP BY contributions.source, record_id"""
    store.run_each(statement, records)


def tell_erased(store: Session, commit: int, records: Iterable[tuple[int, bytes]]) -> None:
    """One entry with no type replaces each record's history. It keeps each rule that the record had, one a line."""
    its = "outbox WHERE source = :source AND record_id = :id"
    for source, record_id in records:
        values = {"source": source, "id": record_id}
        past = store.rows(f"SELECT previous_access FROM {its} AND previous_access IS NOT NULL", **values)
        rules = {Access.parse(line).without_acls().text for (access,) in past for line in access.split("\n")}
        entry = {"commit": commit, "rules": "\n".join(sorted(rules)) or None}
        # In this order, so that no entry's number is given out twice.
        store.run(f"{INSERT} VALUES (:commit, :source, :id, 'delete', NULL, :rules)", **values, **entry)
        store.run(f"DELETE FROM {its} AND number < (SELECT max(number) FROM outbox)", **values)


def history_of(store: Session, sources: Iterable[int], record_ids: Set[bytes]) -> set[tuple[int, bytes]]:
    """Those of these records that an entry still tells of. They may have been deleted since."""
    listed, asked = among_ids(record_ids)
    told = f"source {among(sources)} AND previous_type IS NOT NULL AND record_id {listed}"
    return set(store.rows(f"SELECT source, record_id FROM outbox WHERE {told}", **asked)) if asked else set()


def types_in(store: Session, sources: Iterable[int]) -> set[str]:
    query = f"SELECT DISTINCT previous_type FROM outbox WHERE source {among(sources)} AND previous_type <> ''"
    return {kind for (kind,) in store.rows(query)}


def restate_access(store: Session, sources: Iterable[int], restate: Callable[[str], str]) -> None:
    with_acl = f"""source {among(sources)} AND instr(previous_access, '"record"') > 0"""
    entries = store.stream(f"SELECT number, previous_access FROM outbox WHERE {with_acl}")
    restated = [(now, number) for number, access in entries if (now := restate(access)) != access]
    store.run_each("UPDATE outbox SET previous_access = ? WHERE number = ?", restated)


def tell_reset(store: Session, commit: int) -> None:
    """Every consumer must clear each source and load it again, so no earlier entry is of use."""
    store.run(f"{INSERT} SELECT :commit, id, NULL, 'reset', NULL, NULL FROM sources", commit=commit)
    store.run("DELETE FROM outbox WHERE commit_number < :commit", commit=commit)


def entries(store: Session, source: int, after: int) -> Iterator[tuple[bytes, int, str, str | None, str | None]]:
    """Record, commit, operation, previous type and previous access. By record, and then in the order of time."""
    columns = "record_id, commit_number, operation, previous_type, previous_access"
    query = f"SELECT {columns} FROM {_AFTER} AND record_id IS NOT NULL ORDER BY record_id, commit_number"
    return store.stream(query, source=source, after=after)


def commits(store: Session, source: int, after: int) -> list[int]:
    """It steps from one to the next, however many entries each has."""
    query = f"""WITH RECURSIVE steps (step) AS (
            SELECT min(commit_number) FROM {_AFTER} UNION ALL
            SELECT (SELECT min(commit_number) FROM outbox WHERE source = :source AND commit_number > step)
            FROM steps WHERE step IS NOT NULL
        ) SELECT step FROM steps WHERE step IS NOT NULL"""
    return [commit for (commit,) in store.rows(query, source=source, after=after)]


def has_more(store: Session, source: int, after: int, than: int) -> bool:
    """Whether more than that many entries have come since."""
    return bool(store.row(f"SELECT 1 FROM {_AFTER} LIMIT 1 OFFSET :than", source=source, after=after, than=than))


def has_own_change(store: Session, source: int, after: int) -> bool:
    return bool(store.row(f"SELECT 1 FROM {_AFTER} AND operation <> '{REMATCHED}' LIMIT 1", source=source, after=after))


def lists_every_change(store: Session, source: int, after: int) -> bool:
    """If not, a consumer at that commit must load the source anew."""
    whole = store.row(f"SELECT 1 FROM {_AFTER} AND record_id IS NULL LIMIT 1", source=source, after=after)
    return not whole and is_kept(store, source, after)


def note_erasure(store: Session, sources: Iterable[int], commit: int) -> None:
    """It may have made no entry, as when the record was deleted earlier, and a mirror can still have traces of that."""
    for source in sources:
        store.note(f"erased {source}", commit)


def has_removal(store: Session, source: int, after: int) -> bool:
    """Whether an erasure, an expiry or a reset may have come since. Only these commit without a run."""
    if store.noted(f"erased {source}") > after:
        return True
    query = "SELECT commit_number FROM runs WHERE commit_number > :after"
    by_runs = {commit for (commit,) in store.rows(query, after=after)}
    return not is_kept(store, source, after) or not by_runs.issuperset(commits(store, source, after))


def time_of(store: Session, commit: int) -> datetime | None:
    """That of its run. For any other commit, that of the last erasure, expiry or restore."""
    query = "SELECT commit_number, finished_at FROM runs WHERE commit_number <= :commit ORDER BY 1 DESC LIMIT 1"
    number, at = store.row(query, commit=commit) or (None, None)
    query = "SELECT at FROM audit WHERE event IN ('erased', 'expired', 'restored') ORDER BY number DESC LIMIT 1"
    other = None if number == commit else store.value(query)
    return datetime.fromisoformat(other) if other else at


def last_commit(store: Session, source: int, through: int) -> int | None:
    query = "SELECT max(commit_number) FROM outbox WHERE source = :source AND commit_number <= :through"
    last: int | None = store.value(query, source=source, through=through)
    return last


def last_commit_beyond(store: Session, source: int, most: int) -> int:
    """The commit that crosses the limit stays, so that one large run does not outrun every consumer."""
    query = "SELECT commit_number FROM outbox WHERE source = :source ORDER BY 1 DESC LIMIT 1 OFFSET :most"
    return int(store.value(query, source=source, most=most) or 1) - 1


def prune(store: Session, source: int, through: int) -> None:
    store.run("DELETE FROM outbox WHERE source = :source AND commit_number <= :through", source=source, through=through)
    store.note(f"pruned {source}", through)


def is_kept(store: Session, source: int, after: int) -> bool:
    """Whether no later entry has been pruned."""
    return store.noted(f"pruned {source}") <= after
