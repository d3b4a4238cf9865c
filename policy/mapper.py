"""Turns raw records into guarded rows. This is the only way from a source to the store."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import Any

from policy import canonical
from policy.access import Access, policy_clause, record_clause
from policy.budgets import Bounds, over_budget
from policy.contribution import LINK_ONLY, Gaps
from policy.duplicates import gaps_text, ranks
from policy.echoes import Keys
from policy.governance import Governance
from policy.identify import Identified, identify, select
from policy.identity import Identities
from policy.keys import Keyring
from policy.links import Links
from policy.mapping import Treatment
from policy.paths import ABOVE, PARENT, Raw, column, dig
from policy.treatments import TreatedRule, foreign_keys
from policy.values import Values

# The fields of contribution.Row, as a plain tuple.
RowFields = tuple[int, bytes, bytes, str, str, bytes, int, bool, str, str]


@dataclass(frozen=True, slots=True)
class Mapped:
    rows: list[RowFields]
    skipped: Counter[str]
    """By reason: `no_key`, `unknown_key` or `other_type`."""
    cut_links: int


class Mapper:
    """Holds the keys and the guard of one source."""

    def __init__(self, keyring: Keyring, source_alias: str, governance: Governance, bounds: Bounds) -> None:
        self.identities = Identities(keyring, governance.tenant, source_alias)
        self.versions = keyring.signer("version", governance.tenant, source_alias)
        self.values = Values(self.identities, bounds)
        self._governance = governance
        self._bounds = bounds
        self._principal = lru_cache(maxsize=65_536)(self.identities.principal)

    def identify(self, treated: TreatedRule, records: Sequence[Raw]) -> Identified:
        return identify(records, treated.rule.identity, self.identities)

    def map(self, treated: TreatedRule, stream: int, records: Sequence[Raw], batch_bytes: int) -> Mapped:
        rule = treated.rule
        if batch_bytes > self._bounds.ingest_max_row_bytes:
            self._require_row_bytes(records)
        own = self.identify(treated, records)
        skipped = Counter(unknown_key=len(own.unknown), other_type=len(own.other_kind))
        skipped["no_key"] = len(records) - len(own.positions) - skipped.total()
        records = select(records, own.positions)

        found = Links(treated, self.identities, self.values, self._bounds).of(records, own.identities)
        properties, unknown = self._properties(treated, records, own, found.keys)
        bodies = canonical.encode_each(list(zip(properties, map(sorted, found.by_record), strict=True)))
        types = own.kinds if rule.is_node else [LINK_ONLY] * len(records)
        access, quarantined = self._access(treated, records)
        versions = self._versions(types, access, bodies)

        gaps = [""] * len(records)
        for position in unknown.keys() | found.cut.keys():
            gaps[position] = gaps_text(Gaps(unknown.get(position, ()), found.cut.get(position, ())))
            # A variant with gaps is not the same as one that has nothing there.
            versions[position] = self.versions.token((versions[position], gaps[position]))
        order = ranks(column(records, rule.version_path)) if rule.version_path else repeat("")
        counts = map(len, found.by_record)
        rows = zip(repeat(stream), own.identities, versions, types, access, bodies, counts, quarantined, order, gaps)
        return Mapped(list(rows), +skipped, len(found.cut))

    def _properties(
        self, treated: TreatedRule, records: Sequence[Raw], own: Identified, linked: list[Keys]
    ) -> tuple[list[dict[str, Any]], dict[int, list[str]]]:
        identity = treated.rule.identity
        key_kinds = foreign_keys(treated.rule)
        if len(identity.key_paths) == 1:
            key_kinds[identity.key_paths[0]] = identity.kind
        key_is_readable = any(
            field.rule.path == identity.key_paths[-1] and field.treatment in (Treatment.KEEP, Treatment.SCAN)
            for field in treated.properties
        )
        keys = linked if key_is_readable else [Keys(range(len(records)), own.keys, own.identities), *linked]
        properties, unknown = self.values.properties(records, treated.properties, key_kinds, keys)
        if treated.rule.constants:
            for kept in properties:
                kept.update(treated.rule.constants)
        return properties, unknown

    def _access(self, treated: TreatedRule, records: Sequence[Raw]) -> tuple[list[str], list[bool]]:
        paths = treated.rule.access_paths
        stated = policy_clause(self._governance, has_record_acl=bool(paths))
        if not paths:
            access = Access.of([stated])
            return [access.text] * len(records), [access.quarantined] * len(records)
        each = [
            Access.of([stated, *(record_clause(dig(record, path), self._principal) for path in paths)])
            for record in records
        ]
        return [access.text for access in each], [access.quarantined for access in each]

    def _versions(self, types: Sequence[str], access: list[str], bodies: list[bytes]) -> list[bytes]:
        if len(set(types)) == len(set(access)) == 1:
            return self.versions.within(types[0], access[0]).tokens(bodies)
        rows = zip(types, access, bodies, strict=True)
        return [self.versions.within(kind, text).tokens([body])[0] for kind, text, body in rows]

    def _require_row_bytes(self, records: Sequence[Raw]) -> None:
        own = [{**record, PARENT: None, ABOVE: None} if PARENT in record else record for record in records]
        if max(map(len, canonical.encode_each(own)), default=0) > self._bounds.ingest_max_row_bytes:
            raise over_budget("ingest_max_row_bytes", self._bounds.ingest_max_row_bytes)
