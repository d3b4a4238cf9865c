"""What a run would take away: records that it did not see, and links that their records no longer list."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property

from msgspec import msgpack
from sqlalchemy import Connection, Integer, delete, func, insert, literal, select

from approvals.holds import Hold
from gateway.store.scopes import Stream
from gateway.store.staging import KEY, Keys, Sighting, Staging, is_in, keys_of, same_key, staged, temporary_table
from gateway.store.tables import bodies, contribution_key, contributions, held, holds, required, streams

absent = temporary_table("absent", *contribution_key())
"""To be deleted."""
holding = temporary_table("holding", *contribution_key(), required("links", Integer))
"""To wait for approval: the record itself if `links` is 0, else that many of its links."""


class Losses:
    def __init__(self, staging: Staging, sources: Collection[int]) -> None:
        staging.create(absent, holding)
        self._staging = staging
        self._run = staging.connection.execute
        self._ours = contributions.c.source.in_(sources)

    def staying(self, stream_ids: Collection[int]) -> Keys:
        """The stored keys of these streams that this run has neither staged nor found absent."""
        stored = keys_of(contributions).where(self._ours, contributions.c.stream.in_(stream_ids))
        return stored.where(~is_in(staged, contributions), ~is_in(absent, contributions))

    def mark_absent(self, stream_ids: Collection[int]) -> None:
        if stream_ids:
            self._run(insert(absent).from_select(KEY, self.staying(stream_ids)))

    def absences(self) -> Counter[int]:
        """By stream."""
        return Counter(dict(self._run(select(absent.c.stream, func.count()).group_by(absent.c.stream)).all()))

    def mark_present(self, stream: Stream, record_ids: Iterable[bytes]) -> None:
        self._staging.connection.connection.cursor().executemany(
            "DELETE FROM absent WHERE source = ? AND record_id = ? AND stream = ?",
            [(stream.source, record_id, stream.id) for record_id in record_ids],
        )

    def spare(self, stream_id: int) -> int:
        return self._run(delete(absent).filter_by(stream=stream_id)).rowcount

    def unapproved(self, stream_ids: Collection[int], *, released: bool) -> Keys:
        """The absent keys of these streams, less those that an approved hold covers."""
        keys = keys_of(absent).where(absent.c.stream.in_(stream_ids))
        return keys.where(~is_in(held, absent).where(held.c.links == 0)) if released else keys

    def hold_records(self, keys: Keys) -> None:
        if self._run(insert(holding).from_select(list(holding.c), keys.add_columns(literal(0)))).rowcount:
            self._run(delete(absent).where(is_in(holding, absent)))

    def links_held_before(self, seen: Sighting) -> int:
        return (
            self._staging.connection.scalar(select(held.c.links).filter_by(**dict(zip(KEY, seen, strict=False)))) or 0
        )

    def hold_links(self, losses: Iterable[tuple[int, bytes, int, int]]) -> None:
        self._run(insert(holding), [dict(zip(holding.c.keys(), loss, strict=True)) for loss in losses])

    def with_held_links(self) -> Keys:
        return keys_of(holding).where(holding.c.links > 0)

    def stored(self, stream_ids: Iterable[int]) -> tuple[int, int]:
        """How many records and links these streams have in the store."""
        totals = [self._totals.get(stream, (0, 0)) for stream in stream_ids]
        return sum(records for records, _ in totals), sum(links for _, links in totals)

    @cached_property
    def _totals(self) -> dict[int, tuple[int, int]]:
        totals = select(contributions.c.stream, func.count(), func.sum(contributions.c.link_count)).where(self._ours)
        return {
            stream: (records, links) for stream, records, links in self._run(totals.group_by(contributions.c.stream))
        }

    def held_summary(self, stream_ids: Collection[int]) -> tuple[Counter[str], int, bytes]:
        """Held records by type, held links, and a hash of the exact set."""
        query = select(holding, bodies.c.type).outerjoin(contributions, same_key(contributions, holding))
        query = query.outerjoin(bodies, bodies.c.id == contributions.c.body_id).order_by(*holding.primary_key)
        records: Counter[str] = Counter()
        links, digest = 0, hashlib.sha256()
        for row in self._run(query.where(holding.c.stream.in_(stream_ids))):
            digest.update(b"%b %d %d;" % (row.record_id, row.stream, row.links))
            links += row.links
            records[row.type] += not row.links
        return +records, links, digest.digest()


def replace_hold(connection: Connection, scope: bytes, stream_ids: Collection[int], hold: Hold | None) -> None:
    if connection.execute(delete(holds).filter_by(scope=scope)).rowcount:
        connection.execute(delete(held).where(held.c.stream.in_(select(streams.c.id).filter_by(scope=scope))))
    if hold:
        connection.execute(
            insert(held).from_select(list(held.c), select(holding).where(holding.c.stream.in_(stream_ids)))
        )
        connection.execute(
            insert(holds).values(scope=scope, id=hold.id, connection=hold.connection, summary=msgpack.encode(hold))
        )


def holds_of(connection: Connection, name: str) -> dict[bytes, Hold]:
    """By scope."""
    rows = connection.execute(select(holds).filter_by(connection=name).order_by(holds.c.id))
    return {row.scope: msgpack.decode(row.summary, type=Hold) for row in rows}
