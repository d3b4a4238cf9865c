"""Keeps the queue in step with the store's jobs, which are the truth, and recovers those of a lost gateway."""

import threading
import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from gateway.instance import Gateway
from gateway.jobs import endings
from gateway.jobs.doorbell import DOORBELL
from gateway.jobs.nursery import Nursery
from gateway.jobs.supervising import GRACE_SECONDS, proof_of_life, take_turn
from gateway.logs import as_refusal, log
from gateway.store import jobs
from gateway.store.jobs import StoredJob, Ticket

if TYPE_CHECKING:
    from gateway.jobs.queue import Queue

# A gateway that was handed a turn starts it at once, unless it is lost or another's commit holds it up.
_UNCLAIMED_SECONDS = 5


class Dispatcher:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway, self._nursery = gateway, Nursery(gateway.database.engine)
        self._queue: Queue | None = None
        self._handed_out: dict[Ticket, float] = {}
        self._turns: set[threading.Thread] = set()
        self._closed = threading.Event()

    def dispatch(self) -> None:
        with self._gateway.database.read() as store:
            unfinished = jobs.unfinished(store)
        settings = self._gateway.settings
        expects_jobs = any(each.schedule or each.backend == "intake" for each in settings.connectors)
        if not (unfinished or self._queue or expects_jobs):
            return
        queue = self._opened()
        queue.limit(settings.runs_at_once)
        for job in unfinished:
            if job.state == "running" and not self._gateway.database.is_locked(proof_of_life(job)):
                self._recover(job)
        now = datetime.now(UTC)
        if ready := [job for job in unfinished if job.state == "queued" and job.not_before <= now]:
            self._offer(queue, ready)

    def _opened(self) -> "Queue":
        """DBOS takes over a second to load, which a gateway with nothing to run is spared."""
        if self._queue is None:
            self._nursery.start()
            from gateway.jobs.queue import Queue

            self._queue = Queue(self._gateway, self._on_turn)
        return self._queue

    def _recover(self, job: StoredJob) -> None:
        with self._gateway.database.read() as store:
            # Its gateway records a turn's end before it lets go of the lock.
            if not jobs.standing(store, job.ticket):
                return
        endings.record(self._gateway, job.ticket, None)
        DOORBELL.set()

    def _offer(self, queue: "Queue", ready: list[StoredJob]) -> None:
        waiting, now = queue.waiting([job.ticket for job in ready]), time.monotonic()
        self._handed_out = {each: self._handed_out.get(each, now) for each, waits in waiting.items() if not waits}
        for job in ready:
            if job.ticket not in waiting:
                queue.add(job)
        queue.wake()
        for ticket, since in self._handed_out.items():
            if now - since > _UNCLAIMED_SECONDS:
                with self._gateway.database.write() as store:
                    if unclaimed := jobs.standing(store, ticket, "queued"):
                        jobs.requeue(store, unclaimed, unclaimed.not_before)

    def _on_turn(self, ticket: Ticket) -> None:
        """DBOS's threads are joined at exit, and a turn can wait for the store for minutes."""
        turn = threading.Thread(target=self._take, args=(ticket,), daemon=True)
        turn.start()
        self._turns.add(turn)
        while turn.is_alive() and not self._closed.is_set():
            turn.join(0.2)
        self._turns.discard(turn)
        DOORBELL.set()

    def _take(self, ticket: Ticket) -> None:
        """DBOS would store an exception. Whatever goes wrong here, a later look finds the job and recovers it."""
        try:
            take_turn(self._gateway, self._nursery, ticket)
        except Exception as error:
            log.warning("job_turn_failed", job_id=ticket.job_id, code=as_refusal(error).code)

    def prune(self, before: datetime) -> None:
        if self._queue:
            with self._gateway.database.read() as store:
                kept = [job.ticket for job in jobs.unfinished(store)]
            self._queue.prune(before, kept)

    def close(self) -> None:
        """The gateway is stopping, so each turn hands its job back."""
        deadline = time.monotonic() + GRACE_SECONDS + 1
        for turn in list(self._turns):
            turn.join(max(0, deadline - time.monotonic()))
        self._closed.set()
        self._nursery.close()
        if self._queue:
            self._queue.close()
