"""Compiles a layout to the rules that map each label and the scans that read it."""

from collections import defaultdict
from collections.abc import Iterator

from policy.graphs.acls import acl_properties, unreadable
from policy.graphs.blueprint import LABELS_PATH, edges_path, property_path, target_key_path
from policy.graphs.claims import Claim
from policy.graphs.holders import Holder
from policy.graphs.layout import Layout
from policy.graphs.scans import Outgoing, Scan
from policy.graphs.survey import Key
from policy.mapping import Identity, LinkRule, PropertyRule, RecordRule, Treatment


def compile_rules(layout: Layout) -> Iterator[tuple[RecordRule, Scan]]:
    links = _links(layout)
    for label, holder in layout.nodes.items():
        claim, properties = layout.claims[label], _properties(holder, layout.node_allowlists[label])
        further, acls, lacking = claim.further, acl_properties(layout.survey, claim), unreadable(layout.survey, claim)
        rule = RecordRule(
            alias=label,
            records_path=(),
            identity=Identity(tuple(map(property_path, claim.key)), label),
            properties=properties,
            links=tuple(link for link, _ in links[label]),
            access_paths=tuple(map(property_path, acls)),
            node_type=layout.survey.policy.type_overrides.get(label),
            labels_path=LABELS_PATH if further else None,
            labels=further,
            yields_to=claim.nodes.unless,
            key_is_guessed=is_guessed(layout, claim),
        )
        outgoing = tuple(each for _, each in links[label])
        read = (*_requested(properties, claim.key), *(name for name in acls if name not in (*lacking, *claim.key)))
        yield rule, Scan(claim.nodes, claim.key, read, further, outgoing, lacking)


def is_guessed(layout: Layout, claim: Claim) -> bool:
    return claim.key not in (layout.survey.stated_key(claim.label), *layout.survey.constraints(claim.label))


def _links(layout: Layout) -> dict[str, list[tuple[LinkRule, Outgoing]]]:
    properties = {name: _properties(holder, layout.edge_allowlists[name]) for name, holder in layout.edges.items()}
    links = defaultdict(list)
    for start, relationship, end in layout.hops:
        target = layout.claims[end]
        outgoing = Outgoing(relationship, target.nodes, target.key, _requested(properties[relationship]))
        link = LinkRule(
            relation=layout.survey.policy.edge_type_overrides.get(relationship, relationship),
            items_path=edges_path(outgoing),
            target=Identity(tuple(map(target_key_path, target.key)), end),
            properties=properties[relationship],
            parallel=True,
        )
        links[start].append((link, outgoing))
    return links


def _properties(holder: Holder, allowlist: list[str]) -> tuple[PropertyRule, ...]:
    return tuple(
        PropertyRule(name, property_path(name), holder.source(name), holder.treatments.get(name)) for name in allowlist
    )


def _requested(properties: tuple[PropertyRule, ...], key: Key = ()) -> tuple[str, ...]:
    return *key, *(rule.name for rule in properties if rule.declared is not Treatment.DROP and rule.name not in key)
