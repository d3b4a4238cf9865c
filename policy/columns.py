"""Raw records as one list of values for each path that a mapping reads. All else is left behind here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct, field

from policy import canonical
from policy.budgets import Bounds, Meter, over_budget
from policy.mapping import Identity, LinkRule
from policy.paths import ABOVE, PARENT, Path, column
from policy.treatments import TreatedRule

# So many rows together are nearly always within the bound on one, which spares measuring each.
_ROWS_MEASURED_TOGETHER = 500


class Columns(Struct, frozen=True, array_like=True):
    size: int
    values: dict[tuple[str, ...], list[Any]]
    items: dict[tuple[str, ...], "Items"] = field(default_factory=dict)
    """By `items_path`, the links of a source that gives them as columns too."""
    text: bytes = b""
    """In place of the values, the records as a JSON list. Only a read that `takes_texts` gives these."""

    @staticmethod
    def of(items: Sequence[Any], paths: Iterable[Path]) -> "Columns":
        return Columns(len(items), {path: column(items, path) for path in set(paths)})

    def __getitem__(self, path: Path) -> list[Any]:
        return self.values[path]

    def at(self, positions: Sequence[int]) -> "Columns":
        if len(positions) == self.size:
            return self
        return Columns(
            len(positions),
            {path: list(select(each, positions)) for path, each in self.values.items()},
            {path: each.of_owners(positions) for path, each in self.items.items()},
        )

    def under(self, base: Path) -> "Columns":
        return Columns(
            self.size, {path[len(base) :]: each for path, each in self.values.items() if path[: len(base)] == base}
        )


class Items(Struct, frozen=True, array_like=True):
    owners: list[int]
    """For each item, the position of its record. In ascending order."""
    columns: Columns

    def of_owners(self, positions: Sequence[int]) -> "Items":
        moved = {old: new for new, old in enumerate(positions)}
        kept = [at for at, owner in enumerate(self.owners) if owner in moved]
        return Items([moved[self.owners[at]] for at in kept], self.columns.at(kept))


def gather(treated: TreatedRule, records: Sequence[Any], batch_bytes: int, bounds: Bounds) -> Columns:
    if batch_bytes > bounds.ingest_max_row_bytes:
        own = [{**record, PARENT: None, ABOVE: None} if PARENT in record else record for record in records]
        require_row_bytes(own, bounds)
    return Columns.of(records, record_paths(treated))


def measured(columns: Sequence[Sequence[Any]], bounds: Bounds) -> Iterator[int]:
    """The bytes of each stretch of rows. It raises at a row that is past the bound."""
    for start in range(0, len(columns[0]), _ROWS_MEASURED_TOGETHER):
        part = [values[start : start + _ROWS_MEASURED_TOGETHER] for values in columns]
        yield (size := sum(canonical.sizes(part)))
        if size > bounds.ingest_max_row_bytes:
            require_row_bytes(list(zip(*part, strict=True)), bounds)


def require_row_bytes(rows: Sequence[object], bounds: Bounds) -> None:
    if max(canonical.sizes(rows), default=0) > bounds.ingest_max_row_bytes:
        raise over_budget("ingest_max_row_bytes", bounds.ingest_max_row_bytes)


def charge_columns(columns: Sequence[Sequence[Any]], meter: Meter) -> int:
    """Holds rows to both bounds on bytes, and gives their size."""
    total = 0
    for size in measured(columns, meter.bounds):
        total += size
        meter.charge_bytes(size)
    return total


def select(values: Sequence[Any], positions: Sequence[int]) -> Sequence[Any]:
    return values if len(positions) == len(values) else [values[position] for position in positions]


def identity_paths(identity: Identity) -> tuple[Path, ...]:
    return (*identity.key_paths, identity.kind_path) if identity.kind_path else identity.key_paths


def link_paths(link: LinkRule) -> Iterator[Path]:
    """From each of the link's items."""
    yield from identity_paths(link.target)
    yield from identity_paths(link.origin) if link.origin else ()
    yield from (field.path for field in link.properties)
    if link.discriminator_path:
        yield link.discriminator_path


def record_paths(treated: TreatedRule) -> Iterator[Path]:
    rule = treated.rule
    yield from identity_paths(rule.identity)
    yield from (field.path for field in rule.properties)
    yield from rule.access_paths
    yield from (path for match in rule.match_keys for path in match.paths)
    for link in rule.links:
        yield from [link.items_path] if link.items_path else link_paths(link)
    for height, ancestor in enumerate(treated.ancestors, 1):
        yield from ((PARENT,) * height + path for path in identity_paths(ancestor))
    if rule.version_path:
        yield rule.version_path
