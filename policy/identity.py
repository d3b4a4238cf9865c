"""Opaque identities: HMAC-SHA256 over source alias, entity kind and business key."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from msgspec.msgpack import Ext

from policy import canonical, typed
from policy.keys import Keyring
from policy.principals import spelling

_SAMPLED_KEYS, _MOSTLY_DISTINCT = 200, 0.85


def key_text(value: object) -> str | None:
    """The text that a key is known by, so that 7, 7.0 and "7" are one key. None if it cannot be a key."""
    if type(value) is str:
        return value or None
    if type(value) is int:
        return str(value)
    if type(value) is float:
        return str(int(value)) if value.is_integer() else repr(value)
    if type(value) is bytes:
        return value.hex() or None
    return typed.text_of(value) if type(value) is Ext else None


def key_texts(values: list[Any]) -> list[Any]:
    """`key_text` of each value."""
    types = set(map(type, values))
    if types == {int}:
        return list(map(str, values))
    return values if types == {str} and all(values) else list(map(key_text, values))


def match_texts(values: list[Any]) -> list[Any]:
    """As keys are compared, but a flag can be part of a match, and a decimal's scale is no part of its value."""
    return key_texts(values) if {bool, Ext}.isdisjoint(map(type, values)) else list(map(_match_text, values))


def _match_text(value: object) -> str | None:
    if type(value) is bool:
        return str(value).lower()
    text = key_text(value)
    return typed.trimmed(text) if text and type(value) is Ext and value.code == typed.Typed.DECIMAL else text


class Identities:
    """The tokens of one source in one tenant."""

    def __init__(self, keyring: Keyring, tenant: str, source_alias: str, namespace: str | None = None) -> None:
        self.realm = (tenant, "namespace", namespace) if namespace else (tenant, "source", source_alias)
        """Within which equal values have equal pseudonyms."""
        self._identity = keyring.signer("identity", tenant, source_alias)
        self._pseudonym = keyring.signer("pseudonym", *self.realm)
        self._principal = keyring.signer("principal", tenant, source_alias)
        self._of = cache(self._identity.within)
        self._match = cache(lambda *realm: keyring.signer("match", *realm))
        self._own_realm = (tenant, "source", source_alias)

    def of(self, kind: str, keys: Sequence[str]) -> list[bytes]:
        """None is remembered: among a whole run's keys, finding one costs more than signing it again."""
        signer, sample = self._of(kind, 1), keys[:_SAMPLED_KEYS]
        if len(set(sample)) > _MOSTLY_DISTINCT * len(sample):
            return signer.tokens(canonical.each_text_bytes(keys))
        distinct = list(set(keys))
        signed = dict(zip(distinct, signer.tokens(canonical.each_text_bytes(distinct)), strict=True))
        return list(map(signed.__getitem__, keys))

    def of_composite(self, kind: str, key: Sequence[str]) -> bytes:
        return self.of(kind, key)[0] if len(key) == 1 else self.of_composites(kind, list(zip(key)))[0]

    def of_composites(self, kind: str, parts: Sequence[Sequence[str]]) -> list[bytes]:
        """For keys of several parts, given as a column for each."""
        return self._of(kind, len(parts)).tokens(canonical.encode_rows(parts))

    def matches(
        self, kind: str, names: Sequence[str], keys: Sequence[Sequence[str]], *, is_shared: bool
    ) -> list[bytes]:
        """What a record of that kind offers if it has those values, and what a link to such records seeks."""
        order = sorted(range(len(names)), key=names.__getitem__)
        signer = self._match(*(self.realm if is_shared else self._own_realm)).within(kind, sorted(names))
        return signer.tokens(canonical.encode_each(list(map(itemgetter(*order), keys))))

    def pseudonym(self, text: str) -> bytes:
        return self.pseudonyms([text])[0]

    def pseudonyms(self, texts: Sequence[str]) -> list[bytes]:
        return self._pseudonym.tokens(canonical.encode_each(texts))

    def discriminators(self, values: list[Any]) -> list[bytes]:
        """They tell parallel links apart. Each is often the link's own upstream id."""
        texts = key_texts(values)
        tokens = self._identity.within("link").tokens(canonical.encode_each(texts))
        return [token if text else b"" for text, token in zip(texts, tokens, strict=True)]

    def principal(self, name: str) -> str:
        return self._principal.token(spelling(name)).hex()
