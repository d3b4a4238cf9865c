"""The last live doctor report of each connection, for viewers."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from gateway.store.tables import health


class SavedReport(NamedTuple):
    tenant: str
    report: bytes


def save(connection: Connection, name: str, tenant: str, report: bytes) -> None:
    connection.execute(delete(health).filter_by(connection=name))
    connection.execute(insert(health).values(connection=name, tenant=tenant, report=report))


def last(connection: Connection, name: str) -> SavedReport | None:
    row = connection.execute(select(health.c.tenant, health.c.report).filter_by(connection=name)).first()
    return SavedReport(*row) if row else None
