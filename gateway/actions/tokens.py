"""Creates, lists, revokes and checks the API's bearer tokens."""

import secrets
from datetime import UTC, datetime, timedelta

from msgspec import Struct, convert, to_builtins
from msgspec.structs import asdict, replace
from pydantic import Field

from gateway.callers import OWNER, Caller, Role
from gateway.instance import Gateway
from gateway.signin.bearers import reach_of, require_token, token_caller
from gateway.signin.people import pseudonym
from gateway.signin.sessions import SessionSecret, find_session
from gateway.signin.settings import PeriodText, Permissions, Text, period_or_never
from gateway.store import sign_ins, tokens
from gateway.store.ledger import StoreLedger
from gateway.store.session import Session
from policy.access import Classification, strictness
from policy.declaration import Name
from policy.errors import Code, Refusal
from policy.wording import minute

DEFAULT_LIFETIME = timedelta(days=90)
# The gateway is not told when the identity provider takes a role away.
LONGEST_FROM_A_PERSON = timedelta(days=30)


class TokenRequest(Permissions):
    name: Name
    expires_in: PeriodText | None = Field(None, description="Such as `12h`, `30d` or `never`. By default, 90 days.")
    holder: Text | None = Field(None, repr=False, description="The person's id. Only its pseudonym is kept.")
    principals: frozenset[Text] = Field(frozenset(), max_length=1000, repr=False)


class IssuedToken(Struct, frozen=True):
    name: str
    token: str
    """It is shown only this once."""
    expires_at: datetime | None


class TokenInfo(Struct, frozen=True):
    """What a listing and the audit log may say."""

    name: str
    roles: list[str]
    tenant: str | None
    connections: list[str] | None
    clearance: Classification
    groups: list[str]
    markings: list[str]
    read_roles: list[str]
    principals: int
    expires_at: datetime | None
    expired: bool
    holder: str | None
    minted_by: str | None

    @staticmethod
    def of(grants: tokens.Grants) -> "TokenInfo":
        shown = {"principals": len(grants.principals), "expired": grants.has_expired}
        return convert(asdict(grants) | shown, TokenInfo)

    def listed(self) -> dict[str, object]:
        return dict(to_builtins(self))


class Revoked(Struct, frozen=True):
    revoked: str
    also_revoked: list[str]
    """The tokens that it minted, and theirs."""


def issue_token(gateway: Gateway, caller: Caller, request: TokenRequest) -> IssuedToken:
    caller = caller.require(Role.ADMIN)
    keyring, secret = gateway.keyring(), f"gw_{secrets.token_urlsafe(32)}"
    grants = tokens.Grants(
        name=request.name,
        roles=sorted(role.value for role in request.roles),
        tenant=request.tenant,
        connections=sorted(request.connections) if request.connections else None,
        groups=sorted(request.groups),
        markings=sorted(request.markings),
        clearance=request.clearance,
        read_roles=sorted(request.read_roles),
        principals=list(map(keyring.seal, request.principals)),
        expires_at=_expiry(caller, request),
        holder=pseudonym(gateway, request.holder) if request.holder else None,
    )
    if caller.name != OWNER.name:
        _require_no_more(caller, request, grants)
        answers_to = request.read_roles | (caller.reader.roles & request.roles)
        grants = replace(grants, holder=caller.person, minted_by=caller.name, read_roles=sorted(map(str, answers_to)))
    with gateway.database.write() as store:
        if caller.token_id:
            require_token(store, caller.name, caller.token_id)
        if tokens.named(store, request.name):
            hint = "Revoke it, or choose another name."
            raise Refusal(Code.ALREADY_EXISTS, "A token with that name exists.", hint)
        tokens.add(store, secret, grants)
        StoreLedger(store, keyring).audit("token_created", caller.name, TokenInfo.of(grants).listed())
    return IssuedToken(request.name, secret, grants.expires_at)


def _expiry(caller: Caller, request: TokenRequest) -> datetime | None:
    now = datetime.now(UTC)
    latest = now + LONGEST_FROM_A_PERSON if caller.grants else caller.expires_at
    if request.expires_in is None:
        return min(now + DEFAULT_LIFETIME, latest or now + DEFAULT_LIFETIME)
    period = period_or_never(request.expires_in)
    if latest and (period is None or now + period > latest):
        hint = "Give a shorter `expires_in`, or none."
        raise Refusal(Code.FORBIDDEN, f"A token of yours can last until {minute(latest)} at most.", hint)
    return now + period if period else None


def _require_no_more(caller: Caller, request: TokenRequest, grants: tokens.Grants) -> None:
    own = caller.reader_in(request.reach)
    is_within = {
        "`roles`": caller.is_custodian or Role.CUSTODIAN not in request.roles,
        "`tenant` and `connections`": caller.reach.covers(request.reach),
        "`clearance`": strictness(request.clearance) <= strictness(own.clearance),
        "`groups`": request.groups <= own.groups,
        "`markings`": request.markings <= own.markings,
        "`read_roles`": request.read_roles <= own.roles,
        "`principals`": request.principals <= own.principals,
        "`holder`": grants.holder in (None, caller.person),
    }
    if beyond := [name for name, holds in is_within.items() if not holds]:
        hint = "Ask for no more than `GET /v1/me` shows, or create the token on the gateway's home."
        raise Refusal(Code.FORBIDDEN, f"The token would have more than you do: {', '.join(beyond)}.", hint)


def list_tokens(gateway: Gateway, caller: Caller) -> list[TokenInfo]:
    caller = caller.require(Role.ADMIN)
    with gateway.database.read() as store:
        return list(map(TokenInfo.of, _managed(store, caller)))


def revoke_token(gateway: Gateway, caller: Caller, name: str) -> Revoked:
    caller = caller.require(Role.ADMIN)
    keyring = gateway.keyring()
    with gateway.database.write() as store:
        managed = _managed(store, caller)
        ending = [grants for grants in managed if grants.name == name]
        if not ending:
            raise Refusal(Code.NOT_FOUND, "No token has that name.", "See `graphwarden token list`.")
        for grants in ending:
            ending += [each for each in managed if each.minted_by == grants.name and each not in ending]
            tokens.revoke(store, grants)
            sign_ins.remove_all_of(store, grants.name)
            StoreLedger(store, keyring).audit("token_revoked", caller.name, {"name": grants.name})
    return Revoked(name, [grants.name for grants in ending[1:]])


def _managed(store: Session, caller: Caller) -> list[tokens.Grants]:
    return [grants for grants in tokens.every(store) if caller.reach.covers(reach_of(grants))]


def authenticate(gateway: Gateway, token: str) -> Caller:
    """Takes one of our tokens, an access token from the identity provider, or a `SessionSecret`."""
    if isinstance(token, SessionSecret):
        return find_session(gateway, token, is_activity=False).caller
    if token.count(".") == 2 and gateway.settings.oidc_ref:
        from gateway.signin.oidc import bearer_caller

        return bearer_caller(gateway, token)
    return token_caller(gateway, token)
