"""What the store notes of a stream's policy. Every reader needs it, so it does not load the mapper or the guard."""

from msgspec import Struct

from policy.contribution import Form
from policy.handling import Handling


class Allowance(Struct, frozen=True):
    """What a stream's rows may hold."""

    kinds: tuple[str, ...]
    entries: dict[str, tuple[bytes, ...]]
    """By `.property`, `RELATION` or `RELATION.property`: a token for each way in which it is read and treated."""
    acl: bytes
    """Empty if the records have no ACL of their own."""
    form: Form
    handlings: tuple[Handling, ...] | None = None
    """For the report. An earlier release recorded none."""
    namespace: str | None = None
    linked: tuple[str, ...] = ()
    """The kinds whose identities its links and values may hold."""
    parents: tuple[str, ...] = ()
    """The kinds whose key is a part of its records' own."""
