"""What discovery finds in a property graph, whatever the server."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct, field


class ValueType(StrEnum):
    STRING = "string"
    INTEGER = "integer"
    FLOAT = "float"
    DECIMAL = "decimal"
    BOOLEAN = "boolean"
    DATE = "date"
    TIME = "time"
    DATETIME = "datetime"
    DURATION = "duration"
    POINT = "point"
    BYTES = "bytes"
    UUID = "uuid"
    MAP = "map"
    LIST = "list"
    OTHER = "other"


Properties = Mapping[str, frozenset[ValueType]]
"""Every type that each property has. A list adds `LIST` and, where the server tells them, its items' types."""


class NodeKind(Struct, frozen=True):
    """The nodes that have exactly these labels."""

    labels: frozenset[str]
    """Empty for nodes that have none."""
    properties: Properties
    count: int | None = None
    """For the review. It is no part of a digest."""


class Route(Struct, frozen=True):
    """Says that edges of a type really do, or by declaration may, lead from one kind of node to another."""

    start: frozenset[str]
    relationship: str
    end: frozenset[str]


class Capability(StrEnum):
    SNAPSHOT = "snapshot"
    """Every query of a run sees one state of the graph."""
    CDC = "cdc"
    CYPHER = "cypher"
    """A policy may give a label its own query."""


class Catalog(Struct, frozen=True):
    """Complete and exact: nothing here comes from a sample."""

    method: str
    """How it was found, such as `a scan of the store`."""
    kinds: tuple[NodeKind, ...]
    relationships: Mapping[str, Properties]
    routes: frozenset[Route]
    keys: Mapping[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    """By label: the properties of its primary key, then of each uniqueness constraint, in a fixed order."""
    capabilities: frozenset[Capability] = frozenset()
    serials: Mapping[str, str] = field(default_factory=dict)
    """By label, a primary key that only counts the rows in the order of their loading."""
    may_be_short: bool = False
    """The server may be leaving nodes out of its answers, and cannot be asked."""

    @property
    def is_blank(self) -> bool:
        """Whether the graph has no node, and no schema of its own to say what one would hold."""
        return all(kind.count == 0 and not kind.properties for kind in self.kinds)
