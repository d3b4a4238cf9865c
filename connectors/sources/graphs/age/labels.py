"""A graph's labels. Each is a table, and is used only if the role sees every row of it."""

from collections.abc import Mapping

from msgspec import Struct
from psycopg.sql import SQL, Composed, Identifier

from connectors.postgres.transaction import Transaction
from connectors.sources.graphs.age.faults import GRANTS_HINT
from connectors.sources.graphs.bounds import require_few_types
from policy.budgets import Meter
from policy.errors import Code, Refusal

UNLABELLED = "_ag_label_vertex"
_UNTYPED = "_ag_label_edge"
_ENTRY_BITS = 48

# A lock on these two covers the tables that inherit from them, which are all the others.
_LOCK = SQL("LOCK TABLE {}, {} IN ACCESS SHARE MODE")
_LABELS = SQL("""
    SELECT l.name, l.id::integer, l.kind = 'e',
        has_table_privilege(l.relation, 'SELECT'), row_security_active(l.relation)
    FROM ag_catalog.ag_label l JOIN ag_catalog.ag_graph g ON g.graphid = l.graph
    WHERE g.name = {} AND l.name <> {} ORDER BY l.name
""")


class Label(Struct, frozen=True):
    graph: str
    name: str
    number: int
    is_edge: bool

    @property
    def table(self) -> Composed:
        return SQL("ONLY {}").format(Identifier(self.graph, self.name))

    def holds(self, column: SQL) -> Composed:
        """Whether an id is one of this label's. The label's number is its top 16 bits, sign bit included."""
        first = int.from_bytes(self.number.to_bytes(2), signed=True) << _ENTRY_BITS
        last = first + (1 << _ENTRY_BITS) - 1
        return SQL("{} BETWEEN {}::graphid AND {}::graphid").format(column, str(first), str(last))


def locked_labels(transaction: Transaction, graph: str, most: int, meter: Meter) -> Mapping[str, Label]:
    """The lock comes before the snapshot, to which a table that was truncated since would look empty."""
    transaction.rows(_LOCK.format(Identifier(graph, UNLABELLED), Identifier(graph, _UNTYPED)), meter)
    rows = transaction.rows(_LABELS.format(graph, _UNTYPED), meter)
    require_few_types(len(rows) - 1, most)
    for name, _, _, is_readable, is_filtered in rows:
        _require_whole(name, is_readable, is_filtered)
    return {name: Label(graph, name, number, is_edge) for name, number, is_edge, *_ in rows}


def _require_whole(name: str, is_readable: bool, is_filtered: bool) -> None:
    """What the role cannot see would look deleted."""
    if not is_readable:
        raise Refusal(Code.INCOMPLETE_DISCOVERY, f"The role may not read the label `{name}`.", GRANTS_HINT)
    if is_filtered:
        message = f"Row-level security may hide rows of the label `{name}`, which would look deleted."
        hint = "Give the role BYPASSRLS, and narrow the read with the label's `query` in the policy."
        raise Refusal(Code.INCOMPLETE_DISCOVERY, message, hint)
