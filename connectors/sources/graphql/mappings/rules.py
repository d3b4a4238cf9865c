"""Puts an operation's record rules together."""

from collections.abc import Iterator, Mapping, Sequence

from connectors.sources.graphql.mappings.links import link_rule
from connectors.sources.graphql.mappings.properties import Properties, is_document, record_properties, walk
from connectors.sources.graphql.mappings.records import DOCUMENT, Records
from connectors.sources.graphql.mappings.shorthands import Shorthands
from connectors.sources.graphql.query.places import is_under
from connectors.sources.graphql.refusals import dotted, invalid, located
from policy.graphql.document import Limits
from policy.mapping import LinkRule, RecordRule
from policy.paths import PARENT, Path, split


def compile_rules(
    mappings: Mapping[str, Records], nodes: Sequence[Records], parent: RecordRule | None, limits: Limits
) -> dict[str, RecordRule]:
    """`nodes` are all of the policy's mappings that yield nodes, and `parent` is the rule that `for_each` names."""
    rules: dict[str, RecordRule] = {}
    for alias, records in mappings.items():
        within = rules[records.spec.within] if records.spec.within else None
        with located(f"mapping `{alias}`"):
            rules[alias] = _rule(records, Shorthands(records, nodes), within, within or parent, limits)
            _require_inherited_access(records, mappings)
    return rules


def _rule(
    records: Records, shorthands: Shorthands, within: RecordRule | None, outer: RecordRule | None, limits: Limits
) -> RecordRule:
    spec, place = records.spec, records.place
    labels = {split(link.target_id_path[-1])[:-1]: link.target_type for link in spec.links if link.target_type}
    properties = Properties(place, {path: label for path, label in labels.items() if path}, spec.treatments)
    own = record_properties(properties, spec, limits)
    links = (*_links(records, properties), *shorthands.links(() if records.is_node else own))
    if spec.version_path:
        place.single(split(spec.version_path), "version_path")
    place.find(split(spec.access_path), "access_path")
    inherited = ((PARENT, *path) for path in (outer.access_paths if outer else ()))
    return RecordRule(
        alias=records.alias,
        records_path=split(spec.records_path),
        identity=records.identity,
        properties=own if records.is_node else (),
        constants=(("doc_type", spec.doc_type or DOCUMENT),) if is_document(spec) else (),
        links=links,
        is_node=records.is_node,
        within=within,
        children_path=split(spec.children_path) or None,
        max_hierarchy_depth=limits.max_hierarchy_depth,
        access_paths=tuple(filter(None, (split(spec.access_path), *inherited))),
        version_path=split(spec.version_path) or None,
        max_documents=limits.max_documents if is_document(spec) else None,
    )


def _links(records: Records, properties: Properties) -> Iterator[LinkRule]:
    for link in records.spec.links:
        with located(f"link `{link.relation}`"):
            rule = link_rule(link, properties)
        yield rule


def _require_inherited_access(records: Records, mappings: Mapping[str, Records]) -> None:
    """Otherwise a part of a restricted record would be readable by all."""
    holders = [records]
    while holders[-1].spec.within:
        holders.append(mappings[holders[-1].spec.within])
    for other in mappings.values():
        if other in holders or not other.spec.access_path or not is_under(records.place.path, other.place.path):
            continue
        is_restricted_too = any(each.spec.access_path and each.place.path == other.place.path for each in holders)
        is_other_member = any(
            each.place.path == other.place.path and each.place.only and other.place.only not in (None, each.place.only)
            for each in holders
        )
        if not (is_restricted_too or is_other_member):
            raise invalid(
                f"its records are inside those of `{other.alias}`, which have an `access_path`",
                f"Set `within` to `{other.alias}`, with `records_path` from there, so that they inherit it.",
            )


def require_whole_on_each_page(records: Records, rule: RecordRule, paged: Path) -> None:
    """A record above the paged list comes again with each page, and only one of those would be kept."""
    for path in _value_paths(rule):
        steps = zip(path, records.place.trail(path, "links")[1:], strict=True)
        if any(key != PARENT and place.path == paged for key, place in steps):
            raise invalid(
                f"mapping `{rule.alias}` takes {dotted(path)} from the paged list, of which each page has only a part",
                "Map the list's items `within` it and link each to `$parent`, or page with `for_each.continues`.",
            )


def _value_paths(rule: RecordRule) -> Iterator[Path]:
    yield from rule.access_paths
    yield from (path for _, path, _ in walk(rule.properties))
    yield from (link.items_path for link in rule.links if link.target is not rule.identity)
