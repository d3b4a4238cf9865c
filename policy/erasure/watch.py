"""Knows erased keys again as a run turns them into tokens, and keeps them out of its rows."""

from collections import defaultdict
from collections.abc import Sequence, Set
from itertools import compress, filterfalse
from typing import Literal

from msgspec import Struct

from policy.contribution import Contribution, Form, Rows
from policy.erasure.bars import Bar, KeyTokens
from policy.erasure.removal import Removal
from policy.identify import Identified
from policy.identity import Identities
from policy.keys import Keyring, Signer
from policy.principals import spelling

_Contacts = list[tuple[Signer, set[bytes]]]
_REMEMBERED = 250_000


class Barred(Struct, frozen=True):
    """The erasures that a run has to honour."""

    own: Sequence[Bar]
    shared: Sequence[Bar]
    """Made in another source of its namespace, so they bar pseudonyms and no record."""
    kinds: frozenset[str]
    """Those that the run's policy maps."""


class WatchedIdentities(Identities):
    """Each new token costs a second HMAC, so only a source that has erasures uses this."""

    def __init__(self, keyring: Keyring, tenant: str, source_alias: str, namespace: str | None, barred: Barred) -> None:
        super().__init__(keyring, tenant, source_alias, namespace)
        self._kinds = barred.kinds
        self._key_tokens = KeyTokens(keyring)
        self._removal = Removal()
        self._known: dict[str, dict[str, bytes]] = {}
        self._records, self._values = _by("key", barred.own), _by("key", [*barred.own, *barred.shared])
        self._principals = _by("as_principal", barred.own)
        self._own_contacts = _contacts(keyring, barred.own)
        self._contacts = _contacts(keyring, [*barred.own, *barred.shared])

    def erased_among(self, found: Identified) -> list[int]:
        """Their positions."""
        return list(compress(found.positions, map(self._removal.tokens.__contains__, found.identities)))

    def without_erased(self, rows: Rows, form: Form, versions: Signer, dependents: Set[bytes]) -> Rows:
        removal, kept = self._removal, []
        if not (removal.tokens or removal.numbers):
            return rows
        for row in rows.each():
            if row.record_id in removal.tokens or row.record_id in dependents:
                continue
            if removal.may_touch(row):
                cleaned = removal.apply(Contribution.of(row, form)).row(row.record_id, form, versions)
                row = cleaned._replace(rank=row.rank, gaps=row.gaps)
            kept.append(row)
        return Rows.of(kept)

    def of(self, kind: str, keys: Sequence[str]) -> list[bytes]:
        if sum(map(len, self._known.values())) > _REMEMBERED:
            self._known.clear()
        known = self._known.setdefault(kind, {})
        new = list(filterfalse(known.__contains__, keys))
        identities = super().of(kind, new)
        self._note_records(kind, list(zip(new)), identities)
        known.update(zip(new, identities, strict=True))
        return list(map(known.__getitem__, keys))

    def of_composites(self, kind: str, parts: Sequence[Sequence[str]]) -> list[bytes]:
        identities = super().of_composites(kind, parts)
        self._note_records(kind, list(zip(*parts, strict=True)), identities)
        return identities

    def pseudonyms(self, texts: Sequence[str]) -> list[bytes]:
        tokens = super().pseudonyms(texts)
        for text, token in zip(texts, tokens, strict=True):
            self._note_value(text, token, self._values, self._contacts)
        return tokens

    def matches(
        self, kind: str, names: Sequence[str], keys: Sequence[Sequence[str]], *, is_shared: bool
    ) -> list[bytes]:
        tokens = super().matches(kind, names, keys, is_shared=is_shared)
        for _, barred in self._contacts:
            self._removal.tokens.update(barred.intersection(tokens))
        for key, known_as, token in zip(keys, self._key_tokens(keys), tokens, strict=True):
            bars = (bar for bar in self._values.get(known_as, ()) if not bar.is_small_number)
            if any(bar.covers(kind, self._kinds) for bar in bars) or any(map(self._is_contact, key)):
                self._removal.tokens.add(token)
        return tokens

    def principal(self, name: str) -> str:
        principal = super().principal(name)
        self._note_value(spelling(name), bytes.fromhex(principal), self._principals, self._own_contacts)
        return principal

    def _note_records(self, kind: str, keys: Sequence[Sequence[str]], identities: Sequence[bytes]) -> None:
        for key, identity in zip(self._key_tokens(keys), identities, strict=True):
            if key in self._records and any(bar.covers(kind, self._kinds) for bar in self._records[key]):
                self._removal.tokens.add(identity)

    def _is_contact(self, text: str) -> bool:
        return any(signer.token(text) in tokens for signer, tokens in self._contacts)

    def _note_value(self, text: str, token: bytes, bars: dict[bytes, list[Bar]], contacts: _Contacts) -> None:
        for bar in bars.get(self._key_tokens([(text,)])[0], ()):
            self._removal.add_pseudonym(token, bar)
        if any(signer.token(text) in tokens for signer, tokens in contacts):
            self._removal.tokens.add(token)


def _contacts(keyring: Keyring, bars: Sequence[Bar]) -> _Contacts:
    by_realm: defaultdict[tuple[str, ...], set[bytes]] = defaultdict(set)
    for bar in bars:
        for realm in (bar.realm, *bar.former_realms):
            by_realm[realm].update(bar.contacts)
    return [(keyring.signer("pseudonym", *realm), tokens) for realm, tokens in by_realm.items() if tokens]


def _by(token: Literal["key", "as_principal"], bars: Sequence[Bar]) -> dict[bytes, list[Bar]]:
    found: dict[bytes, list[Bar]] = {}
    for bar in bars:
        found.setdefault(getattr(bar, token), []).append(bar)
    return found
