"""Cypher and saved projections, answered by Ladybug."""

from connectors.extras import require_extra
from gateway.actions.projections import find_projection
from gateway.query.answer import Answer
from gateway.query.engines.indexes import IndexedRoute
from gateway.query.limits import MIB
from gateway.query.route import SCAN, Asking, Offer
from policy.cypher.parameters import bound


class CypherRoute(IndexedRoute):
    engine = "gateway.query.engines.cypher.engine:Graph"

    def offer(self, asking: Asking) -> Offer:
        return Offer(SCAN, "Ladybug holds the graph that you may see, as of the last commit.")

    def answer(self, asking: Asking) -> Answer:
        request, what = asking.request, "The query"
        text, given = request.cypher or "", request.parameters
        if request.projection:
            saved = find_projection(self._gateway, asking.caller, request.projection)
            text, given, what = saved.cypher, saved.values_for(given), "The projection"
        query = [text, what, bound(text, given, what), request.limit + 1]
        require_extra("ladybug", "Cypher", "ladybug", "pyarrow")
        pool_bytes = self._gateway.settings.query_index_mib * MIB + asking.limits.memory_bytes
        return self._answer(asking, query, pool_bytes, asking.subclasses())


open_route = CypherRoute
