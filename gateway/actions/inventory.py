"""What a source has in the store, type by type: how much, which properties, treated how, and for whom."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from gateway.store.census import Tally, census
from gateway.store.scopes import Stream
from gateway.store.session import Session
from policy.access import Classification
from policy.allowance import Allowance
from policy.contribution import LABELS
from policy.handling import Handling
from policy.matching.bodies import MatchedForm

UNRECORDED = "unrecorded"
"""In place of a treatment, for rows that an earlier release wrote and no run has looked at since."""
MATCH_TOKEN = "match token"  # noqa: S105
"""In place of a treatment, for the properties by which links find a record."""


class StoredProperty(Struct, frozen=True):
    name: str
    treatment: str
    without: str | None
    """The detector that is switched off."""


class StoredRelation(Struct, frozen=True):
    relation: str
    properties: list[StoredProperty]


class Readers(Struct, frozen=True, order=True):
    classification: Classification
    is_public: bool
    group_ids: tuple[str, ...]
    read_roles: tuple[str, ...]
    markings: tuple[str, ...]
    record_acl: bool
    """Whether each record also has an ACL of its own."""


class StoredType(Struct, frozen=True):
    type: str
    """Empty for the records that are no nodes, and only declare links between others."""
    records: int
    links: int
    quarantined: int
    properties: list[StoredProperty]
    further_labels: bool
    relations: list[StoredRelation]
    readers: list[Readers]
    """One for each way in which its mappings differ."""


def stored_types(store: Session, streams: Sequence[Stream]) -> list[StoredType]:
    allowances = {stream.id: stream.allowance for stream in streams}
    return [
        _stored_type(kind, tally, [allowances[stream] for stream in tally.streams])
        for kind, tally in sorted(census(store, streams).items())
    ]


def _stored_type(kind: str, tally: Tally, allowances: list[Allowance]) -> StoredType:
    handlings = sorted({handling for allowance in allowances for handling in _handlings(allowance)})
    relations = sorted({relation for each in allowances for relation in MatchedForm(each.form).shown.relations})
    return StoredType(
        kind,
        tally.records,
        tally.links,
        tally.quarantined,
        _properties(handlings, ""),
        any(LABELS in allowance.form.properties for allowance in allowances),
        [StoredRelation(relation, _properties(handlings, relation)) for relation in relations],
        sorted(set(map(_readers, allowances))),
    )


def _handlings(allowance: Allowance) -> Iterator[Handling]:
    if allowance.handlings is not None:
        shown = {seek.stored_as: seek.relation for seek in allowance.form.seeks}
        yield from (replace(each, relation=shown.get(each.relation, each.relation)) for each in allowance.handlings)
        yield from (Handling("", (" + ".join(offer.names),), MATCH_TOKEN) for offer in allowance.form.offers)
        return
    yield from (Handling("", (name,), UNRECORDED) for name in allowance.form.properties if name != LABELS)
    for relation in allowance.form.relations:
        names = (entry.removeprefix(f"{relation}.") for entry in allowance.entries if entry.startswith(f"{relation}."))
        yield from (Handling(relation, (name,), UNRECORDED) for name in names)


def _properties(handlings: list[Handling], relation: str) -> list[StoredProperty]:
    return [
        StoredProperty(".".join(handling.path), handling.treatment, handling.without or None)
        for handling in handlings
        if handling.relation == relation
    ]


def _readers(allowance: Allowance) -> Readers:
    clause = allowance.form.clause
    names = (clause.group_ids, clause.read_roles, clause.markings)
    return Readers(clause.classification, clause.grant == "public", *names, bool(allowance.acl))
