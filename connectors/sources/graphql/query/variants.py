"""Compares a fallback, or a query that continues a connection, with the query that the mappings were written for."""

from collections.abc import Iterator

from connectors.sources.graphql.query.places import Place
from connectors.sources.graphql.refusals import dotted, rejected
from policy.paths import Path


def missing_from(variant: Place, main: Place) -> Iterator[Path]:
    """What only `main` selects. Where both select something, it must be the same field, or an alias could hide one."""
    for key, wanted in sorted(main.children.items()):
        found = variant.children.get(key)
        if found and not found.names <= wanted.names:
            raise rejected(
                f"{dotted(found.path)} is another field than in the query that the mappings are written for",
                "Use each alias for the same field in both queries.",
            )
        if found is None or (found.holders and not found.holders >= wanted.holders):
            yield wanted.path
        else:
            yield from missing_from(found, wanted)


def require_same_items(rest: Place, begun: Place) -> None:
    """The pages of `rest` replace the items of `begun`. What stands beside them, such as a count, stays."""
    for path in missing_from(rest, begun):
        child = begun.children[path[len(begun.path)]]
        if begun.is_list or (child.children and child.names != {"pageInfo"}):
            raise rejected(f"it continues a connection, but leaves out its {dotted(path)}", "Select the same fields.")
