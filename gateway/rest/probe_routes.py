"""What an orchestrator asks, with no token."""

from typing import Literal

from msgspec import Struct

from gateway.actions import overview
from gateway.callers import OWNER
from gateway.rest.route import Call, Routes
from gateway.rest.workers import Lane

PROBE_ROUTES = Routes()


class Health(Struct, frozen=True):
    status: Literal["ok"]


@PROBE_ROUTES.add("GET", "/healthz", None)
async def health(_: Call) -> Health:
    """Whether the process answers."""
    return Health("ok")


@PROBE_ROUTES.add("GET", "/readyz", None)
async def readiness(call: Call) -> Health:
    """Whether the store can be read."""
    await call.workers.do(Lane.READ, lambda: overview.recent_runs(call.gateway, OWNER, None, 1))
    return Health("ok")
