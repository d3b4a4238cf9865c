"""Erases what a raw id stands for, and bars it from later runs. The id is never stored, logged or repeated."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from msgspec.structs import asdict

from gateway.actions.requests import DecisionRequest, ErasureRequest
from gateway.callers import Caller, Role
from gateway.erasure.receipts import Receipt, Tally, out_of_reach
from gateway.erasure.removing import take_out
from gateway.erasure.subjects import Finder, Subject
from gateway.holdings import Holdings, holdings_of, realms_of, require_whole_namespace, with_namespace
from gateway.instance import Gateway
from gateway.logs import log
from gateway.store import consumers, erasures, outbox, runs, scopes, uploads
from gateway.store.erasures import Erasure
from gateway.store.ledger import StoreLedger
from gateway.store.purging import order_purge, purge
from gateway.store.session import Session
from policy.erasure.bars import Bar, without_ids
from policy.errors import Code, Refusal
from policy.guard.guard import scrub
from policy.keys import Keyring

_PATIENCE_SECONDS = 10


def erase(gateway: Gateway, caller: Caller, name: str, request: ErasureRequest) -> Receipt:
    caller = caller.require(Role.CUSTODIAN)
    keyring = gateway.keyring()
    with _refusal_audited(gateway, keyring, caller, name), gateway.database.write(keep=not request.dry_run) as store:
        held = holdings_of(gateway, store, caller, name)
        require_whole_namespace(store, caller, held)
        ledger = StoreLedger(store, keyring)
        subject = Finder(store, keyring, held).find(request)
        tally = take_out(store, keyring, held, subject)
        earlier = _repeated(_with_same_key(store, keyring, held, subject), subject, tally, request)
        sharing = with_namespace(store, held.scopes)
        erasure = earlier or _record(store, keyring, held, sharing, subject, caller)
        if not earlier:
            ledger.audit("erased", caller.name, {"connection": name, "erasure_id": erasure.id, **asdict(tally)})
        aliases = {held.source, *(scope.source for scope in sharing)}
        tenants = {subject.tenant, *(scope.tenant for scope in held.scopes)}
        behind = sorted(sink for tenant in tenants for sink in consumers.behind_a_removal(store, tenant, aliases))
    receipt = Receipt(
        **asdict(tally),
        status="dry_run" if request.dry_run else "already_erased" if earlier else "erased",
        erasure_id=None if request.dry_run else erasure.id,
        connection=name,
        type=erasure.type,
        erased_at=erasure.erased_at,
        bytes_removed=not request.dry_run and _remove_bytes(gateway),
        mirrors_behind=behind,
        out_of_reach=out_of_reach(gateway.home, gateway.database.engine, subject, tally, is_first=not earlier),
    )
    log.info("erased", connection=name, status=receipt.status, erasure_id=receipt.erasure_id)
    return receipt


def list_erasures(gateway: Gateway, caller: Caller, name: str) -> list[Erasure]:
    caller = caller.require(Role.CUSTODIAN)
    with gateway.database.read() as store:
        return _erasures(store, caller, holdings_of(gateway, store, caller, name))


def lift_erasure(gateway: Gateway, caller: Caller, name: str, erasure_id: str, request: DecisionRequest) -> Erasure:
    """The next run reads the source in full, and brings back what it still has."""
    caller = caller.require(Role.CUSTODIAN)
    keyring = gateway.keyring()
    with gateway.database.write() as store:
        held = holdings_of(gateway, store, caller, name)
        require_whole_namespace(store, caller, held)
        erasure = next((each for each in _erasures(store, caller, held) if each.id == erasure_id), None)
        if erasure is None:
            raise Refusal(Code.NOT_FOUND, f"`{name}` has no such erasure.", f"See `graphwarden erasures list {name}`.")
        bars = erasures.bars_of(store, keyring, name, held.source)
        reason = scrub(without_ids(request.reason)) if request.reason else None
        # Erasing again, for a further field, makes a second erasure of the same record.
        for its_id in (its_id for its_id, bar in bars.items() if bar.is_repeated_by(bars[erasure.id])):
            erasures.remove(store, its_id)
            detail = {"connection": name, "erasure_id": its_id, "reason": reason}
            StoreLedger(store, keyring).audit("erasure_lifted", caller.name, detail)
        scopes.drop_cursors(store, with_namespace(store, held.scopes))
        _stop_runs(store, held, erasure)
    return erasure


@contextmanager
def _refusal_audited(gateway: Gateway, keyring: Keyring, caller: Caller, name: str) -> Iterator[None]:
    """An officer may have to show why a request to erase was not met."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code is Code.LEGAL_HOLD:
            with gateway.ledger(keyring) as ledger:
                ledger.audit("erasure_refused", caller.name, {"connection": name, "code": refusal.code.value})
        raise


def _erasures(store: Session, caller: Caller, held: Holdings) -> list[Erasure]:
    return [each for each in erasures.erasures_of(store, held.name, held.source) if caller.reaches(each.tenant)]


def _with_same_key(store: Session, keyring: Keyring, held: Holdings, subject: Subject) -> list[tuple[Erasure, Bar]]:
    bars = erasures.bars_of(store, keyring, held.name, held.source)
    earlier = ((each, bars[each.id]) for each in erasures.erasures_of(store, held.name, held.source))
    return [(each, bar) for each, bar in earlier if bar.is_repeated_by(subject.bar)]


def _repeated(
    earlier: list[tuple[Erasure, Bar]], subject: Subject, tally: Tally, request: ErasureRequest
) -> Erasure | None:
    """The erasure that has already done all that is asked."""
    if not (tally.records or earlier or request.even_if_absent):
        raise _no_record(subject, tally)
    covering = (erasure for erasure, bar in earlier if set(request.fields) <= set(bar.fields))
    return None if tally.has_changes else next(covering, None)


def _record(
    store: Session, keyring: Keyring, held: Holdings, sharing: list[scopes.Scope], subject: Subject, caller: Caller
) -> Erasure:
    place = (held.name, held.source, subject.tenant, subject.namespace)
    erasure = Erasure(f"e-{secrets.token_hex(6)}", *place, subject.type, caller.name, datetime.now(UTC))
    erasures.add(store, keyring, erasure, subject.bar)
    _stop_runs(store, held, erasure)
    sources = {scopes.source_id(store, scope.tenant, scope.source) for scope in sharing}
    outbox.note_erasure(store, subject.sources | sources, store.counter("commit"))
    order_purge(store)
    return erasure


def _no_record(subject: Subject, tally: Tally) -> Refusal:
    """Erasing only the pseudonyms of a mistyped id would pass for having erased the record."""
    what = "No record of that type" if subject.type else "No record"
    others = f" Links or values stand for it: {count:,}." if (count := tally.links + tally.pseudonyms) else ""
    hint = "Give it exactly as the source does, with every part of its key. If it is right, add `even_if_absent`."
    return Refusal(Code.NOT_FOUND, f"{what} has that id.{others}", hint)


def _stop_runs(store: Session, held: Holdings, erasure: Erasure) -> None:
    """A run that has not stored anything yet may be in the namespace too, so there it is the whole tenant's."""
    sharing = {tenant for scope in held.scopes for tenant, _ in realms_of(store, scope)}
    for tenant in {erasure.namespace and erasure.tenant, *sharing}:
        runs.overtake(store, "an erasure", held.name, held.source, tenant)
        uploads.overtake(store, held.name, held.source, tenant)


def _remove_bytes(gateway: Gateway) -> bool:
    """A run keeps its staging until it notices that it was overtaken, and a reader keeps the log from being cut."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    with gateway.database.scratch() as store:
        while not (purge(store) and runs.overtaken_have_ended(store, gateway.database)):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.1)
    return True
