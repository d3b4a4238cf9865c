"""Text search."""

from gateway.query.answer import Answer
from gateway.query.engines.indexes import IndexedRoute
from gateway.query.engines.searching import Search
from gateway.query.route import SCAN, Asking, Offer


class TextRoute(IndexedRoute):
    engine = "gateway.query.engines.words:Words"
    has_edges = False

    def offer(self, asking: Asking) -> Offer:
        return Offer(SCAN, "The text index holds the words of the records that you may see.")

    def answer(self, asking: Asking) -> Answer:
        return self._answer(asking, search_of(asking))


def search_of(asking: Asking) -> Search:
    request, inferred = asking.request, sorted(asking.inferred())
    text = request.text or request.semantic or ""
    return Search(text, request.types, request.source, request.properties, request.offset, request.limit + 1, inferred)


open_route = TextRoute
