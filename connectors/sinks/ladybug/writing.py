"""Writes nodes and edges, which come as the lists of their fields. Values reach Ladybug only as Arrow tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

import pyarrow as pa

from connectors.sinks.batches import grouped
from connectors.sinks.graphs.flat import ID, LABELS
from connectors.sinks.ladybug import names
from connectors.sinks.ladybug.columns import Columns, arrow_type, columns_of, texts
from connectors.sinks.ladybug.statements import Statements
from connectors.sinks.ladybug.tables import SYSTEM, Table, Tables
from connectors.sources.graphs.ladybug.dialect import literal
from policy.cypher.names import quoted

Fields = Sequence[Any]
_Pair = tuple[str, str] | None

# Each COPY rewrites the groups of rows that it touches, so there are few.
_BYTES_AT_ONCE = 64 * 2**20
_START, _END = "\0start", "\0end"


class Writing:
    def __init__(self, database: Statements, tables: Tables) -> None:
        self._database, self._tables = database, tables
        self._waiting: dict[tuple[Table, _Pair], list[pa.Table]] = defaultdict(list)
        self._waiting_bytes = 0

    def add_nodes(self, nodes: Sequence[Fields]) -> None:
        for table, rows in self._node_rows(nodes):
            self._add(table, None, rows)

    def add_edges(self, edges: Sequence[Fields]) -> None:
        for types, alike in grouped(edges, itemgetter(1, 3, 5)).items():
            ids, _, starts, _, ends, _, *rest = zip(*alike, strict=True)
            self.add_alike_edges(types, [ids, starts, ends, *rest])

    def add_alike_edges(self, types: Sequence[str], columns: Sequence[Sequence[Any]]) -> None:
        """`types` are theirs, their starts' and their ends'. Each of their other fields is a column."""
        (kind, start, end), (ids, starts, ends, maps, *origin) = [names.TYPES[each] for each in types], columns
        pair = self._tables.nodes[start].name, self._tables.nodes[end].name
        table, rows = self._rows(kind, pair, [ids, *origin], maps, {})
        self._add(table, pair, rows.append_column(_START, texts(starts)).append_column(_END, texts(ends)))

    def flush(self) -> None:
        """Every column is given, in order: COPY miscounts a list of them when it is told an edge's tables."""
        waiting, self._waiting, self._waiting_bytes = self._waiting, defaultdict(list), 0
        for (table, pair), parts in waiting.items():
            columns, options = table.columns(), ""
            if pair:
                self._tables.join(table, *pair)
                columns = {_START: "STRING", _END: "STRING", **columns}
                options = f" (from={literal(pair[0])}, to={literal(pair[1])})"
            rows = pa.concat_tables(_numbered(part, columns) for part in parts)
            self._database.run(f"COPY {table.quoted} FROM $rows{options}", rows=rows)

    def apply(
        self, removed: Sequence[str], nodes: Sequence[Fields], starts: Sequence[Fields], edges: Sequence[Fields]
    ) -> None:
        for table in self._tables.nodes.values() if removed else ():
            self._with_each(removed, f"MATCH (n:{table.quoted} {{{ID}: c0}}) DETACH DELETE n")
        for table, rows in self._node_rows(nodes):
            self._merge(table, rows)
        for kind, alike in grouped(starts, itemgetter(1)).items():
            if start := self._tables.nodes.get(names.TYPES[kind]):
                self._unlink(start, [node_id for node_id, _ in alike])
        self.add_edges(edges)
        self.flush()

    def clear(self, source: str) -> None:
        """A table that holds nothing else is dropped, which is quick and also forgets its columns."""
        run, tables = self._database.run, self._tables
        for table in list(tables.edges.values()):
            if not self._holds_more(table, source):
                tables.drop(table)
        joined = tables.joined()
        for table in list(tables.nodes.values()):
            if table.name in joined or self._holds_more(table, source):
                run(f"MATCH {table.pattern} WHERE x.source_system = $source DETACH DELETE x", source=source)
            else:
                tables.drop(table)

    def _holds_more(self, table: Table, source: str) -> bool:
        other = "x.source_system IS NULL OR x.source_system <> $source"
        return bool(self._database.run(f"MATCH {table.pattern} WHERE {other} RETURN 1 LIMIT 1", source=source))

    def _node_rows(self, nodes: Sequence[Fields]) -> Iterator[tuple[Table, pa.Table]]:
        for kind, alike in grouped(nodes, itemgetter(1)).items():
            ids, _, labels, maps, *origin = zip(*alike, strict=True)
            more: Columns = {}
            if max(map(len, labels)) > 1:
                several = [names.labels(own) if len(own) > 1 else None for own in labels]
                more[LABELS] = {"STRING[]": pa.array(several, arrow_type("STRING[]"))}
            yield self._rows(names.TYPES[kind], None, [ids, *origin], maps, more)

    def _rows(
        self, kind: str, pair: _Pair, system: Sequence[Sequence[str]], maps: Sequence[dict[str, Any]], more: Columns
    ) -> tuple[Table, pa.Table]:
        """Also gives the table whatever it lacks for them."""
        table = (self._tables.edges if pair else self._tables.nodes).get(kind)
        columns = self._columns(maps, table) | more
        table = table or self._tables.create(kind, {name: list(kinds) for name, kinds in columns.items()}, pair)
        arrays = dict(zip(SYSTEM, map(texts, system), strict=True))
        for name, kinds in sorted(columns.items()):
            for each in kinds:
                if each not in table.properties.get(name, ()):
                    if table.narrower(name, each):  # Rows that wait name the column as it was.
                        self.flush()
                    self._tables.add_column(table, name, each)
            arrays |= {table.properties[name][each]: array for each, array in kinds.items()}
        return table, pa.table(arrays)

    def _columns(self, maps: Sequence[dict[str, Any]], table: Table | None) -> Columns:
        return columns_of(maps, table.properties if table else {})

    def _add(self, table: Table, pair: _Pair, rows: pa.Table) -> None:
        self._waiting[table, pair].append(rows)
        self._waiting_bytes += rows.nbytes
        if self._waiting_bytes > _BYTES_AT_ONCE:
            self.flush()

    def _merge(self, table: Table, rows: pa.Table) -> None:
        """A node is changed in place, so it keeps its edges and any column that somebody else has added."""
        own = {column: kind for kinds in table.properties.values() for kind, column in kinds.items()}
        columns = dict.fromkeys(SYSTEM, "STRING") | own
        changes = ", ".join(f"n.{quoted(column)} = c{place}" for place, column in enumerate(columns) if place)
        statement = f"LOAD FROM $rows MERGE (n:{table.quoted} {{{ID}: c0}}) SET {changes}"
        self._database.run(statement, rows=_numbered(rows, columns))

    def _unlink(self, start: Table, ids: Sequence[str]) -> None:
        for table in self._tables.edges.values():
            for end in (end for first, end in table.pairs() if first == start.name):
                edge = f"(:{start.quoted} {{{ID}: c0}})-[r:{table.quoted}]->(:{quoted(end)})"
                self._with_each(ids, f"MATCH {edge} WHERE r.{ID} IS NOT NULL DELETE r")

    def _with_each(self, ids: Sequence[str], statement: str) -> None:
        self._database.run(f"LOAD FROM $rows {statement}", rows=pa.table({"c0": texts(ids)}))


def _numbered(rows: pa.Table, columns: dict[str, str]) -> pa.Table:
    """Those columns as `c0`, `c1` and so on, with nulls for any that the rows lack."""
    given = set(rows.column_names)
    arrays = [rows[name] if name in given else pa.nulls(len(rows), arrow_type(kind)) for name, kind in columns.items()]
    return pa.table(arrays, names=[f"c{place}" for place in range(len(arrays))])
