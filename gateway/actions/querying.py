"""Asks the stored graph. Neither the query nor its answer is stored or logged."""

from gateway.actions.finding import require_known_source
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.query.answer import Answer
from gateway.query.limits import Limits, held_up
from gateway.query.request import QueryRequest
from gateway.query.router import Router


def query_graph(
    gateway: Gateway, caller: Caller, request: QueryRequest, *, is_only_sent: bool = False, since: float | None = None
) -> Answer:
    if request.kind == "lookup":
        caller = caller.require(Role.CUSTODIAN)
    caller = caller.reading(include_quarantined=request.include_quarantined)
    limits, router = Limits(gateway.settings, request, since), gateway.kept(Router)
    if since and not limits.seconds_left:
        raise held_up(limits.seconds)

    def answer() -> Answer:
        if request.source:
            require_known_source(gateway, caller, request.source)
        return router.answer(caller, request, limits, is_only_sent=is_only_sent)

    # A lookup waits for the write lock, SPARQL for its guard's process, and any read of PostgreSQL for the network.
    may_block = request.kind in ("lookup", "sparql") or gateway.database.engine != "sqlite"
    return router.awaited.in_time(answer, limits) if may_block else answer()
