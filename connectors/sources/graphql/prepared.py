"""An operation after validation: all that reading it needs."""

from msgspec import Struct

from policy.graphql.document import ErrorMatch, Operation
from policy.mapping import RecordRule
from policy.paths import Path


class NestedConnection(Struct, frozen=True):
    """A list below the one that the operation pages, which the source may have cut short.

    Paths are response keys from `data`, and fan out over lists.
    """

    holder_path: Path
    """The Relay connection object or, for a plain list with a limit, the object that has the list."""
    items_paths: tuple[Path, ...]
    """From the holder: its lists, such as `nodes` and `edges`."""
    has_more_path: Path | None
    """From the holder: `pageInfo.hasNextPage`, if the query selects it."""
    limit: int | str | None
    """The size asked for, or the variable that gives it. With no `has_more_path`, a full list may be cut."""


class PreparedQuery(Struct, frozen=True):
    text: str
    variables: frozenset[str]
    """Those that the query declares. No other is sent."""
    nested: tuple[NestedConnection, ...] = ()
    missing_paths: tuple[Path, ...] = ()
    """From `data`: what the operation's main query selects and this fallback does not."""
    trigger: ErrorMatch | None = None
    """For a fallback: the errors that call for it."""
    keys_text: str | None = None
    """The same query with the same variables, narrowed to what keys, paging and child operations need."""


class PreparedOperation(Struct, frozen=True):
    alias: str
    spec: Operation
    queries: tuple[PreparedQuery, ...]
    """The one to try first, then its fallbacks."""
    items_path: Path | None
    """From `data`: the list that `pagination` or `read_bound` bounds."""
    rules: tuple[RecordRule, ...]
    """Sorted by alias. Empty for an operation that only `continues` a parent's connection."""
    parent_rule: RecordRule | None = None
    """With `for_each`: the parent operation's rule whose records this one runs for."""
