"""Makes a pushed batch into what the approved reading of its table gives."""

from collections.abc import Sequence
from typing import Any, cast

from connectors.sources.contract import Reading
from connectors.sources.tables.intake.checking import misfit
from connectors.sources.tables.intake.engine import IntakeEngine
from connectors.sources.tables.reading import TableReading
from policy.wording import nearest


class Receiver:
    def __init__(self, reading: Reading) -> None:
        """Of a source whose back end is `intake`."""
        tables = cast(TableReading, reading)
        self._engine, self._reads = cast(IntakeEngine, tables.engine), tables.blueprint.reads
        self._operations = {self._reads[alias].table: alias for alias in tables.plan.default_operations}

    def wanted(self) -> dict[str, list[str]]:
        """By table, the columns that the approval makes any use of."""
        return {
            table: sorted(set(self._engine.key_of(table)).union(*(each.needed for each in self._reads[alias].portions)))
            for table, alias in self._operations.items()
        }

    def row_rules(self, operation: str) -> set[str]:
        """The aliases of the rules that make one record of each row."""
        return {portion.alias for portion in self._reads[operation].portions if portion.is_row}

    def operation_of(self, table: str) -> str:
        if table not in self._operations:
            raise misfit(f"The approval has no such table{nearest(table, self._operations)}.")
        return self._operations[table]

    def hold(self, table: str, rows: Sequence[dict[str, Any]], *, are_gone: bool) -> None:
        """The next read of the table's operation gives these."""
        self._engine.hold(table, rows, are_gone=are_gone)
