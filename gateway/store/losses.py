"""What a run would take away: records that it did not see, and links that their records no longer list."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from msgspec import msgpack
from sqlalchemy import Connection, Integer, delete, func, insert, literal, select

from approvals.holds import Hold
from gateway.store.staging import Staging, is_in, keyed_table, same_key, staged
from gateway.store.tables import contributions, held, holds, required, streams

absent = keyed_table("absent")
"""To be deleted."""
holding = keyed_table("holding", required("links", Integer))
"""To wait for approval: the record itself if `links` is 0, else that many of its links."""

_KEY = ["record_id", "stream"]


class Losses:
    def __init__(self, staging: Staging) -> None:
        staging.create(absent, holding)
        self._staging = staging
        self._run = staging.connection.execute

    def unseen(self, stream_ids: Collection[int]) -> Any:
        """The keys that these streams have in the store and this run has not staged."""
        stored = select(contributions.c.record_id, contributions.c.stream).where(contributions.c.stream.in_(stream_ids))
        return stored.where(~is_in(staged, contributions))

    def staying(self, stream_ids: Collection[int]) -> Any:
        return self.unseen(stream_ids).where(~is_in(absent, contributions))

    def mark_absent(self, stream_ids: Collection[int]) -> int:
        return self._run(insert(absent).from_select(_KEY, self.unseen(stream_ids))).rowcount

    def mark_present(self, stream: int, record_ids: Iterable[bytes]) -> None:
        cursor = self._staging.connection.connection.cursor()
        cursor.executemany(
            "DELETE FROM absent WHERE record_id = ? AND stream = ?", [(key, stream) for key in record_ids]
        )

    def spare(self, stream_ids: Collection[int]) -> int:
        return self._run(delete(absent).where(absent.c.stream.in_(stream_ids))).rowcount

    def unapproved(self, stream_ids: Collection[int], *, released: bool) -> Any:
        """The absent keys of these streams, less those that an approved hold covers."""
        keys = select(absent).where(absent.c.stream.in_(stream_ids))
        return keys.where(~is_in(held, absent).where(held.c.links == 0)) if released else keys

    def hold_records(self, keys: Any) -> None:
        self._run(insert(holding).from_select([*_KEY, "links"], keys.add_columns(literal(0))))
        self._run(delete(absent).where(is_in(holding, absent)))

    def with_fewer_links(self, stream_ids: Collection[int], *, released: bool) -> Any:
        keys = select(contributions.c.record_id, contributions.c.stream).where(contributions.c.stream.in_(stream_ids))
        fewer = keys.join(staged, same_key(staged, contributions)).where(
            staged.c.version != contributions.c.version, staged.c.link_count < contributions.c.link_count
        )
        approved = is_in(held, contributions).where(held.c.links >= contributions.c.link_count - staged.c.link_count)
        return fewer.where(~approved) if released else fewer

    def hold_links(self, losses: Sequence[tuple[bytes, int, int]]) -> None:
        if losses:
            self._run(insert(holding), [dict(zip([*_KEY, "links"], loss, strict=True)) for loss in losses])

    def with_held_links(self, stream_ids: Collection[int]) -> Any:
        return select(holding.c.record_id, holding.c.stream).where(
            holding.c.stream.in_(stream_ids), holding.c.links > 0
        )

    def stored(self, stream_ids: Collection[int]) -> tuple[int, int]:
        """How many records and links these streams have in the store."""
        totals = select(func.count(), func.coalesce(func.sum(contributions.c.link_count), 0))
        records, links = self._run(totals.where(contributions.c.stream.in_(stream_ids))).one()
        return records, links

    def held_summary(self, stream_ids: Collection[int]) -> tuple[dict[str, int], int, bytes]:
        """Held records by type, held links, and a hash of the exact set."""
        query = select(holding, contributions.c.type).join(contributions, same_key(contributions, holding))
        records: dict[str, int] = {}
        links, digest = 0, hashlib.sha256()
        for row in self._run(query.where(holding.c.stream.in_(stream_ids)).order_by(*holding.primary_key)):
            digest.update(b"%b %d %d;" % (row.record_id, row.stream, row.links))
            links += row.links
            if not row.links:
                records[row.type] = records.get(row.type, 0) + 1
        return records, links, digest.digest()


def replace_hold(connection: Connection, scope: bytes, stream_ids: Collection[int], hold: Hold | None) -> None:
    connection.execute(delete(held).where(held.c.stream.in_(select(streams.c.id).filter_by(scope=scope))))
    connection.execute(delete(holds).filter_by(scope=scope))
    if hold:
        rows = select(holding).where(holding.c.stream.in_(stream_ids))
        connection.execute(insert(held).from_select([*_KEY, "links"], rows))
        connection.execute(
            insert(holds).values(scope=scope, id=hold.id, connection=hold.connection, summary=msgpack.encode(hold))
        )


def holds_of(connection: Connection, name: str) -> dict[bytes, Hold]:
    """By scope."""
    rows = connection.execute(select(holds).filter_by(connection=name).order_by(holds.c.id))
    return {row.scope: msgpack.decode(row.summary, type=Hold) for row in rows}
