"""Compiles a mapping's `links`."""

from msgspec.structs import replace

from connectors.sources.graphql.mappings.identities import by_typename
from connectors.sources.graphql.mappings.properties import Properties, require_treated
from connectors.sources.graphql.query.places import Place, is_under
from connectors.sources.graphql.refusals import dotted, invalid
from policy.graphql.document import Link
from policy.mapping import Identity, LinkRule
from policy.paths import Path, split


def link_rule(link: Link, properties: Properties) -> LinkRule:
    record = properties.record
    items_path = _items_path(link, record)
    item = record.find(items_path, "target_id_path").as_record()

    def from_item(path: str) -> Path:
        steps = split(path)
        return steps[len(items_path) :] if is_under(steps[:-1], items_path) else steps

    keys = tuple(split(path)[len(items_path) :] for path in link.target_id_path)
    for key in keys:
        item.single(key, "target_id_path")
    target = Identity(keys, link.target_type)
    if link.target_type_path:
        target = by_typename(item, keys, from_item(link.target_type_path), link.target_type, "target_type_path")
    discriminator = from_item(link.discriminator_path) if link.discriminator_path else None
    if discriminator:
        item.single(discriminator, "discriminator_path")

    treatments = {".".join(from_item(path)): treatment for path, treatment in link.treatments.items()}
    properties = replace(properties, treatments=treatments)
    paths = dict.fromkeys(map(from_item, link.property_allowlist))
    rules = tuple(properties.rule(".".join(path), path, "property_allowlist", items_path) for path in paths)
    inbound = link.direction == "in"
    return LinkRule(link.relation, items_path, target, inbound, None, discriminator, require_treated(rules, treatments))


def _items_path(link: Link, record: Place) -> Path:
    """The target path up to its last list. Where no schema says, any step may be one."""
    keys = list(map(split, link.target_id_path))
    is_bare = len(keys) == 1 and not (link.target_type_path or link.discriminator_path or link.property_allowlist)
    found: list[Path] = [()]
    for key in keys:
        for length, place in enumerate(record.trail(key, "target_id_path")[1:], 1):
            may_be_one = (is_bare or length < len(key)) and all(is_under(other, key[:length]) for other in keys)
            if place.is_list or (place.is_list is None and may_be_one):
                found.append(key[:length])
    items_path = max(found, key=len)
    if stray := [key for key in keys if not is_under(key, items_path)]:
        raise invalid(
            f"`target_id_path` has {dotted(stray[0])}, which is outside the list {dotted(items_path)}",
            "Select every part of the key in the list's items.",
        )
    return items_path
