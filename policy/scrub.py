"""Takes out of stored contributions what a newly approved policy no longer allows."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from policy.access import UNREADABLE_ACL, Access
from policy.allowance import Allowance
from policy.canonical import pseudonyms_in
from policy.contribution import LABELS, Contribution, Form
from policy.governance import Governance, policy_clause
from policy.handling import handlings_of
from policy.keys import Signer
from policy.mapper import form_of
from policy.mapping import Identity
from policy.matching.parts import offer_of, stored_relation
from policy.treatments import TreatedField, TreatedRule


def allowance_of(treated: TreatedRule, governance: Governance, signer: Signer) -> Allowance:
    rule, kinds = treated.rule, kinds_of(treated.rule.identity)
    entries: dict[str, set[bytes]] = {}
    for name, way in _ways(treated):
        entries.setdefault(name, set()).update(signer.token((kind, name, way)) for kind in kinds)
    return Allowance(
        kinds,
        {name: tuple(sorted(tokens)) for name, tokens in entries.items()},
        signer.token(rule.access_paths) if rule.access_paths else b"",
        form_of(treated, governance.stewardship),
        handlings_of(treated),
        governance.identity_namespace,
        tuple(sorted(_linked(treated))),
        tuple(sorted({kind for ancestor in treated.keyed_by.values() for kind in kinds_of(ancestor)})),
    )


def _linked(treated: TreatedRule) -> set[str]:
    ends = [*treated.ancestors, *(end for link in treated.rule.links for end in (link.target, link.origin) if end)]
    ends = [end for end in ends if not end.matching]
    referred = {field.source.refers_to for field in treated.fields() if field.source.refers_to}
    return referred.union(*map(kinds_of, ends))


def _ways(treated: TreatedRule) -> Iterator[tuple[str, object]]:
    def how(field: TreatedField) -> object:
        return [(part.rule.name, part.source.names, part.choice) for part in field.walk()]

    yield from ((f".{name}", value) for name, value in treated.rule.constants)
    yield from ((f".{LABELS}", label) for label in treated.rule.labels)
    yield from ((f".{field.rule.name}", how(field)) for field in treated.properties)
    for match in treated.rule.match_keys:
        yield f".{offer_of(treated.rule, match).stored_as}", sorted(zip(match.names, match.paths, strict=True))
    for link, fields in zip(treated.rule.links, treated.link_properties, strict=True):
        name = stored_relation(treated.rule, link)
        route = (link.items_path, link.target.key_paths, link.inbound, link.origin and link.origin.key_paths)
        matched = [(end.kind, end.matching) for end in (link.target, link.origin) if end and end.matching]
        yield from ((name, ((*route, *matched), kind)) for kind in kinds_of(link.target))
        yield from ((f"{name}.{field.rule.name}", ((*route, *matched), how(field))) for field in fields)


def kinds_of(identity: Identity) -> tuple[str, ...]:
    return (identity.kind,) if identity.kind else identity.kinds or ("",)


def retired_allowance(stored: Allowance, current: Collection[Allowance], governance: Governance) -> Allowance:
    """A stream that the policy no longer has keeps only what another mapping still allows for its type."""
    alike = [allowance for allowance in current if set(allowance.kinds) & set(stored.kinds)]
    allowed = {token for allowance in alike for tokens in allowance.entries.values() for token in tokens}
    entries = {name: tokens for name, tokens in stored.entries.items() if allowed.issuperset(tokens)}
    # The policy's own access may have been widened because each record of this type now brings an ACL.
    acl = stored.acl or max((allowance.acl for allowance in alike), default=b"")
    form = Form(
        tuple(name for name in stored.form.properties if f".{name}" in entries),
        tuple(name for name in stored.form.relations if name in entries),
        policy_clause(governance, has_record_acl=bool(acl)),
        tuple(offer for offer in stored.form.offers if f".{offer.stored_as}" in entries),
        tuple(seek for seek in stored.form.seeks if seek.stored_as in entries),
    )
    handlings = stored.handlings and tuple(handling for handling in stored.handlings if handling.entry in entries)
    return replace(
        stored, entries=entries, acl=acl, form=form, handlings=handlings, namespace=governance.identity_namespace
    )


class Scrub(Struct, frozen=True):
    before: Allowance
    now: Allowance

    def apply(self, stored: Contribution) -> Contribution:
        has_moved = self.now.namespace != self.before.namespace
        left = {seek.stored_as for seek in self.before.form.seeks if seek.other_source and has_moved}
        links = (
            link.with_properties(self._kept(link.read_properties(), link.relation))
            for link in stored.links
            if self._allows(link.relation) and link.relation not in left
        )
        return Contribution(stored.type, self._access(stored.access), self._kept(stored.properties), frozenset(links))

    def _kept(self, properties: dict[str, Any], relation: str = "") -> dict[str, Any]:
        """A pseudonym of a namespace that the source has left would still join with the others there."""
        has_moved = self.now.namespace != self.before.namespace
        return {
            name: value
            for name, value in properties.items()
            if self._allows(f"{relation}.{name}") and not (has_moved and pseudonyms_in(value))
        }

    def _allows(self, name: str) -> bool:
        """A stored value does not say in which of the earlier ways it was read, so all of them must still stand."""
        return name in self.before.entries and set(self.before.entries[name]) <= set(self.now.entries.get(name, ()))

    def _access(self, stored: Access) -> Access:
        """The new policy's clause. An ACL that now comes from elsewhere is unknown until the record is read."""
        own = [clause for clause in stored.clauses if clause.origin == "record"]
        if self.now.acl != self.before.acl:
            own = [UNREADABLE_ACL] if self.now.acl else []
        return Access.of([self.now.form.clause, *own])
