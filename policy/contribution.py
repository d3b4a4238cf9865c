"""What one mapping of one scope says about a record, and how several such statements merge."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from policy import canonical
from policy.access import Access
from policy.keys import Signer

LINK_ONLY = ""
"""The type of a record that is no node, and only declares links between others."""


class Link(NamedTuple):
    relation: str
    target: bytes
    origin: bytes = b""
    """Empty when the link starts at the record that declares it."""
    discriminator: bytes = b""
    properties: bytes = b""
    """Canonical bytes, or empty for none."""

    def read_properties(self) -> dict[str, Any]:
        return canonical.decode(self.properties) if self.properties else {}

    def with_properties(self, properties: dict[str, Any]) -> "Link":
        return self._replace(properties=canonical.encode(properties) if properties else b"")


class Gaps(NamedTuple):
    """What a read could not say about a record."""

    properties: Collection[str]
    relations: Collection[str]


class Row(NamedTuple):
    """A contribution as it is staged. The store keeps the fields up to `link_count`."""

    stream: int
    record_id: bytes
    version: bytes
    type: str
    access: str
    body: bytes
    """The canonical bytes of `[properties, links]`. A null property is left out, and links are sorted."""
    link_count: int
    quarantined: bool = False
    rank: str = ""
    """Orders the duplicates of one run, from `version_path`."""
    gaps: str = ""


@dataclass(frozen=True, slots=True)
class Contribution:
    type: str
    access: Access
    properties: dict[str, Any]
    links: frozenset[Link]

    @classmethod
    def of(cls, row: Row) -> Self:
        properties, links = canonical.decode(row.body)
        return cls(row.type, Access.parse(row.access), properties, frozenset(map(Link._make, links)))

    def row(self, stream: int, record_id: bytes, versions: Signer) -> Row:
        body, access = canonical.encode((self.properties, sorted(self.links))), self.access.text
        (version,) = versions.within(self.type, access).tokens([body])
        return Row(stream, record_id, version, self.type, access, body, len(self.links), self.access.quarantined)

    def filled(self, gaps: Gaps, stored: "Contribution") -> Self:
        """Keeps what is stored wherever this read could not say."""
        kept = {name: stored.properties[name] for name in gaps.properties if name in stored.properties}
        earlier = {link[:4]: link for link in stored.links if link.relation in gaps.relations}
        links = {
            link.with_properties(earlier[link[:4]].read_properties() | link.read_properties())
            if link[:4] in earlier
            else link
            for link in self.links
        }
        listed = {link[:4] for link in links}
        links.update(link for link in stored.links if link[:4] in earlier and link[:4] not in listed)
        return replace(self, properties=kept | self.properties, links=frozenset(links))


def merge(contributions: Iterable[Contribution]) -> Contribution:
    """Links unite, every ACL must pass, and a later contribution's property wins."""
    parts = list(contributions)
    if len(parts) == 1:
        return parts[0]
    return Contribution(
        max(part.type for part in parts),
        Access.of(clause for part in parts for clause in part.access.clauses),
        {name: value for part in parts for name, value in part.properties.items()},
        frozenset().union(*(part.links for part in parts)),
    )
