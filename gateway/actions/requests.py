"""What a caller may send with an action: aliases, bounds and references."""

from typing import Annotated, TypeVar

from pydantic import Field

from gateway.callers import Role
from policy.declaration import Name
from policy.documents import Alias, Count, Document, Reference, validate
from policy.errors import Code
from policy.governance import Group, Tenant

Digest = Annotated[str, Field(max_length=128)]


class RunRequest(Document):
    operation: Alias | None = None
    variables_ref: Reference | None = None
    dry_run: bool = False
    max_records: Count | None = None
    max_pages: Count | None = None
    page_size: Count | None = None


class DecisionRequest(Document):
    reason: str | None = Field(None, max_length=2000)


class ApprovalRequest(DecisionRequest):
    schema_digest: Digest
    mapping_digest: Digest


class EmptyRequest(Document):
    pass


class TokenRequest(Document):
    name: Name
    roles: frozenset[Role] = Field(min_length=1)
    tenant: Tenant | None = None
    groups: frozenset[Group] = frozenset()
    markings: frozenset[Group] = frozenset()


class RotationRequest(Document):
    new_key: Reference | None = None
    old_key: Reference | None = None


R = TypeVar("R", bound=Document)


def request_of(model: type[R], fields: object) -> R:
    return validate(model, fields, "The request", Code.INVALID_REQUEST)
