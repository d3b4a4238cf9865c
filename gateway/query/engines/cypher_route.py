"""Cypher and saved projections, answered by Ladybug."""

from importlib.util import find_spec

from gateway.actions.projections import find_projection
from gateway.query.answer import Answer
from gateway.query.engines.indexes import IndexedRoute
from gateway.query.limits import MIB
from gateway.query.route import SCAN, Asking, Offer
from policy.cypher.parameters import bound
from policy.errors import Code, Refusal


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
        if not all(map(find_spec, ("ladybug", "pyarrow"))):
            hint = "Install Graphwarden with its extra `ladybug`."
            raise Refusal(Code.INVALID_CONFIG, "Cypher needs libraries that are not installed.", hint)
        pool_bytes = self._gateway.settings.query_index_mib * MIB + asking.limits.memory_bytes
        return self._answer(asking, query, pool_bytes, asking.subclasses())


open_route = CypherRoute
