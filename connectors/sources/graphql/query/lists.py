"""Finds every list that a query reads, makes sure that it is bounded, and says how to tell if it was cut."""

from collections.abc import Collection, Iterator

from connectors.sources.graphql.discovery.catalog import Catalog
from connectors.sources.graphql.prepared import NestedConnection
from connectors.sources.graphql.query.arguments import PAGE_NUMBER, Role, given, offered
from connectors.sources.graphql.query.paging import passed_as, wrong_argument
from connectors.sources.graphql.query.places import RELAY_LISTS, Place, is_under
from connectors.sources.graphql.query.supplied import Supplied
from connectors.sources.graphql.query.tree import Field, Query
from connectors.sources.graphql.query.values import Variable
from connectors.sources.graphql.refusals import dotted, listed, rejected
from policy.graphql.document import Operation
from policy.paths import Path

ALWAYS_CUT = 0
"""As a limit: every list is at least this long, so none counts as whole."""
_UNMISTAKABLE = frozenset(["first", "limit", "after", "offset"])


class Lists:
    def __init__(self, query: Query, catalog: Catalog | None, supplied: Supplied) -> None:
        self.nested: list[NestedConnection] = []
        self.notes: list[str] = []
        self._query, self._catalog, self._supplied = query, catalog, supplied

    def survey(self, driven: Path | None) -> None:
        """Describes every list but the one that the operation itself pages."""
        covered: set[Path] = set()
        unpaged = []
        for place in Place((self._query.root,)).below():
            items = self.items(place) if self._pages(place) or place.path == driven else []
            covered.update(item.path for item in items)
            if items and (place.path != driven or self._starts_late(place)):
                self.nested += self._describe(place, items)
            if place.is_list and place.children and place.path not in covered:
                unpaged.append(".".join(place.path))
        if unpaged:
            self.notes.append(
                f"reads {listed(unpaged)} with no paging argument, so only the byte and record budgets bound it"
            )

    def driven_items(self, place: Place, spec: Operation, records: Collection[Path]) -> Path | None:
        """The list whose length tells whether a page was full."""
        for role, variable in ((Role.SIZE, spec.size_variable), (Role.START, spec.position_variable)):
            names = self._offered(place, role)
            if variable and names & _UNMISTAKABLE and not names & passed_as(place, variable):
                raise wrong_argument(place, variable, role)
        if spec.pagination and self._starts_late(place):
            raise rejected(
                f"{dotted(place.path)} is paged, and is also told where to start, so records would be missed",
                "Remove the other cursor or offset argument.",
            )
        found = [item.path for item in self.items(place)]
        if place.is_list is None and not _is_relay(place):
            found += [path for path in sorted(records) if is_under(path, place.path)]
        ranked = sorted(found, key=lambda path: (path not in records, not any(is_under(r, path) for r in records)))
        return ranked[0] if ranked else None

    def items(self, place: Place) -> list[Place]:
        """The lists that a size given to this field limits."""
        if place.is_list:
            return [place]
        inner = list(self._lists_in(place))
        if _is_relay(place):
            # Beside its items, a connection may have lists of other things, such as facets.
            relay = [item for item in inner if item.names <= set(RELAY_LISTS)]
            return relay + [item for item in inner if item not in relay and _lists_nodes(place, item, self._catalog)]
        return [place, *inner] if place.is_list is None else inner

    def _lists_in(self, place: Place) -> Iterator[Place]:
        for _, child in sorted(place.children.items()):
            if child.names == {"pageInfo"} or self._pages(child):
                continue
            if child.is_list or (child.is_list is None and child.children):
                yield child
            else:
                yield from self._lists_in(child)

    def _pages(self, place: Place) -> bool:
        sized = any(given(field, Role.SIZE) for field in place.fields) and bool(place.children or place.is_list)
        return sized or _is_relay(place) or any(self._offered(place, role) for role in Role)

    def _describe(self, place: Place, items: list[Place]) -> Iterator[NestedConnection]:
        limit = self._limit(place)
        has_more = _has_more(place)
        if self._starts_late(place) or (limit is None and not has_more and self._offered(place, Role.START)):
            limit, has_more = ALWAYS_CUT, None
            self.notes.append(f"may read only part of {dotted(place.path)}, so what is absent from it is never deleted")
        elif limit is None and not has_more:
            self.notes.append(f"reads {dotted(place.path)} with no size, so only the byte and record budgets bound it")
            return
        if items[0].path == place.path:
            yield NestedConnection(place.path[:-1], (place.path[-1:],), None, limit)
        if inner := tuple(item.path[len(place.path) :] for item in items if item.path != place.path):
            yield NestedConnection(place.path, inner, has_more, limit)

    def _limit(self, place: Place) -> int | str | None:
        """The variable if a run always sends it, else the smallest size that the list can be given."""
        sizes = {size for field in place.fields for size in self._sizes(field)}
        names = [size.name for size in sizes if isinstance(size, Variable)]
        if self._supplied.managed.intersection(names):
            return names[0] if len(sizes) == 1 else 1
        if len(sizes) == len(names) == 1 and self._query.variables[names[0]].default is None:
            return names[0]
        numbers = [number for size in sizes for number in self._supplied.values(size, self._query)]
        return min((number if type(number) is int else 1 for number in numbers), default=1 if sizes else None)

    def _sizes(self, field: Field) -> list[object]:
        sizes = given(field, Role.SIZE)
        if not sizes and (names := offered(field, Role.SIZE, self._catalog)):
            raise rejected(
                f"{dotted(field.path)} is read with no size",
                f"Give it `{names[0]}` in the query. `pagination` or `for_each` reads all of its pages.",
            )
        return list(sizes.values())

    def _starts_late(self, place: Place) -> bool:
        """Whether the query or a variables document gives it a cursor or an offset."""
        for field in place.fields:
            names = offered(field, Role.START, self._catalog) if field.definition else None
            for name, value in given(field, Role.START).items():
                beginning = (0, 1, "") if PAGE_NUMBER.fullmatch(name) else (0, "")
                late = any(each not in beginning for each in self._supplied.values(value, self._query))
                if late and (names is None or name in names):
                    return True
        return False

    def _offered(self, place: Place, role: Role) -> set[str]:
        return {name for field in place.fields for name in offered(field, role, self._catalog)}


def _is_relay(place: Place) -> bool:
    typed = any(field.type and {"pageInfo", "edges"} <= field.type.fields.keys() for field in place.fields)
    return not place.is_list and (typed or place.named("pageInfo") is not None)


def _lists_nodes(connection: Place, item: Place, catalog: Catalog | None) -> bool:
    """Whether a list with a name of its own, such as `films`, holds what the edges hold."""
    kind = connection.fields[0].type
    edge = catalog.get(kind.fields["edges"].type_name) if catalog and kind and "edges" in kind.fields else None
    return not (edge and "node" in edge.fields) or edge.fields["node"].type_name in item.type_names


def _has_more(place: Place) -> Path | None:
    """Only the flag that looks the way the list was read: after `last`, there is never a next page."""
    backward = {"last" in given(field, Role.SIZE) for field in place.fields}
    info = place.named("pageInfo")
    flag = info.named("hasPreviousPage" if True in backward else "hasNextPage") if info else None
    return flag.path[len(place.path) :] if flag and len(backward) == 1 else None
