"""The review of a proposal, from the live source."""

from approvals.changes import changes_since
from approvals.fingerprint import Candidate
from approvals.proposal import Proposal
from approvals.review import Review, describe_mappings, name_recall, warnings_for
from approvals.rules import tally
from connectors.sources.contract import Reading
from gateway.actions.deciding import visible_proposal
from gateway.actions.sampling import Sampler
from gateway.actions.sink_overview import destinations
from gateway.callers import Caller, Reach, Role
from gateway.connection import OpenConnection, open_connection
from gateway.instance import Gateway
from gateway.store.ledger import Proposals
from policy.errors import Code, Refusal
from policy.ontology.placing import matches, ontology_warnings, renamings
from policy.wording import counted


def review_connection_mapping(gateway: Gateway, caller: Caller, proposal_id: str) -> Review:
    caller = caller.require(Role.APPROVER)
    caller = caller.asking(include_quarantined=caller.reader.sees_quarantined and caller.is_custodian)
    with gateway.database.read() as store:
        proposal = visible_proposal(Proposals(store), caller, proposal_id)
        earlier = Proposals(store).last_approved(proposal.connection, before=proposal.id)
        votes = tally(Proposals(store), proposal, gateway.settings.approval_rules)
        outward = [each for each in destinations(gateway, store) if each.is_open and each.tenant == proposal.tenant]
    with open_connection(gateway, caller, proposal.connection) as connection:
        reading, candidate = _as_proposed(connection, proposal)
        reader = caller.reader_in(Reach(proposal.tenant, frozenset({proposal.connection})))
        sampler = Sampler(connection, reading, candidate.rules, reader)
        failures = [] if candidate.plan.obstacle else list(sampler.read())
    changes = changes_since(earlier.fingerprint, candidate, connection.tokens) if earlier else []
    sinks = [each.sink for each in outward if each.source == connection.declaration.source_alias]
    terms, schema = candidate.fingerprint.terms, candidate.plan.schema
    ontology = connection.ontology
    placements = list(matches(ontology, candidate.plan))
    return Review(
        proposal_id=proposal.id,
        connection=proposal.connection,
        status=proposal.status.value,
        approvable=proposal.approvable,
        proposer=proposal.proposer,
        votes=votes,
        schema_digest=proposal.fingerprint.schema_digest,
        mapping_digest=proposal.fingerprint.mapping_digest,
        discovery=f"{counted(schema.type_count, 'type')} by {schema.method}"
        + ("" if schema.complete else " (partial)"),
        governance=terms.governance,
        bounds=terms.bounds,
        mappings=describe_mappings(candidate, sampler.samples, sampler.effects),
        ontology=renamings(placements),
        compared_with=earlier.id if earlier else None,
        changes=changes,
        warnings=[
            *warnings_for(proposal, candidate, connection.source.governance, sampler.samples, changes),
            *failures,
            *ontology_warnings(ontology, candidate.plan),
            *(f"What is stored goes on to the sink `{sink}`, as far as its clearance covers it." for sink in sinks),
        ],
        notes=list(candidate.plan.notes),
        name_recall=name_recall(candidate, connection.source.governance),
        ontology_digest=None if ontology.is_built_in else ontology.digest,
        placements=placements,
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
