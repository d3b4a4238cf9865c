"""A policy's own query for a label, as the start of the queries that the gateway writes."""

from msgspec import Struct


class Selection(Struct, frozen=True):
    clauses: str
    """Checked clauses that end by binding each chosen node, once, to `n` and nothing else."""
    properties: tuple[str, ...] | None = None
    """Those that the query returns, if it does not return the whole node."""
    window: int | None = None
    """The query's own literal LIMIT. A read that fills it may have left nodes out."""

    def ordered_by(self, node_id: str) -> str:
        """`clauses`, for a server that cannot order by `id(n)`. Ladybug takes `offset(id(n))`."""
        if self.window is None:
            return self.clauses
        return self.clauses.removesuffix(window_end("id(n)", self.window)) + window_end(node_id, self.window)


def window_end(node_id: str, window: int) -> str:
    """The id breaks ties, so that a label's node query and its edge queries choose the same nodes."""
    return f"{node_id} LIMIT {window}"
