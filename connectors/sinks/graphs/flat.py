"""An element as one map of properties, in which the system fields lie beside the source's own, and back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any, Final

from msgspec.msgpack import Ext

from connectors.sinks.batches import Columns, by_property, names_in
from connectors.sinks.graphs.names import Names
from connectors.sinks.scalars import are_scalars, hold_only_scalars, is_scalar
from policy import typed
from policy.outward.elements import Edge, Element, Node
from policy.outward.values import json_text

ID: Final = "gw_id"
SINK: Final = "gw_sink"
"""The sink's name, where no label can mark a node."""
TYPE: Final = "gw_type"
"""Which of several labels is the node's type."""
LABELS: Final = "gw_labels"
"""All of several labels, where a node can have only one."""
AS_JSON: Final = "gw_json"
"""The names of the properties that are held as JSON text."""
SYSTEM_FIELDS: Final = "|".join((ID, SINK, TYPE, LABELS, AS_JSON, "source_system", "domain"))

_FIELDS = {ID: attrgetter("id"), "source_system": attrgetter("source_system"), "domain": attrgetter("domain")}

Row = dict[str, Any]
Native = Callable[[Any], Any]
"""Takes a value that is not `is_scalar`. Gives it as the target holds it, or None if the target cannot."""


class Flattener:
    def __init__(self, names: Names, native: Native) -> None:
        """`names` has to reserve `SYSTEM_FIELDS`."""
        self._names, self._native = names, native

    def rows(self, elements: Sequence[Element]) -> list[Row]:
        """New maps, which the caller may add to."""
        return [
            {**held, ID: element.id, "source_system": element.source_system, "domain": element.domain}
            for element, held in zip(elements, self._maps(elements), strict=True)
        ]

    def columns(self, elements: Sequence[Element]) -> Columns:
        """The same as `rows`."""
        own = by_property([element.properties for element in elements])
        if not all(self._names[name] == name and are_scalars(values) for name, values in own.items()):
            own = by_property(self._maps(elements))
        return own | {name: list(map(field, elements)) for name, field in _FIELDS.items()}

    def _maps(self, elements: Sequence[Element]) -> list[Row]:
        maps = [element.properties for element in elements]
        names = names_in(maps)
        if all(self._names[name] == name for name in names) and hold_only_scalars(maps, len(names)):
            return maps
        return list(map(self.properties, maps))

    def properties(self, properties: Mapping[str, Any]) -> Row:
        held, as_json = {}, []
        for own_name, value in properties.items():
            name = self._names[own_name]
            kept = value if is_scalar(value) else self._native(value)
            if kept is None and type(value) is Ext and value.code != typed.Typed.POINT:
                kept = typed.shown(value)
            if kept is None:
                kept = json_text(value)
                as_json.append(name)
            held[name] = kept
        if as_json:
            held[AS_JSON] = sorted(as_json)
        return held


def node_of(kind: str, labels: Iterable[str], row: Row) -> Node:
    """Takes the row apart. Whatever is missing from it reads as empty, and so as a difference."""
    node_id, source, domain = _system_fields(row)
    return Node(node_id, kind, sorted(labels), row, source, domain)


def edge_of(kind: str, start: object, end: object, row: Row) -> Edge:
    """The types of its ends are left empty, since they are compared with the nodes."""
    edge_id, source, domain = _system_fields(row)
    return Edge(edge_id, kind, str(start), "", str(end), "", row, source, domain)


def _system_fields(row: Row) -> Iterable[str]:
    return [str(row.pop(name, "")) for name in _FIELDS]
