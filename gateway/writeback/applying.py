"""Applies an approved write-back, each operation at most once.

The caller's thread alone uses the store. In each turn, one transaction records what has come back, checks the approvals
and the records, and claims what is ready to be sent.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from approvals.proposal import subject_of
from approvals.writebacks import AGAIN, UNSETTLED, State, Status, Step, Writeback, require_in_force
from connectors.http import NotSent, Throttled
from connectors.sinks.writeback.answers import Receipt
from gateway.store import outbound_runs, writebacks
from gateway.store.ledger import StoreLedger
from gateway.store.session import Session
from gateway.writeback.crew import Crew
from gateway.writeback.currency import Currency
from gateway.writeback.intents import Intent
from gateway.writeback.planning import Operation, Planner
from policy.errors import Code, Refusal

_UNLESS_SEEN = {Receipt.ACCEPTED: State.UNCONFIRMED, Receipt.REFUSED: State.REFUSED}
_FRESH_SECONDS = 10
"""A read that waited longer for the store, behind a run's commit, is made again."""


@dataclass(slots=True, repr=False)
class _Errand:
    place: int
    state: State
    intent: Intent
    effect: bytes
    wait: Callable[[float | None], None] | None = None


class _News(NamedTuple):
    """What came of an errand's request."""

    errand: _Errand
    state: State | None = None
    ready: tuple[Operation, float] | None = None
    """It may be sent, as of that time."""
    throttled: Throttled | None = None
    is_rested: bool = False
    stop: Refusal | None = None


_Task = Callable[[], _News]


class Applier:
    def __init__(self, planner: Planner, proposal: Writeback) -> None:
        self._planner, self._proposal, self._id = planner, proposal, proposal.id
        self._database = planner.gateway.database
        self._queue, self._currency = deque[_Errand](), Currency(planner)
        self._stop: Refusal | None = None
        # The first write goes alone, so a target that garbles every write leaves only one in doubt.
        self._is_proven = False

    def apply(self, intents: dict[bytes, Intent]) -> Refusal | None:
        """What interrupted it, if anything did. It then stays approved, and can be resumed."""
        planner = self._planner
        with self._database.write() as store:
            self._enqueue(store, writebacks.steps(store, self._id, *UNSETTLED), intents)
            run_id = outbound_runs.start(
                store,
                sink=planner.opened.name,
                tenant=planner.cleared.policy.tenant,
                direction="writeback",
                mode="writeback",
                actor=planner.caller.name,
                proposal_id=self._id,
                sources=planner.write.sources,
            )
        try:
            self._work()
        except KeyboardInterrupt:
            hint = f"To stop it for good, run `graphwarden writeback reject {self._id}`."
            self._stop = Refusal(Code.INTERRUPTED, "Interrupted. What has been written stays.", hint)
        except Exception as error:
            self._stop = error if isinstance(error, Refusal) else Refusal(Code.INTERNAL, "It has failed.")
            raise
        finally:
            self._finish(run_id)
        return self._stop

    def _enqueue(self, store: Session, steps: Iterable[Step], intents: dict[bytes, Intent]) -> None:
        """What may have been sent comes last, which gives a slow target time to show it."""
        for step in sorted(steps, key=lambda step: step.state is not State.WAITING):
            intent = intents.get(step.record_id or b"")
            if intent and self._planner.intent_token(intent) == step.intent:
                self._queue.append(_Errand(step.place, step.state, intent, step.effect))
            else:
                writebacks.move(store, self._id, step.place, State.WAITING, State.GRAPH_CHANGED)

    def _work(self) -> None:
        news: list[_News] = []
        with Crew[_News](self._planner.gateway, self._planner.target) as crew:
            while news or (self._queue and not self._stop):
                with self._database.write() as store:
                    tasks = self._turn(store, news, len(crew))
                crew.start(tasks)
                news = crew.next_results()

    def _turn(self, store: Session, news: list[_News], busy: int) -> list[_Task]:
        """The requests to make once this transaction has been committed."""
        for each in news:
            self._record(store, each)
        has_work = self._queue or any(each.ready or each.throttled for each in news)
        if self._stop or not (has_work and self._stands(store)):
            return []
        tasks: list[_Task] = [partial(self._rest, each.errand, each.throttled) for each in news if each.throttled]
        ready = [(each.errand, *each.ready) for each in news if each.ready]
        is_alone = not self._is_proven and self._queue and self._queue[0].state is State.WAITING
        width = 1 if is_alone else self._planner.target.policy.concurrency
        room = min(width - busy - len(tasks) - len(ready), len(self._queue))
        fresh = [self._queue.popleft() for _ in range(room)]
        # A read names the record too, so an erased one is not even looked up.
        changed = self._changed(store, [*fresh, *(errand for errand, *_ in ready)])
        tasks += [partial(self._look, errand) for errand in fresh if errand.place not in changed]
        for errand, operation, read_at in ready:
            if errand.place in changed:
                continue
            if time.monotonic() - read_at > _FRESH_SECONDS:
                tasks.append(partial(self._look, errand))
            elif self._move(store, errand, State.UNKNOWN):
                tasks.append(partial(self._send, errand, operation))
        return tasks

    def _record(self, store: Session, news: _News) -> None:
        if news.state in (State.APPLIED, *_UNLESS_SEEN.values()):
            self._is_proven = True
        if news.state:
            self._move(store, news.errand, news.state)
        if news.is_rested:
            self._queue.appendleft(news.errand)
        self._stop = self._stop or news.stop

    def _stands(self, store: Session) -> bool:
        planner = self._planner
        try:
            planner.gateway.require_running()
            if planner.require_cleared(store).proposal_id != self._proposal.clearance_id:
                raise Refusal(Code.MAPPING_DRIFT, "The sink's clearance has been replaced.", AGAIN)
            proposal = writebacks.find(store, self._id)
            if proposal is None:
                raise Refusal(Code.NOT_FOUND, "The write-back is no longer in the store.", AGAIN)
            require_in_force(proposal, writebacks.votes(store, self._id), planner.gateway.settings.approval_rules)
        except Refusal as refusal:
            self._stop = refusal
        return not self._stop

    def _changed(self, store: Session, errands: list[_Errand]) -> set[int]:
        """The places of those that are left out for that reason."""
        records = self._currency.changed(store, [it.intent for it in errands], (it.intent for it in self._queue))
        places = {errand.place for errand in errands if errand.intent.record_id in records}
        for place in places:
            writebacks.move(store, self._id, place, State.WAITING, State.GRAPH_CHANGED)
        return places

    def _move(self, store: Session, errand: _Errand, state: State) -> bool:
        was, errand.state = errand.state, state
        return writebacks.move(store, self._id, errand.place, was, state)

    def _look(self, errand: _Errand) -> _News:
        try:
            operation = self._planner.operation(errand.intent)
        except Refusal as refusal:
            return _News(errand, stop=refusal)
        if errand.state is not State.WAITING:
            return _News(errand, State.APPLIED if operation and not operation.changes else None)
        if operation is None or self._planner.effect_token(operation) != errand.effect:
            return _News(errand, State.TARGET_CHANGED)
        return _News(errand, ready=(operation, time.monotonic()))

    def _send(self, errand: _Errand, operation: Operation) -> _News:
        planner, intent = self._planner, errand.intent
        try:
            receipt = planner.target.update(planner.alias, intent.key, operation.changes, operation.held.version)
        except Throttled as throttled:
            return _News(errand, State.WAITING, throttled=throttled)
        except NotSent as refusal:
            return _News(errand, State.WAITING, stop=refusal)
        # If the target is gone by now, the next operation's read says so.
        with suppress(Refusal):
            if (now := planner.operation(intent)) and not now.changes:
                return _News(errand, State.APPLIED)
        if receipt is not Receipt.UNCLEAR:
            return _News(errand, _UNLESS_SEEN[receipt])
        message = "A write got no clear answer, and the target was not seen to hold it. It is never sent again."
        hint = "Look into the target's logs. The other operations can still be applied."
        return _News(errand, stop=Refusal(Code.SINK_UNAVAILABLE, message, hint))

    def _rest(self, errand: _Errand, throttled: Throttled) -> _News:
        """Anything may change during the wait, so the operation then starts over."""
        errand.wait = errand.wait or self._planner.target.waiter()
        try:
            errand.wait(throttled.seconds)
        except Refusal as refusal:
            return _News(errand, stop=refusal)
        return _News(errand, is_rested=True)

    def _finish(self, run_id: str) -> None:
        planner, stop = self._planner, self._stop
        with self._database.write() as store:
            states = writebacks.states(store, self._id)
            is_whole = states.keys() == {State.APPLIED}
            if not stop:
                writebacks.set_status(store, self._id, Status.APPLIED if is_whole else Status.PARTIAL)
            counts = states | ({"code": stop.code.value} if stop else {})
            outbound_runs.finish(store, run_id, "committed" if is_whole else "partial", counts)
            detail = {"connection": subject_of(planner.opened.name), "proposal_id": self._id, "run_id": run_id}
            StoreLedger(store, planner.opened.keyring).audit("written_back", planner.caller.name, detail | counts)
