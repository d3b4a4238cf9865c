"""The format `graphql-document-policy/v1`."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from policy.documents import Alias, Count, Document, Label, Reference
from policy.exemptions import WrittenTreatment
from policy.governance import Duration, Governance

_STEP = r"(\$parent|\$index|[A-Za-z_][A-Za-z0-9_]*)"
_PATH = rf"^{_STEP}(\.{_STEP})*$"


def _require_path(value: object) -> object:
    if isinstance(value, str) and not re.fullmatch(_PATH, value):
        raise ValueError("must be field names joined by dots, such as `nodes.owner.id`; a list needs no `[]` or `*`")
    return value


def _an_object_with(keys: str) -> BeforeValidator:
    def require(value: object) -> object:
        if isinstance(value, str | list | bool):
            raise ValueError(f"must be an object with {keys}")
        return value

    return BeforeValidator(require)


FieldPath = Annotated[str, Field(pattern=_PATH, max_length=512), BeforeValidator(_require_path)]
OptionalPath = Annotated[FieldPath | None, BeforeValidator(lambda value: None if value == "" else value)]
KeyPaths = Annotated[
    tuple[FieldPath, ...],
    Field(min_length=1, max_length=16),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]
Query = Annotated[str, Field(min_length=1, repr=False)]

PROFILE_FORMAT = "graphql-document-policy/v1"
DOCUMENT_PROPERTIES = ("title", "content", "updated", "frontmatter", "sections")
MAX_GENERATIONS = 16


def parents_first(parents: Mapping[str, str | None], key: str) -> list[str]:
    """The aliases in sorted order, each followed by its descendants. `key` is how one names its parent."""
    lineages = []
    for alias in parents:
        lineage = [alias]
        while parent := parents[lineage[0]]:
            if parent not in parents:
                raise ValueError(f"`{key}` of `{lineage[0]}` names `{parent}`, which is not defined")
            if parent in lineage:
                raise ValueError(f"`{key}` leads from `{parent}` back to itself")
            if len(lineage) == MAX_GENERATIONS:
                raise ValueError(f"`{key}` nests deeper than {MAX_GENERATIONS} levels")
            lineage.insert(0, parent)
        lineages.append(lineage)
    return [lineage[-1] for lineage in sorted(lineages)]


def _require_allowlisted(treated: Iterable[str], allowed: Collection[str]) -> None:
    for path in treated:
        steps = path.split(".")
        if not any(".".join(steps[:end]) in allowed for end in range(1, len(steps) + 1)):
            raise ValueError(f"has a treatment for `{path}`, which is not in its `property_allowlist`")


class Discovery(Document):
    enabled: bool = True
    allow_introspection: bool = False
    sdl_ref: Reference | None = None
    probe_query: str | None = Field(None, min_length=1, repr=False)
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

    @model_validator(mode="after")
    def _one_style(self) -> Self:
        if bool(self.cursor_variable) == bool(self.offset_variable):
            raise ValueError("needs either `cursor_variable` or `offset_variable`")
        if bool(self.cursor_variable) != bool(self.next_cursor_path):
            raise ValueError("takes `cursor_variable` and `next_cursor_path` together")
        return self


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
    property_allowlist: tuple[FieldPath, ...] = Field((), max_length=2000)
    treatments: dict[FieldPath, WrittenTreatment] = {}

    @model_validator(mode="after")
    def _typed(self) -> Self:
        if not (self.target_type or self.target_type_path):
            raise ValueError("needs `target_type` or `target_type_path`")
        return self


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

    @property
    def document_paths(self) -> dict[str, str]:
        """By property, those that are given."""
        paths = (self.title_path, self.content_path, self.updated_path, self.frontmatter_path, self.sections_path)
        return {name: path for name, path in zip(DOCUMENT_PROPERTIES, paths, strict=True) if path}


class EntityMapping(DocumentFields):
    records_path: OptionalPath = None
    within: Alias | None = None
    """Another mapping of this operation. `records_path` then starts at each of its records, the `$parent`."""
    entity_type: Label | None = None
    entity_type_path: OptionalPath = None
    properties_path: OptionalPath = None
    property_allowlist: tuple[FieldPath, ...] = Field((), max_length=2000)
    treatments: dict[FieldPath, WrittenTreatment] = {}
    version_path: OptionalPath = None
    access_path: OptionalPath = None
    links: tuple[Link, ...] = Field((), max_length=500)
    parent_id_path: OptionalPath = None
    parent_kind: Alias | None = None
    parent_relation: Label = "PART_OF"
    children_path: OptionalPath = None
    application_id_path: OptionalPath = None
    application_relation: Label = "DESCRIBES_APPLICATION"
    source_id_path: OptionalPath = None
    target_id_path: OptionalPath = None
    dependency_relation: Label = "DEPENDS_ON"

    @model_validator(mode="after")
    def _treatments_are_allowlisted(self) -> Self:
        _require_allowlisted(self.treatments, {*self.property_allowlist, *self.document_paths})
        return self


class Operation(DocumentFields):
    query: Query
    root_path: FieldPath
    pagination: Pagination | None = None
    read_bound: ReadBound | None = None
    for_each: Annotated[ForEach | None, _an_object_with("`operation` and `variables`")] = None
    watermark: Annotated[Watermark | None, _an_object_with("`variable` and `path`")] = None
    snapshot_authoritative: bool = False
    allow_empty_snapshot: bool = False
    optional_root: bool = False
    """A null at `root_path` is no fault: nothing is read, and nothing is deleted."""
    partial_errors: ErrorMatch | None = None
    optional_field_fallbacks: tuple[Fallback, ...] = Field((), max_length=3)
    mappings: dict[Alias, EntityMapping] = Field({}, max_length=200)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.pagination and self.read_bound:
            raise ValueError("takes `pagination` or `read_bound`, not both")
        if len(set(self.managed_variables)) < len(self.managed_variables):
            raise ValueError("uses one variable for two purposes; paging, `for_each` and `watermark` each need one")
        if self.continues and (self.mappings or self.watermark or not self.pagination):
            raise ValueError("`continues` a connection, so it needs `pagination`, and no `mappings` or `watermark`")
        self.mapping_order()
        return self

    @property
    def continues(self) -> str | None:
        return self.for_each.continues if self.for_each else None

    @property
    def parent(self) -> str | None:
        return self.for_each.operation if self.for_each else None

    @property
    def size_variable(self) -> str | None:
        if self.pagination:
            return self.pagination.page_size_variable
        return self.read_bound.variable if self.read_bound else None

    @property
    def position_variable(self) -> str | None:
        return (self.pagination.cursor_variable or self.pagination.offset_variable) if self.pagination else None

    @property
    def managed_variables(self) -> tuple[str, ...]:
        """Those whose values come from the gateway, not from a variables document."""
        watermark = self.watermark.variable if self.watermark else None
        inherited = self.for_each.variables if self.for_each else ()
        return tuple(filter(None, (self.size_variable, self.position_variable, watermark, *inherited)))

    def mapping_order(self) -> list[str]:
        return parents_first({alias: mapping.within for alias, mapping in self.mappings.items()}, "within")


class GraphQLPolicy(Document):
    """What may be read from a GraphQL source and what it becomes. With no operations, they are generated."""

    profile_format: Literal["graphql-document-policy/v1"]
    default_operation: Alias | None = None
    discovery: Discovery = Discovery()
    governance: Governance = Governance()
    limits: Limits = Limits()
    operations: dict[Alias, Operation] = Field({}, max_length=1000)

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        self.operation_order()
        if self.operations and self.default_operation not in (None, *self.operations):
            raise ValueError(f"`default_operation` must be one of {', '.join(sorted(self.operations))}")
        for alias, operation in self.operations.items():
            if operation.for_each:
                _require_parent_mapping(alias, operation.for_each, self.operations[operation.for_each.operation])
        return self

    def operation_order(self) -> list[str]:
        return parents_first({alias: operation.parent for alias, operation in self.operations.items()}, "for_each")


def _require_parent_mapping(alias: str, for_each: ForEach, parent: Operation) -> None:
    if parent.continues:
        raise ValueError(f"`for_each` of `{alias}` must name an operation with records, not one that `continues`")
    if for_each.mapping not in parent.mappings and (for_each.mapping or len(parent.mappings) > 1):
        known = ", ".join(sorted(parent.mappings)) or "none"
        raise ValueError(f"`for_each.mapping` of `{alias}` must name a mapping of `{for_each.operation}` ({known})")
