"""Neo4j's change data capture. It ignores read rights, so of an event only ids, labels and keys are asked for."""

from collections.abc import Collection, Sequence
from contextlib import closing
from itertools import chain
from typing import Any, NamedTuple

from connectors.sources.graphs.bolt.client import Client
from connectors.sources.graphs.bolt.faults import NotOffered
from connectors.sources.graphs.bolt.values import with_uuids_as_text
from connectors.sources.graphs.engine import Changes, Removed
from policy import canonical
from policy.budgets import Meter
from policy.cypher.guard import checked

_PROCEDURES = frozenset({"db.cdc.current", "db.cdc.query"})
_CURRENT = "CALL db.cdc.current() YIELD id RETURN id LIMIT 1"
_EVENTS = """
CALL db.cdc.query($cursor) YIELD id, event
WITH id, event, event.state.before AS was, event.state.after AS now,
    CASE WHEN event.eventType = 'n' AND event.operation <> 'c' THEN $names ELSE [] END AS names
RETURN id, event.eventType + event.operation AS kind, coalesce(event.start.elementId, event.elementId) AS owner,
    was.labels AS oldLabels, now.labels AS newLabels,
    [name IN names | was.properties[name]] AS oldKey, [name IN names | now.properties[name]] AS newKey
LIMIT $most
"""
_NODE_CREATED, _NODE_UPDATED, _NODE_DELETED = "nc", "nu", "nd"


class _Event(NamedTuple):
    """Under DIFF, an update's two states hold only what changed. A deletion's `before` is whole in both modes."""

    cursor: str
    kind: str
    node: str
    """The node itself, or an edge's start."""
    old_labels: list[str] | None
    new_labels: list[str] | None
    old_key: list[Any]
    new_key: list[Any]

    @property
    def changes_identity(self) -> bool:
        return self.kind == _NODE_UPDATED and (
            set(self.old_labels or ()) != set(self.new_labels or ())
            or _spelling(self.old_key) != _spelling(self.new_key)
        )

    def may_have_shared_its_key(self, created: Collection[str]) -> bool:
        """No run saw a node that came and went, so its key may be that of another, which is still there."""
        return self.kind == _NODE_DELETED and self.node in created and any(part is not None for part in self.old_key)

    def removed(self, names: Sequence[str]) -> Removed:
        parts = zip(names, with_uuids_as_text(self.old_key), strict=True)
        key = {name: value for name, value in parts if value is not None}
        return Removed(frozenset(self.old_labels or ()), key)


def _spelling(key: list[Any]) -> bytes:
    """To Python, 1 and 1.0 are equal."""
    return canonical.encode(with_uuids_as_text(key))


def is_usable(client: Client, meter: Meter) -> bool:
    """Not on Community, nor where it is turned off, nor without the right to each procedure."""
    try:
        _listed(client, position(client, meter), [], 0, meter)
    except NotOffered:
        return False
    return True


def position(client: Client, meter: Meter) -> str:
    return str(client.rows(checked(_CURRENT, procedures=_PROCEDURES), meter)[0][0])


def changes(client: Client, cursor: str, key_names: Collection[str], most: int, meter: Meter) -> Changes | None:
    try:
        # Taken first, it moves the cursor of a quiet database on, before its part of the log is pruned.
        current = position(client, meter)
        found = _listed(client, cursor, sorted(key_names), most, meter)
    except NotOffered:
        return None
    return found and Changes(current if found.cursor == cursor else found.cursor, found.touched, found.removed)


def _listed(client: Client, cursor: str, names: list[str], most: int, meter: Meter) -> Changes | None:
    """A cursor is exclusive, so the last event's is the next."""
    touched, created, removed = set[str](), set[str](), []
    parameters = {"cursor": cursor, "names": names, "most": most + 1}
    with closing(client.batches(checked(_EVENTS, procedures=_PROCEDURES), parameters, 1000, meter)) as batches:
        for count, event in enumerate(map(_Event._make, chain.from_iterable(batches))):
            if count == most or event.changes_identity or event.may_have_shared_its_key(created):
                return None
            cursor = event.cursor
            if event.kind == _NODE_DELETED:
                removed.append(event.removed(names))
            else:
                touched.add(event.node)
            if event.kind == _NODE_CREATED:
                created.add(event.node)
    return Changes(cursor, touched, removed)
