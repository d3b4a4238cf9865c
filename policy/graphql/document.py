"""The format `graphql-document-policy/v1`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from policy.documents import Alias, Count, Document, Label, Reference
from policy.governance import Duration, Governance
from policy.mapping import Treatment

_STEP = r"(\$parent|\$index|[A-Za-z_][A-Za-z0-9_]*)"
FieldPath = Annotated[str, Field(pattern=rf"^{_STEP}(\.{_STEP})*$", max_length=512)]
OptionalPath = Annotated[FieldPath | None, BeforeValidator(lambda value: None if value == "" else value)]
KeyPaths = Annotated[
    tuple[FieldPath, ...],
    Field(min_length=1, max_length=16),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]
Query = Annotated[str, Field(min_length=1, repr=False)]


class Discovery(Document):
    enabled: bool = True
    allow_introspection: bool = False
    sdl_ref: Reference | None = None
    probe_query: Query | None = None
    accept_bounded_probe: bool = False
    max_depth: Count | None = Field(None, le=12)
    drift_scope: Literal["types", "selection"] = "types"


class Limits(Document):
    page_size: Count | None = None
    max_entities: Count | None = None
    max_documents: Count | None = None
    max_pages: Count | None = None
    max_hierarchy_depth: Count = Field(12, le=32)
    max_total_response_bytes: Count | None = None
    max_sections: Count = 1000
    max_content_chars: Count = 1_000_000


class Pagination(Document):
    """By cursor (`cursor_variable` and `next_cursor_path`) or by offset (`offset_variable`)."""

    page_size_variable: Label
    cursor_variable: Label | None = None
    next_cursor_path: OptionalPath = None
    has_more_path: OptionalPath = None
    offset_variable: Label | None = None


class ReadBound(Document):
    variable: Label
    maximum: Count


class ErrorMatch(Document):
    """An error matches if its code is listed and its path is, or lies under, a listed one."""

    codes: tuple[Annotated[str, Field(min_length=1, max_length=128)], ...] = Field(min_length=1)
    paths: tuple[FieldPath, ...] = Field(min_length=1)


class Fallback(ErrorMatch):
    query: Query


class ForEach(Document):
    """Runs this operation once for each record of another."""

    operation: Alias
    mapping: Alias | None = None
    """The parent's mapping whose records these are. Not needed if it has only one."""
    variables: dict[Label, FieldPath] = Field(min_length=1)
    """This operation's variables, each with its path in the parent record."""
    continues: OptionalPath = None
    """A connection in the parent record. If it has more pages, this operation's pages complete it in place."""


class Watermark(Document):
    variable: Label
    path: FieldPath
    """In each record of the operation's first mapping, by alias: a timestamp or a number that only grows."""
    initial: str | int | None = None
    """Sent for a full read. Without it, the variable is left out."""
    overlap_seconds: int = Field(60, ge=0, le=31 * 86_400)
    full_read_every: Duration = "P7D"


class Link(Document):
    relation: Label
    target_id_path: KeyPaths
    target_type: Label | None = None
    target_type_path: OptionalPath = None
    direction: Literal["out", "in"] = "out"
    discriminator_path: OptionalPath = None
    property_allowlist: tuple[FieldPath, ...] = ()
    treatments: dict[FieldPath, Treatment] = {}


class DocumentFields(Document):
    id_path: KeyPaths = ("id",)
    title_path: OptionalPath = None
    content_path: OptionalPath = None
    updated_path: OptionalPath = None
    doc_type: Alias | None = None
    frontmatter_path: OptionalPath = None
    sections_path: OptionalPath = None
    section_title_field: Label = "title"
    section_level_field: Label = "level"
    section_content_field: Label = "content"


class EntityMapping(DocumentFields):
    records_path: OptionalPath = None
    within: Alias | None = None
    """Another mapping of this operation. `records_path` then starts at each of its records, the `$parent`."""
    entity_type: Label | None = None
    entity_type_path: OptionalPath = None
    properties_path: OptionalPath = None
    property_allowlist: tuple[FieldPath, ...] = Field((), max_length=2000)
    treatments: dict[FieldPath, Treatment] = {}
    version_path: OptionalPath = None
    access_path: OptionalPath = None
    links: tuple[Link, ...] = ()
    parent_id_path: OptionalPath = None
    parent_kind: Alias | None = None
    parent_relation: Label = "PART_OF"
    children_path: OptionalPath = None
    application_id_path: OptionalPath = None
    application_relation: Label = "DESCRIBES_APPLICATION"
    source_id_path: OptionalPath = None
    target_id_path: OptionalPath = None
    dependency_relation: Label = "DEPENDS_ON"


class Operation(DocumentFields):
    query: Query
    root_path: FieldPath
    pagination: Pagination | None = None
    read_bound: ReadBound | None = None
    for_each: ForEach | None = None
    watermark: Watermark | None = None
    snapshot_authoritative: bool = False
    allow_empty_snapshot: bool = False
    partial_errors: ErrorMatch | None = None
    optional_field_fallbacks: tuple[Fallback, ...] = Field((), max_length=3)
    mappings: dict[Alias, EntityMapping] = {}


class GraphQLPolicy(Document):
    """What may be read from a GraphQL source and what it becomes. With no operations, they are generated."""

    profile_format: Literal["graphql-document-policy/v1"]
    default_operation: Alias | None = None
    discovery: Discovery = Discovery()
    governance: Governance = Governance()
    limits: Limits = Limits()
    operations: dict[Alias, Operation] = Field({}, max_length=1000)
