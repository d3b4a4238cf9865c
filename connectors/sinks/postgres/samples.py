"""Any reader sees samples of a table's values in `pg_stats`. ANALYZE renews them only if it finds a row."""

from psycopg.sql import SQL, Composable

from connectors.sinks.postgres.session import Session

_HAS_SAMPLES = """SELECT 1 FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    JOIN pg_stats ON schemaname = nspname AND tablename = relname
    WHERE pg_class.oid = $1::regclass AND (most_common_vals IS NOT NULL OR histogram_bounds IS NOT NULL) LIMIT 1"""


def has_samples(session: Session, table: Composable) -> bool:
    return bool(session.rows(_HAS_SAMPLES, table.as_string()))


def is_empty(session: Session, table: Composable) -> bool:
    return not session.rows(SQL("SELECT 1 FROM {} LIMIT 1").format(table))
