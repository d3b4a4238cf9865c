"""Creates, lists, revokes and checks the API's bearer tokens."""

import secrets
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.store import tokens
from gateway.store.ledger import StoreLedger
from policy.access import DEFAULT_CLEARANCE, Reader
from policy.declaration import Name
from policy.documents import Document
from policy.errors import Code, Refusal
from policy.governance import Classification, Group, Tenant
from policy.keys import Keyring


def _require_no_address(name: object) -> object:
    if "@" in str(name):
        raise ValueError("is stored as it is written, so it cannot be an address; give that as a principal")
    return name


_Group = Annotated[Group, BeforeValidator(_require_no_address)]
_Principal = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1024)]


class TokenRequest(Document):
    name: Name
    roles: frozenset[Role] = Field(min_length=1)
    tenant: Tenant | None = None
    clearance: Annotated[Classification, BeforeValidator(lambda name: str(name).lower())] = DEFAULT_CLEARANCE
    groups: frozenset[_Group] = frozenset()
    markings: frozenset[Group] = frozenset()
    read_roles: frozenset[Group] = frozenset()
    principals: frozenset[_Principal] = Field(frozenset(), max_length=1000, repr=False)


def create_token(gateway: Gateway, caller: Caller, request: TokenRequest) -> str:
    _require_gateway_admin(caller)
    keyring, token = gateway.keyring(), f"gw_{secrets.token_urlsafe(32)}"
    grants = _grants(request, keyring)
    with gateway.database.write() as store:
        if any(known.name == request.name for known in tokens.every(store)):
            raise Refusal(
                Code.ALREADY_EXISTS, f"A token named `{request.name}` exists.", "Revoke it, or choose another name."
            )
        tokens.add(store, token, grants)
        StoreLedger(store, keyring).audit("token_created", caller.name, grants.listed())
    return token


def _grants(request: TokenRequest, keyring: Keyring) -> tokens.Grants:
    return tokens.Grants(
        request.name,
        sorted(role.value for role in request.roles),
        request.tenant,
        sorted(request.groups),
        sorted(request.markings),
        request.clearance,
        sorted(request.read_roles),
        list(map(keyring.seal, request.principals)),
    )


def list_tokens(gateway: Gateway, caller: Caller) -> list[tokens.Grants]:
    _require_gateway_admin(caller)
    with gateway.database.read() as store:
        return tokens.every(store)


def revoke_token(gateway: Gateway, caller: Caller, name: str) -> None:
    _require_gateway_admin(caller)
    keyring = gateway.keyring()
    with gateway.database.write() as store:
        if not (name.isascii() and tokens.remove(store, name)):
            raise Refusal(Code.NOT_FOUND, "No token has that name.", "See `graphwarden token list`.")
        StoreLedger(store, keyring).audit("token_revoked", caller.name, {"name": name})


def _require_gateway_admin(caller: Caller) -> None:
    caller.require(Role.ADMIN)
    if caller.tenant:
        raise Refusal(Code.FORBIDDEN, "Tokens can reach any tenant, so one tenant's token cannot manage them.")


def grants_of(gateway: Gateway, token: str) -> tokens.Grants:
    with gateway.database.read() as store:
        grants = tokens.find(store, token)
    if grants is None:
        raise Refusal(Code.UNAUTHENTICATED, "The bearer token is missing, unknown or revoked.")
    return grants


def authenticate(gateway: Gateway, token: str) -> Caller:
    grants = grants_of(gateway, token)
    principals = map(gateway.keyring().unseal, grants.principals) if grants.principals else ()
    reader = Reader(
        frozenset(grants.groups),
        frozenset((*grants.roles, *grants.read_roles)),
        frozenset(grants.markings),
        grants.clearance,
        frozenset(map(str, principals)),
    )
    return Caller(grants.name, frozenset(map(Role, grants.roles)), grants.tenant, reader)
