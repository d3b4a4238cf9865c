"""Where the key and the kind of a record, or of a link's other end, are."""

from collections.abc import Sequence

from connectors.sources.graphql.query.places import Place, is_under
from connectors.sources.graphql.query.tree import TYPENAME
from connectors.sources.graphql.refusals import dotted, invalid, nearest
from policy.mapping import Identity
from policy.paths import Path


def by_typename(item: Place, keys: tuple[Path, ...], path: Path, only: str | None, what: str) -> Identity:
    """The source says what kind each item is. With `only`, items of other kinds are skipped."""
    if item.single(path, what).names != {TYPENAME}:
        raise invalid(f"`{what}` has {dotted(path)}, which is not `__typename`", "A kind is never taken from data.")
    kinds = keyed_types(item, path[:-1], keys)
    if only and kinds and only not in kinds:
        raise invalid(
            f"with `{what}`, `{only}` must be a type that can be there and has its key selected{nearest(only, kinds)}",
            "Give only the type, to name every item so; or only the path, to keep the source's names.",
        )
    return Identity(keys, kind_path=path, kinds=(only,) if only else tuple(sorted(kinds)))


def keyed_types(item: Place, holder_path: Path, keys: Sequence[Path]) -> frozenset[str]:
    """The types that can be at `holder_path` and for which the query selects the whole key."""
    holder = item.find(holder_path, "id_path")
    steps = [key[len(holder_path)] for key in keys if is_under(key[:-1], holder_path) and key]
    return holder.possible.intersection(*(holder.children[step].holders for step in steps if step in holder.children))


def typename_in(item: Place, holder_path: Path) -> Path | None:
    """The path of the `__typename` at `holder_path`, if it is selected for every type there."""
    holder = item.find(holder_path, "id_path")
    found = holder.named(TYPENAME)
    return (*holder_path, found.path[-1]) if found and found.holders >= holder.possible else None
