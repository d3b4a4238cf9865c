"""Nodes and edges as a reader gets them."""

from functools import lru_cache
from typing import Annotated, Any, Self

from msgspec import Meta, Raw, Struct

from policy.access import Access
from policy.canonical import decode, stored_json
from policy.envelope import ChangeEnvelope, CursorEvidence, EdgeFields

_Properties = Annotated[Raw, Meta(extra_json_schema={"type": "object"})]
_NONE = stored_json({})
_describe = lru_cache(maxsize=4096)(Access.describe)


class Node(Struct, frozen=True, tag_field="kind", tag="node"):
    id: str
    type: str
    labels: list[str]
    source_system: str
    properties: _Properties
    access: dict[str, Any]
    version: str
    tenant: str
    classification: str
    retention: str | None
    legal_hold: bool
    mapping_version: str
    provenance_digest: str
    cursor: CursorEvidence

    @classmethod
    def of(cls, record: ChangeEnvelope) -> Self:
        return cls(
            record.id.hex(),
            record.type,
            record.labels,
            record.source_system,
            stored_json(record.payload),
            _describe(record.access),
            record.version.hex(),
            record.tenant,
            record.classification,
            record.retention,
            record.legal_hold,
            record.mapping_version,
            record.provenance_digest,
            record.cursor,
        )


class Edge(Struct, frozen=True, tag_field="kind", tag="edge"):
    type: str
    source: str
    target: str
    properties: _Properties

    @classmethod
    def of(cls, edge: EdgeFields) -> Self:
        relation, target, origin, _, properties = edge
        return cls(relation, origin.hex(), target.hex(), stored_json(decode(properties)) if properties else _NONE)
