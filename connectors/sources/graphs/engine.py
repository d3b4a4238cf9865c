"""What one kind of graph server provides. Planning, budgets, mapping and the gate are shared."""

from collections.abc import Collection, Generator, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct

from policy.budgets import Meter
from policy.graphs.catalog import Catalog
from policy.graphs.scans import KeyFit, NodeSet, Scan

NodeId = str | int
"""The server's own id. It finds a node again within one run, and is never an identity."""


class Limits(Struct, frozen=True):
    page_size: int
    nodes: int
    """The most rows to ask for. It is one above the cap, so that the caller can tell a full read from a cut one."""
    edges: int
    """The same, for each `Outgoing`."""


class Edges(Struct, frozen=True):
    """One page's edges of one `Outgoing`, as columns."""

    owners: list[int]
    """For each edge, its start node's position in the page. In ascending order."""
    key: list[list[Any]]
    properties: list[list[Any]]


class Page(Struct, frozen=True):
    """At most `page_size` nodes, and at least one, with all of their edges.

    A value is None, bool, int, float, str, bytes, one of `policy.typed`, or a list or a str-keyed dict of these.
    """

    properties: list[list[Any]]
    """A column for each of the scan's."""
    labels: list[list[str]] | None
    """Every label of each node, in any order. None if the scan asks for no label."""
    edges: list[Edges]
    """For each of the scan's `outgoing`."""


class Engine(Protocol):
    """Creating one sends the server nothing. It only reads, and raises nothing but a `Refusal`.

    It waits no longer than `meter.seconds_left()`. The caller charges pages and bytes, and counts rows.
    """

    @property
    def binding(self) -> Mapping[str, object]:
        """`endpoint` and `account`, as JSON values: what decides which data is seen, and no secret."""

    def catalog(self, meter: Meter) -> Catalog:
        """With the capability `SNAPSHOT`, it describes the same state that `scan` reads."""

    def try_key(self, nodes: NodeSet, name: str, meter: Meter) -> KeyFit: ...

    def scan(self, scan: Scan, limits: Limits, meter: Meter) -> Generator[Page, None, None]:
        """With the capability `SNAPSHOT`, it raises rather than end if the state has changed since `catalog`."""

    def close(self) -> None: ...


class Removed(Struct, frozen=True):
    """A deleted node, as it was."""

    labels: frozenset[str]
    key: Mapping[str, Any]
    """Those of the key properties that it had."""


class Changes(Struct, frozen=True):
    cursor: str
    touched: Collection[NodeId]
    """Every node that was created or changed, or whose outgoing edges were."""
    removed: Sequence[Removed]


@runtime_checkable
class ChangeFeed(Protocol):
    """What an engine also provides if its catalog can have the capability `CDC`."""

    def position(self, meter: Meter) -> str:
        """A cursor such that whatever a later `scan` misses comes after it."""

    def changes(self, cursor: str, key_names: Collection[str], most: int, meter: Meter) -> Changes | None:
        """None if only a snapshot can tell: after a gap or a restore, past `most` events, or if a node's labels
        or one of the properties in `key_names` changed, since that changes identities."""

    def rescan(self, scan: Scan, ids: Collection[NodeId], limits: Limits, meter: Meter) -> Generator[Page, None, None]:
        """`scan`, for those of these nodes that it covers."""
