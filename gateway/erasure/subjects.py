"""Works out from the store alone what a raw id stands for: its record, and every token of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from gateway.actions.requests import ErasureRequest
from gateway.holdings import Holdings, with_namespace
from gateway.store import outbox
from gateway.store.ledger import Proposals
from gateway.store.rewriting import Rewriter, Stored
from gateway.store.scopes import source_id
from gateway.store.session import Session
from policy.documents import showable
from policy.erasure.bars import Bar, KeyTokens, is_number, is_small_number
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
    sources: set[int]
    dependents: list[str]
    """The types whose records may have this one's key as a part of their own."""
    bar: Bar
    removal: Removal


class Finder:
    def __init__(self, store: Session, keyring: Keyring, held: Holdings) -> None:
        self._own = Rewriter(store, keyring, held.scopes)
        self._shared = Rewriter(store, keyring, with_namespace(store, held.scopes))
        self._key_tokens = KeyTokens(keyring)
        streams = sorted(self._own.streams.values(), key=lambda each: -each[1].id)
        places = [(scope.tenant, scope.source, stream.allowance.namespace) for scope, stream in streams]
        places = list(dict.fromkeys(places)) or [_proposed_place(store, held)]
        self._tenant, _, self._namespace = places[0]
        self._tokens = [Identities(keyring, *place) for place in places]
        self._sources = {source_id(store, tenant, alias) for tenant, alias, _ in places}
        self._allowances = [stream.allowance for _, stream in streams]
        kinds = {kind for each in self._allowances for kind in (*each.kinds, *each.linked) if kind}
        # Once every record has expired, only their history still names their types.
        self._kinds = kinds or outbox.types_in(store, self._sources)

    def find(self, request: ErasureRequest) -> Subject:
        key = request.key if self._records(request.key) else tuple(part.strip() or part for part in request.key)
        found = self._records(key)
        kind = self._named(found, request.type) if request.type else self._unnamed(found, key)
        records = found.pop(kind or "", [])
        spared = tuple(sorted(self._kinds - {kind} if is_number(key) else found))
        token, as_principal = self._key_tokens([key, tuple(map(spelling, key))])
        bar = Bar(token, as_principal, kind, spared, is_number(key), is_small_number(key), request.fields)
        contacts = self._contacts(records) | set(self._match_tokens(key, bar))
        former = tuple(sorted({tokens.realm for tokens in self._tokens if tokens.realm[0] != self._tenant}))
        bar = replace(bar, realm=self._tokens[0].realm, contacts=tuple(sorted(contacts)), former_realms=former)
        identities = {tokens.of_composite(each, key) for tokens in self._tokens for each in self._kinds - {*spared}}
        dependents = sorted(
            {each for allowance in self._allowances if kind in allowance.parents for each in allowance.kinds}
        )
        shown = max((stored.row.type for stored in records), default="") or kind
        removal = self._removal(key, identities, bar)
        return Subject(
            key, shown, self._tenant, self._namespace, records, identities, self._sources, dependents, bar, removal
        )

    def _records(self, key: Sequence[str]) -> dict[str, list[Stored]]:
        """By kind."""
        identities = {tokens.of_composite(kind, key): kind for tokens in self._tokens for kind in self._kinds}
        found: dict[str, list[Stored]] = {}
        for identity, kind in identities.items():
            for stored in self._own.with_id(identity):
                found.setdefault(kind, []).append(stored)
        return found

    def _named(self, found: dict[str, list[Stored]], asked: str) -> str:
        """As the policy maps it or as an export shows it, in any letter case. Before a first run, any word will do."""
        if asked in self._kinds or (not self._kinds and showable(asked) == asked):
            return asked
        names = {kind: {kind, *(stored.row.type for stored in found.get(kind, ()))} for kind in self._kinds}
        matches = [kind for kind in names if asked.casefold() in map(str.casefold, names[kind])]
        if len(matches) != 1:
            raise _choose("That is not one type of this source.", matches or self._kinds)
        return matches[0]

    def _unnamed(self, found: dict[str, list[Stored]], key: Sequence[str]) -> str | None:
        """Each type counts its own numbers. If the record that is meant has gone, the one that is left is another."""
        must_have_type = is_small_number(key) or (is_number(key) and found)
        kinds = self._kinds if must_have_type else found.keys()
        if len(kinds) > 1 or (must_have_type and not kinds):
            raise _choose("The id alone does not say which type is meant.", kinds)
        return next(iter(kinds), None)

    def _contacts(self, records: list[Stored]) -> set[bytes]:
        """One that two people of one source and type have, such as a switchboard's number, is neither's own."""
        own = {contact for stored in records for contact in _contacts_of(stored)}
        holders: defaultdict[tuple[bytes, int, str], set[bytes]] = defaultdict(set)
        for stored in self._shared.holding(own):
            for contact in own & _contacts_of(stored):
                holders[contact, stored.stream.source, stored.row.type].add(stored.row.record_id)
        return own - {contact for (contact, _, _), people in holders.items() if len(people) > 1}

    def _match_tokens(self, key: Sequence[str], bar: Bar) -> Iterator[bytes]:
        """Those made from the key. In any other property, a small number stands for something else."""
        is_distinctive = len(key) == 1 and not bar.is_small_number
        for allowance in self._allowances:
            for kind, offer, tokens in product(
                set(allowance.kinds) - {*bar.spared}, allowance.form.offers, self._tokens
            ):
                if len(offer.names) == len(key) and (offer.key or is_distinctive):
                    yield from tokens.matches(kind, offer.key or offer.names, [key], is_shared=offer.is_shared)

    def _removal(self, key: Sequence[str], identities: set[bytes], bar: Bar) -> Removal:
        removal = Removal(identities | set(bar.contacts))
        for tokens in self._tokens if len(key) == 1 else ():
            removal.add_pseudonym(tokens.pseudonym(key[0]), bar)
            removal.add_pseudonym(bytes.fromhex(tokens.principal(key[0])), bar)
        return removal


def _contacts_of(stored: Stored) -> set[bytes]:
    return contacts_of(stored.read(), stored.stream.allowance.form)


def _choose(message: str, kinds: Iterable[str]) -> Refusal:
    listed = ", ".join(f"`{kind}`" for kind in sorted(kinds))
    return Refusal(Code.INVALID_REQUEST, message, f"Name its type: {listed}." if listed else "Name its type.")


def _proposed_place(store: Session, held: Holdings) -> tuple[str, str, str | None]:
    """Where a first run will put its records."""
    if (proposal := Proposals(store).latest(held.name)) is None:
        raise Refusal(Code.NOT_FOUND, f"Nothing of `{held.name}` is stored.", f"Run `graphwarden propose {held.name}`.")
    return proposal.tenant, held.source, proposal.fingerprint.terms.governance.get("identity_namespace")
