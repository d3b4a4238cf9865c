"""The engine for the back end `intake`. It has no rows but those of the batch that it is handed."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any

from connectors.secrets.resolver import Resolver
from connectors.sources.tables.engine import Rows, TableEngine, TableScan
from connectors.sources.tables.intake.checking import checked
from connectors.sources.tables.intake.profiles import IntakeConnection, IntakePolicy, PushedTable
from policy.budgets import Bounds, Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.graphs.catalog import ValueType
from policy.tables.catalog import ForeignKey, TableCatalog, TableShape

POLICY = IntakePolicy
_NOTE = "No row can be shown: an agent pushes them after the approval, and each is checked against this schema."


def open_engine(
    declaration: ExternalGraphConnectorConfig, resolver: Resolver, bounds: Bounds, policy: IntakePolicy
) -> TableEngine:
    for key in ("auth_profile_ref", "tls_profile_ref", "schedule"):
        if getattr(declaration, key):
            message = "An intake agent calls the gateway with a token of its own, and is never called."
            raise Refusal(Code.INVALID_CONFIG, message, f"Remove `{key}`.")
    return IntakeEngine(resolver.profile(IntakeConnection, declaration, "connection_profile_ref"))


class IntakeEngine:
    def __init__(self, connection: IntakeConnection) -> None:
        self._tables = connection.tables
        self._batch: tuple[str, dict[str, list[Any]], bool] | None = None
        self.binding: Mapping[str, object] = {"endpoint": "intake", "account": None}

    def catalog(self, meter: Meter) -> TableCatalog:
        shapes = {name: _shape(table) for name, table in self._tables.items()}
        return TableCatalog("the declared schema", shapes, is_isolated=True, notes=(_NOTE,))

    def key_of(self, table: str) -> tuple[str, ...]:
        return self._tables[table].key

    def hold(self, table: str, rows: Sequence[dict[str, Any]], *, are_gone: bool) -> None:
        self._batch = table, checked(table, self._tables[table], rows), are_gone

    def scan(self, scan: TableScan, meter: Meter) -> Generator[Rows, None, None]:
        if self._batch and self._batch[0] == scan.table:
            _, columns, are_gone = self._batch
            yield Rows([columns[name] for name in scan.columns], are_gone)

    def close(self) -> None:
        self._batch = None


def _shape(table: PushedTable) -> TableShape:
    references = (ForeignKey(tuple(each.match), each.table, tuple(each.match.values())) for each in table.references)
    kinds = {name: _kinds(kind) for name, kind in table.columns.items()}
    return TableShape(kinds, (table.key,), tuple(references), gives_changes=True)


def _kinds(kind: str) -> frozenset[ValueType]:
    item = ValueType(kind.removesuffix("[]").replace("object", "map"))
    return frozenset({item, ValueType.LIST} if kind.endswith("[]") else {item})
