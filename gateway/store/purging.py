"""Gets what was deleted out of the store's files."""

import sqlite3
from contextlib import suppress

from gateway.store.session import Session

_READER_WAIT_SECONDS = 2


def empty_log(session: Session) -> bool:
    """Overwritten values stay in the write-ahead log until it is cut. A long read can put that off."""
    with suppress(sqlite3.Error), session.waiting_at_most(_READER_WAIT_SECONDS):
        return not session.value("PRAGMA wal_checkpoint(TRUNCATE)")
    return False


def order_purge(store: Session) -> None:
    """Inside the transaction that deletes, so that after a crash the next `purge` still knows."""
    store.advance("purge")


def purge(session: Session) -> bool:
    """Whether none is due any more.

    `secure_delete` misses the copies that SQLite leaves behind when it moves rows between pages, so this
    rebuilds the file. That takes free space of the store's own size, twice.
    """
    if not (ordered := session.counter("purge")):
        return True
    with suppress(sqlite3.Error):
        if empty_log(session):
            session.run("VACUUM")
            if empty_log(session):
                session.run("UPDATE counters SET value = 0 WHERE name = 'purge' AND value = :ordered", ordered=ordered)
                return True
    return False
