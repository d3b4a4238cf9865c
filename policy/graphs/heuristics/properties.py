"""Picks the properties of a generated allowlist."""

from policy.graphs.catalog import ValueType
from policy.graphs.holders import Holder
from policy.guard.fields import is_left_out
from policy.guard.guard import scrub


def safe_properties(holder: Holder) -> list[str]:
    return [name for name in holder.undecided() if name in holder.key or _is_safe(holder, name)]


def _is_safe(holder: Holder, name: str) -> bool:
    """A property's name is stored as it is, so it may not be an address itself."""
    if ValueType.BYTES in holder.properties[name] or not (name.isidentifier() or (name and scrub(name) == name)):
        return False
    return not is_left_out(holder.source(name))
