"""Takes a subject out of the store, inside the caller's transaction."""

from gateway.erasure.receipts import Tally
from gateway.erasure.subjects import Subject
from gateway.holdings import Holdings, with_namespace
from gateway.store import outbox, scopes
from gateway.store.rewriting import Rewriter, Stored
from gateway.store.session import Session
from policy.erasure.removal import Removal
from policy.errors import Code, Refusal
from policy.identity import key_text
from policy.keys import Keyring


def take_out(store: Session, keyring: Keyring, held: Holdings, subject: Subject) -> Tally:
    rewriter, removal = Rewriter(store, keyring, with_namespace(store, held.scopes)), subject.removal
    commit = store.advance("commit")
    for stored in subject.records:
        rewriter.delete(_unless_held(stored))
        removal.removed["links"] += stored.row.link_count
    changed = _clean(rewriter, removal)
    outbox.tell_changed(store, commit, changed)
    sources = {stream.source for scope, stream in rewriter.streams.values() if scope in held.scopes}
    records = _end_history(store, commit, sources, subject)
    # A watermark can be the id itself.
    marked = [scope for scope in held.scopes if scope.cursor and key_text(keyring.unseal(scope.cursor)) in subject.key]
    scopes.drop_cursors(store, marked)
    return Tally.of(records, removal, changed.values())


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


def _end_history(store: Session, commit: int, sources: set[int], subject: Subject) -> int:
    """How many records the outbox now says are erased. One that was deleted earlier counts, since it had a history."""
    told = {(source, each) for source in sources for each in outbox.history_of(store, source, subject.identities)}
    records = told.union(stored.record for stored in subject.records)
    outbox.tell_erased(store, commit, records)
    for token in subject.removal.tokens:
        outbox.restate_access(store, token, subject.removal.access_text)
    return len(records)


def _unless_held(stored: Stored) -> Stored:
    if stored.scope.legal_hold:
        raise Refusal(Code.LEGAL_HOLD, f"`{stored.scope.connection}` is under legal hold, so nothing was erased.")
    return stored
