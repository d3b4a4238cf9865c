"""Who may see a record. Access is a list of clauses, and a reader must pass every one."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from policy.identity import key_text
from policy.principals import spelling

Classification = Literal["public", "internal", "confidential", "restricted"]
Grant = Literal["quarantined", "listed", "public", "deferred"]
Principal = Callable[[str], str]
"""Turns the name of a group, role or marking in a source's ACL into its pseudonym."""
DEFAULT_CLEARANCE: Classification = "internal"
strictness = get_args(Classification).index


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
        return max((clause.classification for clause in self.clauses), key=strictness)

    def without_acls(self) -> "Access":
        """It names nobody from a source, and lets in at least everyone that this one does."""
        rules = [clause for clause in self.clauses if clause.origin == "policy"]
        opened = [msgspec.structs.replace(each, grant="public") if each.grant == "deferred" else each for each in rules]
        return Access.of([*opened, Clause("policy", "quarantined")] if self.quarantined else opened)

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


class Stewardship(Struct, frozen=True):
    """What mapping needs of a policy's governance. With this in its place, a run's helper need not load pydantic."""

    tenant: str
    identity_namespace: str | None
    clause: Clause
    clause_beside_acl: Clause
    """For records that have an ACL of their own."""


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
    listed = value if isinstance(value, list) else [] if value is None else [value]
    names = [key_text(name) or "" for name in listed]
    return tuple(sorted(set(map(principal, names)))) if all(map(str.strip, names)) else None


_NAMES = ("groups", "roles", "markings")


class Reader(Struct, frozen=True):
    groups: frozenset[str] = frozenset()
    roles: frozenset[str] = frozenset()
    markings: frozenset[str] = frozenset()
    clearance: Classification = DEFAULT_CLEARANCE
    principals: frozenset[str] = frozenset()
    """What the sources call this reader. They count as groups, but only in a record's own ACL."""
    holds_the_keys: bool = False
    """Such a reader could read the store itself, and so passes every clause."""
    sees_quarantined: bool = False

    def with_rights_of(self, other: "Reader") -> "Reader":
        names = {each: getattr(self, each) | getattr(other, each) for each in _NAMES}
        return replace(self, clearance=max(self.clearance, other.clearance, key=strictness), **names)

    def within_rights_of(self, other: "Reader") -> "Reader":
        names = {each: getattr(self, each) & getattr(other, each) for each in _NAMES}
        return replace(self, clearance=min(self.clearance, other.clearance, key=strictness), **names)

    def may_see(self, access: Access, principal: Principal) -> bool:
        if access.quarantined and not self.sees_quarantined:
            return False
        return all(self.passes(clause, principal) for clause in access.clauses)

    def passes(self, clause: Clause, principal: Principal) -> bool:
        if self.holds_the_keys:
            return True
        if clause.origin == "policy":
            return self._meets(_spelled(clause), self.groups, spelling)
        return self._meets(clause, self.groups | self.principals, principal)

    def _meets(self, clause: Clause, groups: frozenset[str], spell: Principal) -> bool:
        is_listed = (
            clause.grant != "listed"
            or not set(clause.group_ids).isdisjoint(map(spell, groups))
            or not set(clause.read_roles).isdisjoint(map(spell, self.roles))
        )
        is_cleared = strictness(clause.classification) <= strictness(self.clearance)
        return is_listed and is_cleared and set(clause.markings).issubset(map(spell, self.markings))


@lru_cache(maxsize=4096)
def _spelled(clause: Clause) -> Clause:
    """A policy's names are stored as they were written."""
    lists = (tuple(map(spelling, names)) for names in (clause.group_ids, clause.read_roles, clause.markings))
    return Clause(clause.origin, clause.grant, clause.classification, *lists)
