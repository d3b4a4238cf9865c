"""Any reader of a label sees samples of its rows in `pg_stats`, also of rows that have gone since."""

from psycopg.sql import SQL, Identifier

from connectors.sinks.age.labels import Label
from connectors.sinks.postgres.samples import has_samples, is_empty
from connectors.sinks.postgres.session import Session

_IS_OWN = SQL("SELECT 1 FROM pg_class WHERE oid = $1::regclass AND pg_has_role(relowner, 'USAGE')")
# By default ANALYZE reads 30,000 pages, and so could miss the one live row of a larger table.
_EVERY_PAGE = SQL("SET LOCAL default_statistics_target = 10000")
_VERTEX = SQL("(id, properties) VALUES ('0', '{}')")
_EDGE = SQL("(id, start_id, end_id, properties) VALUES ('0', '0', '0', '{}')")


def renew_samples(session: Session, graph: str, label: Label) -> None:
    """ANALYZE keeps the old ones unless it finds a row, so an empty table has one until the transaction ends."""
    table = Identifier(graph, label.name)
    with session.transaction():
        if not session.rows(_IS_OWN, table.as_string()):
            return
        # Autovacuum may be about to store samples that it took earlier.
        session.rows(SQL("LOCK ONLY {} IN SHARE UPDATE EXCLUSIVE MODE").format(table))
        if not has_samples(session, table):
            return
        if not is_empty(session, table):
            session.rows(SQL("ANALYZE {}").format(table))
            return
        session.rows(_EVERY_PAGE)
        session.rows(SQL("INSERT INTO {} {}").format(table, _EDGE if label.is_edge else _VERTEX))
        session.rows(SQL("ANALYZE {0}; DELETE FROM ONLY {0} WHERE id = '0'").format(table))
