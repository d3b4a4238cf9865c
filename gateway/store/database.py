"""The store on either engine. It hands out transactions while it has this release's format."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Literal, TypeVar

from gateway.store.session import VERSION_TABLE, Session
from policy.errors import Code, Refusal

T = TypeVar("T")
REVISION = "0010"
MOVED = "moved"
"""In place of a revision, in a store that has moved to another engine."""
WRITE_WAIT_SECONDS = 900
"""A control write waits this long for a run's final merge."""
_MOST_IDLE = 8
# Opening a store, serving it, or a look at its health fills these.
_NEVER_EMPTY = {"counters", "data_keys", "health", "progress", "schedules"}


class Database(ABC):
    engine: Literal["sqlite", "postgresql"]
    lease_seconds: int | None = None
    """How long a frozen process keeps its locks. None is for ever."""

    def __init__(self) -> None:
        self._idle: list[Session] = []

    def read(self) -> AbstractContextManager[Session]:
        """One consistent view, which never waits for a writer."""
        return self._transaction(locked=False)

    def recalled(self, read: Callable[..., T], *given: Hashable) -> T:
        """`read(store, *given)`, or what that gave before if the store has not changed since. None is not kept."""
        with self._session(to_write=False) as session:
            memory = session.memory()
            if (found := memory.get((read, given))) is None:
                with session.transaction(locked=False):
                    found = read(_of_this_format(session), *given)
                if found is not None:
                    memory[read, given] = found
            return found

    def write(self, *, keep: bool = True) -> AbstractContextManager[Session]:
        """One at a time, among all gateways. Without `keep`, it is a rehearsal, and rolled back."""
        return self._transaction(locked=True, keep=keep)

    @contextmanager
    def scratch(self) -> Iterator[Session]:
        """A session that is closed afterwards, and takes its temporary tables with it."""
        with self._coded_errors(), closing(self._open()) as session:
            yield session

    def revision(self) -> str:
        """The store's format, which is empty while it has no tables. A newer release's is refused."""
        return _known(self.stated_revision())

    def stated_revision(self) -> str:
        with self._session(to_write=False) as session, session.transaction(locked=False, is_new=True):
            return session.revision() if VERSION_TABLE in session.tables() else ""

    def is_in_use(self) -> bool:
        """Whether it holds anything that could be lost, in any format."""
        with self.scratch() as store:
            tables = set(store.tables()) - _NEVER_EMPTY - {VERSION_TABLE}
            return any(store.row(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)

    @contextmanager
    def connection_lock(self, name: str, source: str) -> Iterator[Callable[[], bool]]:
        """Under both names, since its records follow a connection through a change of either."""
        with self.lock(f"connection.{name}"), self.lock(f"source.{source}") as stands:
            yield stands

    @contextmanager
    def alone(self, name: str, message: str, hint: str | None) -> Iterator[Callable[[], bool]]:
        """That lock, with the words for when it is taken."""
        with ExitStack() as held:
            with while_busy(message, hint):
                stands = held.enter_context(self.lock(name))
            yield stands

    def backup_lock(self) -> AbstractContextManager[object]:
        return self.alone("backup", "A backup, a restore or an upgrade is in progress.", "Try again once it has ended.")

    def is_locked(self, name: str) -> bool:
        try:
            with self.lock(name):
                return False
        except Refusal as refusal:
            if refusal.code is not Code.RUN_IN_PROGRESS:
                raise
            return True

    @abstractmethod
    def lock(self, name: str) -> AbstractContextManager[Callable[[], bool]]:
        """Never waits, and ends with its process. It yields a way to ask whether it still stands."""

    def migrate(self) -> None:
        """In one transaction under the write lock, so that a second process finds the work done."""
        with self.migrating() as (_, upgrade):
            upgrade()

    @abstractmethod
    def migrating(self) -> AbstractContextManager[tuple[Session, Callable[[], None]]]:
        """A write transaction on any format, and a function that brings the store to this release's."""

    @abstractmethod
    def copy_to(self, path: Path) -> None:
        """Writes one consistent view into an empty file, as a SQLite store, whoever writes meanwhile."""

    def close(self) -> None:
        while session := self._take_idle():
            session.close()

    @abstractmethod
    def _open(self) -> Session: ...

    @abstractmethod
    def _coded_errors(self) -> AbstractContextManager[None]: ...

    def _take_idle(self) -> Session | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    @contextmanager
    def _session(self, *, to_write: bool) -> Iterator[Session]:
        """One that saw an error is closed, since a query of its may have been left half read."""
        with self._coded_errors():
            while (session := self._take_idle()) and not session.is_usable(to_write=to_write):
                session.close()
            session = session or self._open()
            try:
                yield session
            except BaseException:
                session.close()
                raise
            self._idle.append(session) if len(self._idle) < _MOST_IDLE else session.close()

    @contextmanager
    def _transaction(self, *, locked: bool, keep: bool = True) -> Iterator[Session]:
        with self._session(to_write=locked) as session, session.transaction(locked=locked, keep=keep):
            yield _of_this_format(session)


def lock_is_taken() -> Refusal:
    return Refusal(Code.RUN_IN_PROGRESS, "Another run of this connection is in progress.")


@contextmanager
def while_busy(message: str, hint: str | None) -> Iterator[None]:
    """Words the refusal of a lock that is taken."""
    try:
        yield
    except Refusal as busy:
        raise Refusal(busy.code, message, hint) if busy.code is Code.RUN_IN_PROGRESS else busy from None


def _of_this_format(session: Session) -> Session:
    """Checked each time, since another release may have migrated the store under a running server."""
    if _known(session.revision()) < REVISION:
        raise Refusal(Code.STORE_TOO_OLD, "The store was written by an older release, and was left as it is.")
    return session


def _known(revision: str) -> str:
    if revision == MOVED:
        hint = "Set GRAPHWARDEN_DATABASE_URL_REF, and restart a gateway that is running."
        raise Refusal(Code.NOT_INITIALISED, "The store has moved to PostgreSQL.", hint)
    if revision > REVISION:
        raise Refusal(Code.STORE_TOO_NEW, "The store was written by a newer release, and was left as it is.")
    return revision
