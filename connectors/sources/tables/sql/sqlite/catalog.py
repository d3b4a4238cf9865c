"""Tables, columns, keys and foreign keys, from a SQLite file's own schema."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from msgspec import Struct

from connectors.sources.tables.sql.choosing import STORE_TABLES, own_store
from connectors.sources.tables.sql.database import Relation
from connectors.sources.tables.sql.sqlite.values import Reading, reading_of
from policy.tables.catalog import ForeignKey, TableShape

Ask = Callable[..., list[Any]]

_RELATIONS = r"""SELECT name, type = 'table' AND rootpage > 0, type = 'table' AND NOT rootpage FROM sqlite_master
    WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\'"""
# Where the full-text and R-tree modules keep a virtual table.
_SHADOWS = {"config", "content", "data", "docsize", "idx", "node", "parent", "rowid", "segdir", "segments", "stat"}
_COLUMNS = 'SELECT name, type, "notnull", pk FROM pragma_table_xinfo(?) WHERE hidden <> 1 ORDER BY cid'
_UNIQUE = """SELECT i.name, c.name FROM pragma_index_list(?) i, pragma_index_info(i.name) c
    WHERE i."unique" AND NOT i.partial ORDER BY c.seqno"""
# A table's own definition. Anything else may be made of any other.
_DEFINITIONS = """SELECT sql FROM sqlite_master WHERE type IN ('table', 'view')
    AND (name = ?1 OR ?1 IN (SELECT name FROM sqlite_master WHERE NOT rootpage))"""
_FORMATS = re.compile(r"""\b(?:printf|format)["`\]]?\s*(?:\(|/\*|--)""", re.IGNORECASE)
_FOREIGN_KEYS = 'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY seq'


class Column(Struct, frozen=True):
    reading: Reading
    is_required: bool
    place_in_key: int


def quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def column_of(name: str) -> str:
    """Alone, a quoted name that no column has would be taken for a text."""
    return f"t.{quoted(name)}"


def relations(ask: Ask) -> dict[str, Relation]:
    rows = ask(_RELATIONS)
    if {name for name, *_ in rows}.issuperset(STORE_TABLES):
        raise own_store("The file is", "Use `graphwarden export` or a sink to take records out of a gateway.")
    shadows = {f"{name}_{part}" for name, _, is_virtual in rows if is_virtual for part in _SHADOWS}
    return {name: Relation(bool(is_table), name in shadows) for name, is_table, _ in rows}


def columns(ask: Ask, table: str) -> dict[str, Column]:
    return {name: Column(reading_of(declared), *rest) for name, declared, *rest in ask(_COLUMNS, table)}


def may_format(ask: Ask, table: str) -> bool:
    """Whether reading it may call `printf`, which is also named `format`."""
    return any(_FORMATS.search(definition) for (definition,) in ask(_DEFINITIONS, table))


def shape(ask: Ask, table: str, held: Mapping[str, Mapping[str, Column]]) -> TableShape:
    own = held[table]
    asked = "".join(f", {each.reading.survey.format(column_of(name))}" for name, each in own.items())
    [(count, *found)] = ask(f"SELECT count(*){asked} FROM {quoted(table)} AS t")  # noqa: S608 - every name is quoted
    kinds = {name: own[name].reading.kinds(surveyed) for name, surveyed in zip(own, found, strict=True)}
    references = sorted(set(_foreign_keys(ask, table, held)))
    return TableShape(kinds, _keys(ask, table, own), tuple(ForeignKey(*each) for each in references), count)


def _primary_key(own: Mapping[str, Column]) -> tuple[str, ...]:
    return tuple(sorted((name for name in own if own[name].place_in_key), key=lambda name: own[name].place_in_key))


def _keys(ask: Ask, table: str, own: Mapping[str, Column]) -> tuple[tuple[str, ...], ...]:
    indexes = defaultdict(list)
    for index, name in ask(_UNIQUE, table):
        indexes[index].append(name)
    unique = [tuple(key) for key in indexes.values() if set(key) <= own.keys()]
    unique.sort(key=lambda key: (not all(own[name].is_required for name in key), len(key), key))
    return tuple(filter(None, dict.fromkeys((_primary_key(own), *unique))))


def _foreign_keys(
    ask: Ask, table: str, held: Mapping[str, Mapping[str, Column]]
) -> Iterator[tuple[tuple[str, ...], str, tuple[str, ...]]]:
    """As they were typed: in any letter case, with the target's key implied, or to what does not exist."""
    pairs = defaultdict(list)
    for number, target, ours, theirs in ask(_FOREIGN_KEYS, table):
        pairs[number, _spelt(target, held)].append((ours, theirs))
    for (_, target), each in pairs.items():
        ours, theirs = zip(*each, strict=True)
        if target:
            key = tuple(_spelt(name, held[target]) for name in theirs) if all(theirs) else _primary_key(held[target])
            if len(key) == len(ours) and all(key):
                yield ours, target, key


def _spelt(name: str, names: Collection[str]) -> str:
    """SQLite ignores the case of ASCII letters only."""
    return next((each for each in names if each.encode().lower() == name.encode().lower()), "")
