"""A policy's own query for a label, as the start of the queries that the gateway writes."""

from msgspec import Struct


class Selection(Struct, frozen=True):
    clauses: str
    """Checked clauses that end by binding each chosen node, once, to `n` and nothing else."""
    properties: tuple[str, ...] | None = None
    """Those that the query returns, if it does not return the whole node."""
    window: int | None = None
    """The query's own literal LIMIT. A read that fills it may have left nodes out."""
