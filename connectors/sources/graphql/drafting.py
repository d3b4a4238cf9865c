"""A generated policy as a document for the operator to edit."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from connectors.sources.graphql.documents import Documents
from connectors.sources.graphql.mappings.properties import walk
from policy.governance import drafted_governance
from policy.graphql.document import PROFILE_FORMAT
from policy.mapping import OperationPlan
from policy.treatments import TreatedField, settle_treatments


def draft_document(
    documents: Documents, operations: Mapping[str, Any], plans: tuple[OperationPlan, ...]
) -> dict[str, object]:
    """Keeps what an existing document says beside its operations. With no `access`, all would be quarantined."""
    written = documents.written
    drafted = deepcopy(dict(operations))
    for treated in settle_treatments(plans, None):
        mapping = drafted[treated.operation].get("mappings", {}).get(treated.rule.alias, {})
        _spell_out(mapping, treated.properties)
        for link, fields in zip(mapping.get("links", ()), treated.link_properties, strict=False):
            _spell_out(link, fields)
    discovery = written.get("discovery", {"allow_introspection": True})
    return {
        "profile_format": PROFILE_FORMAT,
        "discovery": {**discovery, "drift_scope": discovery.get("drift_scope", "selection")},
        "governance": drafted_governance(written, documents.declaration.source_alias),
        **({"limits": written["limits"]} if "limits" in written else {}),
        "operations": drafted,
    }


def _spell_out(holder: dict[str, Any], fields: tuple[TreatedField, ...]) -> None:
    names = (name for name, _, _ in walk(tuple(field.rule for field in fields)))
    treated = zip(names, (each for field in fields for each in field.walk()), strict=True)
    if treatments := {name: field.choice for name, field in treated if not field.members}:
        links = {"links": holder.pop("links")} if "links" in holder else {}
        holder.update(treatments=treatments, **links)
