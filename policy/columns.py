"""Raw records as one list of values for each path that a mapping reads. All else is left behind here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from policy.mapping import Identity, LinkRule
from policy.paths import PARENT, Path, column
from policy.treatments import TreatedRule


class Columns(Struct, frozen=True, array_like=True):
    size: int
    values: dict[tuple[str, ...], list[Any]]

    @staticmethod
    def of(items: Sequence[Any], paths: Iterable[Path]) -> "Columns":
        return Columns(len(items), {path: column(items, path) for path in set(paths)})

    def __getitem__(self, path: Path) -> list[Any]:
        return self.values[path]

    def at(self, positions: Sequence[int]) -> "Columns":
        if len(positions) == self.size:
            return self
        return Columns(len(positions), {path: list(select(each, positions)) for path, each in self.values.items()})

    def under(self, base: Path) -> "Columns":
        return Columns(
            self.size, {path[len(base) :]: each for path, each in self.values.items() if path[: len(base)] == base}
        )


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
    for link in rule.links:
        yield from [link.items_path] if link.items_path else link_paths(link)
    for height, ancestor in enumerate(treated.ancestors, 1):
        yield from ((PARENT,) * height + path for path in identity_paths(ancestor))
    if rule.version_path:
        yield rule.version_path
