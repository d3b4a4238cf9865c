"""The connection document of a FalkorDB graph. The URI never reaches the driver, which would obey its options."""

from typing import Annotated, Literal
from urllib.parse import unquote

from pydantic import AfterValidator, Field

from policy.documents import Document
from policy.profiles import split_url
from policy.unshown import Unshown

_PORT = 6379
_FORM = "must read rediss://HOST:PORT or, for a Unix socket, unix:///PATH"


class Address(Unshown, frozen=True):
    host: str
    """Or, with no port, the path of a Unix socket."""
    port: int | None


def _address(uri: str) -> Address:
    """Every scheme with a host means verified TLS."""
    scheme, _, rest = uri.strip().partition("://")
    if "?" in rest or "#" in rest:
        raise ValueError("takes no options; certificates belong in the TLS profile")
    if scheme.lower() == "unix" and rest.startswith("/") and unquote(rest).isprintable():
        return Address(unquote(rest), None)
    if scheme.lower() not in ("rediss", "redis", "falkors", "falkor"):
        raise ValueError(_FORM)
    if "@" in rest:
        raise ValueError("must not hold a user or password; they belong in the auth document")
    parts = split_url(f"//{rest}")
    if parts.path not in ("", "/", "/0"):
        raise ValueError("must hold only a host and a port; a graph is named with `db_name`")
    return Address(parts.hostname or "", parts.port or _PORT)


def _require_address(uri: str) -> str:
    _address(uri)
    return uri


class FalkorConnection(Document):
    """A FalkorDB server, and in `db_name` the name of a graph on it."""

    profile_format: Literal["falkordb-connection/v1"] | None = None
    uri: Annotated[str, AfterValidator(_require_address)] = Field(repr=False)
    db_name: str = Field(min_length=1, max_length=256, pattern=r"^[^\x00-\x1f]+$", repr=False)

    @property
    def address(self) -> Address:
        return _address(self.uri)
