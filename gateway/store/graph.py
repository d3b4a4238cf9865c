"""Reads the graph: each node is the merge of its contributions."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from msgspec import msgpack
from sqlalchemy import Connection, select

from gateway.store.scopes import Scope
from gateway.store.tables import BODY_ID_SHIFT, bodies, contributions, runs, scopes, streams
from policy.contribution import Contribution, Form, Row, merge
from policy.envelope import ChangeEnvelope, CursorEvidence
from policy.governance import duration
from policy.keys import TOKEN_BYTES
from policy.scrub import Allowance


class _Holder(NamedTuple):
    precedence: tuple[str, str, bytes]
    form: Form
    scope: Scope


def envelopes(connection: Connection, source: str | None = None) -> Iterator[ChangeEnvelope]:
    """The current state of every record, by source and then by id."""
    holders, source_ids = {}, set()
    for row in connection.execute(select(scopes, streams).join(streams, scopes.c.token == streams.c.scope)):
        scope, (stream, _, source_id, mapping, _, allowance) = Scope(*row[: len(scopes.c)]), row[len(scopes.c) :]
        if source in (None, scope.source):
            form = msgpack.decode(allowance, type=Allowance).form
            holders[stream] = _Holder((scope.operation, mapping, scope.token), form, scope)
            source_ids.add(source_id)

    @cache
    def lineage(run_number: int) -> tuple[str, str, CursorEvidence]:
        run = connection.execute(select(runs).filter_by(number=run_number)).one()
        return run.mapping_version, run.provenance_digest, CursorEvidence(run.commit_number, run.id)

    stored = select(*contributions.c["record_id", "version", "link_count"], *bodies.c["type", "acl", "body"])
    stored = stored.add_columns(contributions.c.stream, contributions.c.body_id)
    stored = stored.outerjoin(bodies, bodies.c.id == contributions.c.body_id).order_by(*contributions.primary_key)
    for _, group in groupby(connection.execute(stored.where(contributions.c.source.in_(source_ids))), itemgetter(0)):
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
    merged = merge(Contribution.of(row, holder.form) for row, holder in zip(rows, holders, strict=True))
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
