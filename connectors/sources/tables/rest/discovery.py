"""Each table's columns: as declared, after a look at its first page, or from all of its records."""

from collections.abc import Mapping

from msgspec import Struct

from connectors.sources.tables.rest.cells import Cells
from connectors.sources.tables.rest.listing import Listing
from connectors.sources.tables.rest.survey import Survey
from policy.budgets import Meter, over_budget
from policy.errors import Code, Refusal
from policy.rest.columns import Column
from policy.rest.document import RestCatalog, RestPolicy
from policy.rest.resource import Resource
from policy.tables.catalog import ForeignKey, TableCatalog, TableShape
from policy.wording import listed, named


class Found(Struct, frozen=True):
    columns: Mapping[str, Column]
    count: int | None
    notes: list[str]


def inspected(name: str, policy: RestPolicy, listing: Listing, meter: Meter) -> Found:
    table = policy.tables[name]
    if table.columns:
        found = _probed(name, table, policy.allowed_columns(name), listing)
    else:
        found = _surveyed(name, table, listing, meter)
    if table.method == "POST":
        found.notes.append(f"{named(name)} is read by POST, so only the API's contract says that it changes nothing.")
    return found


def table_shape(table: Resource, found: Found, tables: Mapping[str, Resource]) -> TableShape:
    columns = found.columns
    links = [(name, column.references) for name, column in columns.items() if column.references]
    return TableShape(
        {name: column.value_types for name, column in columns.items()},
        (table.key,) if table.key and columns else (),
        tuple(ForeignKey((name,), end, tables[end].key or ()) for name, end in links),
        found.count,
        identifiers=frozenset(name for name, column in columns.items() if column.identifier),
        origins={name: column.origin for name, column in columns.items() if column.origin},
    )


def catalog_of(tables: Mapping[str, Resource], found: Mapping[str, Found]) -> TableCatalog:
    is_declared = all(table.columns for table in tables.values())
    return RestCatalog(
        "the policy's columns, checked against the first page" if is_declared else "a read of every record",
        {name: table_shape(tables[name], it, tables) for name, it in found.items()},
        notes=tuple(note for it in found.values() for note in it.notes),
        found={name: it.columns for name, it in found.items()},
    )


def _probed(name: str, table: Resource, columns: Mapping[str, Column], listing: Listing) -> Found:
    records = next(listing.pages(name, list(columns)), [])
    values = {
        column: Cells(name, column, spec, table.stray_ids(column)).of(records) for column, spec in columns.items()
    }
    notes = []
    if empty := [it for it, spec in columns.items() if spec.optional and values[it].count(None) == len(records) > 0]:
        notes.append(f"On its first page, {named(name)} has no value in {listed(empty)}. A misspelt name looks so too.")
    is_whole = not (listing.has_more or table.for_each)
    return Found(table.columns or {}, len(records) if is_whole else None, notes)


def _surveyed(name: str, table: Resource, listing: Listing, meter: Meter) -> Found:
    survey = Survey(table.placeholders)
    for records in listing.pages(name):
        survey.see(records)
        if survey.count > meter.bounds.ingest_max_records:
            raise over_budget("ingest_max_records", meter.bounds.ingest_max_records)
        if survey.is_too_wide:
            message = f"The records of the table {named(name)} have thousands of different members."
            raise Refusal(Code.INCOMPLETE_DISCOVERY, message, "Declare its `columns`.")
    columns = survey.columns()
    if columns and (unknown := [part for part in table.key or () if part not in columns]):
        message = f"The table {named(name)} has {listed(unknown)} in its `key`, which no record has."
        raise Refusal(Code.INVALID_PROFILE, message)
    note = f"{named(name)} declares no `columns`, so each run reads it once more to find them. A draft declares them."
    return Found(columns, survey.count, [note])
