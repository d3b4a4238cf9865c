"""Puts UNKNOWN into a page wherever the source could not say, so that nothing stored is lost to a null."""

from collections.abc import Mapping
from typing import Any

from connectors.sources.graphql.prepared import NestedConnection
from policy.paths import UNKNOWN, Path, Raw, dig, fan


def hidden(value: Any, path: tuple[str | int, ...]) -> Any:
    """`value`, changed in place, with UNKNOWN at an error's path or wherever above it the null landed."""
    if not path or type(value) not in (dict, list):
        return UNKNOWN
    step = path[0]
    if type(value) is dict:
        if step not in value:
            return UNKNOWN
        value[step] = hidden(value[step], path[1:])
    elif isinstance(step, str):
        # Some servers leave list positions out of the path, so it could be any item.
        value[:] = [hidden(item, path) for item in value]
    elif 0 <= step < len(value):
        value[step] = hidden(value[step], path[1:])
    else:
        leave_open(value)
    return value


def mark_missing(data: Raw, path: Path) -> None:
    for holder in holders(data, path[:-1]):
        holder.setdefault(path[-1], UNKNOWN)


def mark_cut(data: Raw, nested: NestedConnection, variables: Mapping[str, object]) -> None:
    limit = variables.get(nested.limit) if isinstance(nested.limit, str) else nested.limit
    full = limit if type(limit) is int else 1
    for holder in holders(data, nested.holder_path):
        has_more = dig(holder, nested.has_more_path) if nested.has_more_path else None
        if has_more is False:
            continue
        for path in nested.items_paths:
            for owner in holders(holder, path[:-1]):
                items = owner.get(path[-1], UNKNOWN)
                if type(items) is list and (has_more is not None or len(items) >= full):
                    leave_open(items)
                elif items is None and has_more is not None:
                    owner[path[-1]] = UNKNOWN


def leave_open(items: list[Any]) -> None:
    if not is_open(items):
        items.append(UNKNOWN)


def is_open(items: list[Any]) -> bool:
    return bool(items) and items[-1] is UNKNOWN


def holds_unknown(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(holds_unknown, value.values() if isinstance(value, dict) else value))
    return value is UNKNOWN


def holders(value: Any, path: Path) -> list[Raw]:
    return [found for found in fan(value, path) if type(found) is dict]
