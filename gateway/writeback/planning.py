"""Works out a write-back's operations from the graph, the source and the target, and digests them."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from connectors.sinks.writeback.answers import Held
from connectors.sinks.writeback.target import Target
from gateway.callers import Caller
from gateway.clearances import Cleared, OpenSink, open_declared_sink, require_cleared
from gateway.instance import Gateway
from gateway.store import writebacks
from gateway.store.graph import Graph
from gateway.store.session import Session
from gateway.writeback.crew import Crew
from gateway.writeback.drafts import Draft, drafts_of
from gateway.writeback.intents import Intent, Intents, Supplied
from gateway.writeback.views import Change, Preview, ShownOperation, Withheld
from policy import canonical
from policy.errors import Code, Refusal
from policy.writeback.notes import origin_of
from policy.writeback.supplied import guarded
from policy.writeback.values import Why, holds, is_empty

_MOST_WITHHELD = 100


@dataclass(frozen=True, slots=True, repr=False)
class Operation:
    intent: Intent
    held: Held

    @property
    def changes(self) -> dict[str, object]:
        held, numbers = self.held.values, self.intent.numbers
        values = self.intent.values.items()
        return {name: new for name, new in values if not holds(held[name], new, as_number=name in numbers)}


@dataclass(frozen=True, repr=False)
class Plan:
    operations: list[Operation]
    digest: str
    preview: Preview
    intents: dict[bytes, Intent]


class Planner:
    """For one write of an open sink whose clearance is approved."""

    def __init__(self, gateway: Gateway, caller: Caller, opened: OpenSink, alias: str | None) -> None:
        self.gateway, self.caller, self.opened = gateway, caller, opened
        self.target: Target = opened.sink
        with gateway.database.read() as store:
            self.cleared = self.require_cleared(store)
        self.alias = _chosen(self.target.policy.writes, alias)
        self.write = self.target.policy.writes[self.alias]
        for source in sorted(set(self.write.sources) - set(self.cleared.policy.sources)):
            message = f"The clearance of `{opened.name}` does not cover the source `{source}`."
            raise Refusal(Code.NOT_APPROVED, message, "Add it to the clearance's `sources`, and have that approved.")
        self._signer = opened.keyring.signer("writeback", opened.name, self.alias)

    def require_cleared(self, store: Session) -> Cleared:
        return require_cleared(store, self.opened, self.gateway.settings.approval_rules)

    def graph(self, store: Session, source: str, reader: Caller | None = None) -> Graph:
        """As the sink sees it, or as that reader does."""
        return Graph(
            store, reader or self.cleared.caller, lambda: self.opened.keyring, source, self.cleared.policy.sources
        )

    def sink_drafts(self, only: Collection[bytes]) -> dict[bytes, Draft]:
        with self.gateway.database.read() as store:
            return drafts_of(partial(self.graph, store), self.write, only)

    def drafts(self, only: Collection[bytes] | None) -> tuple[dict[bytes, Draft], set[bytes]]:
        """The sink's, and the ids of those that the caller could have worked out from their own view of the graph."""
        reader = self.caller.asking(include_quarantined=False)
        with self.gateway.database.read() as store:
            drafts = drafts_of(partial(self.graph, store), self.write, only)
            if reader.reader.holds_the_keys:
                return drafts, set(drafts)
            theirs = drafts_of(partial(self.graph, store, reader=reader), self.write, drafts)
        return drafts, {record_id for record_id, draft in theirs.items() if _covers(draft, drafts[record_id])}

    def intents(self, drafts: dict[bytes, Draft], supplied: Supplied) -> Intents:
        intents = Intents(self.target, self.alias)
        intents.gather(self.gateway, self.caller, drafts, supplied)
        return intents

    def operation(self, intent: Intent) -> Operation | None:
        """None if the target has no such record."""
        held = self.target.read(self.alias, intent.key)
        return Operation(intent, held) if held else None

    def intent_token(self, intent: Intent) -> bytes:
        return self._signer.token(("intent", intent.record_id, intent.key, intent.values))

    def effect_token(self, operation: Operation) -> bytes:
        current = {name: operation.held.values[name] for name in operation.intent.values}
        return self._signer.token(("effect", self.intent_token(operation.intent), current))

    def plan(self, drafts: dict[bytes, Draft], visible: set[bytes], supplied: Supplied) -> Plan:
        intents, counts = self.intents(drafts, supplied), Counter[str]()
        operations: list[Operation] = []
        examined = self._examined(list(intents.each.values()))
        counts += Counter(not_examined=len(intents.each) - len(examined))
        for intent, operation in zip(intents.each.values(), examined, strict=False):
            if operation is None:
                intents.withheld.append((intent.record_id, None, Why.NOT_IN_TARGET))
            elif operation.changes:
                operations.append(operation)
            else:
                counts["unchanged"] += 1
        with self.gateway.database.read() as store:
            doubted = writebacks.in_doubt(store, self.opened.name)
        shown = [self._shown(each, doubted) for each in operations if each.intent.record_id in visible]
        counts.update(why.value for *_, why in intents.withheld)
        totals = {"operations": len(operations), "unchanged": 0, "hidden": len(operations) - len(shown), **counts}
        withheld = [each for each in intents.withheld if each[0] in visible][:_MOST_WITHHELD]
        digest = self._signer.digest((self.cleared.proposal_id, list(map(self.effect_token, operations))))
        origins = {name: origin_of(self.write, field) for name, field in self.write.fields.items()}
        reasons = [Withheld(record_id.hex(), name, why.value) for record_id, name, why in withheld]
        preview = Preview(self.opened.name, self.alias, True, digest, origins, totals, shown, reasons)
        return Plan(operations, digest, preview, intents.each)

    def _examined(self, intents: list[Intent]) -> list[Operation | None]:
        """Of the first ones, up to the one that makes `max_operations`."""
        found: dict[int, Operation | None] = {}
        most, width, changing = self.write.max_operations, self.target.policy.concurrency, 0

        def look(place: int) -> tuple[int, Operation | None]:
            return place, self.operation(intents[place])

        with Crew[tuple[int, Operation | None]](self.gateway, self.target) as crew:
            while len(crew) or (len(found) < len(intents) and changing < most):
                self.gateway.require_running()
                # Any read may give an operation, so none is started that could be one too many.
                end = min(len(found) + min(2 * width, most - changing), len(intents))
                crew.start(partial(look, place) for place in range(len(found) + len(crew), end))
                for place, operation in crew.next_results():
                    found[place] = operation
                    changing += bool(operation and operation.changes)
        return [found[place] for place in range(len(found))]

    def _shown(self, operation: Operation, doubted: set[bytes]) -> ShownOperation:
        intent, changes = operation.intent, []
        for name, value in operation.changes.items():
            held = operation.held.values[name]
            current = guarded(held, name, intent.key) if self.write.fields[name].show_current else None
            current = canonical.spelled_out(canonical.with_pseudonyms(current, lambda _: "[id]"))
            changes.append(Change(name, value, not is_empty(held), current))
        return ShownOperation(intent.record_id.hex(), intent.draft.caption, changes, intent.record_id in doubted)


@contextmanager
def open_planner(gateway: Gateway, caller: Caller, sink: str, alias: str | None) -> Iterator[Planner]:
    if gateway.sink(sink, caller).kind != "writeback":
        hint = "Load a mirror with `graphwarden etl run`."
        raise Refusal(Code.INVALID_REQUEST, f"`{sink}` is no write-back sink.", hint)
    with open_declared_sink(gateway, caller, sink) as opened:
        yield Planner(gateway, caller, opened, alias)


def _chosen(aliases: Collection[str], alias: str | None) -> str:
    if alias in aliases or (alias is None and len(aliases) == 1):
        return alias or next(iter(aliases))
    message = "The sink's policy has no such write." if alias else "The sink's policy has several writes."
    raise Refusal(Code.INVALID_REQUEST, message, f"Choose from: {', '.join(aliases)}.")


def _covers(theirs: Draft, ours: Draft) -> bool:
    """Whoever sees more than the sink may count more links. One who counts fewer would learn of hidden records."""
    counts = ((theirs.values[name], value) for name, value in ours.values.items() if type(value) is int)
    sees_partner = ours.partner in (None, theirs.partner)
    return sees_partner and all(isinstance(seen, int) and seen >= value for seen, value in counts)
