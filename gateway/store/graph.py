"""Reads the graph: each node is the merge of its contributions."""

import hashlib
from collections.abc import Iterator, Sequence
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
    """The current state of every record, by source and then by id."""
    holders = {
        stream.id: _Holder((scope.operation, stream.mapping, scope.token), stream, scope)
        for scope in every_scope(store)
        if source in (None, scope.source)
        for stream in streams_of(store, scope)
    }

    @cache
    def lineage(run: int) -> tuple[str, str, CursorEvidence]:
        query = "SELECT mapping_version, provenance_digest, commit_number, id FROM runs WHERE number = :run"
        mapping_version, provenance_digest, *evidence = store.row(query, run=run)
        return mapping_version, provenance_digest, CursorEvidence(*evidence)

    stored = store.rows(f"""
        SELECT record_id, version, link_count, type, acl, body, stream, body_id
        FROM contributions LEFT JOIN bodies ON bodies.id = body_id
        WHERE source {among({holder.stream.source for holder in holders.values()})} ORDER BY source, record_id""")
    for _, group in groupby(stored, itemgetter(0)):
        rows = sorted(group, key=lambda row: holders[row[6]].precedence)
        newest = max(row[7] for row in rows) >> BODY_ID_SHIFT
        yield _envelope([Row(*row[:6]) for row in rows], [holders[row[6]] for row in rows], *lineage(newest))


def _envelope(
    rows: Sequence[Row],
    holders: Sequence[_Holder],
    mapping_version: str,
    provenance_digest: str,
    cursor: CursorEvidence,
) -> ChangeEnvelope:
    merged = merge(
        Contribution.of(row, holder.stream.allowance.form) for row, holder in zip(rows, holders, strict=True)
    )
    versions = b"".join(row.version for row in rows)
    return ChangeEnvelope(
        operation="upsert",
        id=rows[0].record_id,
        type=merged.type,
        version=versions if len(rows) == 1 else hashlib.sha256(versions).digest()[:TOKEN_BYTES],
        payload=merged.properties,
        links=merged.links,
        access=merged.access,
        source_system=holders[0].scope.source,
        tenant=holders[0].scope.tenant,
        retention=_longest(frozenset(holder.scope.retention for holder in holders)),
        legal_hold=any(holder.scope.legal_hold for holder in holders),
        mapping_version=mapping_version,
        provenance_digest=provenance_digest,
        cursor=cursor,
    )


@cache
def _longest(retentions: frozenset[str | None]) -> str | None:
    """A record stays for as long as any scope keeps it."""
    return None if None in retentions else max(filter(None, retentions), key=duration)
