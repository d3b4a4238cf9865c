"""The connection document of a Bolt server."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from policy.documents import Document
from policy.profiles import split_url

_SCHEMES = ("bolt", "bolt+s", "neo4j", "neo4j+s")
_PORT = 7687

SKELETONS: dict[str, dict[str, object]] = {
    "connection": {"uri": "bolt+s://"},
    "auth": {"user": "", "password": ""},
    "tls": {"system_trust": True},
}


def _direct(uri: str) -> str:
    """Every scheme means one host, over verified TLS. A routing table could send the password to any other."""
    scheme = uri.partition("://")[0].lower()
    if scheme.endswith("+ssc"):
        raise ValueError("must not use +ssc, which trusts anyone; use +s, and `ca_bundle_ref` in the TLS profile")
    if scheme not in _SCHEMES:
        raise ValueError("must start with bolt+s://, neo4j+s://, bolt:// or neo4j://")
    parts = split_url(uri)
    if "@" in parts.netloc:
        raise ValueError("must not hold a user or password; they belong in the auth document")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("must hold only a host and a port; a database is named with `database`")
    host = parts.hostname or ""
    return f"bolt://{f'[{host}]' if ':' in host else host}:{parts.port or _PORT}"


class BoltConnection(Document):
    """Where a Bolt server is. With no `database`, the user's home database is read."""

    profile_format: Literal["bolt-connection/v1"] | None = None
    uri: Annotated[str, AfterValidator(_direct)] = Field(repr=False)
    database: str | None = Field(None, min_length=1, max_length=1024, pattern=r"^[^\x00-\x1f]+$", repr=False)
    connection_timeout: float = Field(30, gt=0, le=600)

    @field_validator("connection_timeout", mode="before")
    @classmethod
    def _no_boolean(cls, seconds: object) -> object:
        if isinstance(seconds, bool):
            raise ValueError("must be a number of seconds")
        return seconds
