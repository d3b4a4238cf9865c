"""Where a PostgreSQL database is. The URI is parsed here and never reaches libpq, which would obey its options."""

from urllib.parse import parse_qsl, unquote

from policy.documents import showable
from policy.profiles import split_url
from policy.unshown import Unshown

_FORM = "must read postgresql://HOST:PORT/DATABASE or, for a Unix socket, postgresql:///DATABASE?host=/FOLDER"
_NO_LOGIN = "must not hold a user or password; they belong in the auth document"


class Address(Unshown, frozen=True):
    host: str
    """Or the folder of a Unix socket."""
    port: int
    database: str
    channel_binding: str

    @property
    def is_socket(self) -> bool:
        return self.host.startswith("/")


def address_of(uri: str) -> Address:
    scheme, _, rest = uri.strip().partition("://")
    if scheme.lower() not in ("postgresql", "postgres") or "#" in rest:
        raise ValueError(_FORM)
    place, _, query = rest.partition("?")
    if "@" in place:
        raise ValueError(_NO_LOGIN)
    authority, _, path = place.partition("/")
    options = _options(query)
    host, port = _host_and_port(authority, options)
    database = unquote(path.rstrip("/"))
    # To libpq, a comma separates hosts.
    if not (database and (host + database).isprintable()) or "," in host:
        raise ValueError(_FORM)
    return Address(host, port, database, options.get("channel_binding", "prefer"))


def _options(query: str) -> dict[str, str]:
    options = parse_qsl(query.replace("+", "%2B"), keep_blank_values=True)
    for name, value in options:
        if name in ("user", "password"):
            raise ValueError(_NO_LOGIN)
        if name not in ("sslmode", "channel_binding", "host", "port"):
            raise ValueError(f"takes no option `{showable(name)}`; certificates belong in the TLS profile")
        if name == "sslmode" and value.lower() not in ("require", "verify-ca", "verify-full"):
            raise ValueError("cannot weaken `sslmode`; `graphwarden dev-certs` makes certificates for a local source")
        if name == "channel_binding" and value not in ("prefer", "require"):
            raise ValueError("takes only `prefer` or `require` for `channel_binding`")
    return dict(options)


def _host_and_port(authority: str, options: dict[str, str]) -> tuple[str, int]:
    written, _, port = authority.partition(":")
    folder = unquote(written) or options.get("host", "")
    if (written and "host" in options) or ("port" in options and (port or not folder.startswith("/"))):
        raise ValueError("takes the options `host` and `port` only for a Unix socket that it names nowhere else")
    if folder.startswith("/"):
        return folder.rstrip("/") or "/", split_url(f"//socket:{options.get('port', port)}").port or 5432
    if not authority or "," in authority:
        raise ValueError(f"names exactly one host, and {_FORM}")
    parts = split_url(f"//{authority}")
    return parts.hostname or "", parts.port or 5432
