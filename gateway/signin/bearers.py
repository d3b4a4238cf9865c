"""The caller that one of the gateway's own tokens stands for."""

from gateway.callers import Caller, Reach, Role
from gateway.instance import Gateway
from gateway.store import tokens
from gateway.store.session import Session
from policy.access import Reader
from policy.errors import Code, Refusal


def token_caller(gateway: Gateway, secret: str) -> Caller:
    token = gateway.database.recalled(tokens.find, tokens.secret_hash(secret))
    if token is None or token.grants.has_expired:
        raise Refusal(Code.UNAUTHENTICATED, "The bearer token is missing, unknown, expired or revoked.")
    return caller_of_token(gateway, token)


def caller_of_token(gateway: Gateway, token: tokens.Token) -> Caller:
    grants, reach = token.grants, reach_of(token.grants)
    principals = map(gateway.keyring().unseal, grants.principals) if grants.principals else ()
    # A policy may name a role as its readers, and a minted token must not read more than its maker.
    answers_to = grants.read_roles if grants.minted_by else (*grants.roles, *grants.read_roles)
    reader = Reader(
        frozenset(grants.groups),
        frozenset(answers_to),
        frozenset(grants.markings),
        grants.clearance,
        frozenset(map(str, principals)),
    )
    roles = frozenset(map(Role, grants.roles))
    return Caller(
        grants.name, roles, reach.tenant, reader, reach.connections, grants.holder, token.id, grants.expires_at
    )


def reach_of(grants: tokens.Grants) -> Reach:
    return Reach(grants.tenant, None if grants.connections is None else frozenset(grants.connections))


def require_token(store: Session, name: str, token_id: str) -> tokens.Token:
    """That very token, and not a later one of its name."""
    token = tokens.named(store, name)
    if token is None or token.id != token_id:
        raise Refusal(Code.UNAUTHENTICATED, "The token has expired or been revoked since.")
    return token
