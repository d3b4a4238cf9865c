"""Reads the graph: each node is the merge of its contributions."""

import hashlib
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from gateway.store.scopes import Scope, Stream, every_scope, streams_of
from gateway.store.session import Session, among
from gateway.store.staging import BODY_ID_SHIFT
from policy.contribution import Contribution, Row, merge
from policy.envelope import ChangeEnvelope, CursorEvidence
from policy.governance import duration
from policy.keys import TOKEN_BYTES


class _Holder(NamedTuple):
    precedence: tuple[str, str, bytes]
    stream: Stream
    scope: Scope


def envelopes(store: Session, source: str | None = None) -> Iterator[ChangeEnvelope]:
    """The current state of every record, by source and then by id. What has expired is never shown."""
    holders = {
        stream.id: _Holder((scope.operation, stream.mapping, scope.token), stream, scope)
        for scope in every_scope(store)
        if source in (None, scope.source) and not scope.is_expired
        for stream in streams_of(store, scope)
    }

    @cache
    def lineage(run: int) -> tuple[str, str, CursorEvidence]:
        query = "SELECT mapping_version, provenance_digest, commit_number, id FROM runs WHERE number = :run"
        mapping_version, provenance_digest, *evidence = store.row(query, run=run)
        return mapping_version, provenance_digest, CursorEvidence(*evidence)

    @cache
    def governed(streams: tuple[int, ...]) -> tuple[str, str, str | None, bool]:
        """A record stays for as long as any scope keeps it."""
        scopes = [holders[stream].scope for stream in streams]
        periods = [scope.retention for scope in scopes]
        retention = None if None in periods else max(filter(None, periods), key=duration)
        return scopes[0].source, scopes[0].tenant, retention, any(scope.legal_hold for scope in scopes)

    stored = store.rows(f"""
        SELECT record_id, version, link_count, type, acl, body, stream, body_id
        FROM contributions LEFT JOIN bodies ON bodies.id = body_id
        WHERE source {among({holder.stream.source for holder in holders.values()})} AND stream {among(holders)}
        ORDER BY source, record_id""")
    for record_id, group in groupby(stored, itemgetter(0)):
        rows = list(group)
        if len(rows) > 1:
            rows.sort(key=lambda row: holders[row[6]].precedence)
        parts = [Contribution.of(Row(*row[:6]), holders[row[6]].stream.allowance.form) for row in rows]
        merged, versions = merge(parts), b"".join(map(itemgetter(1), rows))
        yield ChangeEnvelope(
            "upsert",
            record_id,
            merged.type,
            merged.labels,
            versions if len(rows) == 1 else hashlib.sha256(versions).digest()[:TOKEN_BYTES],
            merged.payload,
            merged.links,
            merged.access,
            *governed(tuple(map(itemgetter(6), rows))),
            *lineage(max(map(itemgetter(7), rows)) >> BODY_ID_SHIFT),
        )
