"""Pushing to a SPARQL mirror, and reading it. What comes back goes to the caller, and never into the store."""

import math
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, to_builtins
from pydantic import Field

from gateway.actions.etl import run_etl
from gateway.actions.exporting import Export, Exported, temporary_room
from gateway.callers import Caller, Role
from gateway.clearances import open_declared_sink, require_cleared
from gateway.etl.report import EtlReport
from gateway.etl.requests import EtlRequest
from gateway.instance import Gateway
from gateway.mirror_access import lacks_a_source, readable_sources
from gateway.pipeline.report import OnProgress
from policy.declaration import Name
from policy.documents import Document
from policy.errors import Code, Refusal

if TYPE_CHECKING:
    from connectors.sinks.sparql.mirror import SparqlMirror

MAX_QUERY_SECONDS = 60


class PushRequest(Document):
    mode: Literal["delta", "reload"] = Field("delta", description="`reload` clears the mirror and loads it anew.")
    dry_run: bool = Field(False, description="Count, and change nothing.")


class GraphChoice(Document):
    source: Name | None = Field(None, description="Only the named graph of this source alias.")


class PullRequest(GraphChoice):
    limit: int = Field(1000, ge=1, le=50_000, description="At most this many rows or triples.")


class SparqlRequest(PullRequest):
    query: str = Field(min_length=1, max_length=32_000, repr=False, description="One read-only SPARQL query.")


class SparqlAnswer(Struct, frozen=True, omit_defaults=True):
    graphs: list[str]
    truncated: bool
    variables: list[str] | None = None
    rows: list[dict[str, dict[str, str]]] | None = None
    """Of a SELECT, as the bindings of SPARQL's JSON results."""
    boolean: bool | None = None
    triples: str | None = None
    """N-Triples, which is Turtle too."""


def push_to_stardog(
    gateway: Gateway, caller: Caller, name: str, request: PushRequest, on_progress: OnProgress
) -> EtlReport:
    return run_etl(gateway, caller, run_for_push(gateway, caller, name, request), on_progress)


def run_for_push(gateway: Gateway, caller: Caller, name: str, request: PushRequest) -> EtlRequest:
    _require_sparql(gateway, caller, name)
    return EtlRequest(sink=name, mode=request.mode, dry_run=request.dry_run)


def stardog_sparql(gateway: Gateway, caller: Caller, name: str, request: SparqlRequest) -> SparqlAnswer:
    from connectors.sinks.sparql.checking import require_read_only

    with readable_mirror(gateway, caller, name, request.source, patience=MAX_QUERY_SECONDS) as (mirror, graphs):
        query = require_read_only(request.query, request.limit + 1)
        with _in_time(mirror):
            if query.builds_graph:
                return _triples(mirror, graphs, query.text, request.limit)
            found = mirror.client.results(query.text, graphs)
    if found.boolean is not None:
        return SparqlAnswer(graphs, False, boolean=found.boolean)
    rows = to_builtins(found.rows[: request.limit])
    return SparqlAnswer(graphs, len(found.rows) > request.limit, found.head.vars, rows)


def pull_from_stardog(gateway: Gateway, caller: Caller, name: str, request: PullRequest) -> SparqlAnswer:
    with readable_mirror(gateway, caller, name, request.source) as (mirror, graphs):
        return _triples(mirror, graphs, f"CONSTRUCT WHERE {{ ?s ?p ?o }} LIMIT {request.limit + 1}", request.limit)


def download_named_graph(gateway: Gateway, caller: Caller, name: str, request: GraphChoice) -> Export:
    """All of it, as N-Triples."""
    with temporary_room(), ExitStack() as unfinished:
        file = unfinished.enter_context(TemporaryFile())
        with readable_mirror(gateway, caller, name, request.source) as (mirror, graphs):
            mirror.fetch(graphs, file)
        unfinished.pop_all()
    return Export(Exported(), file)


def _require_sparql(gateway: Gateway, caller: Caller, name: str) -> None:
    if gateway.sink(name, caller.require(Role.OPERATOR)).backend != "sparql":
        raise Refusal(Code.INVALID_REQUEST, f"`{name}` is no SPARQL store.", "Name a sink whose `backend` is `sparql`.")


@contextmanager
def readable_mirror(
    gateway: Gateway,
    caller: Caller,
    name: str,
    source: str | None,
    *,
    if_current: bool = False,
    patience: float = math.inf,
) -> Iterator[tuple["SparqlMirror", list[str]]]:
    """With at least one graph, since a query that is given none sees all of the store.

    The store has `patience` seconds to list its graphs, or the sink's `timeout_seconds` if that is less.
    """
    caller = caller.require(Role.OPERATOR)
    _require_sparql(gateway, caller, name)
    with open_declared_sink(gateway, caller, name) as opened:
        with gateway.database.read() as store:
            require_cleared(store, opened, gateway.settings.approval_rules)
            aliases = readable_sources(store, caller, opened, source, if_current=if_current)
        late = Refusal(Code.SINK_UNAVAILABLE, f"The store did not list its graphs within {patience:.2g} seconds.")
        with _within(opened.sink, patience, late):
            held = opened.sink.graphs()
        graphs = sorted(held[alias] for alias in aliases if alias in held)
        if not graphs:
            raise Refusal(Code.MIRROR_BEHIND, f"Nothing of that has been sent to `{name}` yet.")
        if if_current and len(graphs) < len(aliases):
            raise lacks_a_source(name)
        yield opened.sink, graphs
        # A wider clearance may have been approved, and its records sent, since the caller was judged.
        with gateway.database.read() as store:
            require_cleared(store, opened, gateway.settings.approval_rules)


def _in_time(mirror: "SparqlMirror") -> AbstractContextManager[None]:
    seconds = min(mirror.client.seconds, MAX_QUERY_SECONDS)
    hint = "Simplify the query. If `ASK {}` fails too, check the store."
    late = Refusal(Code.QUERY_REJECTED, f"The store did not answer within {seconds} seconds.", hint)
    return _within(mirror, seconds, late)


@contextmanager
def _within(mirror: "SparqlMirror", seconds: float, late: Refusal) -> Iterator[None]:
    usual, deadline = mirror.client.seconds, time.monotonic() + seconds
    mirror.client.seconds = min(usual, seconds)
    try:
        yield
    except Refusal as refusal:
        if refusal.code is not Code.SINK_UNAVAILABLE or time.monotonic() < deadline:
            raise
        raise late from None
    finally:
        mirror.client.seconds = usual


def _triples(mirror: "SparqlMirror", graphs: list[str], query: str, limit: int) -> SparqlAnswer:
    from connectors.sinks.sparql.held import first_triples

    lines = first_triples(mirror.client, query, graphs, limit + 1)
    return SparqlAnswer(graphs, len(lines) > limit, triples="".join(lines[:limit]))
