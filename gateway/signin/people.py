"""A person is a keyed pseudonym, with the roles that the settings give to their claims."""

import unicodedata
from collections.abc import Collection, Mapping
from datetime import datetime
from functools import reduce
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from gateway.callers import Caller, Reach
from gateway.instance import Gateway
from gateway.signin.settings import ClaimRule, claim_text
from policy.access import Reader
from policy.keys import Signer

_PREFIX = "person:"
_SPACE_SEPARATED = ("scope", "scp")
_signers: WeakKeyDictionary[Gateway, Signer] = WeakKeyDictionary()


def pseudonym(gateway: Gateway, subject: str) -> str:
    """No token can have such a name. Only an address is the same in any case."""
    text = unicodedata.normalize("NFC", subject.strip())
    return _PREFIX + _signer(gateway).digest(text.lower() if "@" in text else text)[:20]


def matches_of(gateway: Gateway, claims: Mapping[str, object]) -> set[str]:
    """All that is kept of a person's claims: which rules' conditions they met."""
    rules = gateway.settings.oidc_roles
    return {_match(gateway, rule) for rule in rules if rule.value in values_of(claims, rule.claim)}


def caller_for(gateway: Gateway, name: str, matches: Collection[str], expires_at: datetime) -> Caller | None:
    """Under the rules as they are now. None if they give this person no role."""
    rules = [rule for rule in gateway.settings.oidc_roles if _match(gateway, rule) in matches]
    if not rules:
        return None
    readers = [(rule.reach, Reader(rule.groups, rule.read_roles, rule.markings, rule.clearance)) for rule in rules]
    general = (reader for reach, reader in readers if reach == Reach())
    everywhere = reduce(Reader.with_rights_of, general, Reader(clearance="public"))
    caller = Caller.granted(name, [(role, rule.reach) for rule in rules for role in rule.roles], everywhere, expires_at)
    local = ((reach, reader) for reach, reader in readers if everywhere.with_rights_of(reader) != everywhere)
    return replace(caller, local_readers=tuple(local))


def values_of(claims: Mapping[str, object], name: str) -> list[str]:
    """A name with dots is a path, unless a claim has that very name. An unverified address is anyone's."""
    if name == "email" and claims.get("email_verified") in (False, "false"):
        return []
    found: object = claims
    for step in [name] if name in claims else name.split("."):
        found = found.get(step) if isinstance(found, Mapping) else None
    if isinstance(found, str) and name in _SPACE_SEPARATED:
        return found.split()
    texts = map(claim_text, found if isinstance(found, list) else [found])
    return [text for text in texts if isinstance(text, str) and text.strip()]


def _match(gateway: Gateway, rule: ClaimRule) -> str:
    return _signer(gateway).digest((rule.claim, rule.value))[:20]


def _signer(gateway: Gateway) -> Signer:
    """Its digests outlast a rotation and a rekeying, so one reading of the root key serves every request."""
    if gateway not in _signers:
        _signers[gateway] = gateway.keyring().signer("person")
    return _signers[gateway]
