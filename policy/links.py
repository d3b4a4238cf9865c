"""Takes the links out of raw records."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any

from policy import canonical
from policy.budgets import Bounds, over_budget
from policy.echoes import Keys
from policy.identify import identify, select
from policy.identity import Identities
from policy.mapping import LinkRule
from policy.paths import UNKNOWN, Raw, column, fan
from policy.treatments import TreatedField, TreatedRule
from policy.values import Values

# The fields of contribution.Link, as a plain tuple: there are millions, and it is a third of the cost.
LinkFields = tuple[str, bytes, bytes, bytes, bytes]


@dataclass(slots=True)
class FoundLinks:
    by_record: list[set[LinkFields]]
    cut: dict[int, list[str]] = field(default_factory=dict)
    """By position, the relations of which the record may have more than was read."""
    keys: list[Keys] = field(default_factory=list)


class Links:
    def __init__(self, treated: TreatedRule, identities: Identities, values: Values, bounds: Bounds) -> None:
        self._rules = list(zip(treated.rule.links, treated.link_properties, strict=True))
        self._identities = identities
        self._values = values
        self._most = bounds.ingest_max_collection_items

    def of(self, records: Sequence[Raw], record_ids: Sequence[bytes]) -> FoundLinks:
        found = FoundLinks([set() for _ in records])
        for rule, fields in self._rules:
            self._add(rule, fields, records, record_ids, found)
        return found

    def _add(
        self,
        rule: LinkRule,
        fields: Sequence[TreatedField],
        records: Sequence[Raw],
        record_ids: Sequence[bytes],
        found: FoundLinks,
    ) -> None:
        items: Sequence[Any]
        owners: Sequence[int]
        items, owners = self._items(rule, records)
        cut: set[int] = set()
        origins: Sequence[bytes] = [b""] * len(items)
        if rule.origin:
            start = identify(items, rule.origin, self._identities)
            cut.update(owners[position] for position in start.unknown)
            items, owners, origins = select(items, start.positions), select(owners, start.positions), start.identities
            found.keys.append(Keys(owners, start.keys, origins))

        end = identify(items, rule.target, self._identities)
        cut.update(owners[position] for position in end.unknown)
        items, owners, origins = (select(values, end.positions) for values in (items, owners, origins))
        targets = end.identities
        found.keys.append(Keys(owners, end.keys, targets))
        if rule.inbound:
            origins, targets = (
                targets,
                [origin or record_ids[owner] for origin, owner in zip(origins, owners, strict=True)],
            )

        details: Sequence[bytes] = [b""] * len(items)
        if fields:
            target_kinds = {path: rule.target.kind for path in rule.target.key_paths if len(rule.target.key_paths) == 1}
            ends = [Keys(range(len(items)), end.keys, end.identities)]
            properties, unknown = self._values.properties(items, fields, target_kinds, ends)
            details = [canonical.encode(kept) if kept else b"" for kept in properties]
            cut.update(owners[position] for position in unknown)

        links = zip(repeat(rule.relation), targets, origins, self._discriminators(rule, items), details)
        by_record = found.by_record
        for owner, link in zip(owners, links, strict=True):
            by_record[owner].add(link)
        for owner in cut:
            found.cut.setdefault(owner, []).append(rule.relation)

    def _items(self, rule: LinkRule, records: Sequence[Raw]) -> tuple[list[Any], list[int]]:
        """Every record's items in one list, and the position of the record that each belongs to."""
        if not rule.items_path:
            return list(records), list(range(len(records)))
        lists = column(records, rule.items_path)
        if set(map(type, lists)) != {list} or list in set(map(type, chain.from_iterable(lists))):
            lists = [fan(value, ()) for value in lists]
        counts = list(map(len, lists))
        if max(counts, default=0) > self._most and any(
            len(items) - items.count(UNKNOWN) > self._most for items in lists
        ):
            raise over_budget("ingest_max_collection_items", self._most)
        return list(chain.from_iterable(lists)), list(chain.from_iterable(map(repeat, range(len(lists)), counts)))

    def _discriminators(self, rule: LinkRule, items: Sequence[Any]) -> Sequence[bytes]:
        if rule.discriminator_path is None:
            return [b""] * len(items)
        values = column(items, rule.discriminator_path)
        return [b"" if value is None else self._identities.discriminator(value) for value in values]
