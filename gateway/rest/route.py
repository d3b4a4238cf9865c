"""What a route is. Its function's name, docstring and annotations drive both the parsing and the OpenAPI document."""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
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
class Header:
    """A request header that a route reads."""

    name: str
    description: str


IDEMPOTENCY_KEY = Header("Idempotency-Key", "Sent again with the same request, it gets the same job and starts none.")
PREFER = Header("Prefer", "`respond-async` answers 202 at once, and `wait=N` after at most N seconds.")


@dataclass(frozen=True, slots=True)
class Accepted:
    """A result of this type says that the work goes on, and is answered with 202."""

    result: type
    location: str
    """Where to poll. Its parameters are fields of the result."""

    def location_of(self, result: object) -> str:
        return self.location.format_map({name: getattr(result, name) for name in parameters_of(self.location)})


@dataclass(frozen=True, slots=True)
class Bulk:
    """A body of records. The route's function gets `read` in place of `body`, and calls it once it knows the sender."""

    body: type[Document]
    most_bytes: int


def parameters_of(path: str) -> list[str]:
    return re.findall(r"{(\w+)}", path)


@dataclass(frozen=True, slots=True)
class Call:
    """One request's way to the actions."""

    gateway: Gateway
    workers: Workers
    token: str = field(repr=False)
    until_sent: AsyncExitStack
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Those that the route declares, by their names in lower case."""
    checked: list[Caller] = field(default_factory=list, repr=False)
    """Whose the token was when the request arrived. Only its first action may rely on that."""

    def header(self, name: str) -> str | None:
        return self.headers.get(name.lower())

    async def act(
        self, lane: Lane, action: Callable[Concatenate[Gateway, Caller, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        checked = self.checked.pop() if self.checked else None
        known = checked if lane in (Lane.READ, Lane.QUERY) and self.workers.has_room(lane) else None

        def work() -> T:
            # The token may have been revoked while the request waited. A read in a lane with room has not waited.
            return action(self.gateway, known or authenticate(self.gateway, self.token), *args, **kwargs)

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
    headers: tuple[Header, ...] = ()
    accepted: Accepted | None = None
    bulk: Bulk | None = None
    is_frequent: bool = False
    """Its function does nothing but `act` once, so the token's check may be left to that. See `Door`."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""


class Routes(list[Route]):
    def add(
        self,
        method: Method,
        path: str,
        role: Role | None,
        *,
        headers: tuple[Header, ...] = (),
        accepted: Accepted | None = None,
        bulk: Bulk | None = None,
        is_frequent: bool = False,
    ) -> Callable[[Function], Function]:
        def register(function: Function) -> Function:
            hints = get_type_hints(function)
            query, body, result = hints.get("query"), bulk.body if bulk else hints.get("body"), hints["return"]
            self.append(Route(method, path, role, function, query, body, result, headers, accepted, bulk, is_frequent))
            return function

        return register
