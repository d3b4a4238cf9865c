"""What is read for one label: its nodes, each with its outgoing edges."""

from collections.abc import Callable

from msgspec import Struct

from policy.cypher.selection import Selection


class NodeSet(Struct, frozen=True):
    """The nodes that take their identity from one label."""

    label: str
    unless: tuple[str, ...] = ()
    """Labels of higher precedence. A node that has one of them belongs to that label's set."""
    selection: Selection | None = None


class Outgoing(Struct, frozen=True):
    """The edges of one type into one set of nodes. The target's `selection` does not narrow them."""

    relationship: str
    target: NodeSet
    key: tuple[str, ...]
    """The target's key properties."""
    properties: tuple[str, ...] = ()


class Scan(Struct, frozen=True):
    nodes: NodeSet
    key: tuple[str, ...]
    properties: tuple[str, ...]
    """All that are read, the key's first."""
    labels: tuple[str, ...] = ()
    """The further labels that a node may have and keep."""
    outgoing: tuple[Outgoing, ...] = ()
    lacking: tuple[str, ...] = ()
    """ACL properties that are not asked for, since the label does not have them. They count as null."""


class KeyFit(Struct, frozen=True):
    """How well a property would identify a set of nodes."""

    nodes: int
    present: int
    distinct: int


TryKey = Callable[[NodeSet, str], KeyFit]
