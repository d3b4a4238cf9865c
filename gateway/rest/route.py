"""What a route is. Its function's name, docstring and annotations drive both the parsing and the OpenAPI document."""

import inspect
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from typing import Concatenate, Literal, ParamSpec, TypeVar, get_type_hints

from gateway.actions.tokens import authenticate
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.rest.workers import Lane, Workers
from policy.documents import Document

P = ParamSpec("P")
T = TypeVar("T")
Method = Literal["GET", "POST"]
Function = Callable[..., Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Call:
    """One request's way to the actions."""

    gateway: Gateway
    workers: Workers
    token: str = field(repr=False)
    until_sent: AsyncExitStack

    async def act(
        self, lane: Lane, action: Callable[Concatenate[Gateway, Caller, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def work() -> T:
            # The token may have been revoked while the request sent its body or waited for its lane.
            return action(self.gateway, authenticate(self.gateway, self.token), *args, **kwargs)

        return await self.workers.do(lane, work)


@dataclass(frozen=True, slots=True)
class Route:
    method: Method
    path: str
    role: Role | None
    """For the document: the action does the checking. With None, the route needs no token."""
    function: Function
    """Takes a `Call`, the path's parameters, and `query` and `body` if the route has them."""
    query: type[Document] | None
    body: type[Document] | None
    result: object

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""


class Routes(list[Route]):
    def add(self, method: Method, path: str, role: Role | None) -> Callable[[Function], Function]:
        def register(function: Function) -> Function:
            hints = get_type_hints(function)
            self.append(Route(method, path, role, function, hints.get("query"), hints.get("body"), hints["return"]))
            return function

        return register
