"""The review of a proposal, from the live source."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from approvals.changes import changes_since
from approvals.fingerprint import Candidate
from approvals.proposal import Proposal
from approvals.review import Review, Sample, describe_mappings, warnings_for
from connectors.sources.contract import Reading, ReadRequest
from gateway.actions.deciding import visible_proposal
from gateway.callers import Caller, Role
from gateway.connection import OpenConnection, open_connection
from gateway.instance import Gateway
from gateway.pipeline.extraction import Extraction, Lowered
from gateway.store.ledger import Proposals
from policy.contribution import Contribution
from policy.errors import Code, Refusal

_SAMPLE_PAGES = 10
_SAMPLE_RECORDS = 3


def review_connection_mapping(gateway: Gateway, caller: Caller, proposal_id: str) -> Review:
    caller.require(Role.APPROVER)
    with gateway.database.read() as store:
        proposal = visible_proposal(Proposals(store), caller, proposal_id)
        earlier = Proposals(store).approved_before(proposal)
    with open_connection(gateway, caller, proposal.connection) as connection:
        reading, candidate = _as_proposed(connection, proposal)
        samples: dict[str, Sample] = {}
        warnings = [] if candidate.plan.obstacle else list(_sample(connection, reading, candidate, caller, samples))
    terms, schema = candidate.fingerprint.terms, candidate.plan.schema
    return Review(
        proposal_id=proposal.id,
        connection=proposal.connection,
        status=proposal.status.value,
        approvable=proposal.approvable,
        schema_digest=proposal.fingerprint.schema_digest,
        mapping_digest=proposal.fingerprint.mapping_digest,
        discovery=f"{schema.type_count} types by {schema.method}" + ("" if schema.complete else " (partial)"),
        governance=terms.governance,
        bounds=terms.bounds,
        mappings=describe_mappings(candidate, samples),
        compared_with=earlier.id if earlier else None,
        changes=changes_since(earlier.fingerprint, candidate, connection.tokens) if earlier else [],
        warnings=[*warnings_for(proposal, candidate, connection.source.governance, samples), *warnings],
        notes=list(candidate.plan.notes),
    )


def _as_proposed(connection: OpenConnection, proposal: Proposal) -> tuple[Reading, Candidate]:
    if connection.terms == proposal.fingerprint.terms:
        reading, candidate = connection.inspect(proposal.fingerprint)
        if candidate.fingerprint.digests == proposal.fingerprint.digests:
            return reading, candidate
    raise Refusal(
        Code.DIGEST_MISMATCH,
        f"The source or its documents have changed since proposal {proposal.id}, so it cannot be shown truthfully.",
        f"Run `graphwarden propose {proposal.connection}`, and review the new proposal.",
    )


def _sample(
    connection: OpenConnection, reading: Reading, candidate: Candidate, caller: Caller, samples: dict[str, Sample]
) -> Iterator[str]:
    """Fills `samples` from the first pages, as a run would map them, and yields a warning if that fails."""
    mapper, bounds = connection.mapper(), connection.source.bounds
    extraction = Extraction(reading, candidate.rules, connection.meter, Lowered(pages=_SAMPLE_PAGES))
    operations = tuple(operation.alias for operation in candidate.plan.operations)
    try:
        for found in extraction.read(
            ReadRequest(operations, connection.declaration.variables_ref, bounds.ingest_page_size)
        ):
            mapped = mapper.map(found.treated, found.records, found.size)
            rows, form = list(mapped.rows.each()), mapper.form(found.treated)
            sample = samples.get(found.treated.key, Sample())
            shown = {record["id"]: record for record in sample.records}
            for row in rows:
                if len(shown) == _SAMPLE_RECORDS:
                    break
                if caller.reader.may_see((record := Contribution.of(row, form)).access, mapper.identities.principal):
                    shown[row.record_id.hex()] = _shown(row.record_id, record)
            samples[found.treated.key] = Sample(
                seen=sample.seen + len(found.records),
                quarantined=sample.quarantined + sum(row.quarantined for row in rows),
                without_key=sample.without_key + mapped.skipped["no_key"],
                records=tuple(shown.values()),
            )
    except Refusal as refusal:
        yield f"A run would fail with `{refusal.code}`. {refusal.message} {refusal.hint}"
    for treated in candidate.rules:
        samples[treated.key] = replace(samples.get(treated.key, Sample()), is_all=extraction.saw_all(treated))


def _shown(record_id: bytes, record: Contribution) -> dict[str, Any]:
    return {
        "id": record_id.hex(),
        "type": record.type,
        "properties": record.properties,
        "links": len(record.links),
        "quarantined": record.access.quarantined,
    }
