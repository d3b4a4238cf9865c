"""A record, or a change to one, together with all that governs it."""

from typing import Any, Literal

from msgspec import Struct

from policy.access import Access
from policy.contribution import Link


class CursorEvidence(Struct, frozen=True):
    """The store's own position, never the source's."""

    commit: int
    run_id: str


class ChangeEnvelope(Struct, frozen=True):
    operation: Literal["upsert", "delete"]
    id: bytes
    type: str
    labels: list[str]
    """The type, and any further label."""
    version: bytes
    payload: dict[str, Any]
    links: frozenset[Link]
    access: Access
    source_system: str
    tenant: str
    retention: str | None
    legal_hold: bool
    mapping_version: str
    provenance_digest: str
    cursor: CursorEvidence

    @property
    def classification(self) -> str:
        return self.access.classification
