"""Who is asking, and what they may do."""

from enum import StrEnum

from msgspec import Struct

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

    def require_tenant(self, tenant: str) -> None:
        if self.tenant not in (None, tenant):
            raise Refusal(Code.FORBIDDEN, "This belongs to another tenant.")


OWNER = Caller("(local)", frozenset({Role.ADMIN}), None, Reader(sees_every_group=True, sees_quarantined=True))
"""Whoever runs a command on the home, and so holds its keys."""
