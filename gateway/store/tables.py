"""The stored format. docs/architecture.md explains it, and a migration makes each change to it."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
)

REVISION = "0001"
# A body's id is its run's number, shifted by this, plus its place in that run.
BODY_ID_SHIFT = 32
metadata = MetaData()


class Instant(TypeDecorator[datetime]):
    """A time in UTC. SQLite keeps no zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def contribution_key() -> tuple[Column[Any], ...]:
    """The source comes first, so that a run touches no other source's pages."""
    return key("source", Integer), key("record_id", LargeBinary), key("stream", Integer)


def body_columns() -> tuple[Column[Any], ...]:
    rowid = BigInteger().with_variant(Integer, "sqlite")
    return key("id", rowid), required("type", Text), required("acl", Text), required("body", LargeBinary)


counters = Table("counters", metadata, key("name", Text), required("value", BigInteger))

data_keys = Table("data_keys", metadata, key("generation", Integer), required("wrapped", LargeBinary))

proposals = Table(
    "proposals",
    metadata,
    Column("number", Integer, primary_key=True),
    required("id", Text, unique=True),
    required("connection", Text, index=True),
    required("tenant", Text),
    required("status", Text),
    required("approvable", Boolean),
    required("proposer", Text),
    required("created_at", Instant),
    required("fingerprint", LargeBinary),
)

decisions = Table(
    "decisions",
    metadata,
    Column("number", Integer, primary_key=True),
    required("proposal_id", Text, index=True),
    required("verdict", Text),
    required("actor", Text),
    Column("reason", Text),
    required("decided_at", Instant),
)

audit = Table(
    "audit",
    metadata,
    key("number", BigInteger),
    required("at", Text),
    required("event", Text),
    required("actor", Text),
    required("detail", LargeBinary),
    required("seal", Text),
)

tokens = Table(
    "tokens",
    metadata,
    key("name", Text),
    required("hash", LargeBinary, unique=True),
    required("grants", LargeBinary),
    required("created_at", Instant),
)

health = Table("health", metadata, key("connection", Text), required("tenant", Text), required("report", LargeBinary))

runs = Table(
    "runs",
    metadata,
    Column("number", Integer, primary_key=True),
    required("id", Text, unique=True),
    required("connection", Text, index=True),
    required("source", Text),
    required("tenant", Text),
    required("status", Text, index=True),
    required("actor", Text),
    required("proposal_id", Text),
    required("started_at", Instant),
    Column("finished_at", Instant),
    Column("commit_number", BigInteger, unique=True),
    Column("mapping_version", Text),
    Column("provenance_digest", Text),
    Column("outcome", LargeBinary),
)

sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    required("tenant", Text),
    required("alias", Text),
    UniqueConstraint("tenant", "alias"),
)

scopes = Table(
    "scopes",
    metadata,
    key("token", LargeBinary),
    required("connection", Text, index=True),
    required("tenant", Text),
    required("source", Text),
    required("operation", Text),
    required("provenance_digest", Text),
    Column("retention", Text),
    required("legal_hold", Boolean),
    Column("cursor", LargeBinary),
    Column("snapshot_at", Instant),
    required("synced_at", Instant),
)

streams = Table(
    "streams",
    metadata,
    key("id", Integer),
    required("scope", LargeBinary, index=True),
    required("source", Integer),
    required("mapping", Text),
    required("access", Text),
    required("allowance", LargeBinary),
)

contributions = Table(
    "contributions",
    metadata,
    *contribution_key(),
    required("version", LargeBinary),
    required("link_count", Integer),
    required("body_id", BigInteger),
    sqlite_with_rowid=False,
)

bodies = Table("bodies", metadata, *body_columns())

outbox = Table(
    "outbox",
    metadata,
    key("commit_number", BigInteger),
    key("source", Integer),
    key("record_id", LargeBinary),
    required("operation", Text),
    Column("previous_type", Text),
    Column("previous_access", Text),
    sqlite_with_rowid=False,
)

holds = Table(
    "holds",
    metadata,
    key("scope", LargeBinary),
    required("id", Text, unique=True),
    required("connection", Text, index=True),
    required("summary", LargeBinary),
)

held = Table(
    "held",
    metadata,
    *contribution_key(),
    required("links", Integer),
    sqlite_with_rowid=False,
)
