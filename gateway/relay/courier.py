"""Sees when a live sink is due, and has a process of its own deliver to it, which spares the server's GIL."""

import pickle  # noqa: TID251 - only sent to our own worker
import socket
import subprocess
import threading
import time
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import json

from approvals.proposal import Status, subject_of
from connectors import children
from gateway.instance import Gateway
from gateway.logs import as_refusal, log
from gateway.store import consumers
from gateway.store.ledger import Proposals
from gateway.store.scopes import every_scope
from policy.errors import Code, Refusal

LOOK_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 60
_IDLE_SECONDS = 300
_PROGRAM = "import gateway.process; gateway.process.prepare(); import gateway.relay.worker as worker; worker.main()"


class _View(NamedTuple):
    """A delivery is due whenever this has changed."""

    approval: str | None
    commit: int
    expired: int


class Courier:
    def __init__(self, gateway: Gateway, name: str) -> None:
        self._gateway, self._name = gateway, name
        self._closed, self._lock = threading.Event(), threading.Lock()
        self._worker: tuple[socket.socket, subprocess.Popen[bytes]] | None = None
        self._delivered: _View | None = None
        self._approval: str | None = None
        self._fault: object = None
        self._pause = self._tried_at = 0.0
        threading.Thread(target=self._keep, name="courier", daemon=True).start()

    def close(self) -> None:
        """At once. A delivery may end at any point, and the next one repeats it."""
        self._closed.set()
        self._dismiss()

    def _keep(self) -> None:
        while not self._closed.wait(LOOK_SECONDS):
            try:
                self._look()
            except Exception as error:
                # The pause spares a sink that fails. A store that was away must not delay an erasure.
                self._report(dict(as_refusal(error).fields()))

    def _look(self) -> None:
        with self._gateway.database.read() as store:
            approval = Proposals(store).latest_id(subject_of(self._name), Status.APPROVED)
            view = _View(approval, store.counter("commit"), sum(scope.is_expired for scope in every_scope(store)))
            position = consumers.position_of(store, self._name)
        if approval != self._approval:
            self._approval, self._pause = approval, 0
        # Somebody else's reload may have been cut short.
        is_whole = position and position.is_swept and all(place.is_loaded for place in position.places.values())
        is_due = (view != self._delivered or not is_whole) and (approval or (position and position.places))
        waited = time.monotonic() - self._tried_at
        if is_due and waited >= self._pause:
            self._deliver(view)
        elif waited > _IDLE_SECONDS:
            self._dismiss()

    def _deliver(self, view: _View) -> None:
        outcome = self._ask()
        self._tried_at = time.monotonic()
        if outcome.get("code") == Code.RUN_IN_PROGRESS:
            self._pause = 1
        elif "code" in outcome:
            self._pause = min(max(2 * self._pause, 1), _LONGEST_PAUSE_SECONDS)
            self._report(outcome)
        else:
            self._delivered, self._pause, self._fault = view, 0, None
            if outcome:
                log.info("delivered", sink=self._name, **outcome)

    def _report(self, fields: dict[str, Any]) -> None:
        """A fault that lasts is logged once."""
        if fields["code"] != self._fault and not self._closed.is_set():
            log.warning("delivery_failed", sink=self._name, **fields)
        self._fault = fields["code"]

    def _ask(self) -> dict[str, Any]:
        with suppress(OSError):
            channel = self._channel()
            children.send(channel, pickle.dumps((self._gateway.recipe(), self._name)))
            return json.decode(children.receive(channel), type=dict[str, Any])
        self._dismiss()
        return dict(Refusal(Code.INTERRUPTED, "The delivery's process ended.", "It will be tried again.").fields())

    def _channel(self) -> socket.socket:
        with self._lock:
            if self._closed.is_set():
                raise ConnectionError
            if self._worker is None:
                ours, theirs = socket.socketpair()
                self._worker = ours, children.start(_PROGRAM, theirs)
            return self._worker[0]

    def _dismiss(self) -> None:
        with self._lock:
            worker, self._worker = self._worker, None
        if worker:
            worker[1].kill()
            worker[1].wait()
            worker[0].close()
