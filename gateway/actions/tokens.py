"""Creates, lists, revokes and checks the API's bearer tokens."""

import secrets

from msgspec.structs import asdict

from gateway.actions.requests import TokenRequest
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.store import tokens
from gateway.store.ledger import StoreLedger
from policy.access import Reader
from policy.errors import Code, Refusal


def create_token(gateway: Gateway, caller: Caller, request: TokenRequest) -> str:
    _require_gateway_admin(caller)
    keyring, token = gateway.keyring(), f"gw_{secrets.token_urlsafe(32)}"
    roles = sorted(role.value for role in request.roles)
    grants = tokens.Grants(request.name, roles, request.tenant, sorted(request.groups), sorted(request.markings))
    with gateway.database.write() as store:
        if any(known.name == request.name for known in tokens.every(store)):
            raise Refusal(
                Code.ALREADY_EXISTS, f"A token named `{request.name}` exists.", "Revoke it, or choose another name."
            )
        tokens.add(store, token, grants)
        StoreLedger(store, keyring).audit("token_created", caller.name, asdict(grants))
    return token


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


def authenticate(gateway: Gateway, token: str) -> Caller:
    with gateway.database.read() as store:
        grants = tokens.find(store, token)
    if grants is None:
        raise Refusal(Code.UNAUTHENTICATED, "The bearer token is missing, unknown or revoked.")
    roles = frozenset(map(Role, grants.roles))
    reader = Reader(
        frozenset(grants.groups),
        frozenset(grants.roles),
        frozenset(grants.markings),
        sees_quarantined=Role.CUSTODIAN in roles,
    )
    return Caller(grants.name, roles, grants.tenant, reader)
