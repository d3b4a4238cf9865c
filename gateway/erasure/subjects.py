"""Works out from the store alone what a raw id stands for: its record, and every token of it."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gateway.actions.requests import ErasureRequest
from gateway.holdings import Holdings
from gateway.store.ledger import Proposals
from gateway.store.rewriting import Rewriter, Stored
from gateway.store.session import Session
from policy.erasure.bars import Bar, KeyTokens, is_small_number
from policy.erasure.contacts import contacts_of
from policy.erasure.removal import Removal
from policy.errors import Code, Refusal
from policy.identity import Identities
from policy.keys import Keyring
from policy.principals import spelling


class Subject(Struct, frozen=True):
    key: Sequence[str]
    type: str | None
    tenant: str
    namespace: str | None
    records: list[Stored]
    identities: set[bytes]
    """Also those under which no record is stored. Links and the outbox may still have them."""
    bar: Bar
    removal: Removal


class Finder:
    def __init__(self, store: Session, keyring: Keyring, held: Holdings) -> None:
        self._own = Rewriter(store, keyring, held.scopes)
        self._key_tokens = KeyTokens(keyring)
        streams = sorted(self._own.streams.values(), key=lambda each: each[1].id)
        places = [(scope.tenant, scope.source, stream.allowance.namespace) for scope, stream in streams]
        places = places or [_proposed_place(store, held)]
        self._tenant, _, self._namespace = places[-1]
        self._tokens = [Identities(keyring, *place) for place in dict.fromkeys(reversed(places))]
        self._kinds = {kind for _, stream in streams for kind in stream.allowance.kinds if kind}

    def find(self, request: ErasureRequest) -> Subject:
        key = request.key if self._records(request.key) else tuple(part.strip() or part for part in request.key)
        found = self._records(key)
        kind = self._kind(found, request.type)
        if is_small_number(key) and kind is None:
            raise Refusal(Code.NOT_FOUND, "No record has that id.", "If it is right, name its type as well.")
        records = found.pop(kind or "", [])
        spared = tuple(sorted(self._kinds - {kind} if is_small_number(key) else found))
        token, as_principal = self._key_tokens([key, tuple(map(spelling, key))])
        bar = Bar(token, as_principal, kind, spared, is_small_number(key), request.fields)
        bar = replace(bar, realm=self._tokens[0].realm, contacts=tuple(sorted(self._contacts(records))))
        kinds = {each for each in (*self._kinds, kind) if each and each not in spared}
        identities = {tokens.of_composite(each, key) for tokens in self._tokens for each in kinds}
        shown = max((stored.row.type for stored in records), default="") or kind
        return Subject(
            key, shown, self._tenant, self._namespace, records, identities, bar, self._removal(key, identities, bar)
        )

    def _records(self, key: Sequence[str]) -> dict[str, list[Stored]]:
        """By kind."""
        found = {
            kind: [stored for each in self._by_source() for stored in self._own.with_id(each.of_composite(kind, key))]
            for kind in self._kinds
        }
        return {kind: records for kind, records in found.items() if records}

    def _by_source(self) -> list[Identities]:
        """A namespace changes no identity."""
        return list({tokens.source: tokens for tokens in self._tokens}.values())

    def _kind(self, found: dict[str, list[Stored]], asked: str | None) -> str | None:
        """A type may be named as the policy maps it or as an export shows it, in any letter case."""
        names = {kind: {kind, *(stored.row.type for stored in found.get(kind, ()))} for kind in self._kinds}
        if asked is None:
            matches = list(found)
        elif asked in names:
            matches = [asked]
        else:
            matches = [kind for kind in names if asked.casefold() in map(str.casefold, names[kind])] or [asked]
        if len(matches) > 1:
            raise Refusal(Code.INVALID_REQUEST, f"Several types fit: {_listed(matches)}.", "Name the one to erase.")
        return next(iter(matches), None)

    def _contacts(self, records: list[Stored]) -> set[bytes]:
        """One that another person has as their own too, such as a switchboard's number, is not this person's."""
        own = {contact for stored in records for contact in contacts_of(stored.read())}
        itself = {stored.row.record_id for stored in records}
        types = {stored.row.type for stored in records}
        for other in self._own.holding(own):
            if other.row.type in types and other.row.record_id not in itself:
                own = own - contacts_of(other.read())
        return own

    def _removal(self, key: Sequence[str], identities: set[bytes], bar: Bar) -> Removal:
        removal = Removal(identities | set(bar.contacts))
        for tokens in self._tokens if len(key) == 1 else ():
            removal.add_pseudonym(tokens.pseudonym(key[0]), bar)
            removal.add_pseudonym(bytes.fromhex(tokens.principal(key[0])), bar)
        return removal


def _listed(kinds: Iterable[str]) -> str:
    return ", ".join(f"`{kind}`" for kind in sorted(kinds))


def _proposed_place(store: Session, held: Holdings) -> tuple[str, str, str | None]:
    """Where a first run will put its records."""
    if (proposal := Proposals(store).latest(held.name)) is None:
        raise Refusal(Code.NOT_FOUND, f"Nothing of `{held.name}` is stored.", f"Run `graphwarden propose {held.name}`.")
    return proposal.tenant, held.source, proposal.fingerprint.terms.governance.get("identity_namespace")
