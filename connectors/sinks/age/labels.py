"""A graph's labels, each of which is a table, and the indexes that the mirror gives those it writes to."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256

from msgspec import Struct
from psycopg.sql import SQL, Identifier

from connectors.sinks.age.statements import EDGE_TABLE, TAKE_TURNS, VERTEX_TABLE
from connectors.sinks.graphs.flat import ID
from connectors.sinks.graphs.names import Names
from connectors.sinks.postgres.session import Session
from policy.errors import Code, Refusal

# Some of what AGE takes for a letter. Its own list follows a version of Unicode.
_LETTERS = "A-Za-z_\xc0-\xd6\xd8-\xf6\xf8-\u024f\u0391-\u03a1\u03a3-\u03c9\u0400-\u0481\u3041-\u3096\u30a1-\u30fa"
_LETTERS += "\u4e00-\u9fa5\uac00-\ud7a3"
_NAME_BYTES, _ENTRY_BITS = 63, 48

_HAS_AGE = SQL("SELECT 1 FROM pg_extension WHERE extname = 'age'")
_RELATIONS = SQL("""
    SELECT c.relname, l.id::integer, l.kind = 'e', l.seq_name
    FROM ag_graph g JOIN pg_class c ON c.relnamespace = g.namespace LEFT JOIN ag_label l ON l.relation = c.oid
    WHERE g.name = $1
""")
_NUMBERS = SQL("SELECT array_agg(nextval($1::regclass)) FROM generate_series(1, $2::integer)")
_KEY = SQL('(agtype_object_field_text(properties, {}) COLLATE "C")').format(ID)
_INDEXED = {"key": _KEY, "id": SQL("id"), "start": SQL("start_id"), "end": SQL("end_id")}


class Label(Struct, frozen=True):
    name: str
    number: int
    is_edge: bool
    sequence: str


class Labels:
    def __init__(self, session: Session, graph: str) -> None:
        self._session, self._graph = session, graph
        self._names = Names(f"[^0-9{_LETTERS}]|^[0-9]", reserved=f"{VERTEX_TABLE}|{EDGE_TABLE}", most_bytes=_NAME_BYTES)
        self._relations: dict[str, Label | None] = {}

    def look(self) -> bool:
        """Reads the catalog again, and tells whether the graph is there."""
        if not self._relations and not self._session.rows(_HAS_AGE):
            raise Refusal(Code.SINK_ERROR, "The database does not have AGE.", "Run `CREATE EXTENSION age` in it.")
        self._relations = {
            name: None if number is None else Label(name, number, *rest)
            for name, number, *rest in self._session.rows(_RELATIONS, self._graph)
        }
        return bool(self._relations)

    def table(self, name: str) -> Identifier:
        return Identifier(self._graph, name)

    def name_of(self, kind: str, *, is_edge: bool) -> str:
        """Labels of both kinds, sequences and indexes share one set of names."""
        name = self._names[kind]
        while name in self._relations and not self._label(name, is_edge):
            name = self._names.shortened(name)
        return name

    def found(self, kind: str, *, is_edge: bool) -> Label | None:
        return self._label(self.name_of(kind, is_edge=is_edge), is_edge)

    def made(self, kind: str, *, is_edge: bool) -> Label:
        """A vertex label has its key's index before its first row, so that index tells where rows of ours can be."""
        if not self.found(kind, is_edge=is_edge):
            with self._alone():
                if not self.look():
                    self._session.rows(SQL("SELECT create_graph({})").format(self._graph))
                    self.look()
                if not self.found(kind, is_edge=is_edge):
                    create = SQL("SELECT create_elabel({}, {})" if is_edge else "SELECT create_vlabel({}, {})")
                    self._session.rows(create.format(self._graph, self.name_of(kind, is_edge=is_edge)))
                    self.look()
        label = self.found(kind, is_edge=is_edge)
        if label is None:
            raise Refusal(Code.SINK_ERROR, "A label could not be made in the graph.")
        self._index(label, () if is_edge else ("key",))
        return label

    def index(self, label: Label) -> None:
        """These are quicker to build after a load than to keep up during it."""
        self._index(label, ("start", "end") if label.is_edge else ("id",))

    def keyed(self) -> list[Label]:
        return [label for label in self._relations.values() if label and _index_name(label, "key") in self._relations]

    def reached(self) -> list[Label]:
        """Those that rows of ours may be in, also by inheritance. A load that was cut short leaves edges unindexed."""
        others = (each for each in self._relations.values() if each and (each.is_edge or each.name == VERTEX_TABLE))
        return [*keyed, *others] if (keyed := self.keyed()) else []

    def new_ids(self, label: Label, count: int) -> list[bytes]:
        sequence = self.table(label.sequence).as_string()
        [(numbers,)] = self._session.rows(_NUMBERS, sequence, count)
        first = int.from_bytes(label.number.to_bytes(2), signed=True) << _ENTRY_BITS
        return [b"%d" % (first + number) for number in numbers]

    def _label(self, name: str, is_edge: bool) -> Label | None:
        label = self._relations.get(name)
        return label if label and label.is_edge == is_edge else None

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Two sinks may want the same label or index at once."""
        with self._session.transaction():
            self._session.rows(TAKE_TURNS, self._graph, "")
            yield

    def _index(self, label: Label, parts: Iterable[str]) -> None:
        for part in parts:
            if (name := _index_name(label, part)) not in self._relations:
                create = SQL("CREATE INDEX IF NOT EXISTS {} ON {} ({})")
                with self._alone():
                    self._session.rows(create.format(Identifier(name), self.table(label.name), _INDEXED[part]))
                self._relations[name] = None


def _index_name(label: Label, part: str) -> str:
    """With a space, which no label of ours has."""
    return f"graphwarden {part} {sha256(label.name.encode()).hexdigest()[:32]}"
