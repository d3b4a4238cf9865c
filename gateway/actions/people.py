"""Says who is asking, finds the pseudonyms of people, and signs one out."""

import re
from datetime import datetime

from msgspec import Struct
from pydantic import Field

from gateway.callers import Caller, Reach, Role
from gateway.instance import Gateway
from gateway.signin.people import pseudonym
from gateway.signin.settings import Text
from gateway.store import sign_ins
from gateway.store.ledger import StoreLedger
from policy.access import Reader
from policy.documents import Document
from policy.errors import Code, Refusal


class PeopleRequest(Document):
    ids: tuple[Text, ...] = Field(min_length=1, max_length=10_000, repr=False)
    """As the identity provider has them in `person_claim`, or as a token's `holder` was given."""


class People(Struct, frozen=True):
    pseudonyms: list[str]
    """In the order of the ids."""


class SignedOut(Struct, frozen=True):
    sessions_ended: int


class HeldRole(Struct, frozen=True):
    role: str
    tenant: str | None
    connections: list[str] | None


class LocalRights(Struct, frozen=True):
    tenant: str | None
    connections: list[str] | None
    clearance: str
    groups: list[str]
    markings: list[str]
    read_roles: list[str]


class Identity(Struct, frozen=True):
    name: str
    person: str
    """Two callers with the same one count as one approver."""
    roles: list[HeldRole]
    clearance: str
    groups: list[str]
    markings: list[str]
    read_roles: list[str]
    expires_at: datetime | None
    local_rights: list[LocalRights]
    """What sign-in rules add in only a part of where the caller reads."""


def who_am_i(_: Gateway, caller: Caller) -> Identity:
    roles = [_held(role, caller.require(role).reach) for role in Role if caller.holds(role)]
    viewer = caller.require(Role.VIEWER)
    local = [
        LocalRights(reach.tenant, _listed(reach), *_rights(reader))
        for reach, reader in caller.local_readers
        if not reach.covers(viewer.reach)
    ]
    return Identity(caller.name, caller.person, roles, *_rights(viewer.reader), caller.expires_at, local)


def _held(role: Role, reach: Reach) -> HeldRole:
    return HeldRole(role.value, reach.tenant, _listed(reach))


def _listed(reach: Reach) -> list[str] | None:
    return None if reach.connections is None else sorted(reach.connections)


def _rights(reader: Reader) -> tuple[str, list[str], list[str], list[str]]:
    return reader.clearance, sorted(reader.groups), sorted(reader.markings), sorted(map(str, reader.roles))


def look_up_people(gateway: Gateway, caller: Caller, request: PeopleRequest) -> People:
    """No id is stored, so a pseudonym is resolved by asking about those whom it could be."""
    caller = caller.require(Role.CUSTODIAN)
    found = [pseudonym(gateway, each) for each in request.ids]
    with gateway.ledger(gateway.keyring()) as ledger:
        ledger.audit("people_looked_up", caller.name, {"people": len(found)})
    return People(found)


def end_sessions(gateway: Gateway, caller: Caller, person: str) -> SignedOut:
    """For someone whom the identity provider has let go, and whose session would otherwise run out by itself."""
    caller = caller.require(Role.ADMIN)
    if caller.is_scoped:
        raise Refusal(Code.FORBIDDEN, "A session can reach any connection, so this needs an admin of all of them.")
    if not re.fullmatch("person:[0-9a-f]{20}", person):
        raise Refusal(Code.NOT_FOUND, "That is not a person's pseudonym.", "`graphwarden person find` gives one.")
    keyring = gateway.keyring()
    with gateway.database.write() as store:
        if count := sign_ins.remove_all_of(store, person):
            StoreLedger(store, keyring).audit("sessions_ended", caller.name, {"person": person, "sessions": count})
    return SignedOut(count)
