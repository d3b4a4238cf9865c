"""The mirror's tables. Each has a comment that names its sink, its real type and its columns' real properties."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Final

import msgspec

from connectors.sinks.graphs.flat import ID
from connectors.sinks.ladybug import names
from connectors.sinks.ladybug.cells import EXACT, WIDER
from connectors.sinks.ladybug.statements import Statements
from connectors.sources.graphs.ladybug.dialect import literal
from policy.cypher.names import quoted

SYSTEM: Final = (ID, "source_system", "domain")


class _Comment(msgspec.Struct):
    graphwarden_sink: str
    type: str
    properties: dict[str, dict[str, str]]
    """For each, its columns by their kind."""


class Table:
    def __init__(self, database: Statements, name: str, comment: _Comment, *, is_node: bool) -> None:
        self.name, self.quoted, self.is_node = name, quoted(name), is_node
        self.type, self.properties = comment.type, comment.properties
        self._database, self._comment = database, comment

    @property
    def pattern(self) -> str:
        """Binds each row to `x`."""
        return f"(x:{self.quoted})" if self.is_node else f"()-[x:{self.quoted}]->()"

    def columns(self) -> dict[str, str]:
        """The type of each, in order. Those that somebody else has added are among them."""
        return dict(self._database.run(f"CALL table_info({literal(self.name)}) RETURN name, type"))

    def pairs(self) -> list[list[str]]:
        return pairs_of(self._database, self.name)

    def narrower(self, name: str, kind: str) -> str | None:
        """The kind of the column that a new one of this kind would take over."""
        return next((each for each in self.properties.get(name, ()) if WIDER.get(each) == kind), None)

    def add(self, name: str, kind: str) -> None:
        """A property's first column has its name, and each further one also its kind."""
        held = self.properties.setdefault(name, {})
        with self._database.transaction():
            if narrower := self.narrower(name, kind):
                self._widen(name, narrower, kind)
            else:
                held[kind] = self._free(name, kind if held else None)
                self._alter(f"ADD {quoted(held[kind])} {kind}")
            self.describe()

    def describe(self) -> None:
        comment = msgspec.json.encode(self._comment).decode()
        self._database.run(f"COMMENT ON TABLE {self.quoted} IS {literal(comment)}")

    def _widen(self, name: str, narrow: str, wide: str) -> None:
        """The first fraction turns a column of integers into doubles. Those that would be rounded stay beside it."""
        held = self.properties[name]
        held[wide], held[narrow] = held[narrow], self._free(name, narrow)
        old, new = quoted(held[narrow]), quoted(held[wide])
        self._alter(f"RENAME {new} TO {old}")
        self._alter(f"ADD {new} {wide}")
        fits = f"{{0}} >= -{EXACT} AND {{0}} <= {EXACT}"
        exact = f"all(n IN x.{old} WHERE {fits.format('n')})" if wide.endswith("[]") else fits.format(f"x.{old}")
        rows = f"MATCH {self.pattern} WHERE x.{old} IS NOT NULL"
        self._database.run(f"{rows} AND {exact} SET x.{new} = CAST(x.{old} AS {wide})")
        self._database.run(f"MATCH {self.pattern} WHERE x.{new} IS NOT NULL SET x.{old} = NULL")

    def _free(self, name: str, kind: str | None) -> str:
        return names.free(column_name(name, kind), self.columns())

    def _alter(self, change: str) -> None:
        self._database.run(f"ALTER TABLE {self.quoted} {change}")


def column_name(name: str, kind: str | None) -> str:
    return f"{name}_{kind.lower().replace('[]', '_list')}" if kind else name


def pairs_of(database: Statements, table: str) -> list[list[str]]:
    return [row[:2] for row in database.run(f"CALL show_connection({literal(table)}) RETURN *")]


class Tables:
    """By their real types. A table that has no such comment is somebody else's, and only its name is minded."""

    def __init__(self, database: Statements, sink: str, make_room: Callable[[int], None] | None = None) -> None:
        """`make_room` is told the width of each table, for a database whose pool can grow."""
        self._database, self._sink, self._make_room = database, sink, make_room
        self.nodes: dict[str, Table] = {}
        self.edges: dict[str, Table] = {}
        for name, kind, text in self._listed():
            with suppress(msgspec.MsgspecError):
                comment = msgspec.json.decode(text, type=_Comment)
                if comment.graphwarden_sink == sink:
                    self._keep(Table(database, name, comment, is_node=kind == "NODE"))

    def __iter__(self) -> Iterator[Table]:
        return iter([*self.nodes.values(), *self.edges.values()])

    def create(self, kind: str, properties: dict[str, Collection[str]], pair: tuple[str, str] | None) -> Table:
        """For edges if it has a `pair` of tables to join. `properties` have their kinds, the commonest first."""
        name = names.free(kind, (name for name, _, _ in self._listed()))
        table = Table(self._database, name, _Comment(self._sink, kind, {}), is_node=not pair)
        columns = dict.fromkeys(SYSTEM, "STRING")
        wishes = [(place, own, each) for own, kinds in properties.items() for place, each in enumerate(kinds)]
        for place, own, each in sorted(wishes):
            column = names.free(column_name(own, each if place else None), columns)
            table.properties.setdefault(own, {})[each], columns[column] = column, each
        parts = [f"{quoted(column)} {each}" for column, each in columns.items()]
        parts = [_ends(*pair), *parts] if pair else [*parts, f"PRIMARY KEY ({ID})"]
        with self._database.transaction():
            self._database.run(f"CREATE {'REL' if pair else 'NODE'} TABLE {table.quoted} ({', '.join(parts)})")
            table.describe()
        return self._keep(table)

    def add_column(self, table: Table, name: str, kind: str) -> None:
        table.add(name, kind)
        self._keep(table)

    def join(self, table: Table, start: str, end: str) -> None:
        if [start, end] not in table.pairs():
            self._database.run(f"ALTER TABLE {table.quoted} ADD {_ends(start, end)}")

    def joined(self) -> set[str]:
        """The node tables that any relationship table leads from or to."""
        relationships = [name for name, kind, _ in self._listed() if kind == "REL"]
        if any("." in name for name in relationships):  # Ladybug cannot be asked about such a table.
            return {table.name for table in self.nodes.values()}
        return {end for name in relationships for pair in pairs_of(self._database, name) for end in pair}

    def drop(self, table: Table) -> None:
        self._database.run(f"DROP TABLE {table.quoted}")
        del (self.nodes if table.is_node else self.edges)[table.type]

    def _keep(self, table: Table) -> Table:
        (self.nodes if table.is_node else self.edges)[table.type] = table
        if self._make_room:
            self._make_room(len(SYSTEM) + sum(map(len, table.properties.values())))
        return table

    def _listed(self) -> list[list[str]]:
        listed = self._database.run("CALL show_tables() RETURN name, type, comment, `database name`")
        return [row[:3] for row in listed if row[3] == "main(graph)"]


def _ends(start: str, end: str) -> str:
    return f"FROM {quoted(start)} TO {quoted(end)}"
