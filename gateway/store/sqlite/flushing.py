"""Sends a large commit's pages to the disk while SQLite writes them, so that its own syncs wait for less.

Those syncs alone make the commit durable, and report any error.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

_PAUSE_SECONDS = 0.002
_LARGE_LOG_BYTES = 16 * 2**20


@contextmanager
def flushing(path: str) -> Iterator[None]:
    done = threading.Event()
    threading.Thread(target=_keep_flushing, args=(path, done), daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _keep_flushing(path: str, done: threading.Event) -> None:
    with suppress(OSError), Path(f"{path}-wal").open("rb") as log:
        while not done.wait(_PAUSE_SECONDS):
            os.fsync(log.fileno())
            if os.fstat(log.fileno()).st_size >= _LARGE_LOG_BYTES:
                os.fsync(_never_closed(path, Path(path).stat().st_ino))


@cache
def _never_closed(path: str, _inode: int) -> int:
    """Closing any descriptor of the store's file would drop the locks that SQLite holds on it. The log has none."""
    return os.open(path, os.O_RDONLY)
