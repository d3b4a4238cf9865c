"""Checks a request's token before anything else of it is looked at."""

from typing import Any

from litestar.connection import ASGIConnection

from gateway.actions.tokens import authenticate
from gateway.callers import Caller
from gateway.instance import Gateway
from gateway.rest.admission import admit
from gateway.rest.inputs import bearer_token
from gateway.rest.workers import Lane, Workers, lane_to_check
from gateway.store.tokens import secret_hash
from policy.errors import Refusal

_MOST_REMEMBERED = 1000


class Door:
    def __init__(self, gateway: Gateway, workers: Workers) -> None:
        self._gateway, self._workers = gateway, workers
        self._last_valid: dict[bytes, Caller] = {}

    async def check(self, connection: ASGIConnection[Any, Any, Any, Any]) -> Caller:
        token = bearer_token(connection)
        lane, key = lane_to_check(token), secret_hash(token)
        self._last_valid.pop(key, None)
        caller = await self._workers.do(lane, lambda: authenticate(self._gateway, token))
        if len(self._last_valid) >= _MOST_REMEMBERED:
            self._last_valid.clear()
        if lane is Lane.READ:
            self._last_valid[key] = caller
        admit(connection.scope, caller)
        return caller

    async def lets_through(self, connection: ASGIConnection[Any, Any, Any, Any]) -> bool:
        """Counts a request against the limits of a token that was valid last time, and grants it nothing.

        Its action checks the token on the thread that it works on. A turn on another would add a tenth to a query.
        """
        if caller := self._last_valid.get(secret_hash(bearer_token(connection))):
            try:
                admit(connection.scope, caller)
            except Refusal:
                # Only a token that is still valid may be told to come back.
                await self.check(connection)
                raise
        return caller is not None
