"""Reads the graph: each node is the merge of its contributions."""

import hashlib
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from sqlalchemy import Connection, select

from gateway.store.tables import contributions, runs, scopes, streams
from policy.contribution import Contribution, Row, merge
from policy.envelope import ChangeEnvelope, CursorEvidence
from policy.governance import duration


def envelopes(connection: Connection) -> Iterator[ChangeEnvelope]:
    """The current state of every record, in the order of their ids."""
    owners = select(streams.c.id, streams.c.mapping, scopes).join(scopes, scopes.c.token == streams.c.scope)
    owner = {row.id: row for row in connection.execute(owners)}
    precedence = {stream: (row.operation, row.mapping, row.token) for stream, row in owner.items()}
    lineage = select(runs.c.commit_number, runs.c.id, runs.c.mapping_version, runs.c.provenance_digest)
    commit = {row.commit_number: row for row in connection.execute(lineage.where(runs.c.commit_number.is_not(None)))}

    columns = contributions.c[(*Row._fields[:7], "commit_number")]
    stored = connection.execute(select(*columns).order_by(contributions.c.record_id))
    for record_id, group in groupby(stored, attrgetter("record_id")):
        rows = sorted(group, key=lambda row: precedence[row.stream])
        merged = merge(Contribution.of(Row(*row[:7])) for row in rows)
        holders = [owner[row.stream] for row in rows]
        last = commit[max(row.commit_number for row in rows)]
        retentions = [holder.retention for holder in holders]
        yield ChangeEnvelope(
            operation="upsert",
            id=record_id,
            type=merged.type,
            version=rows[0].version if len(rows) == 1 else _combined([row.version for row in rows]),
            payload=merged.properties,
            links=merged.links,
            access=merged.access,
            source_system=holders[0].source,
            tenant=holders[0].tenant,
            # The record stays for as long as any scope keeps it.
            retention=None if None in retentions else max(retentions, key=duration),
            legal_hold=any(holder.legal_hold for holder in holders),
            mapping_version=last.mapping_version,
            provenance_digest=last.provenance_digest,
            cursor=CursorEvidence(last.commit_number, last.id),
        )


def _combined(versions: list[bytes]) -> bytes:
    return hashlib.sha256(b"".join(versions)).digest()[: len(versions[0])]
