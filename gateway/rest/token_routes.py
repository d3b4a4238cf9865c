"""The routes that manage tokens and people, and say who is asking."""

from msgspec import Struct

from gateway.actions import people, tokens
from gateway.actions.tokens import TokenInfo
from gateway.callers import Role
from gateway.rest.route import Call, Routes
from gateway.rest.workers import Lane

TOKEN_ROUTES = Routes()


class Tokens(Struct, frozen=True):
    tokens: list[TokenInfo]


@TOKEN_ROUTES.add("GET", "/v1/me", Role.VIEWER)
async def who_am_i(call: Call) -> people.Identity:
    """The caller's name and roles, and where each role holds."""
    return await call.act(Lane.READ, people.who_am_i)


@TOKEN_ROUTES.add("GET", "/v1/tokens", Role.ADMIN)
async def list_tokens(call: Call) -> Tokens:
    """List the tokens that reach no further than the caller does."""
    return Tokens(await call.act(Lane.READ, tokens.list_tokens))


@TOKEN_ROUTES.add("POST", "/v1/tokens", Role.ADMIN)
async def issue_token(call: Call, body: tokens.TokenRequest) -> tokens.IssuedToken:
    """Mint a token with no more than the caller has. In approvals, it counts as the caller."""
    return await call.act(Lane.DECIDE, tokens.issue_token, body)


@TOKEN_ROUTES.add("POST", "/v1/tokens/{name}/revocation", Role.ADMIN)
async def revoke_token(call: Call, name: str) -> tokens.Revoked:
    """End a token at once, with its sessions and the tokens that it minted."""
    return await call.act(Lane.DECIDE, tokens.revoke_token, name)


@TOKEN_ROUTES.add("POST", "/v1/people/lookup", Role.CUSTODIAN)
async def look_up_people(call: Call, body: people.PeopleRequest) -> people.People:
    """The pseudonyms under which these people appear. The ids are not kept."""
    return await call.act(Lane.DECIDE, people.look_up_people, body)


@TOKEN_ROUTES.add("POST", "/v1/people/{person}/sign-out", Role.ADMIN)
async def end_sessions(call: Call, person: str) -> people.SignedOut:
    """End every console session of a person who signed in through the identity provider."""
    return await call.act(Lane.DECIDE, people.end_sessions, person)
