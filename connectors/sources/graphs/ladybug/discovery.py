"""Reads the database's own catalog, which is exact since every table and property is declared."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct, field

from connectors.sources.graphs.ladybug import refusals
from connectors.sources.graphs.ladybug.declared import Unreadable, reader
from connectors.sources.graphs.ladybug.dialect import ROW_NUMBER, literal
from policy.cypher.names import UNWRITABLE, quoted
from policy.graphs.catalog import Capability, Catalog, NodeKind, Properties, Route

MAX_PROPERTIES = 2_000
MAX_PAIRS = 10_000

Rows = Callable[[str], list[list[Any]]]

_TABLES = "CALL show_tables() WITH * WHERE `database name` = 'main(graph)' RETURN name, type LIMIT {}"
_PROPERTIES = "CALL table_info({}) RETURN name, type, {} LIMIT {}"
_PAIRS = "CALL show_connection({}) RETURN `source table name`, `destination table name` LIMIT {}"
_EXTENT = f"MATCH (n:{{}}) RETURN count(*), max({ROW_NUMBER}), min(label(n)) LIMIT 1"


class Tables(Struct, frozen=True):
    declared: dict[str, dict[str, str]] = field(default_factory=dict)
    """By table, the type of each property that can be read whole."""
    counts: dict[str, int | None] = field(default_factory=dict)
    ends: dict[str, int] = field(default_factory=dict)
    """By node table, the number after its highest row number."""
    keys: dict[str, tuple[tuple[str, ...], ...]] = field(default_factory=dict)
    serials: dict[str, str] = field(default_factory=dict)
    routes: set[Route] = field(default_factory=set)

    def catalog(self) -> Catalog:
        kinds = tuple(NodeKind(frozenset({name}), self._properties(name), count) for name, count in self.counts.items())
        relationships = {name: self._properties(name) for name in self.declared if name not in self.counts}
        capabilities = frozenset({Capability.SNAPSHOT, Capability.CYPHER})
        return Catalog(
            "the database's catalog",
            kinds,
            relationships,
            frozenset(self.routes),
            self.keys,
            capabilities,
            self.serials,
        )

    def _properties(self, table: str) -> Properties:
        return {name: reader(declared).types for name, declared in self.declared[table].items()}


def discover(rows: Rows, max_types: int) -> Tables:
    listed, tables = rows(_TABLES.format(max_types + 1)), Tables()
    if len(listed) > max_types:
        raise refusals.too_large("tables, which is `discovery_max_types`", max_types, "Raise `discovery_max_types`.")
    for name, kind in sorted(listed):
        if "." in name:
            raise refusals.dotted(name)
        (_add_nodes if kind == "NODE" else _add_relationship)(tables, name, rows)
    return tables


def _add_nodes(tables: Tables, name: str, rows: Rows) -> None:
    # A name that cannot be written is refused only if it is to be read.
    count, highest, holder = (None, 0, None) if UNWRITABLE.search(name) else rows(_EXTENT.format(quoted(name)))[0]
    if holder not in (name, None):
        return  # It is partitioned, and each partition is listed as a table.
    properties = _properties(name, "`primary key`", rows)
    tables.declared[name] = readable = _readable(properties)
    tables.counts[name], tables.ends[name] = count, highest + 1 if count else 0
    for key, kind, is_key in properties:
        if is_key and kind == "SERIAL":
            tables.serials[name] = key
        elif is_key and key in readable:
            tables.keys[name] = ((key,),)


def _add_relationship(tables: Tables, name: str, rows: Rows) -> None:
    tables.declared[name] = _readable(_properties(name, "false", rows))
    pairs = rows(_PAIRS.format(literal(name), MAX_PAIRS + 1))
    if len(pairs) > MAX_PAIRS:
        raise refusals.too_large(f"FROM-TO pairs in `{name}`", MAX_PAIRS, "Read a copy with fewer pairs.")
    tables.routes.update(Route(frozenset({start}), name, frozenset({end})) for start, end in pairs)


def _properties(table: str, is_key: str, rows: Rows) -> list[list[Any]]:
    found = rows(_PROPERTIES.format(literal(table), is_key, MAX_PROPERTIES + 1))
    if len(found) > MAX_PROPERTIES:
        raise refusals.too_large(f"properties in `{table}`", MAX_PROPERTIES, "Read a copy with narrower tables.")
    return found


def _readable(properties: list[list[Any]]) -> dict[str, str]:
    readable = {}
    for name, declared, _ in properties:
        with suppress(Unreadable):
            reader(declared)
            readable[name] = declared
    return readable
