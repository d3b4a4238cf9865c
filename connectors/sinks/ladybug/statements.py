"""Runs statements on one connection, to a file or to a database in memory."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import ladybug

THREADS = min(4, os.cpu_count() or 1)


class Statements:
    def __init__(self, connection: ladybug.Connection) -> None:
        self._connection = connection

    def run(self, statement: str, **parameters: object) -> list[Any]:
        """Prepared here, since the connection would keep each plan, with its rows, past a change of the table."""
        query = ladybug.PreparedStatement(self._connection, statement, parameters) if parameters else statement
        result = self._connection.execute(query, parameters)
        assert not isinstance(result, list)  # noqa: S101 - it is one statement
        with closing(result):
            return result.get_all()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """After a failure the database is closed, which rolls back."""
        self.run("BEGIN TRANSACTION")
        yield
        self.run("COMMIT")
