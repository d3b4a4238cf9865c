"""Asks each route that knows a type of query what it would cost, and takes the cheapest."""

import threading
from functools import cache, partial
from importlib import import_module

from msgspec.structs import replace

from gateway.callers import Caller
from gateway.instance import Gateway
from gateway.query.answer import Answer, Candidate, Explanation
from gateway.query.background import Awaited
from gateway.query.inference import subclasses_for
from gateway.query.limits import Limits
from gateway.query.registry import ROUTES, Listed
from gateway.query.request import QueryRequest
from gateway.query.route import Asking, Offer, QueryRoute, UnavailableError
from gateway.query.working_set import WorkingSet
from policy.errors import Code, Refusal


class Router:
    """A gateway keeps one."""

    def __init__(self, gateway: Gateway) -> None:
        self.working_set = WorkingSet(gateway, self._forget)
        self.awaited = Awaited()
        self._gateway, self._lock = gateway, threading.Lock()
        self._routes: dict[str, QueryRoute] = {}

    def answer(self, caller: Caller, request: QueryRequest, limits: Limits, *, is_only_sent: bool) -> Answer:
        subclasses = cache(partial(subclasses_for, self._gateway.database, caller))
        asking = Asking(
            caller, request, limits, lambda: self.working_set.seen_by(caller, limits.lifted()), subclasses, is_only_sent
        )
        routes = {each.name: self._open(each) for each in _listed_for(request)}
        offers = {name: route.offer(asking) for name, route in routes.items()}
        costs = {name: offer.cost for name, offer in offers.items() if offer.cost is not None}
        for name in sorted(costs, key=costs.__getitem__):
            try:
                answer = routes[name].answer(asking)
            except UnavailableError as error:
                offers[name] = Offer(None, str(error))
                continue
            limits.check()
            explanation = _explained(request, name, offers) if request.explain else None
            return replace(answer, route=name, explanation=explanation)
        reasons = " ".join(f"`{name}`: {offer.reason}" for name, offer in offers.items())
        hint = "Remove the cause that is named" + (", or leave `route` out." if request.route else ".")
        raise Refusal(Code.QUERY_REJECTED, f"No route can answer this query. {reasons}", hint)

    def close(self) -> None:
        self.working_set.close()
        for route in list(self._routes.values()):
            route.close()

    def _open(self, listed: Listed) -> QueryRoute:
        if listed.name not in self._routes:
            with self._lock:
                if listed.name not in self._routes:
                    self._routes[listed.name] = import_module(listed.module).open_route(self._gateway)
        return self._routes[listed.name]

    def _forget(self) -> None:
        for route in list(self._routes.values()):
            route.forget()


def _listed_for(request: QueryRequest) -> list[Listed]:
    fitting = [each for each in ROUTES if request.kind in each.types]
    if listed := [each for each in fitting if request.route in (None, each.name)]:
        return listed
    hint = f"Leave `route` out, or name one of: {', '.join(each.name for each in fitting)}."
    raise Refusal(Code.INVALID_REQUEST, f"That route does not answer a {request.kind} query.", hint)


def _explained(request: QueryRequest, name: str, offers: dict[str, Offer]) -> Explanation:
    if request.route:
        why = "was asked for"
    elif sum(offer.cost is not None for offer in offers.values()) == 1:
        why = "is the only route that can answer"
    else:
        why = "has the lowest estimated cost"
    candidates = [Candidate(route, *offer) for route, offer in offers.items()]
    reason = f"`{name}` {why}. {offers[name].reason}"
    return Explanation(request.kind, request.depth, request.requires_freshness, reason, candidates)
