"""Brings a home up to the installed release. It needs the home itself, so only the command line offers it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Literal

from msgspec import Struct

from gateway.instance import Gateway
from gateway.logs import log
from gateway.signing import sign_home, signs_for_itself
from gateway.store.backups import back_up
from gateway.store.database import REVISION
from gateway.store.runs import run_lock
from policy.errors import Code, Refusal


class Step(Struct, frozen=True):
    name: Literal["migrate", "sign", "install_manifest"]
    """All but the last are the gateway's to do."""
    reason: str


class Upgrade(Struct, frozen=True):
    current: bool
    due: list[Step]
    done: list[Step]
    backup: str | None


def check_upgrade(gateway: Gateway) -> Upgrade:
    _require_store(gateway)
    due = _due(gateway)
    return Upgrade(not due, due, [], None)


def upgrade(gateway: Gateway) -> Upgrade:
    """Each step happens whole or not at all, so after a crash another call finishes the work."""
    _require_store(gateway)
    with _without_runs(gateway):
        steps = [step for step in _due(gateway) if step.name != "install_manifest"]
        backup = str(back_up(gateway.database, gateway.home.backups)) if steps else None
        for step in steps:
            if step.name == "migrate":
                gateway.database.migrate()
            else:
                sign_home(gateway)
            log.info("upgraded", step=step.name)
    due = _due(gateway)
    return Upgrade(not due, due, steps, backup)


def _require_store(gateway: Gateway) -> None:
    """Opening a store that is not there would create it."""
    if not (gateway.home.store.exists() and gateway.home.store.stat().st_size):
        raise Refusal(Code.NOT_INITIALISED, "The home has no store to upgrade.")


def _due(gateway: Gateway) -> list[Step]:
    steps = []
    if (revision := gateway.database.revision()) < REVISION:
        steps.append(Step("migrate", f"The store has format {revision}, and this release uses {REVISION}."))
    try:
        gateway.gate().verify()
    except Refusal as cause:
        steps.append(Step("sign" if signs_for_itself(gateway) else "install_manifest", cause.message))
    return steps


@contextmanager
def _without_runs(gateway: Gateway) -> Iterator[None]:
    """Takes the lock of every connection that is declared here, or that ever ran under another configuration."""
    locks = gateway.home.locks
    declared = (f"connection.{declaration.name}" for declaration in gateway.settings.connectors)
    with ExitStack() as held:
        try:
            for name in sorted({"upgrade", *declared, *(file.name for file in locks.glob("*"))}):
                held.enter_context(run_lock(locks, name))
        except Refusal as busy:
            message = "A run or another upgrade is in progress, so nothing was changed."
            raise Refusal(busy.code, message, "Pause your schedules, let it end, and upgrade again.") from None
        yield
