"""The engine for the back end `file`."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import replace

from connectors.secrets.resolver import Resolver
from connectors.sources.tables.engine import Rows, TableEngine, TableScan
from connectors.sources.tables.file import kept
from connectors.sources.tables.file.bulk_headers import Heading, foreign_keys
from connectors.sources.tables.file.delimited import Delimited
from connectors.sources.tables.file.finding import Finder, Part, needing_extra
from connectors.sources.tables.file.folder import Folder
from connectors.sources.tables.file.naming import Names
from connectors.sources.tables.file.pages import Place, Reader
from connectors.sources.tables.file.profiles import FileConnection, FilePolicy, FileTable
from connectors.sources.tables.file.records import Nesting, Records
from connectors.sources.tables.file.untyped import UntypedTable
from policy.budgets import Bounds, Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.tables.catalog import TableCatalog, TableShape

POLICY = FilePolicy
_FAMILIES = {"tsv": "csv", "xlsx": "csv", "jsonl": "json"}


class _Table(Protocol):
    notes: list[str]
    headings: dict[str, Heading]

    def survey(self, meter: Meter) -> TableShape: ...

    def pages(self, wanted: Sequence[str], size: int, meter: Meter) -> Generator[list[list[Any]], None, None]: ...


def open_engine(
    declaration: ExternalGraphConnectorConfig, resolver: Resolver, bounds: Bounds, policy: FilePolicy
) -> TableEngine:
    if declaration.auth_profile_ref or declaration.tls_profile_ref:
        message = "A file is local, with no login and no TLS."
        raise Refusal(Code.INVALID_CONFIG, message, "Remove `auth_profile_ref` and `tls_profile_ref`.")
    connection = resolver.profile(FileConnection, declaration, "connection_profile_ref")
    return FileEngine(connection.path, policy, resolver.secrets_dir)


class FileEngine:
    """Every pass over a file sees it as discovery did, or refuses."""

    def __init__(self, path: str, policy: FilePolicy, private: Path) -> None:
        self.binding: Mapping[str, object] = {"endpoint": path, "account": None}
        self._path, self._policy, self._private = path, policy, private
        self._tables: dict[str, _Table] = {}
        self._found: tuple[TableCatalog, Folder] | None = None

    def catalog(self, meter: Meter) -> TableCatalog:
        with _alone():
            return self._discovered(meter)[0]

    def scan(self, scan: TableScan, meter: Meter) -> Generator[Rows, None, None]:
        with _alone():
            _, folder = self._discovered(meter)
            folder.charge(meter)
            with closing(self._tables[scan.table].pages(scan.columns, scan.page_size, meter)) as pages:
                for columns in pages:
                    meter.seconds_left()
                    meter.charge_page()
                    yield Rows(columns)
            folder.require_unchanged()

    def close(self) -> None:
        self._tables, self._found = {}, None

    def _discovered(self, meter: Meter) -> tuple[TableCatalog, Folder]:
        if self._found is None:
            folder = Folder(self._path, self._private)
            finder = Finder(folder, self._policy, meter)
            found = finder.tables()
            if len(found) > (most := meter.bounds.discovery_max_types):
                message = f"The folder has more tables than `discovery_max_types` ({most:,})."
                hint = "Raise it, or name the tables in the policy. A table's `file` may be a pattern, with `*`."
                raise Refusal(Code.INCOMPLETE_DISCOVERY, message, hint)
            room = kept.Room(kept.MOST_BYTES)
            self._tables = {name: self._table(name, parts, finder, room) for name, parts in sorted(found.items())}
            shapes = {name: table.survey(meter) for name, table in self._tables.items()}
            if not (any(shape.count for shape in shapes.values()) or meter.bounds.allow_empty_snapshot):
                # Columns lose their types with their last row, and that is no drift to approve.
                raise Refusal(Code.EMPTY_SNAPSHOT, "The files hold no row, so nothing was read or deleted.")
            keys = foreign_keys({name: table.headings for name, table in self._tables.items()})
            shapes = {name: replace(shape, foreign_keys=keys[name]) for name, shape in shapes.items()}
            notes = dict.fromkeys((*finder.notes, *(note for table in self._tables.values() for note in table.notes)))
            self._found = TableCatalog("a pass over the files", shapes, is_isolated=True, notes=tuple(notes)), folder
        return self._found

    def _table(self, name: str, parts: list[Part], finder: Finder, room: kept.Room) -> _Table:
        spec, names = self._policy.table(name), Names(self._policy.names_in(name))
        places = [
            Place(name, f" (file {at:,} of {len(parts):,})" * (len(parts) > 1)) for at in range(1, len(parts) + 1)
        ]
        families = {_FAMILIES.get(str(part.file.format), part.file.format) for part in parts}
        if len(families) > 1:
            raise Place(name).fault("has files of different formats", "Narrow the pattern in its `file`.")
        if families == {"parquet"}:
            with needing_extra("parquet"):
                from connectors.sources.tables.file.parquet import ParquetTable
            return ParquetTable([(part.file, place) for part, place in zip(parts, places, strict=True)], spec, names)
        nesting = Nesting(names) if families == {"json"} else None
        readers = [
            Records(part.file, place, spec, names, nesting) if nesting else _grid(part, place, spec, names, finder)
            for part, place in zip(parts, places, strict=True)
        ]
        return UntypedTable(readers, spec, self._policy.keys_in(name), nesting, room)


@contextmanager
def _alone() -> Iterator[None]:
    """The error behind a refusal holds a path, or some of the file."""
    try:
        yield
    except Refusal as refusal:
        refusal.__context__ = None
        raise


def _grid(part: Part, place: Place, spec: FileTable, names: Names, finder: Finder) -> Reader:
    if part.sheet is None:
        return Delimited(part.file, place, spec, names)
    from connectors.sources.tables.file.workbook import Sheet

    return Sheet(finder.book(part.file), part.sheet, place, spec, names)
