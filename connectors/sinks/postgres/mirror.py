"""The mirror for the back end `postgres`. Each call is one transaction."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter

from msgspec.structs import replace

from connectors.postgres.connecting import Target
from connectors.sinks.batches import grouped
from connectors.sinks.postgres.cells import each_storable, held, storable
from connectors.sinks.postgres.register import Register
from connectors.sinks.postgres.session import Session
from connectors.sinks.postgres.table import Table
from policy.errors import Code, Refusal
from policy.outward.elements import Changes, Edge, Element, Node
from policy.sinks import ExternalGraphSinkConfig

_RIGHTS = "Grant the role USAGE and CREATE on the schema in `db_name`, and TEMPORARY on the database."
_SETTINGS = {
    # While a change of columns waits for one long query, every other reader waits behind it.
    "lock_timeout": "5000",
    # Without statistics, as after a load, the planner would read a whole table for a hundred ids.
    "enable_seqscan": "off",
}
_READING = "ISOLATION LEVEL REPEATABLE READ, READ ONLY"
_MAY_WRITE = """SELECT has_database_privilege(current_database(), 'TEMPORARY') AND coalesce(
    (SELECT has_schema_privilege(oid, 'USAGE') AND has_schema_privilege(oid, 'CREATE')
        FROM pg_namespace WHERE nspname = $1),
    has_database_privilege(current_database(), 'CREATE')
)"""


class PostgresMirror:
    def __init__(self, declaration: ExternalGraphSinkConfig, target: Target, schema: str) -> None:
        self._name, self._schema = declaration.name, schema
        self._session = Session(target, declaration.timeout_seconds, _SETTINGS, _RIGHTS)
        self.binding = target.binding(schema)

    def check(self) -> None:
        with self._session.transaction(_READING):
            if self._session.rows(_MAY_WRITE, self._schema) != [(True,)]:
                raise Refusal(Code.SINK_ERROR, "The PostgreSQL role may not make the mirror's tables.", _RIGHTS)

    def close(self) -> None:
        self._session.close()

    def load(self, source: str, nodes: Iterable[Sequence[Node]], edges: Iterable[Sequence[Edge]]) -> None:
        with self._writing() as tables:
            for element, batches in (("node", nodes), ("link", edges)):
                for batch in batches:
                    for table, elements in _by_table(tables, element, batch):
                        table.append(elements)

    def apply(self, changes: Changes) -> None:
        starts = [*changes.removed, *(start for start, _ in changes.starts)]
        with self._writing() as tables:
            for table in (table for table in tables if changes.source in table.sources):
                if table.element == "node":
                    table.delete("id", changes.removed)
                else:
                    table.delete("start_id", starts)
                    table.delete("end_id", changes.removed)
            for element, batch in (("node", changes.nodes), ("link", changes.edges)):
                for table, elements in _by_table(tables, element, batch):
                    table.merge(elements)

    def purge(self, source: str) -> None:
        with self._writing() as tables:
            for table in (table for table in tables if source in table.sources or not table.sources):
                table.purge()

    def clear(self, source: str) -> None:
        with self._writing() as tables:
            for table in (table for table in tables if source in table.sources):
                table.clear(source)

    def sources(self) -> Collection[str]:
        with self._session.transaction(_READING):
            return {source for table in self._register() for source in table.sources}

    def read(self, source: str) -> Iterator[Element]:
        with self._session.transaction(_READING):
            for table in self._register():
                yield from table.read(source)

    def as_held(self, element: Element) -> Element:
        properties = {name: held(value) for name, value in element.properties.items()}
        if isinstance(element, Node):
            return replace(element, properties=properties, labels=list(each_storable(element.labels)))
        start_type, end_type = storable(element.start_type), storable(element.end_type)
        return replace(element, properties=properties, start_type=start_type, end_type=end_type)

    @contextmanager
    def _writing(self) -> Iterator[Register]:
        with self._session.transaction():
            tables = self._register()
            yield tables
            tables.settle()

    def _register(self) -> Register:
        return Register(self._session, self._schema, self._name)


def _by_table(tables: Register, element: str, batch: Sequence[Element]) -> Iterator[tuple[Table, list[Element]]]:
    by_type = grouped(batch, attrgetter("type"))
    return ((tables.table(element, type), elements) for type, elements in by_type.items())
