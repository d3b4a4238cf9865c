"""A run's guarded rows, in temporary tables that take no lock on the store and vanish with the process."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from typing import NamedTuple, NewType

from gateway.store.packing import Packed, pack
from gateway.store.session import Session
from policy.contribution import Row, Rows
from policy.paging import pages_weighing

# A body's id is its run's number, shifted by this, plus its place in that run.
BODY_ID_SHIFT = 32
KEY = "source, record_id, stream"
Keys = NewType("Keys", str)
"""A query that selects those three columns."""

_KEYS_PER_PAGE = 200
_RANKS_PER_ROW = 500
_BURST_BYTES = 2**19
_VARIANTS = ("staged", "repeats")
_KEY_COLUMNS = "source INTEGER NOT NULL, record_id BLOB NOT NULL, stream INTEGER NOT NULL"
# Those of `contributions`, exactly: SQLite then copies a first load without decoding it.
_STORED_COLUMNS = "version BLOB NOT NULL, link_count INTEGER NOT NULL, body_id INTEGER NOT NULL,"
# Rows arrive in packs. What is never stored stays with the pack, since each column of `staged` slows every insert.
_PACKS = """packs (
    first_id INTEGER NOT NULL PRIMARY KEY, quarantined INTEGER, gaps TEXT, rank_width INTEGER, ranks BLOB)"""
_ROW = "source, stream, record_id, version, link_count, type, acl, body"
_OF_PACK = "(SELECT {} FROM packs WHERE first_id <= body_id ORDER BY first_id DESC LIMIT 1)".format
_QUARANTINED, _GAPS = _OF_PACK("quarantined"), _OF_PACK("gaps")
_RANK = _OF_PACK("substr(ranks, CAST((body_id - first_id) * rank_width + 1 AS INTEGER), CAST(rank_width AS INTEGER))")


def is_in(table: str, row: str, condition: str = "true") -> str:
    """Whether `table` has the key of `row`."""
    same = " AND ".join(f"{table}.{name} = {row}.{name}" for name in KEY.split(", "))
    return f"EXISTS (SELECT 1 FROM {table} WHERE {same} AND {condition})"


class Sighting(NamedTuple):
    """One key, as this run staged it and as the store has it."""

    source: int
    record_id: bytes
    stream: int
    variants: list[Row]
    stored: Row | None


class Staging:
    def __init__(self, store: Session, run_number: int) -> None:
        self.store = store
        self._has_quarantined = self.has_gaps = False
        self._rows_by_stream: Counter[int] = Counter()
        self._next_body = run_number << BODY_ID_SHIFT
        store.prepare_staging()
        self.create("staged", _STORED_COLUMNS)
        self.create("repeats", _STORED_COLUMNS, key=f"{KEY}, body_id")
        self.create("work")
        store.create_temporary(_PACKS)
        store.create_temporary("""staged_bodies (
            id INTEGER NOT NULL PRIMARY KEY, type TEXT NOT NULL, acl TEXT NOT NULL, body BLOB NOT NULL)""")

    def create(self, table: str, columns: str = "", key: str = KEY) -> None:
        """A temporary table that starts with a contribution's key."""
        self.store.create_temporary(f"{table} ({_KEY_COLUMNS}, {columns} PRIMARY KEY ({key})) WITHOUT ROWID")

    def fill(self, packs: Iterable[tuple[int, int, Packed]]) -> None:
        """Each pack comes with its source and stream. A record's first row goes to `staged`, and others to `repeats`.

        Keys go in in bursts, during which their tree stays in the processor's cache.
        """
        with self.store.together():
            for burst in pages_weighing(starmap(self._stage_bodies, packs), lambda each: each[0].weight, _BURST_BYTES):
                for keys, source, stream, first_id in burst:
                    self._rows_by_stream[stream] += self.store.stage_keys(keys, source, stream, first_id)

    def _stage_bodies(self, source: int, stream: int, packed: Packed) -> tuple[Packed, int, int, int]:
        """Stages all of a pack but its keys, and returns what `stage_keys` takes."""
        first_id = self._next_body
        self.store.stage_bodies(packed, first_id)
        self.store.run_each("INSERT INTO packs VALUES (?, ?, ?, ?, ?)", _unstored(packed, first_id))
        self._next_body += packed.size
        self._has_quarantined |= packed.quarantined
        self.has_gaps |= bool(packed.gaps)
        return packed._replace(bodies=b"", spans="", ranks=b""), source, stream, first_id

    def replace(self, source: int, stream: int, rows: Sequence[Row]) -> None:
        """Makes each row the only variant of its record."""
        keys, its = [(source, row.record_id, stream) for row in rows], f"WHERE ({KEY}) = (?, ?, ?)"
        with self.store.together():
            for table in _VARIANTS:
                self.store.run_each(f"DELETE FROM staged_bodies WHERE id IN (SELECT body_id FROM {table} {its})", keys)
            self.store.run_each(f"DELETE FROM repeats {its}", keys)
            self._rows_by_stream[stream] -= self.store.run_each(f"DELETE FROM staged {its}", keys)
            self.fill((source, stream, packed) for packed in pack(Rows.of(rows)))

    @property
    def edition(self) -> int:
        """Grows with every change to what is staged."""
        return self._next_body

    @property
    def row_count(self) -> int:
        return self._rows_by_stream.total()

    def record_count(self) -> int:
        """How many records are staged, each counted once however many streams have it."""
        if len(self._rows_by_stream) > 1:
            return self.count("SELECT DISTINCT source, record_id FROM staged")
        return self.row_count

    def quarantined_count(self) -> int:
        hidden = f"SELECT DISTINCT source, record_id FROM staged WHERE {_QUARANTINED} = 1"
        return self.count(hidden) if self._has_quarantined else 0

    def repeated(self) -> dict[int, int]:
        """For each stream that has a key twice, how many further rows differ from the first."""
        differing = (
            f"count(*) FILTER (WHERE repeats.version <> staged.version) FROM repeats CROSS JOIN staged USING ({KEY})"
        )
        return dict(self.store.rows(f"SELECT stream, {differing} GROUP BY stream"))

    def unsettled(self) -> Keys:
        """The keys that have several variants, or gaps."""
        with_gaps = f" UNION SELECT {KEY} FROM staged WHERE {_GAPS} <> ''" if self.has_gaps else ""
        return Keys(f"SELECT DISTINCT {KEY} FROM repeats{with_gaps}")

    def pages(self, keys: Keys) -> Iterator[list[Sighting]]:
        """Staging may be changed between the pages."""
        self.store.run(f"INSERT INTO work {keys}")
        next_page = f"SELECT {KEY} FROM work ORDER BY {KEY} LIMIT {_KEYS_PER_PAGE}"
        while page := list(self.store.rows(next_page)):
            variants, stored = self._variants(next_page), self._stored(next_page)
            yield [Sighting(key[0], key[1], key[2], variants[key], stored.get(key)) for key in page]
            self.store.run_each(f"DELETE FROM work WHERE ({KEY}) = (?, ?, ?)", page)

    def _variants(self, keys: str) -> defaultdict[object, list[Row]]:
        found: defaultdict[object, list[Row]] = defaultdict(list)
        for table in _VARIANTS:
            query = f"SELECT {_ROW}, {_QUARANTINED}, {_RANK}, {_GAPS} {_rows_of(keys, table, 'staged_bodies')}"
            for source, stream, *row, rank, gaps in self.store.rows(query):
                found[source, row[0], stream].append(Row._make((*row, rank.decode(), gaps)))
        return found

    def _stored(self, keys: str) -> dict[object, Row]:
        rows = self.store.rows(f"SELECT {_ROW} {_rows_of(keys, 'contributions', 'bodies')}")
        return {(source, row[0], stream): Row(*row) for source, stream, *row in rows}

    def count(self, query: str) -> int:
        return int(self.store.value(f"SELECT count(*) FROM ({query}) AS counted"))


def _rows_of(keys: str, table: str, bodies: str) -> str:
    """A cross join makes SQLite start from the keys."""
    return f"FROM ({keys}) AS page CROSS JOIN {table} USING ({KEY}) CROSS JOIN {bodies} ON {bodies}.id = body_id"


def _unstored(packed: Packed, first_id: int) -> Iterator[tuple[object, ...]]:
    """Rows of `packs`. A large pack takes several, since finding one rank reads all of its row."""
    width = packed.rank_width
    for at in range(0, packed.size, _RANKS_PER_ROW):
        ranks = packed.ranks[at * width : (at + _RANKS_PER_ROW) * width]
        yield first_id + at, int(packed.quarantined), packed.gaps, width, ranks
