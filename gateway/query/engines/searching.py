"""What both searches share: which records may be found, their text, and the rows that they give."""

import json
import sqlite3
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.msgpack import Ext

from gateway.query.engines.elements import node_row
from gateway.query.engines.worker import Engine, Found
from policy import canonical, typed
from policy.outward.elements import Changes, Node

_TABLE = """PRAGMA temp_store = MEMORY;
    CREATE TABLE records (number INTEGER PRIMARY KEY AUTOINCREMENT, id UNIQUE, source, labels, row)"""
CHOSEN = """(:source IS NULL OR source = :source) AND (:types = '[]' OR EXISTS (
    SELECT 1 FROM json_each(labels) WHERE value IN (SELECT value FROM json_each(:types))
        OR source || ' ' || value IN (SELECT value FROM json_each(:inferred))))"""


class Search(NamedTuple):
    text: str
    types: Sequence[str]
    source: str | None
    properties: Sequence[str] | None
    offset: int
    most: int
    inferred: Sequence[tuple[str, str]] = ()
    """The labels, each with its source, that count as one of `types`."""

    @property
    def choice(self) -> dict[str, Any]:
        """The parameters of `CHOSEN`."""
        inferred = json.dumps([f"{source} {_hex(label)}" for source, label in self.inferred])
        return {"source": self.source, "types": _listed(self.types), "inferred": inferred}


class Searching(Engine):
    """Each version of a record has a number of its own."""

    def __init__(self) -> None:
        self._records = sqlite3.connect(":memory:", isolation_level=None)
        self._records.executescript(_TABLE)

    @abstractmethod
    def _add(self, number: int, node: Node) -> None: ...

    @abstractmethod
    def _remove(self, number: int) -> None: ...

    @abstractmethod
    def _ranked(self, search: Search) -> tuple[Iterable[tuple[int, float]], int]:
        """The page's numbers with their scores, and how many there are on all pages. Equal scores go by id."""

    def add_nodes(self, nodes: Sequence[Node]) -> None:
        run = self._records.execute
        run("BEGIN")
        for node in nodes:
            fields = node.id, node.source_system, _listed(node.labels), canonical.encode(node_row(node))
            self._add(run("INSERT INTO records VALUES (NULL, ?, ?, ?, ?)", fields).lastrowid or 0, node)
        run("COMMIT")

    def apply(self, changes: Changes) -> None:
        for node_id in (*changes.removed, *(node.id for node in changes.nodes)):
            for (number,) in self._records.execute("DELETE FROM records WHERE id = ? RETURNING number", [node_id]):
                self._remove(number)
        self.add_nodes(changes.nodes)

    def ask(self, query: Any, seconds: float) -> Found:
        search = Search(*query)
        page, total = self._ranked(search)
        return Found((self._row(number, search.properties) | {"score": score} for number, score in page), total=total)

    def _row(self, number: int, names: Sequence[str] | None) -> dict[str, Any]:
        ((held,),) = self._records.execute("SELECT row FROM records WHERE number = ?", [number])
        row: dict[str, Any] = canonical.decode(held)
        if names is not None:
            row["properties"] = {name: row["properties"][name] for name in names if name in row["properties"]}
        return row


def texts_in(value: object) -> Iterator[str]:
    """Of lists and objects too. Numbers and dates are among them, since a part may be known by its number."""
    if isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from texts_in(member)
    elif isinstance(value, str):
        yield writable(value)
    elif isinstance(value, Ext) and value.code != typed.Typed.POINT:
        yield str(typed.shown(value))
    elif type(value) is float or (type(value) is int and value.bit_length() < 1024):
        yield str(value)


def writable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", " ")


def _listed(names: Sequence[str]) -> str:
    return json.dumps(list(map(_hex, names)))


def _hex(name: str) -> str:
    return canonical.text_bytes(name).hex()
