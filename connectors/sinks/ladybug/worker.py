"""The process that opens the database. It closes it after each call or failure, and ends when its socket closes.

The library can crash or loop, and its lock would be lost as soon as the gateway closed the file for any other reason.
"""

import gc
import os
import resource
import select
import signal
import socket
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from connectors.children import receive, send
from connectors.sinks.ladybug import reading
from connectors.sinks.ladybug.database import Database, has_log, require_usable
from connectors.sinks.ladybug.faults import fault_of
from connectors.sinks.ladybug.pool import Pool
from connectors.sinks.ladybug.tables import Tables
from connectors.sinks.ladybug.writing import Fields, Writing
from policy import canonical


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core file would hold records.
    signal.signal(signal.SIGIO, signal.SIG_IGN)  # It comes if the file is opened in the moment of a lease.
    os.umask(0o077)
    gc.set_threshold(1_000_000)
    channel = socket.socket(fileno=0)
    requests = _Requests(*canonical.decode(receive(channel)))
    with suppress(OSError):
        while True:
            request, *arguments = canonical.decode(receive(channel))
            try:
                answer = canonical.encode([None, getattr(requests, request)(*arguments)])
            except Exception as error:
                answer = canonical.encode([fault_of(error).name, None])
                with suppress(RuntimeError):
                    requests.close()
            send(channel, answer)
    requests.close()
    os._exit(0)


def _require_gateway() -> None:
    """While this waited for the file, a later delivery may have come and gone."""
    poll = select.poll()
    poll.register(0, select.POLLHUP)
    if poll.poll(0):
        raise ConnectionError


class _Requests:
    def __init__(self, sink: str, path: str, least_bytes: int, most_bytes: int) -> None:
        self._sink, self._path, self._pool = sink, path, Pool(least_bytes, most_bytes)
        self._database: Database | None = None
        self._writing: Writing | None = None
        self._pages: Iterator[reading.Page] = iter(())

    def check(self) -> None:
        """Replaying a log would be writing."""
        path = self._file()
        require_usable(path)
        if path.exists() and not has_log(path):
            self.sources()

    def add_nodes(self, nodes: Sequence[Fields]) -> None:
        self._writer().add_nodes(nodes)

    def add_alike_edges(self, types: Sequence[str], columns: Sequence[Sequence[Any]]) -> None:
        self._writer().add_alike_edges(types, columns)

    def flush(self) -> None:
        self._writer().flush()

    def finish(self) -> None:
        """Closing would make a checkpoint too, but keep quiet if that failed."""
        if self._database and has_log(self._file()):
            self._database.run("CHECKPOINT")
        self.close()

    def apply(self, *changes: Any) -> None:
        self._writer().apply(*changes)
        self.finish()

    def clear(self, source: str) -> None:
        self._writer().clear(source)
        self.finish()

    def sources(self) -> list[str]:
        database = self._open(to_write=False)
        found = reading.sources(database, self._tables(database))
        self.close()
        return found

    def start_reading(self, source: str) -> list[tuple[bool, str, dict[str, dict[str, str]]]]:
        database = self._open(to_write=False)
        tables = self._tables(database)
        self._pages = reading.pages(database, tables, source)
        return [(table.is_node, table.type, table.properties) for table in tables]

    def next_page(self) -> reading.Page | None:
        if not (page := next(self._pages, None)):
            self.close()
        return page

    def close(self) -> None:
        database, self._database, self._writing = self._database, None, None
        if database:
            database.close()

    def _writer(self) -> Writing:
        if not self._writing:
            database = self._open(to_write=True)
            self._writing = Writing(database, self._tables(database))
        return self._writing

    def _tables(self, database: Database) -> Tables:
        return Tables(database, self._sink, database.make_room)

    def _open(self, *, to_write: bool) -> Database:
        self.close()
        self._database = Database(self._file(), self._pool, _require_gateway, to_write=to_write)
        return self._database

    def _file(self) -> Path:
        """The log lies beside the name that Ladybug is given."""
        return Path(os.path.realpath(self._path))
