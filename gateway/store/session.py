"""One connection to the store, on either engine.

Statements are plain SQL with named parameters. SQLAlchemy is loaded only to migrate: importing it and compiling
its expressions would add a third of a second to every command.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

from gateway.store.packing import Packed
from policy import paging

T = TypeVar("T")
VERSION_TABLE = "alembic_version"


class Session(ABC):
    @abstractmethod
    def rows(self, query: str, /, **values: object) -> Iterator[Any]:
        """For a result that fits into memory."""

    def stream(self, query: str, /, **values: object) -> Iterator[Any]:
        """For a result of any size. Other statements may run between its rows."""
        return self.rows(query, **values)

    def row(self, query: str, /, **values: object) -> Any:
        """The only row, or None."""
        return next(iter(list(self.rows(query, **values))), None)

    def value(self, query: str, /, **values: object) -> Any:
        return (self.row(query, **values) or [None])[0]

    @abstractmethod
    def run(self, statement: str, /, **values: object) -> int:
        """How many rows it changed."""

    @abstractmethod
    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        """Here the parameters are positional, each a `?`."""

    def insert(self, table: str, row: Mapping[str, object]) -> None:
        self.run(f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", **row)

    def append(self, table: str, rows: Sequence[Sequence[int | bytes]]) -> None:
        """Whole rows, also to a temporary table."""
        if rows:
            self.run_each(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)

    @abstractmethod
    def load(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Inserts by the engine's bulk path. The rows must come from another session."""

    @abstractmethod
    def transaction(self, *, locked: bool, keep: bool = True, is_new: bool = False) -> AbstractContextManager[None]:
        """Rolled back if the block raises. With `locked`, it takes the store's write lock first.

        With `is_new`, the store may have no tables yet.
        """

    def together(self) -> AbstractContextManager[None]:
        """For many small writes to temporary tables."""
        return nullcontext()

    def memory(self) -> dict[object, Any]:
        """For what was read of the store as it is now. It is empty after any change, or if one could go unnoticed."""
        return {}

    def counter(self, name: str) -> int:
        return int(self.value("SELECT value FROM counters WHERE name = :name", name=name))

    def noted(self, name: str) -> int:
        """A counter that does not exist until it is first noted, and is 0 until then."""
        return int(self.value("SELECT value FROM counters WHERE name = :name", name=name) or 0)

    def note(self, name: str, value: int) -> None:
        statement = (
            "INSERT INTO counters VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        )
        self.run(statement, name=name, value=value)

    def advance(self, name: str) -> int:
        """The counter's new value. The update locks its row, so numbers are handed out in commit order."""
        self.run("UPDATE counters SET value = value + 1 WHERE name = :name", name=name)
        return self.counter(name)

    def is_purge_due(self) -> bool:
        return bool(self.counter("purge"))

    def revision(self) -> str:
        return self.value(f"SELECT version_num FROM {VERSION_TABLE}") or ""

    @abstractmethod
    def tables(self) -> list[str]:
        """All that the migrations made."""

    @abstractmethod
    def columns(self, table: str) -> dict[str, str]:
        """In order, each with the engine's name for its type. Empty if there is no such table."""

    def drop_tables(self) -> None:
        """Every read starts at the version, so with that gone first, none holds a table that is still to go."""
        for table in sorted(self.tables(), key=VERSION_TABLE.__ne__):
            self.run(f'DROP TABLE "{table}"')

    @abstractmethod
    def unchecked(self, table: str, types: Mapping[str, str], rest: str) -> Iterator[Sequence[Any]]:
        """Streams columns that may have been tampered with. A cell that is no `integer`, `text` or `blob` is None."""

    @abstractmethod
    def prepare_staging(self) -> None:
        """Before the first temporary table."""

    @abstractmethod
    def create_temporary(self, definition: str) -> None:
        """The definition is in SQLite's words."""

    @abstractmethod
    def stage_bodies(self, packed: Packed, first_id: int) -> None:
        """Adds them to the tables of `Staging`."""

    @abstractmethod
    def stage_keys(self, packed: Packed, source: int, stream: int, first_id: int) -> int:
        """Adds them too. How many were the first of their record."""

    @abstractmethod
    def local(self) -> "Session":
        """A SQLite session on this machine that ends with this one, for temporary tables that the store never joins."""

    def flushing(self) -> AbstractContextManager[None]:
        """Around a transaction that may be large. It sends pages to the disk early, so that the commit waits less."""
        return nullcontext()

    @abstractmethod
    def empty_log(self) -> bool:
        """Whether the log that is ours to cut holds no overwritten value any more."""

    @abstractmethod
    def rebuild(self) -> bool:
        """Writes the tables anew, and clears the order to purge. False if a long read or a lack of room put it off."""

    @abstractmethod
    def is_usable(self, *, to_write: bool) -> bool:
        """Asked of one that has been idle."""

    @abstractmethod
    def close(self) -> None: ...


def among(numbers: Iterable[int]) -> str:
    """The only values that are ever written into a statement."""
    return f"IN ({', '.join(f'{number:d}' for number in numbers) or 'NULL'})"


def among_ids(ids: Iterable[bytes]) -> tuple[str, dict[str, bytes]]:
    """The end of a condition, and its parameters. For one page of ids."""
    values = {f"id{number}": each for number, each in enumerate(ids)}
    return f"IN ({', '.join(f':{name}' for name in values) or 'NULL'})", values


def pages_of(items: Iterable[T], size: int = 200) -> Iterator[list[T]]:
    """By default, as many as one statement lists."""
    return paging.pages_of(items, size)


def is_storable(given_id: str) -> bool:
    """No other id is ever made, and an engine may refuse even to look for one."""
    return given_id.isascii() and given_id.isprintable()
