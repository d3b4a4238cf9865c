"""What is kept of an erasure, so that no later run brings the record back."""

import re
from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct

from policy import canonical
from policy.guard.shapes import is_distinctive
from policy.guard.words import without_endings, words
from policy.keys import Keyring

_NUMBER = re.compile(r"-?\d+")
_SMALL_NUMBER = re.compile(r"-?\d{1,7}")
_WORD = re.compile(r"[\w-]+")
_KEY_WORDS = frozenset({"id", "key", "no", "number", "ref"})


class Bar(Struct, frozen=True):
    """It knows the raw key by a token of its own, which no new alias, type name or namespace changes."""

    key: bytes
    as_principal: bytes
    """The same token of the key as an ACL would spell it."""
    kind: str | None
    """None if no record had the key, and no type was named."""
    spared: tuple[str, ...] = ()
    """The kinds whose record with the same key is another thing."""
    is_number: bool = False
    """Then another type may well come to use the same key."""
    is_small_number: bool = False
    """Then the same value elsewhere is as likely to stand for something else."""
    fields: tuple[str, ...] = ()
    """Where a custodian said that it does not."""
    realm: tuple[str, ...] = ()
    contacts: tuple[bytes, ...] = ()
    """That realm's pseudonyms of the person's own e-mail address, phone number or login, and its match tokens."""
    former_realms: tuple[tuple[str, ...], ...] = ()
    """Those of other tenants, in which the source still had records. `contacts` has their tokens too."""

    def covers(self, kind: str, mapped: Collection[str]) -> bool:
        """A type that is new since may be the erased one renamed, if that is no longer `mapped`."""
        is_anothers = kind in self.spared or (self.is_number and (self.kind is None or self.kind in mapped))
        return kind == self.kind or not is_anothers

    def is_repeated_by(self, other: "Bar") -> bool:
        """Another type's erasure of the same number is no repetition."""
        return self.key == other.key and other.kind in (None, self.kind)

    def is_meant_in(self, field: str) -> bool:
        """Whether the key, as this field's value, stands for the erased record. It does in `userId`, for a `User`."""
        kind = words(self.kind or "")
        is_named_after = bool(kind) and without_endings(words(field), _KEY_WORDS)[-len(kind) :] == kind
        return not self.is_small_number or field in self.fields or is_named_after


class KeyTokens:
    def __init__(self, keyring: Keyring) -> None:
        self._signer = keyring.signer("erasure")

    def __call__(self, keys: Iterable[Sequence[str]]) -> list[bytes]:
        return self._signer.tokens(canonical.encode_each(list(keys)))


def without_ids(reason: str) -> str:
    """Whoever explains that the wrong id was erased may quote it, and the audit log keeps that for good."""
    return _WORD.sub(lambda word: "[id]" if is_distinctive(word[0]) else word[0], reason)


def is_number(key: Sequence[str]) -> bool:
    return all(map(_NUMBER.fullmatch, key))


def is_small_number(key: Sequence[str]) -> bool:
    return all(map(_SMALL_NUMBER.fullmatch, key))
