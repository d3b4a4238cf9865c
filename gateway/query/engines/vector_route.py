"""Semantic search."""

from connectors.embedding.stored import stored_model
from gateway.query.answer import Answer
from gateway.query.engines.indexes import IndexedRoute
from gateway.query.engines.text_route import search_of
from gateway.query.route import SCAN, Asking, Offer


class VectorRoute(IndexedRoute):
    engine = "gateway.query.engines.vectors:Vectors"
    has_edges = False

    def offer(self, asking: Asking) -> Offer:
        return Offer(SCAN, "The vector index holds the meaning of the records that you may see.")

    def answer(self, asking: Asking) -> Answer:
        folder, version = stored_model(self._gateway.home.models)
        return self._answer(asking, search_of(asking), str(folder), version)


open_route = VectorRoute
