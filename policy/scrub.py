"""Takes out of stored contributions what a newly approved policy no longer allows."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import Struct

from policy.access import UNREADABLE_ACL, Access, policy_clause
from policy.contribution import Contribution, Form
from policy.governance import Governance
from policy.keys import Signer
from policy.mapping import Treatment
from policy.treatments import TreatedField, TreatedRule


class Allowance(Struct, frozen=True):
    """What a stream's rows may hold. Each entry is a token of how it was read and treated."""

    entries: dict[str, bytes]
    """Keyed by `.property`, `RELATION` or `RELATION.property`."""
    acl: bytes
    """Empty if the records have no ACL of their own."""
    form: Form


def allowance_of(treated: TreatedRule, governance: Governance, signer: Signer) -> Allowance:
    def how(field: TreatedField) -> object:
        return [(part.rule.name, part.source.names, part.treatment) for part in field.walk()]

    rule = treated.rule
    facts: dict[str, list[object]] = {f".{name}": [value] for name, value in rule.constants}
    facts.update({f".{field.rule.name}": [how(field)] for field in treated.properties})
    for link, fields in zip(rule.links, treated.link_properties, strict=True):
        facts[link.relation] = []
        for field in fields:
            facts.setdefault(f"{link.relation}.{field.rule.name}", []).append(how(field))
    return Allowance(
        {name: signer.token((treated.kind, name, fact)) for name, fact in facts.items()},
        signer.token(rule.access_paths) if rule.access_paths else b"",
        form_of(treated, governance),
    )


def form_of(treated: TreatedRule, governance: Governance) -> Form:
    rule = treated.rule
    stored = {field.rule.name for field in treated.properties if field.treatment is not Treatment.DROP}
    return Form(
        tuple(sorted(stored.union(dict(rule.constants)))),
        tuple(sorted({link.relation for link in rule.links})),
        policy_clause(governance, has_record_acl=bool(rule.access_paths)),
    )


def retired_allowance(stored: Allowance, current: Iterable[Allowance], governance: Governance) -> Allowance:
    """A stream that the policy no longer has keeps only what another mapping still allows for its type."""
    allowed = {token for allowance in current for token in allowance.entries.values()}
    entries = {name: token for name, token in stored.entries.items() if token in allowed}
    form = Form(
        tuple(name for name in stored.form.properties if f".{name}" in entries),
        tuple(name for name in stored.form.relations if name in entries),
        policy_clause(governance, has_record_acl=bool(stored.acl)),
    )
    return Allowance(entries, stored.acl, form)


@dataclass(frozen=True, slots=True)
class Scrub:
    before: Allowance
    now: Allowance

    def apply(self, stored: Contribution) -> Contribution:
        links = (
            link.with_properties(
                {
                    name: value
                    for name, value in link.read_properties().items()
                    if self._allows(f"{link.relation}.{name}")
                }
            )
            for link in stored.links
            if self._allows(link.relation)
        )
        properties = {name: value for name, value in stored.properties.items() if self._allows(f".{name}")}
        return Contribution(stored.type, self._access(stored.access), properties, frozenset(links))

    def _allows(self, name: str) -> bool:
        return name in self.now.entries and self.before.entries.get(name) == self.now.entries[name]

    def _access(self, stored: Access) -> Access:
        """The new policy's clause. An ACL that now comes from elsewhere is unknown until the record is read."""
        own = [clause for clause in stored.clauses if clause.origin == "record"]
        if self.now.acl != self.before.acl:
            own = [UNREADABLE_ACL] if self.now.acl else []
        return Access.of([self.now.form.clause, *own])
