"""The routes of a SPARQL mirror. Their names are those of `graph_configure`, for any SPARQL store."""

from gateway.actions import sparql
from gateway.callers import Role
from gateway.etl.report import EtlReport
from gateway.exports.formats import N_TRIPLES
from gateway.jobs.status import JobStatus
from gateway.rest.download import TriplesDownload
from gateway.rest.route import Call, Routes
from gateway.rest.waiting import ACCEPTED, HEADERS, awaited_etl
from gateway.rest.workers import Lane

SPARQL_ROUTES = Routes()


@SPARQL_ROUTES.add("POST", "/v1/sinks/{name}/push", Role.OPERATOR, headers=HEADERS, accepted=ACCEPTED)
async def push_to_stardog(call: Call, name: str, body: sparql.PushRequest) -> EtlReport | JobStatus:
    """Bring a SPARQL mirror up to date, under its clearance."""
    return await awaited_etl(call, await call.act(Lane.READ, sparql.run_for_push, name, body))


@SPARQL_ROUTES.add("GET", "/v1/sinks/{name}/triples", Role.OPERATOR)
async def pull_from_stardog(call: Call, name: str, query: sparql.PullRequest) -> sparql.SparqlAnswer:
    """Read a source's named graph back from a SPARQL mirror, up to a limit. Nothing enters the store."""
    return await call.act(Lane.INSPECT, sparql.pull_from_stardog, name, query)


@SPARQL_ROUTES.add("GET", "/v1/sinks/{name}/graph", Role.OPERATOR)
async def download_named_graph(call: Call, name: str, query: sparql.GraphChoice) -> TriplesDownload:
    """All of a source's named graph in a SPARQL mirror."""
    await call.until_sent.enter_async_context(call.workers.transfers_of(call.token))
    _, file = await call.act(Lane.SCAN, sparql.download_named_graph, name, query)
    return TriplesDownload(call.until_sent.enter_context(file), {"content-type": N_TRIPLES})


@SPARQL_ROUTES.add("POST", "/v1/sinks/{name}/sparql", Role.OPERATOR)
async def stardog_sparql(call: Call, name: str, body: sparql.SparqlRequest) -> sparql.SparqlAnswer:
    """Query a SPARQL mirror. `type:`, `prop:`, `rel:`, `node:`, `source:`, `gw:`, `rdf:` and `xsd:` are declared."""
    return await call.act(Lane.INSPECT, sparql.stardog_sparql, name, body)
