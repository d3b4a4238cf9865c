"""Dotted paths into raw records. A path fans out over every list that it meets."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, Final

Path = tuple[str, ...]
# A record as a source gives it: decoded JSON, whose shape only the approved mapping knows.
Raw = dict[str, Any]

PARENT: Final = "$parent"
"""In a nested record, the record that it sits within."""
INDEX: Final = "$index"
"""In a record `within` another, its position there."""
ABOVE: Final = "$above"
"""In a hierarchy, the record whose `children_path` held this one."""


class Unknown:
    """Stands where the source could not say: a field that failed, or the unread rest of a list.

    No encoder knows this type, so it can never pass for a value.
    """

    __slots__ = ()

    def __repr__(self) -> str:
        return "UNKNOWN"

    def __reduce__(self) -> str:
        return "UNKNOWN"


UNKNOWN: Final = Unknown()


def split(dotted: str | None) -> Path:
    return tuple(dotted.split(".")) if dotted else ()


def dig(value: Any, path: Path) -> Any:
    """The value at `path`: a list if the path crossed one, None if absent, UNKNOWN if a step was."""
    for position, step in enumerate(path):
        if type(value) is dict:
            value = value.get(step)
        elif type(value) is list:
            return fan(value, path[position:])
        else:
            return value if value is UNKNOWN else None
    return value


def fan(value: Any, path: Path) -> list[Any]:
    """Every value at `path` in one flat list, without nulls. An UNKNOWN on the way is kept as an item."""
    if type(value) is not list:
        found = dig(value, path)
        return fan(found, ()) if type(found) is list else [] if found is None else [found]
    if not path and set(map(type, value)).isdisjoint((list, type(None))):
        return value.copy()
    return [item for member in value for item in fan(member, path)]


def has_hole(value: Any, path: Path) -> bool:
    """Whether a list on the way has a null for an item: the source knows of something there, and does not give it."""
    if type(value) is list:
        return None in value or (bool(path) and any(has_hole(item, path) for item in value))
    if type(value) is not dict or not path:
        return False
    # In a Relay connection, the item is an edge's `node`.
    return path[0] == "node" if (member := value.get(path[0])) is None else has_hole(member, path[1:])


def column(records: Sequence[Any], path: Path) -> list[Any]:
    """`dig` for each record. With an empty path, it may be the same list."""
    values = records if isinstance(records, list) else list(records)
    try:
        for step in path:
            values = list(map(itemgetter(step), values))
    except (KeyError, TypeError):
        return [dig(record, path) for record in records]
    return values
