"""SPARQL, answered by Oxigraph."""

from functools import lru_cache

from connectors.sinks.sparql.checking import require_read_only
from connectors.sparql.tokens import iri_of, prefixes_in, tokens_in
from gateway.query.answer import Answer
from gateway.query.engines.indexes import IndexedRoute
from gateway.query.route import SCAN, Asking, Offer
from policy.rdf.names import PREFIXES, local_name

checked = lru_cache(256)(require_read_only)
"""Each check starts a process."""


class SparqlRoute(IndexedRoute):
    engine = "gateway.query.engines.triples:Triples"

    def offer(self, asking: Asking) -> Offer:
        return Offer(SCAN, "Oxigraph holds the triples that you may see, as of the last commit.")

    def answer(self, asking: Asking) -> Answer:
        request, most = asking.request, asking.request.limit + 1
        return self._answer(
            asking, [checked(request.sparql or "", most).text, request.source, most, inferences(asking)]
        )


def inferences(asking: Asking) -> list[tuple[str, str, str]]:
    """Source, label and class. Only for the classes that the query names, so that `?type` means a stored label."""
    tokens = list(tokens_in(asking.request.sparql or ""))
    prefixes = {**PREFIXES, **prefixes_in(tokens)}
    named = {iri_of(token, prefixes) for token in tokens if token.kind in ("iri", "name")}
    subclasses = (each for each in asking.subclasses() if asking.request.source in (None, each.source))
    return [
        (source, label, name)
        for source, label, classes in subclasses
        for name in classes
        if PREFIXES["type"] + local_name(name) in named
    ]


open_route = SparqlRoute
