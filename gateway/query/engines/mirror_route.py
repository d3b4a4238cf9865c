"""SPARQL, answered by the mirror that the request names. One that is behind could show an erased record."""

from pyoxigraph import RdfFormat, parse

from connectors.sinks.sparql.checking import ReadOnlyQuery
from connectors.sinks.sparql.client import SparqlClient, Term
from connectors.sinks.sparql.held import first_triples
from gateway.actions.sparql import readable_mirror
from gateway.instance import Gateway
from gateway.query.answer import Answer
from gateway.query.engines import terms
from gateway.query.engines.indexes import found_as_answer
from gateway.query.engines.sparql_route import checked, inferences
from gateway.query.engines.worker import Found
from gateway.query.route import SCAN, Asking, Offer, UnavailableError
from policy.errors import Code, Refusal

_MISTAKES = (Code.UNKNOWN_SINK, Code.SOURCE_IS_READ_ONLY, Code.INVALID_REQUEST)
_ROW_BYTES = 700
_PATIENCE_SECONDS = 5


class MirrorRoute:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway

    def offer(self, asking: Asking) -> Offer:
        request = asking.request
        if not request.sink:
            return Offer(None, "The query names no `sink`.")
        if request.requires_freshness or request.include_quarantined:
            return Offer(None, "Only the gateway's own graph is sure to have every commit and quarantined record.")
        if inferences(asking):
            return Offer(None, "The query names a class of an ontology, and a mirror holds only the stored labels.")
        return Offer(SCAN / 10, "The mirror holds what its clearance allows, and needs no index here.")

    def answer(self, asking: Asking) -> Answer:
        request, limits = asking.request, asking.limits
        query = checked(request.sparql or "", request.limit + 1)
        with self._gateway.database.read() as store:
            commit = store.counter("commit")
        # A mirror that hangs must leave Oxigraph the time to answer.
        patience = limits.seconds_left if request.route else min(limits.seconds_left / 2, _PATIENCE_SECONDS)
        try:
            opened = readable_mirror(
                self._gateway, asking.caller, request.sink or "", request.source, if_current=True, patience=patience
            )
            with opened as (mirror, graphs):
                limits.check()
                mirror.client.seconds = min(mirror.client.seconds, limits.seconds_left)
                found = _found(mirror.client, query, graphs, request.limit + 1)
        except Refusal as refusal:
            if refusal.code in _MISTAKES:
                raise
            limits.check()
            raise UnavailableError(refusal.message) from None
        answer = found_as_answer(found._replace(rows=limits.timed(found.rows)), commit, request.limit)
        limits.hold(len(answer.rows) * _ROW_BYTES)
        return answer

    def forget(self) -> None:
        """It keeps nothing."""

    def close(self) -> None:
        """Each query opens the sink, and closes it."""


def _found(client: SparqlClient, query: ReadOnlyQuery, graphs: list[str], most: int) -> Found:
    if query.builds_graph:
        quads = parse("".join(first_triples(client, query.text, graphs, most)), RdfFormat.N_TRIPLES, lenient=True)
        return Found((terms.row(terms.TRIPLE, quad.triple) for quad in quads), terms.TRIPLE)
    found = client.results(query.text, graphs)
    if found.boolean is not None:
        return Found([{"boolean": found.boolean}], ["boolean"])
    names = found.head.vars
    return Found(({name: _shown(row.get(name)) for name in names} for row in found.rows[:most]), names)


def _shown(term: Term | None) -> object:
    if term and term.type == "bnode":
        return f"_:{term.value}"
    return term and terms.literal(term.value, term.datatype, term.language)


open_route = MirrorRoute
