"""Finds each mapping's records in the selection, and what identifies them."""

import re
from collections.abc import Mapping
from dataclasses import replace

from msgspec import Struct

from connectors.sources.graphql.mappings.identities import by_typename, keyed_types, typename_in
from connectors.sources.graphql.query.places import Place
from connectors.sources.graphql.refusals import dotted, invalid, located
from policy.graphql.document import DocumentFields, EntityMapping, Operation
from policy.mapping import Identity
from policy.paths import Path, split

DOCUMENT = "document"
_DOCUMENT_DEFAULTS = {
    "title_path": "title",
    "frontmatter_path": "document.frontmatter",
    "sections_path": "document.sections",
}


class Records(Struct, frozen=True, eq=False):
    operation: str
    alias: str
    spec: EntityMapping
    place: Place
    """One record. In a hierarchy it holds the fields of every level, so that no level's alias goes unseen."""
    levels: tuple[Place, ...]
    identity: Identity
    is_node: bool

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.identity.kind,) if self.identity.kind else self.identity.kinds


def record_paths(spec: Operation) -> list[Path]:
    """From `data`."""
    paths: dict[str | None, Path] = {None: split(spec.root_path)}
    for alias in spec.mapping_order():
        paths[alias] = paths[spec.mappings[alias].within] + split(spec.mappings[alias].records_path)
    return [path for alias, path in paths.items() if alias or not spec.mappings]


def find_records(operation: str, spec: Operation, data: Place, parent: Records | None) -> dict[str, Records]:
    """By alias, parents first."""
    if spec.continues:
        return {}
    root = data.find(split(spec.root_path), "root_path")
    if not spec.mappings:
        return {DOCUMENT: _records(operation, DOCUMENT, _as_document(spec, root), root, parent)}
    found: dict[str, Records] = {}
    for alias in spec.mapping_order():
        mapping = spec.mappings[alias]
        holder = found[mapping.within] if mapping.within else None
        with located(f"mapping `{alias}`"):
            found[alias] = _records(operation, alias, mapping, holder.place if holder else root, holder or parent)
    return found


def _as_document(spec: Operation, root: Place) -> EntityMapping:
    defaults = {key: path for key, path in _DOCUMENT_DEFAULTS.items() if not root.is_opaque and root.get(split(path))}
    written: Mapping[str, object] = spec.model_dump(include=set(DocumentFields.model_fields), exclude_unset=True)
    return EntityMapping.model_validate({"entity_type": "Document", "doc_type": DOCUMENT, **defaults, **written})


def _records(operation: str, alias: str, spec: EntityMapping, start: Place, parent: Records | None) -> Records:
    if "$" in f"{spec.records_path}{spec.children_path}":
        raise invalid("`records_path` and `children_path` cannot hold `$parent` or `$index`")
    first = start.find(split(spec.records_path), "records_path")
    if not (first.children or first.is_opaque):
        raise invalid(f"the records at {dotted(first.path)} are not objects", "Correct `records_path`.")
    levels = _levels(first, split(spec.children_path))
    place = Place(
        tuple(field for level in levels for field in level.fields),
        first.inside,
        is_record=True,
        only=first.only,
        parent=parent.place if parent else None,
        is_indexed=bool(spec.within and not spec.children_path),
    )
    is_node = not _only_a_link(spec, place)
    paths = spec.id_path if is_node else (spec.source_id_path, spec.target_id_path)
    keys = tuple(map(split, paths))
    for key in keys:
        for each in (place, *(replace(place, fields=level.fields) for level in levels[1:])):
            each.single(key, "id_path" if is_node else "source_id_path` or `target_id_path")
    identity = _identity(alias, spec, place, keys)
    only = identity.kinds[0] if len(identity.kinds) == 1 and len(identity.kind_path or ()) == 1 else place.only
    return Records(operation, alias, spec, replace(place, label=identity.kind, only=only), levels, identity, is_node)


def _levels(first: Place, children: Path) -> tuple[Place, ...]:
    if not children:
        return (first,)
    first.find(children, "children_path")
    levels = [first]
    while (below := levels[-1].get(children)) and not below.inside and not levels[-1].is_opaque:
        levels.append(below)
    return tuple(levels)


def _only_a_link(spec: EntityMapping, place: Place) -> bool:
    if not (spec.source_id_path and spec.target_id_path and spec.id_path == ("id",)):
        return False
    return "id_path" not in spec.model_fields_set if place.is_opaque else "id" not in place.children


def _identity(alias: str, spec: EntityMapping, place: Place, keys: tuple[Path, ...]) -> Identity:
    if spec.entity_type_path:
        return by_typename(place, keys, split(spec.entity_type_path), spec.entity_type, "entity_type_path")
    # An edge stands for its node.
    step = place.children.get(keys[-1][0])
    holder_path = keys[-1][:1] if step and step.names == {"node"} else ()
    holder = place.find(holder_path, "id_path")
    keyed = keyed_types(place, holder_path, keys)
    is_mixed = len(holder.possible) > 1
    typename = typename_in(place, holder_path) if is_mixed else None
    if typename and (not spec.entity_type or keyed == {spec.entity_type}):
        return by_typename(place, keys, typename, None, "entity_type_path")
    if spec.entity_type:
        return Identity(keys, spec.entity_type)
    declared = holder.fields[0].type
    if len(keyed) == 1 or (declared and holder.children):
        return Identity(keys, declared.name if declared and len(keyed) != 1 else min(keyed))
    return Identity(keys, _named_after(alias))


def _named_after(alias: str) -> str:
    """Where no schema names the type: `applications` gives `Application`."""
    singular = re.sub(r"(?<![su])s$", "", re.sub(r"ies$", "y", alias))
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[-_]", singular))
