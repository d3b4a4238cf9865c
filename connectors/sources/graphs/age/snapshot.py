"""One state of a graph, read from its label tables with SQL. That is several times faster than `cypher()`."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing

from psycopg.sql import SQL, Composable, Composed

from connectors.postgres.transaction import Rows, Transaction
from connectors.sources.graphs.age import agtype
from connectors.sources.graphs.age.keys import keys
from connectors.sources.graphs.age.labels import UNLABELLED, Label, locked_labels
from connectors.sources.graphs.age.properties import survey, value
from connectors.sources.graphs.age.selecting import Selector
from connectors.sources.graphs.engine import Limits, Page
from connectors.sources.graphs.joining import Columns, joined
from policy.budgets import Bounds, Meter
from policy.errors import Code, Refusal
from policy.graphs.catalog import Capability, Catalog, NodeKind, Route
from policy.graphs.scans import KeyFit, NodeSet, Outgoing, Scan

# Label tables may have no index and no statistics, and a nested loop over them is quadratic.
_SETTINGS = {"search_path": "pg_catalog, ag_catalog, pg_temp", "enable_nestloop": "off"}
_ENDS = SQL("SELECT DISTINCT _extract_label_id(start_id)::integer, _extract_label_id(end_id)::integer FROM {}")
_KEY_FIT = SQL("""
    SELECT count(*), count(key), count(DISTINCT key COLLATE "C")
    FROM (SELECT n.properties ->> {}::text AS key FROM {} n WHERE {}) keys
""")
_NODES = SQL("SELECT {} FROM {} n WHERE {} ORDER BY n.id LIMIT {}")
_EDGES = SQL("SELECT {} FROM {} r JOIN {} m ON m.id = r.end_id WHERE {} ORDER BY r.start_id LIMIT {}")


class Snapshot:
    def __init__(self, transaction: Transaction, graph: str, bounds: Bounds, meter: Meter) -> None:
        transaction.begin(meter, _SETTINGS)
        self._transaction, self._graph = transaction, graph
        self._labels = locked_labels(transaction, graph, bounds.discovery_max_types, meter)
        self._selector = Selector(transaction, graph, bounds.ingest_max_records)

    def catalog(self, meter: Meter) -> Catalog:
        surveys = {label: survey(self._transaction, label, meter) for label in self._labels.values()}
        kinds = {
            label.number: NodeKind(frozenset({label.name} - {UNLABELLED}), properties, count)
            for label, (count, properties) in surveys.items()
            if not label.is_edge and (count or label.name != UNLABELLED)
        }
        edges = {label: properties for label, (_, properties) in surveys.items() if label.is_edge}
        routes = frozenset(
            Route(kinds[start].labels, label.name, kinds[end].labels)
            for label in edges
            for start, end in self._transaction.rows(_ENDS.format(label.table), meter)
            if start in kinds and end in kinds
        )
        return Catalog(
            "a scan of the label tables",
            tuple(kinds.values()),
            {label.name: properties for label, properties in edges.items()},
            routes,
            keys(self._transaction, self._graph, meter),
            frozenset({Capability.SNAPSHOT, Capability.CYPHER}),
        )

    def try_key(self, nodes: NodeSet, name: str, meter: Meter) -> KeyFit:
        chosen = self._selector.condition(nodes, SQL("n.id"), meter)
        return KeyFit(*self._transaction.rows(_KEY_FIT.format(name, self._label(nodes.label).table, chosen), meter)[0])

    def scan(self, scan: Scan, limits: Limits, meter: Meter) -> Generator[Page, None, None]:
        with ExitStack() as cursors:

            def stream(query: Composed, names: Sequence[str]) -> Iterator[Columns]:
                pages = cursors.enter_context(closing(self._transaction.pages(query, limits.page_size, meter)))
                return (_decoded(rows, names) for rows in pages if rows)

            nodes = stream(self._nodes(scan, limits.nodes, meter), scan.properties)
            if scan.labels:
                nodes = ([*columns, [[scan.nodes.label] for _ in columns[0]]] for columns in nodes)
            edges = [
                stream(self._edges(scan.nodes, outgoing, limits.edges, meter), outgoing.key + outgoing.properties)
                for outgoing in scan.outgoing
            ]
            yield from joined(scan, limits, nodes, edges)

    def _nodes(self, scan: Scan, limit: int, meter: Meter) -> Composed:
        columns = _columns(SQL("n.id"), [value(name) for name in scan.properties])
        chosen = self._selector.condition(scan.nodes, SQL("n.id"), meter)
        return _NODES.format(columns, self._label(scan.nodes.label).table, chosen, limit)

    def _edges(self, nodes: NodeSet, outgoing: Outgoing, limit: int, meter: Meter) -> Composed:
        start, edge, end = map(self._label, (nodes.label, outgoing.relationship, outgoing.target.label))
        values = [*(value(name, "m") for name in outgoing.key), *(value(name, "r") for name in outgoing.properties)]
        owner = SQL("r.start_id")
        conditions = [start.holds(owner), end.holds(SQL("r.end_id")), self._selector.condition(nodes, owner, meter)]
        return _EDGES.format(_columns(owner, values), edge.table, end.table, SQL(" AND ").join(conditions), limit)

    def _label(self, name: str) -> Label:
        if name not in self._labels:
            raise Refusal(Code.INCOMPLETE_READ, f"The graph has no label `{name}`.", "Run `graphwarden propose` again.")
        return self._labels[name]


def _columns(node_id: Composable, values: Sequence[Composable]) -> Composed:
    return SQL(", ").join([node_id, *(SQL("coalesce({}, 'null')").format(each) for each in values)])


def _decoded(rows: Rows, names: Sequence[str]) -> Columns:
    ids, *columns = zip(*rows, strict=True)
    return [list(map(int, ids)), *map(agtype.decode, columns, names)]
