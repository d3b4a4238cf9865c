"""Who is asking, and what they may do."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from functools import reduce
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from policy.access import Reader
from policy.errors import Code, Refusal


class Role(StrEnum):
    VIEWER = "viewer"
    OPERATOR = "operator"
    APPROVER = "approver"
    CUSTODIAN = "custodian"
    ADMIN = "admin"
    INTAKE = "intake"
    """An intake agent's. It reads nothing."""

    def includes(self, other: "Role") -> bool:
        return self in (other, Role.ADMIN) or (other is Role.VIEWER and self is not Role.INTAKE)


_UNTOLD = {Role.VIEWER, Role.INTAKE}


class Reach(Struct, frozen=True):
    """Where a role holds. None stands for every tenant, or every connection."""

    tenant: str | None = None
    connections: frozenset[str] | None = None

    def covers(self, other: "Reach") -> bool:
        has_all = self.connections is None or (other.connections is not None and other.connections <= self.connections)
        return has_all and self.tenant in (None, other.tenant)

    def widened(self, other: "Reach") -> "Reach":
        """Both, if one reach can say that. If not, this one."""
        if other.covers(self):
            return other
        if self.tenant == other.tenant and self.connections is not None and other.connections is not None:
            return Reach(self.tenant, self.connections | other.connections)
        return self

    def narrowed(self, other: "Reach") -> "Reach":
        if self.tenant and other.tenant and self.tenant != other.tenant:
            return Reach(self.tenant, frozenset())
        lists = [each.connections for each in (self, other) if each.connections is not None]
        return Reach(self.tenant or other.tenant, frozenset.intersection(*lists) if lists else None)


class Caller(Struct, frozen=True):
    name: str
    """A token's name or a person's pseudonym."""
    roles: frozenset[Role]
    tenant: str | None
    """None: every tenant."""
    reader: Reader
    """What holds in all of its reach."""
    connections: frozenset[str] | None = None
    """None: every connection."""
    holder: str | None = None
    token_id: str | None = None
    """Tells its token from a later one of the same name."""
    expires_at: datetime | None = None
    grants: tuple[tuple[Role, Reach], ...] = ()
    """For a person, whose roles may each hold somewhere else."""
    is_acting: bool = False
    local_readers: tuple[tuple[Reach, Reader], ...] = ()
    """For a person: what each rule with a tenant or connections adds there."""

    @staticmethod
    def granted(name: str, grants: Sequence[tuple[Role, Reach]], reader: Reader, expires_at: datetime) -> "Caller":
        """Until `require` picks a role, the caller reaches only what all of them do."""
        roles = frozenset(role for role, _ in grants)
        reach = reduce(Reach.narrowed, (_own_reach(role, grants) for role in sorted(roles)))
        return Caller(name, roles, reach.tenant, reader, reach.connections, expires_at=expires_at, grants=tuple(grants))

    @property
    def person(self) -> str:
        return self.holder or self.name

    @property
    def reach(self) -> Reach:
        return Reach(self.tenant, self.connections)

    @property
    def is_scoped(self) -> bool:
        return self.reach != Reach()

    def require(self, role: Role) -> Self:
        """The caller with that role's reach, and only the roles that hold in all of it. Go on with this one."""
        if not self.may(role):
            raise Refusal(Code.FORBIDDEN, f"This action needs the role `{role}`.")
        if self.is_acting or not self.grants:
            return self
        reach = _reach_of(role, self.grants)
        roles = frozenset(held for held in self.roles if _own_reach(held, self.grants).covers(reach))
        acting = roles if any(held.includes(role) for held in roles) else roles | {role}
        reader = self.reader_in(reach)
        reader = replace(reader, roles=reader.roles | roles)
        return replace(
            self, roles=acting, tenant=reach.tenant, connections=reach.connections, reader=reader, is_acting=True
        )

    def reader_in(self, reach: Reach) -> Reader:
        """What holds in all of that part of the caller's reach."""
        if not self.local_readers:
            return self.reader
        parts = [Reach(reach.tenant, frozenset({name})) for name in reach.connections or ()] or [Reach(reach.tenant)]
        each = {frozenset(reader for where, reader in self.local_readers if where.covers(part)) for part in parts}
        return reduce(Reader.within_rights_of, (reduce(Reader.with_rights_of, added, self.reader) for added in each))

    def require_held(self, role: Role) -> Self:
        """As `require`, but `admin` does not stand in for the role, anywhere."""
        if not self.holds(role):
            raise Refusal(Code.FORBIDDEN, f"This needs the role `{role}` itself; `admin` is not enough.")
        own = tuple(grant for grant in self.grants if grant[0] is role)
        return replace(self, roles=frozenset({role}) if own else self.roles, grants=own).require(role)

    def may(self, role: Role, connection: str | None = None, tenant: str | None = None) -> bool:
        """Every role but `intake` includes `viewer`, and `admin` includes them all."""
        if connection is None:
            return any(held.includes(role) for held in self.roles)
        asked = Reach(tenant or self.tenant, frozenset({connection}))
        grants = self.grants or [(held, self.reach) for held in self.roles]
        return any(held.includes(role) for held, _ in grants) and _reach_of(role, grants).covers(asked)

    def holds(self, role: Role) -> bool:
        """The role itself, and not one that includes it."""
        if not (self.is_acting and self.grants):
            return role in self.roles
        return any(held is role for held, _ in self.grants) and _own_reach(role, self.grants).covers(self.reach)

    def reaches(self, tenant: str, connection: str | None = None) -> bool:
        return self.tenant in (None, tenant) and (connection is None or self.reaches_connection(connection))

    def reaches_connection(self, name: str) -> bool:
        return self.connections is None or name in self.connections

    def require_tenant(self, tenant: str) -> None:
        if not self.reaches(tenant):
            raise Refusal(Code.UNKNOWN_CONNECTION, "No connection has that name.")

    @property
    def is_custodian(self) -> bool:
        """`admin` may take a custodian's actions, but no role except this one opens a quarantined record."""
        return self.holds(Role.CUSTODIAN)

    @property
    def sees_totals(self) -> bool:
        """Whoever runs, approves or governs a connection is told its counts, which include hidden records."""
        return bool(self.roles - _UNTOLD)

    def sees_totals_of(self, connection: str, tenant: str | None) -> bool:
        return any(self.may(role, connection, tenant) for role in Role if role not in _UNTOLD)

    def asking(self, *, include_quarantined: bool) -> Self:
        if include_quarantined and not self.is_custodian:
            hint = "Use a token with the role `custodian`; `admin` is not enough."
            raise Refusal(Code.FORBIDDEN, "Only a custodian sees quarantined records.", hint)
        return replace(self, reader=replace(self.reader, sees_quarantined=include_quarantined))

    def reading(self, *, include_quarantined: bool) -> Self:
        """As a reader of stored records. Quarantined ones open only where the caller is a custodian."""
        is_custody = include_quarantined and self.is_custodian
        reader = self.require_held(Role.CUSTODIAN) if is_custody else self.require(Role.VIEWER)
        return reader.asking(include_quarantined=include_quarantined)


def _reach_of(role: Role, grants: Sequence[tuple[Role, Reach]]) -> Reach:
    return reduce(Reach.widened, (reach for held, reach in grants if held.includes(role)))


def _own_reach(role: Role, grants: Sequence[tuple[Role, Reach]]) -> Reach:
    return _reach_of(role, [grant for grant in grants if grant[0] is role])


OWNER = Caller(
    "(local)", frozenset({Role.ADMIN, Role.CUSTODIAN}), None, Reader(holds_the_keys=True, sees_quarantined=True)
)
"""Whoever runs a command on the home, and so holds its keys."""
SCHEDULER = Caller("(scheduler)", frozenset({Role.OPERATOR}), None, Reader())
"""It runs, and proposes after drift. It can approve nothing."""
