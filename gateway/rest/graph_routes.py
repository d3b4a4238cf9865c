"""The routes that read the stored graph."""

import asyncio
import time

from pydantic import Field

from gateway.actions import exporting, projections, querying, records
from gateway.callers import Role
from gateway.exports.formats import FILE_TYPES, Format
from gateway.query.answer import Answer
from gateway.query.limits import GRACE_SECONDS, held_up, seconds_for
from gateway.query.request import QueryRequest
from gateway.rest.download import Download
from gateway.rest.route import Call, Routes
from gateway.rest.workers import Lane
from policy.declaration import Name
from policy.documents import Document

GRAPH_ROUTES = Routes()


class QuarantineQuery(Document):
    include_quarantined: bool = Field(False, description="Also records of unknown access. This needs `custodian`.")


class ExportQuery(QuarantineQuery):
    source: Name | None = Field(None, description="Only the records of this source alias.")
    include_lineage: bool = Field(False, description="Also each run, source and sink, as a `PROVENANCE_AGENT`.")
    format: Format = Field("jsonl", description="The format of the file.")


class RecordQuery(QuarantineQuery):
    own_edges_only: bool = Field(False, description="Only the edges that this record declares, which needs no search.")


@GRAPH_ROUTES.add("GET", "/v1/graph/export", Role.VIEWER)
async def export_graph(call: Call, query: ExportQuery) -> Download:
    """Every node that the token may see, then every edge between two of them, from one state of the store."""
    await call.until_sent.enter_async_context(call.workers.transfers_of(call.token))
    totals, lines = await call.act(Lane.SCAN, exporting.export_graph, **query.model_dump())
    headers = {
        "content-type": FILE_TYPES[query.format].media_type,
        "graphwarden-nodes": totals.nodes,
        "graphwarden-edges": totals.edges,
        "graphwarden-quarantined-left-out": totals.quarantined_left_out,
    }
    return Download(call.until_sent.enter_context(lines), headers)


@GRAPH_ROUTES.add("GET", "/v1/graph/records/{id}", Role.VIEWER)
async def read_record(call: Call, id: str, query: RecordQuery) -> records.Record:
    """One node, with its edges to and from other nodes that the token may see."""
    lane = Lane.READ if query.own_edges_only else Lane.SCAN
    return await call.act(lane, records.read_record, id, **query.model_dump())


@GRAPH_ROUTES.add("POST", "/v1/query", Role.VIEWER, is_frequent=True)
async def query_graph(call: Call, body: QueryRequest) -> Answer:
    """Ask the graph that the token may see: a match, neighbours, paths, impact, PageRank, Cypher, SPARQL or a search.

    Find a node's opaque `id` with a match first, as in `{"types": ["Part"], "where": [{"property": "title",
    "value": "Valve"}]}`.
    """
    seconds = seconds_for(call.gateway.settings, body)
    try:
        # The wait for a turn and the token's check come before the action, which cannot end them.
        async with asyncio.timeout(seconds + GRACE_SECONDS):
            return await call.act(Lane.QUERY, querying.query_graph, body, is_only_sent=True, since=time.monotonic())
    except TimeoutError:
        raise held_up(seconds) from None


@GRAPH_ROUTES.add("GET", "/v1/projections", Role.VIEWER)
async def list_projections(call: Call) -> projections.ProjectionList:
    """The saved queries, with their parameters. `query_graph` runs one by its name."""
    return await call.act(Lane.READ, projections.list_projections)
