"""A policy with every choice spelled out, for the operator to edit."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from policy.budgets import Bounds
from policy.cypher.selection import Selection
from policy.documents import validate
from policy.graphs.catalog import Catalog
from policy.graphs.choices import Choices, choose
from policy.graphs.document import PROFILE_FORMAT, GraphPolicy
from policy.graphs.layout import Layout
from policy.graphs.planner import blueprint
from policy.graphs.scans import TryKey
from policy.graphs.survey import Key, Survey
from policy.mapping import Recall
from policy.treatments import TreatedField, TreatedRule, settle_treatments


def draft(
    written: Mapping[str, Any],
    catalog: Catalog,
    policy: GraphPolicy,
    selections: Mapping[str, Selection],
    bounds: Bounds,
    try_key: TryKey,
    standing: Recall,
) -> dict[str, Any]:
    """It gives the graph that `policy` gives, and also the labels for which it could fill in a key."""
    try_key = cache(try_key)
    survey = Survey(catalog, policy, selections)
    drafted = _with_keys(written, survey, choose(catalog, policy, selections, try_key, standing))
    keyed = validate(GraphPolicy, drafted, "The drafted policy")
    chosen = choose(catalog, keyed, selections, try_key, standing)
    planned = blueprint(catalog, keyed, selections, bounds, chosen.words.get)
    if planned.plan.obstacle:
        raise planned.plan.obstacle
    edges: dict[str, Iterable[TreatedField]] = {}
    for treated in settle_treatments(planned.plan.operations, None):
        label, scan = treated.rule.alias, planned.scans[treated.rule.alias]
        drafted["labels"][label] |= _label(treated, scan.key)
        edges |= dict(zip((each.relationship for each in scan.outgoing), treated.link_properties, strict=True))
    drafted |= _edges(written, survey, edges)
    return {key: drafted[key] for key in GraphPolicy.model_fields if key in drafted}


def _with_keys(written: Mapping[str, Any], survey: Survey, chosen: Choices) -> dict[str, Any]:
    """A label whose key is filled in comes last, so that it takes no node from another."""
    claims = Layout(survey, chosen.words.get).claims
    keys = {label: claim.key for label, claim in claims.items()} | {
        label: (name,) for label, name in chosen.suggestions.items()
    }
    labels = {label: dict(written.get("labels", {}).get(label, {})) for label in survey.policy.labels or survey.labels}
    for label, key in keys.items():
        labels[label] |= _identity(key)
    stated = (label for label in survey.policy.label_precedence if label not in chosen.suggestions)
    precedence = list(dict.fromkeys((*stated, *(label for label in keys if survey.labels[label].companions))))
    return {
        **written,
        "profile_format": PROFILE_FORMAT,
        "drift_scope": "selection",
        "label_precedence": precedence,
        **({"labels": labels} if labels else {}),
    }


def _identity(key: Key) -> dict[str, object]:
    return {"identity_property": key[0] if len(key) == 1 else list(key)}


def _label(treated: TreatedRule, key: Key) -> dict[str, object]:
    treatments = _treatments(treated.properties)
    return _identity(key) | {"property_allowlist": list(treatments), "treatments": treatments}


def _edges(written: Mapping[str, Any], survey: Survey, read: Mapping[str, Iterable[TreatedField]]) -> dict[str, object]:
    """A type that is not read yet, for want of a key at one end, keeps what the policy said of it."""
    treatments = {name: _treatments(fields) for name, fields in sorted(read.items())}
    stated = {
        name: [each for each in listed if each in properties]
        for name, properties in survey.relationships.items()
        if (listed := survey.policy.edge_allowlist(name)) is not None
    }
    return {
        "relationships": list(survey.relationships),
        "edge_property_allowlist": stated | {name: list(each) for name, each in treatments.items()},
        "edge_treatments": written.get("edge_treatments", {})
        | {name: each for name, each in treatments.items() if each},
    }


def _treatments(fields: Iterable[TreatedField]) -> dict[str, str]:
    return {field.rule.name: field.choice for field in fields}
