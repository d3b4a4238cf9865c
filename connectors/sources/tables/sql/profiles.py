"""The connection document and the policy of a SQL database."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Self
from urllib.parse import unquote

from pydantic import Field, field_validator, model_validator

from connectors.postgres.address import Address, address_of
from policy.documents import Document
from policy.graphs.document import Text
from policy.tables.document import TablePolicy, TableSpec

SKELETONS: dict[str, dict[str, object]] = {
    "connection": {"uri": "postgresql://"},
    "auth": {"user": "", "password": ""},
    "tls": {"system_trust": True},
}
_SQLITE = "must read sqlite:///ABSOLUTE/PATH, with no options"


def _sqlite_path(uri: str) -> str | None:
    """None for another scheme. A relative path would name another file whenever the gateway starts elsewhere."""
    scheme, _, rest = uri.strip().partition(":")
    if scheme.lower() not in ("sqlite", "sqlite3"):
        return None
    written = unquote(rest).lstrip("/")
    is_absolute = rest.startswith("///") and not written.startswith(("./", "../", ":memory:"))
    if not (is_absolute and written and written.replace("\u00a0", " ").isprintable()) or "?" in rest:
        raise ValueError(_SQLITE)
    return str(Path("/", os.path.expanduser(written)))  # noqa: PTH111 - pathlib's raises for an unknown user


class SqlConnection(Document):
    """A PostgreSQL database or a SQLite file. `db_name` narrows PostgreSQL to one schema."""

    profile_format: Literal["sql-connection/v1"] | None = None
    uri: str = Field(max_length=4096, repr=False)
    db_name: str | None = Field(None, min_length=1, max_length=63, pattern=r"^[^\x00-\x1f]+$", repr=False)

    @field_validator("uri")
    @classmethod
    def _leads_somewhere(cls, uri: str) -> str:
        if not uri.strip().lower().startswith(("postgres", "sqlite")):
            raise ValueError("must read postgresql://HOST:PORT/DATABASE or sqlite:///ABSOLUTE/PATH")
        if not _sqlite_path(uri):
            address_of(uri)
        return uri

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.path and self.db_name:
            raise ValueError("A SQLite file has no schemas, so it takes no `db_name`")
        return self

    @property
    def path(self) -> str | None:
        """Of a SQLite file."""
        return _sqlite_path(self.uri)

    @property
    def address(self) -> Address:
        return address_of(self.uri)


class SqlTable(TableSpec):
    accept_row_security: bool = False
    """The rows that PostgreSQL's policies show the role count as the whole table."""


class SqlPolicy(TablePolicy):
    """Which tables and views become which entities and relationships. It holds no SQL."""

    profile_format: Literal["sql-policy/v1"] | None = None
    tables: Mapping[Text, SqlTable] = {}
