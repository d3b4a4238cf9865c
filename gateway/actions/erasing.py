"""Erases what a raw id stands for, and bars it from later runs. The id is never stored, logged or repeated."""

import secrets
import time
from datetime import UTC, datetime

from msgspec.structs import asdict

from gateway.actions.holdings import Holdings, holdings_of, with_namespace
from gateway.actions.receipts import Receipt, Tally, out_of_reach
from gateway.actions.requests import DecisionRequest, ErasureRequest
from gateway.actions.subjects import Finder, Subject
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.logs import log
from gateway.store import erasures, outbox, runs, scopes
from gateway.store.erasures import Erasure
from gateway.store.ledger import StoreLedger
from gateway.store.purging import order_purge, purge
from gateway.store.rewriting import Rewriter, Stored
from gateway.store.session import Session
from policy.erasure.bars import Bar
from policy.erasure.removal import Removal
from policy.errors import Code, Refusal
from policy.guard.guard import scrub
from policy.identity import key_text
from policy.keys import Keyring

_PATIENCE_SECONDS = 10


def erase(gateway: Gateway, caller: Caller, name: str, request: ErasureRequest) -> Receipt:
    caller.require(Role.CUSTODIAN)
    keyring = gateway.keyring()
    with gateway.database.write(keep=not request.dry_run) as store:
        held = holdings_of(gateway, store, caller, name)
        ledger, finder = StoreLedger(store, keyring), Finder(store, keyring, held)
        subject = finder.find(request)
        tally = _take_out(store, keyring, held, subject)
        barred = _with_same_key(store, keyring, held, subject)
        if not (tally.records or barred or request.even_if_absent):
            raise _no_record(subject, tally)
        is_repeat = not tally.has_changes
        earlier = next((each for each, bar in barred if is_repeat and set(request.fields) <= set(bar.fields)), None)
        place = (name, held.source, finder.tenant, finder.namespace)
        erasure = earlier or Erasure(f"e-{secrets.token_hex(6)}", *place, subject.type, caller.name, datetime.now(UTC))
        if not earlier:
            erasures.add(store, keyring, erasure, subject.bar)
            _stop_runs(store, erasure)
            ledger.audit("erased", caller.name, {"connection": name, "erasure_id": erasure.id, **asdict(tally)})
            order_purge(store)
    receipt = Receipt(
        **asdict(tally),
        status="dry_run" if request.dry_run else "already_erased" if earlier else "erased",
        erasure_id=None if request.dry_run else erasure.id,
        connection=name,
        type=erasure.type,
        erased_at=erasure.erased_at,
        bytes_removed=not request.dry_run and _remove_bytes(gateway),
        out_of_reach=out_of_reach(gateway.home),
    )
    log.info("erased", connection=name, status=receipt.status, erasure_id=receipt.erasure_id)
    return receipt


def list_erasures(gateway: Gateway, caller: Caller, name: str) -> list[Erasure]:
    caller.require(Role.CUSTODIAN)
    with gateway.database.read() as store:
        return _erasures(store, caller, holdings_of(gateway, store, caller, name))


def lift_erasure(gateway: Gateway, caller: Caller, name: str, erasure_id: str, request: DecisionRequest) -> Erasure:
    """The next run reads the source in full, and brings back what it still has."""
    caller.require(Role.CUSTODIAN)
    keyring = gateway.keyring()
    with gateway.database.write() as store:
        held = holdings_of(gateway, store, caller, name)
        erasure = next((each for each in _erasures(store, caller, held) if each.id == erasure_id), None)
        if erasure is None:
            raise Refusal(Code.NOT_FOUND, f"`{name}` has no such erasure.", f"See `graphwarden erasures list {name}`.")
        erasures.remove(store, erasure.id)
        scopes.drop_cursors(store, with_namespace(store, held.scopes))
        _stop_runs(store, erasure)
        reason = scrub(request.reason) if request.reason else None
        detail = {"connection": name, "erasure_id": erasure.id, "reason": reason}
        StoreLedger(store, keyring).audit("erasure_lifted", caller.name, detail)
    return erasure


def _erasures(store: Session, caller: Caller, held: Holdings) -> list[Erasure]:
    return [
        each for each in erasures.erasures_of(store, held.name, held.source) if caller.tenant in (None, each.tenant)
    ]


def _take_out(store: Session, keyring: Keyring, held: Holdings, subject: Subject) -> Tally:
    rewriter, removal = Rewriter(store, keyring, with_namespace(store, held.scopes)), subject.removal
    commit = store.advance("commit")
    for stored in subject.records:
        rewriter.delete(_unless_held(stored))
        removal.removed["links"] += stored.row.link_count
    changed = _clean(rewriter, removal)
    outbox.tell_changed(store, commit, changed)
    sources = {stream.source for scope, stream in rewriter.streams.values() if scope in held.scopes}
    told = {(source, each) for source in sources for each in outbox.history_of(store, source, subject.identities)}
    records = told.union(stored.record for stored in subject.records)
    outbox.tell_erased(store, commit, records)
    for token in removal.tokens:
        outbox.restate_access(store, token, removal.access_text)
    # A watermark can be the id itself.
    marked = [scope for scope in held.scopes if scope.cursor and key_text(keyring.unseal(scope.cursor)) in subject.key]
    scopes.drop_cursors(store, marked)
    return Tally.of(len(records), removal, changed.values())


def _clean(rewriter: Rewriter, removal: Removal) -> dict[tuple[int, bytes], str]:
    """The other records that lost a link or a pseudonym, each with its source's alias."""
    changed = {}
    for stored in rewriter.holding([*removal.tokens, *removal.numbers]):
        count = removal.removed.total()
        now = removal.apply(stored.read())
        if removal.removed.total() > count:
            rewriter.write(_unless_held(stored), now)
            changed[stored.record] = stored.scope.source
    return changed


def _unless_held(stored: Stored) -> Stored:
    if stored.scope.legal_hold:
        raise Refusal(Code.LEGAL_HOLD, f"`{stored.scope.connection}` is under legal hold, so nothing was erased.")
    return stored


def _with_same_key(store: Session, keyring: Keyring, held: Holdings, subject: Subject) -> list[tuple[Erasure, Bar]]:
    """The earlier erasures of this id. Another type's with the same small number is none."""
    bars = erasures.bars_of(store, keyring, held.name, held.source)
    earlier = ((each, bars[each.id]) for each in erasures.erasures_of(store, held.name, held.source))
    return [(each, bar) for each, bar in earlier if bar.key == subject.bar.key and subject.bar.kind in (None, bar.kind)]


def _no_record(subject: Subject, tally: Tally) -> Refusal:
    """Erasing only the pseudonyms of a mistyped id would pass for having erased the record."""
    what = "No record of that type" if subject.type else "No record"
    others = f" Links or values stand for it: {count:,}." if (count := tally.links + tally.pseudonyms) else ""
    hint = (
        "Give it exactly as the source does, with every part of a composite key. If it is right, add `even_if_absent`."
    )
    return Refusal(Code.NOT_FOUND, f"{what} has that id.{others}", hint)


def _stop_runs(store: Session, erasure: Erasure) -> None:
    """A run that has not stored anything yet may be in the namespace too, so there it is the whole tenant's."""
    runs.overtake(store, "an erasure", erasure.connection, erasure.source, erasure.namespace and erasure.tenant)


def _remove_bytes(gateway: Gateway) -> bool:
    """A run keeps its staging until it notices that it was overtaken, and a reader keeps the log from being cut."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with gateway.database.scratch() as store:
        while not (purge(store) and runs.overtaken_have_ended(store, gateway.home.locks)):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.1)
    return True
