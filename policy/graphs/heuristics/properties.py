"""Picks the properties that are read: those that the policy states and, if it lists none, all that are safe."""

from msgspec.structs import replace

from policy.graphs.catalog import ValueType
from policy.graphs.holders import Holder
from policy.guard.fields import is_left_out, is_person
from policy.guard.guard import scrub


def allowlist(holder: Holder) -> list[str]:
    if not is_person(holder.owners, holder.siblings):
        # Only a person's siblings make the guard leave a property out, and it would go through them for each.
        holder = replace(holder, siblings=())
    safe = [name for name in holder.undecided() if name in holder.key or _is_safe(holder, name)]
    return [*safe, *filter(holder.stated.__contains__, holder.properties)]


def _is_safe(holder: Holder, name: str) -> bool:
    """A property's name is stored as it is, so it may not be an address itself."""
    has_plain_name = name.isidentifier() or (name != "" and scrub(name) == name)
    return has_plain_name and ValueType.BYTES not in holder.properties[name] and not is_left_out(holder.source(name))
