"""The stored format, as the Alembic migrations that build it. docs/architecture.md explains the tables."""

import sqlite3
from collections.abc import Callable

from alembic import command, config
from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError


def upgrade(connect: Callable[[], sqlite3.Connection]) -> None:
    """In one transaction under the write lock, so that a second process finds the work done."""
    try:
        with create_engine("sqlite://", creator=connect, poolclass=NullPool).begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            settings = config.Config(attributes={"connection": connection})
            settings.set_main_option("script_location", "gateway.store:migrations")
            command.upgrade(settings, "head")
    except DBAPIError as error:
        raise error.orig or error from None
