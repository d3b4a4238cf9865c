"""Replaces each token in what is stored by the one that a new data key gives it."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from policy import canonical
from policy.access import Access
from policy.allowance import Allowance
from policy.contribution import Contribution, Link
from policy.erasure.bars import Bar
from policy.keys import TOKEN_BYTES
from policy.owned_links import OwnedLinks
from policy.stored_tokens import with_principals


class Renewal(Struct, frozen=True):
    renew: Callable[[bytes], bytes]

    def token(self, stored: bytes) -> bytes:
        """Where a token may stand, there may also be nothing, or the number of a parallel edge."""
        return self.renew(stored) if len(stored) == TOKEN_BYTES else stored

    def contribution(self, stored: Contribution) -> Contribution:
        access = Access.parse(with_principals(stored.access.text, lambda token: self.token(token).hex()))
        links = _renumbered([self._link(link) for link in stored.links])
        return Contribution(stored.type, access, self._properties(stored.properties), frozenset(links))

    def allowance(self, stored: Allowance) -> Allowance:
        entries = {name: self._sorted(tokens) for name, tokens in stored.entries.items()}
        return replace(stored, entries=entries, acl=self.token(stored.acl))

    def bar(self, stored: Bar) -> Bar:
        key, as_principal = self.token(stored.key), self.token(stored.as_principal)
        return replace(stored, key=key, as_principal=as_principal, contacts=self._sorted(stored.contacts))

    def _link(self, link: Link) -> Link:
        renewed = Link(link.relation, *map(self.token, link.key[1:]))
        return renewed.with_properties(self._properties(link.read_properties())) if link.properties else renewed

    def _properties(self, properties: dict[str, Any]) -> Any:
        return canonical.with_pseudonyms(properties, lambda token: canonical.pseudonym(self.token(token)))

    def _sorted(self, tokens: Iterable[bytes]) -> tuple[bytes, ...]:
        return tuple(sorted(map(self.token, tokens)))


def _renumbered(links: list[Link]) -> list[Link]:
    """Parallel edges are numbered in the order of their bytes, which new pseudonyms change."""
    for relation in {link.relation for link in links if 0 < len(link.discriminator) < TOKEN_BYTES}:
        plain = [link._replace(discriminator=b"").pack() for link in links if link.relation == relation]
        numbered = OwnedLinks(plain, [0] * len(plain)).numbered().packed
        links = [link for link in links if link.relation != relation]
        links += [Link.unpack(relation, packed) for packed in numbered]
    return links
