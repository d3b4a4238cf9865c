"""Who is asking, and what they may do."""

from enum import StrEnum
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


class Caller(Struct, frozen=True):
    name: str
    roles: frozenset[Role]
    tenant: str | None
    """None: every tenant."""
    reader: Reader

    def require(self, role: Role) -> None:
        """Every role includes `viewer`, and `admin` includes them all."""
        if not (self.roles & {role, Role.ADMIN} or (role is Role.VIEWER and self.roles)):
            raise Refusal(Code.FORBIDDEN, f"This action needs the role `{role}`.")

    def reaches(self, tenant: str) -> bool:
        return self.tenant in (None, tenant)

    def require_tenant(self, tenant: str) -> None:
        if not self.reaches(tenant):
            raise Refusal(Code.FORBIDDEN, "This belongs to another tenant.")

    @property
    def is_custodian(self) -> bool:
        """`admin` may take a custodian's actions, but no role except this one opens a quarantined record."""
        return Role.CUSTODIAN in self.roles

    @property
    def sees_totals(self) -> bool:
        """Whoever runs, approves or governs a connection is told its counts, which include hidden records."""
        return bool(self.roles - {Role.VIEWER})

    def asking(self, *, include_quarantined: bool) -> Self:
        if include_quarantined and not self.is_custodian:
            hint = "Use a token with the role `custodian`; `admin` is not enough."
            raise Refusal(Code.FORBIDDEN, "Only a custodian sees quarantined records.", hint)
        return replace(self, reader=replace(self.reader, sees_quarantined=include_quarantined))


OWNER = Caller(
    "(local)", frozenset({Role.ADMIN, Role.CUSTODIAN}), None, Reader(holds_the_keys=True, sees_quarantined=True)
)
"""Whoever runs a command on the home, and so holds its keys."""
