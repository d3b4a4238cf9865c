"""What a policy says about the handling of its records."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from policy.access import Classification, Clause, Grant, Stewardship
from policy.documents import Document, LowerCase


def _composed(name: object) -> object:
    """An accent may be typed as part of its letter or after it."""
    return unicodedata.normalize("NFC", name) if isinstance(name, str) else name


def _lowered(name: str) -> str:
    """pydantic takes 6 ms to read the signature of `str.lower`, in every command."""
    return name.lower()


DEFAULT_TENANT = "default"
Tenant = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,62}$"), AfterValidator(_lowered)]
# No `@`, and no `//`: a group is stored as it is written, so it cannot be a person's address or a URL.
Group = Annotated[str, Field(pattern=r"^\w[\w .:-]*(/[\w .:-]+)*$", max_length=128), BeforeValidator(_composed)]
Namespace = Tenant
ModelDigest = Annotated[
    str,
    Field(pattern=r"^sha256:[0-9a-f]{64}$"),
    LowerCase,
]
Version = Annotated[
    str,
    Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$"),
    BeforeValidator(lambda value: str(value) if type(value) is int else value),
]

_DURATION = re.compile(
    r"P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?", re.ASCII
)
_UNIT_SECONDS = (365 * 86_400, 30 * 86_400, 7 * 86_400, 86_400, 3600, 60, 1)


def duration(text: str) -> timedelta:
    """An ISO 8601 duration, counting a year as 365 days and a month as 30."""
    found = _DURATION.fullmatch(text) if len(text) <= 32 else None
    counts = found.groups() if found else ()
    seconds = sum(int(count or 0) * unit for count, unit in zip(counts, _UNIT_SECONDS, strict=False))
    if not 0 < seconds <= 1000 * _UNIT_SECONDS[0]:
        raise ValueError("must be an ISO 8601 duration such as P90D, of at most 1,000 years")
    return timedelta(seconds=seconds)


def _require_duration(text: str) -> str:
    duration(text)
    return text


Duration = Annotated[str, AfterValidator(_require_duration)]


class AccessPolicy(Document):
    is_public: bool = False
    group_ids: tuple[Group, ...] = ()
    read_roles: tuple[Group, ...] = ()
    markings: tuple[Group, ...] = ()


class Governance(Document):
    tenant: Tenant = DEFAULT_TENANT
    classification: Classification = "internal"
    retention: Duration | None = None
    legal_hold: bool = False
    schema_version: Version = "1"
    ontology_mapping_version: Version = "1"
    access: AccessPolicy | None = None
    identity_namespace: Namespace | None = None
    """Sources of one tenant that name the same one get equal pseudonyms for equal values."""
    name_model: ModelDigest | None = None
    """As `graphwarden model add` prints it."""

    @model_validator(mode="after")
    def _public_only_when_classified_so(self) -> Self:
        if self.access and self.access.is_public and self.classification != "public":
            raise ValueError("makes records public, which needs the classification `public`")
        return self

    @property
    def stewardship(self) -> Stewardship:
        clauses = (policy_clause(self, has_record_acl=has_acl) for has_acl in (False, True))
        return Stewardship(self.tenant, self.identity_namespace, *clauses)


def policy_clause(governance: Governance, *, has_record_acl: bool) -> Clause:
    access = governance.access or AccessPolicy()
    grant: Grant = "deferred" if has_record_acl else "quarantined"
    if access.is_public or access.group_ids or access.read_roles:
        grant = "public" if access.is_public else "listed"
    lists = (tuple(sorted(set(names))) for names in (access.group_ids, access.read_roles, access.markings))
    return Clause("policy", grant, governance.classification, *lists)


def drafted_governance(written_policy: Mapping[str, Any], source_alias: str) -> dict[str, Any]:
    """A new policy names a group of readers, so that its records are neither public nor quarantined."""
    governance = written_policy.get("governance", {"classification": "internal"})
    return {**governance, "access": governance.get("access") or {"group_ids": [f"{source_alias}-readers"]}}
