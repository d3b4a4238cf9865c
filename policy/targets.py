"""Where a connection document points, so that a sink can be told from a source however each was spelt."""

import ipaddress
import posixpath
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from urllib.parse import parse_qs, unquote, urlsplit

from policy.unshown import Unshown

LOOPBACK = "localhost"
_FAMILIES = {
    **dict.fromkeys(("neo4j", "opencypher"), "bolt"),
    **dict.fromkeys(("age", "postgres", "sql"), "postgres"),
    **dict.fromkeys(("graphql", "rest", "sparql", "opensearch", "elasticsearch"), "http"),
}
_SERVICE = re.compile(r"(?<=[^/])/(?:query|sparql)/?(?=\?|$)", re.IGNORECASE)
"""A SPARQL dataset is the same under the address of its query service."""
_PORTS = {"bolt": 7687, "postgres": 5432, "http": 443, "falkordb": 6379}


Identity = tuple[object, ...]
"""What a server says of itself. None stands for any."""


class Target(Unshown, frozen=True):
    host: str
    """Or the path of a socket or a file."""
    port: int | None = None
    within: tuple[str | None, ...] = ()
    """The database, then the graph. None stands for any."""

    @property
    def is_path(self) -> bool:
        return self.host.startswith("/")

    def overlaps(self, other: "Target") -> bool:
        """A socket and a port on loopback may well be two doors to one server."""
        is_local = LOOPBACK in (self.host, other.host) and (self.is_path or other.is_path)
        is_one_door = (self.host == other.host or is_local) and agree([self.port], [other.port])
        return is_one_door and agree(self.within, other.within)


def agree(ours: Iterable[object], theirs: Iterable[object]) -> bool:
    return all(None in pair or pair[0] == pair[1] for pair in zip(ours, theirs, strict=False))


def family_of(backend: str) -> str:
    """Back ends of one family can lead to the same data."""
    return _FAMILIES.get(backend, backend)


def target_of(backend: str, document: object) -> Target | None:
    """None for a document that leads nowhere."""
    if not isinstance(document, Mapping):
        return None
    text = {key: value.strip() for key, value in document.items() if isinstance(value, str) and value.strip()}
    if "db_path" in text:
        return Target(document["db_path"])
    with suppress(ValueError, KeyError):
        url = text.get("uri") or text["endpoint"]
        return _at_url(family_of(backend), _SERVICE.sub("", url) if backend == "sparql" else url, text)
    return None


def _at_url(family: str, url: str, text: Mapping[str, str]) -> Target:
    parts = urlsplit(url)
    options = {name: values[-1] for name, values in parse_qs(parts.query).items()}
    path, port = unquote(parts.path).strip("/"), parts.port or _PORTS.get(family)
    graph = text.get("graph_name") or text.get("db_name")
    if family == "postgres":
        folder = unquote(parts.netloc.partition(":")[0]) or options["host"]
        host = posixpath.normpath(folder) if folder.startswith("/") else host_of(parts.hostname)
        return Target(host, int(options["port"]) if "port" in options else port, (path, graph))
    if parts.scheme == "unix":
        return Target(posixpath.normpath(f"/{path}"), None, (graph,))
    within = {"bolt": text.get("database", "").lower() or None, "http": path}.get(family, graph)
    return Target(host_of(parts.hostname), port, (within,))


def host_of(name: str | None) -> str:
    """One spelling for each name or address, and one for all of loopback."""
    if not name:
        raise ValueError
    name = name.rstrip(".")
    with suppress(ValueError):
        address = ipaddress.ip_address(name)
        address = getattr(address, "ipv4_mapped", None) or address
        return LOOPBACK if address.is_loopback or address.is_unspecified else str(address)
    return name
