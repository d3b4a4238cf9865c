"""Turns raw records into guarded rows. This is the only way from a source to the store."""

from collections import Counter
from collections.abc import Sequence, Sized
from functools import cache, lru_cache, partial, reduce
from operator import add
from typing import Any, NamedTuple

from policy import canonical
from policy.access import Access, Stewardship, record_clause
from policy.budgets import Bounds
from policy.columns import Columns
from policy.contribution import LABELS, LINK_ONLY, Form, Gaps, Rows, access_of
from policy.duplicates import gaps_text, ranks
from policy.echoes import Keys
from policy.erasure.watch import Barred, WatchedIdentities
from policy.guard.scanner import NameModel
from policy.identify import Identified, identify
from policy.identity import Identities
from policy.keys import Keyring
from policy.links import Links
from policy.mapping import RecordRule, Treatment
from policy.matching.offering import offered
from policy.matching.parts import offer_of, seek_of, stored_relation
from policy.paths import PARENT
from policy.treatments import TreatedRule, foreign_keys
from policy.values import Values


class Mapped(NamedTuple):
    rows: Rows
    skipped: Counter[str]
    """By reason: `no_key`, `unknown_key`, `other_type`, `erased` or `links_cut_short`."""
    redactions: Counter[str]
    erased: list[bytes]
    """The records that were left out because they have been erased."""


class Mapper:
    """Holds the keys and the guard of one source."""

    def __init__(
        self,
        keyring: Keyring,
        source_alias: str,
        stewardship: Stewardship,
        bounds: Bounds,
        barred: Barred | None = None,
        model: NameModel | None = None,
    ) -> None:
        self.recipe = (keyring, source_alias, stewardship, bounds, barred, model)
        """What another process needs to make the same mapper."""
        place = (keyring, stewardship.tenant, source_alias, stewardship.identity_namespace)
        self._watch = barred and WatchedIdentities(*place, barred)
        self.identities = self._watch or Identities(*place)
        self.versions = keyring.signer("version", stewardship.tenant, source_alias)
        self.values = Values(self.identities, bounds, model)
        self._links = Links(self.identities, self.values, bounds)
        self._stewardship, self.bounds = stewardship, bounds
        self._principal = lru_cache(maxsize=65_536)(self.identities.principal)

    def identify(self, treated: TreatedRule, records: Columns) -> Identified:
        return identify(records, treated.rule.identity, self.identities)

    def form(self, treated: TreatedRule) -> Form:
        return form_of(treated, self._stewardship)

    def map(self, treated: TreatedRule, records: Columns) -> Mapped:
        rule, form = treated.rule, self.form(treated)
        own = self.identify(treated, records)
        skipped = Counter(unknown_key=len(own.unknown), other_type=len(own.other_kind))
        skipped["no_key"] = records.size - len(own.positions) - skipped.total()
        records, count = records.at(own.positions), len(own.positions)

        found = self._links.of(treated, records, own)
        values, unknown = self._properties(treated, records, own, found.keys)
        for match in rule.match_keys:
            name = offer_of(rule, match).stored_as
            values[name], unsure = offered(
                match, records, own.kinds, self.identities, self.bounds.ingest_max_collection_items
            )
            for position in unsure:
                unknown.setdefault(position, []).append(name)
        links = [found.by_relation[relation] for relation in form.relations]
        columns = [*map(values.__getitem__, form.properties), *links]
        bodies = canonical.encode_rows(columns) if columns else [canonical.encode(())] * count
        link_counts = reduce(_plus_lengths, links, [0] * count)
        types = _types(rule, own)
        acls = self._acls(rule, records)
        quarantined = {acl: access_of(form.clause, acl).quarantined for acl in set(acls)}

        gaps = [""] * count
        for position in unknown.keys() | found.cut.keys():
            gaps[position] = gaps_text(Gaps(unknown.get(position, ()), found.cut.get(position, ())))
        order = ranks(records[rule.version_path]) if rule.version_path else [""] * count
        versions = self._versions(form, types, acls, bodies)
        rows = Rows(
            own.identities,
            versions,
            link_counts,
            types,
            acls,
            bodies,
            list(map(quarantined.__getitem__, acls)),
            order,
            gaps,
        )
        if self._watch:
            parents = (
                identify(records.under((PARENT,) * at), each, self._watch) for at, each in treated.keyed_by.items()
            )
            dependents = {own.identities[at] for found in parents for at in self._watch.erased_among(found)}
            rows = self._watch.without_erased(rows, form, self.versions, dependents)
        erased = list(set(own.identities).difference(rows.record_ids)) if len(rows.record_ids) < count else []
        skipped += Counter(erased=len(erased), links_cut_short=len(found.cut))
        return Mapped(rows, skipped, self.values.take_redactions(), erased)

    def _properties(
        self, treated: TreatedRule, records: Columns, own: Identified, linked: list[Keys]
    ) -> tuple[dict[str, list[Any]], dict[int, list[str]]]:
        identity = treated.rule.identity
        key_kinds = foreign_keys(treated.rule)
        # In a namespace, a record's own key is what another source would join on, so it takes the shared pseudonym.
        if len(identity.key_paths) == 1 and not self._stewardship.identity_namespace:
            key_kinds[identity.key_paths[0]] = identity.kind
        readable = {field.rule.path for field in treated.properties if field.treatment is Treatment.KEEP}
        parts = zip(identity.key_paths, own.keys(range(records.size)), strict=True)
        keys = [*(part._replace(is_own=path[0] != PARENT) for path, part in parts if path not in readable), *linked]
        for height, ancestor in enumerate(treated.ancestors, 1):
            above = identify(records.under((PARENT,) * height), ancestor, self.identities)
            keys += above.keys(above.positions)
        columns, unknown = self.values.columns(records, treated.properties, key_kinds, keys)
        if treated.rule.labels_path:
            allowed = set(treated.rule.labels)
            columns[LABELS] = [sorted(allowed.intersection(each)) or None for each in records[treated.rule.labels_path]]
        return columns | {name: [value] * records.size for name, value in treated.rule.constants}, unknown

    def _acls(self, rule: RecordRule, records: Columns) -> list[str]:
        if not rule.access_paths:
            return [""] * records.size
        each = zip(*(records[path] for path in rule.access_paths), strict=True)
        return [Access.of(record_clause(acl, self._principal) for acl in acls).text for acls in each]

    def _versions(self, form: Form, types: Sequence[str], acls: list[str], bodies: list[bytes]) -> list[bytes]:
        if len(set(types)) == len(set(acls)) == 1:
            return form.signer(self.versions, types[0], acls[0]).versions(bodies)
        signer = cache(partial(form.signer, self.versions))
        return [signer(kind, acl).versions([body])[0] for kind, acl, body in zip(types, acls, bodies, strict=True)]


def form_of(treated: TreatedRule, stewardship: Stewardship) -> Form:
    rule = treated.rule
    stored = {field.rule.name for field in treated.properties if field.treatment is not Treatment.DROP}
    offers = tuple(sorted({offer_of(rule, match) for match in rule.match_keys}))
    stored.update(offer.stored_as for offer in offers)
    return Form(
        tuple(sorted(stored.union(dict(rule.constants), [LABELS] if rule.labels_path else []))),
        tuple(sorted({stored_relation(rule, link) for link in rule.links})),
        stewardship.clause_beside_acl if rule.access_paths else stewardship.clause,
        offers,
        tuple(sorted({seek for link in rule.links if (seek := seek_of(rule, link))})),
    )


def _plus_lengths(counts: list[int], lists: Sequence[Sized]) -> list[int]:
    return list(map(add, counts, map(len, lists)))


def _types(rule: RecordRule, own: Identified) -> Sequence[str]:
    if not rule.is_node:
        return [LINK_ONLY] * len(own.kinds)
    return [rule.node_type] * len(own.kinds) if rule.node_type else own.kinds
