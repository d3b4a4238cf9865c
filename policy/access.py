"""Who may see a record. Access is a list of clauses, and a reader must pass every one."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from policy.governance import AccessPolicy, Classification, Governance
from policy.identity import key_text

Grant = Literal["quarantined", "listed", "public", "deferred"]
Principal = Callable[[str], str]
"""Turns the name of a group, role or marking in a source's ACL into its pseudonym."""


class Clause(msgspec.Struct, frozen=True, cache_hash=True, order=True, array_like=True):
    origin: Literal["policy", "record"]
    grant: Grant
    """`deferred`: the policy lists nobody, and leaves the decision to the record's own ACL."""
    classification: Classification = "public"
    group_ids: tuple[str, ...] = ()
    read_roles: tuple[str, ...] = ()
    markings: tuple[str, ...] = ()


UNREADABLE_ACL = Clause("record", "quarantined")


class Access(msgspec.Struct, frozen=True, cache_hash=True, dict=True):
    clauses: tuple[Clause, ...]

    @staticmethod
    def of(clauses: Iterable[Clause]) -> "Access":
        return Access(tuple(sorted(set(clauses))))

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Access":
        return Access.of(msgspec.json.decode(f"[{text}]", type=list[Clause]))

    @property
    def text(self) -> str:
        """Clauses as JSON between commas, so that joining two texts with a comma requires both."""
        return msgspec.json.encode(self.clauses)[1:-1].decode()

    @cached_property
    def quarantined(self) -> bool:
        grants = {clause.grant for clause in self.clauses}
        return "quarantined" in grants or grants <= {"deferred"}

    @cached_property
    def classification(self) -> Classification:
        return max((clause.classification for clause in self.clauses), key=get_args(Classification).index)

    def describe(self) -> dict[str, object]:
        listed = [clause for clause in self.clauses if clause.grant == "listed"]
        grants = [{"group_ids": clause.group_ids, "read_roles": clause.read_roles} for clause in listed]
        return {
            "quarantined": self.quarantined,
            "is_public": not self.quarantined and not listed,
            **(grants[0] if grants else {"group_ids": (), "read_roles": ()}),
            "markings": sorted({marking for clause in self.clauses for marking in clause.markings}),
            **({"also_requires": grants[1:]} if grants[1:] else {}),
        }


def policy_clause(governance: Governance, *, has_record_acl: bool) -> Clause:
    access = governance.access or AccessPolicy()
    grant: Grant = "deferred" if has_record_acl else "quarantined"
    if access.is_public or access.group_ids or access.read_roles:
        grant = "public" if access.is_public else "listed"
    lists = (tuple(sorted(set(names))) for names in (access.group_ids, access.read_roles, access.markings))
    return Clause("policy", grant, governance.classification, *lists)


def record_clause(acl: object, principal: Principal) -> Clause:
    """Reads a source's ACL: a group, a list of groups, or an object with the keys of `governance.access`."""
    fields = acl if isinstance(acl, dict) else {"group_ids": acl}
    lists = [_principals(fields.get(key), principal) for key in ("group_ids", "read_roles", "markings")]
    public = fields.get("is_public")
    # A key that we do not know could be a denial.
    strange = fields.keys() - {"is_public", "group_ids", "read_roles", "markings", "__typename"}
    groups, roles, markings = lists
    if strange or groups is None or roles is None or markings is None or not isinstance(public, bool | None):
        return UNREADABLE_ACL
    if not (public or groups or roles):
        return UNREADABLE_ACL
    return Clause("record", "public" if public else "listed", "public", groups, roles, markings)


def _principals(value: object, principal: Principal) -> tuple[str, ...] | None:
    names = [key_text(name) for name in (value if isinstance(value, list) else [] if value is None else [value])]
    return None if None in names else tuple(sorted({principal(name) for name in names if name}))


class Reader(Struct, frozen=True):
    groups: frozenset[str] = frozenset()
    roles: frozenset[str] = frozenset()
    markings: frozenset[str] = frozenset()
    sees_every_group: bool = False
    sees_quarantined: bool = False

    def may_see(self, access: Access, principal: Principal) -> bool:
        if access.quarantined and not self.sees_quarantined:
            return False
        return self.sees_every_group or all(self._passes(clause, principal) for clause in access.clauses)

    def _passes(self, clause: Clause, principal: Principal) -> bool:
        spell = principal if clause.origin == "record" else str
        if not set(clause.markings) <= set(map(spell, self.markings)):
            return False
        return (
            clause.grant != "listed"
            or not set(clause.group_ids).isdisjoint(map(spell, self.groups))
            or not set(clause.read_roles).isdisjoint(map(spell, self.roles))
        )
