"""Checks that each variable which the gateway drives reaches the argument that it is meant for."""

from collections.abc import Collection

from connectors.sources.graphql.query.arguments import PAGE_NUMBER, Role, given, role_of
from connectors.sources.graphql.query.places import Place, is_under, on_one_line
from connectors.sources.graphql.query.tree import Query
from connectors.sources.graphql.query.values import Variable, leaves, variables_in
from connectors.sources.graphql.refusals import dotted, rejected
from policy.errors import Refusal
from policy.graphql.document import Operation, Pagination
from policy.paths import Path, split


def driven_field(query: Query, spec: Operation, records: Collection[Path]) -> Place | None:
    """The field that `pagination` or `read_bound` bounds. `records` are the mappings' paths from `data`."""
    data = Place((query.root,))
    data.find(split(spec.root_path), "root_path")
    for variable in spec.for_each.variables if spec.for_each else ():
        _takers(data, variable, "for_each.variables", records)
    if spec.watermark:
        _takers(data, spec.watermark.variable, "watermark.variable", records)
    if spec.read_bound:
        place = _takers(data, spec.read_bound.variable, "read_bound.variable", records)[0]
        _require_role(place, spec.read_bound.variable, Role.SIZE)
        return place
    return _paged_field(data, spec.pagination, records) if spec.pagination else None


def passed_as(place: Place, variable: str) -> set[str]:
    """The names of the arguments or input fields that take the variable here."""
    return {name for field in place.fields for name, value in leaves(field.arguments) if value == Variable(variable)}


def _takers(data: Place, variable: str, key: str, records: Collection[Path]) -> list[Place]:
    """The fields on the way to the records that take the variable, outermost first."""
    takers = [place for place in data.below() if any(variable in variables_in(f.arguments) for f in place.fields)]
    above = [place for place in takers if any(is_under(path, place.path) for path in records)]
    found = above or [place for place in takers if any(on_one_line(place.path, path) for path in records)]
    if not found:
        raise rejected(
            f"`{key}` names `${variable}`, which the query never passes to a field that leads to the records",
            "Declare the variable, and pass it to an argument of the field that lists them.",
        )
    return found


def _paged_field(data: Place, paging: Pagination, records: Collection[Path]) -> Place:
    key = "cursor_variable" if paging.cursor_variable else "offset_variable"
    position, size = paging.cursor_variable or paging.offset_variable or "", paging.page_size_variable
    place = _takers(data, position, f"pagination.{key}", records)[0]
    if others := [other for other in data.below() if other.path != place.path and passed_as(other, position)]:
        raise rejected(
            f"`${position}` pages both {dotted(place.path)} and {dotted(others[0].path)}",
            "Page one field in each operation; `for_each` pages a nested one.",
        )
    if not passed_as(place, size):
        raise rejected(f"{dotted(place.path)} is paged, but `${size}` is not passed to it", "Pass it as the size.")
    if any(above.is_list for above in data.trail(place.path, key)[:-1]):
        raise rejected(f"{dotted(place.path)} is inside a list, so it has many cursors", "Page it with `for_each`.")
    _require_role(place, size, Role.SIZE)
    _require_role(place, position, Role.START)
    if paging.offset_variable and any(map(PAGE_NUMBER.fullmatch, passed_as(place, position))):
        raise rejected(
            f"`${position}` counts records, but {dotted(place.path)} takes it as a page number",
            "Pass it to an offset argument, or page by a cursor that holds the next page's number.",
        )
    _require_one_direction(data, place, paging)
    return place


def _require_role(place: Place, variable: str, role: Role) -> None:
    names = passed_as(place, variable)
    taken = [value for field in place.fields for value in given(field, Role.SIZE).values()] if role is Role.SIZE else []
    if set(map(role_of, names)) - {None, role} or any(value != Variable(variable) for value in taken):
        raise wrong_argument(place, variable, role)


def wrong_argument(place: Place, variable: str, role: Role) -> Refusal:
    purpose, example = ("size", "`first` or `limit`") if role is Role.SIZE else ("position", "`after` or `offset`")
    return rejected(
        f"`${variable}` does not give {dotted(place.path)} its {purpose}",
        f"Pass it to the field's own {purpose} argument, such as {example}, and give no other {purpose}.",
    )


def _require_one_direction(data: Place, place: Place, paging: Pagination) -> None:
    names = passed_as(place, paging.page_size_variable) | passed_as(place, paging.cursor_variable or "")
    for key, path in (("next_cursor_path", paging.next_cursor_path), ("has_more_path", paging.has_more_path)):
        if path:
            names |= _evidence(data, place, split(path), f"pagination.{key}").names
    forward, backward = {"first", "after", "endCursor", "hasNextPage"}, {"last", "before", "startCursor"}
    if names & (backward | {"hasPreviousPage"}) and (names & forward or paging.offset_variable):
        raise rejected(
            f"{dotted(place.path)} is paged in two directions at once, which would miss records",
            "Use `first`, `after`, `endCursor` and `hasNextPage` together.",
        )


def _evidence(data: Place, paged: Place, path: Path, key: str) -> Place:
    trail = data.trail(path, key)
    is_connection = paged.named("pageInfo") is not None
    if trail[-1].children or not is_under(path, paged.path if is_connection else paged.path[:-1]):
        raise rejected(f"`{key}` is not a value of the paged field, {dotted(paged.path)}", "Name its own `pageInfo`.")
    if any(above.named("pageInfo") for above in trail[len(paged.path) + 1 :]):
        raise rejected(f"`{key}` belongs to a connection inside {dotted(paged.path)}", "Name the outer `pageInfo`.")
    return trail[-1]
