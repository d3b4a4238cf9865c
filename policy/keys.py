"""The key hierarchy: a root key wraps the data key, from which every purpose derives its own.

Rekeying adds a further data key, which signs each token again. So stored tokens can follow without their raw values.
"""

import codecs
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import Self

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.keywrap import InvalidUnwrap, aes_key_unwrap, aes_key_wrap

from policy import canonical
from policy.errors import Code, Refusal

TOKEN_BYTES = 16
_TOKEN = slice(TOKEN_BYTES)
_MIN_ROOT_KEY_BYTES = 32
_NONCE_BYTES = 12
_KEY_BYTES = 32
_WRAPPING_BYTES = 8


def _derive(key: bytes, *context: str) -> bytes:
    return HKDF(SHA256(), _KEY_BYTES, salt=b"graphwarden/v1", info=canonical.encode(context)).derive(key)


class Signer:
    """HMAC-SHA256 under one derived key."""

    def __init__(self, mac: HMAC, later: Sequence["Signer"] = ()) -> None:
        self._mac = mac
        self._later = later

    def within(self, *context: object) -> "Signer":
        """Signs the context, then the message. Canonical bytes end unambiguously, so the two cannot blur."""
        mac = self._mac.copy()
        mac.update(canonical.encode(context))
        return Signer(mac, self._later)

    def tokens(self, messages: Iterable[bytes]) -> list[bytes]:
        fresh = self._mac.copy
        signed = []
        for message in messages:
            mac = fresh()
            mac.update(message)
            signed.append(mac.finalize()[_TOKEN])
        for later in self._later:
            signed = later.tokens(signed)
        return signed

    def versions(self, bodies: Iterable[bytes]) -> list[bytes]:
        """Keyed BLAKE2b, under this signer's HMAC as its key. On a whole record it takes half the time of an HMAC."""
        key = self._mac.copy().finalize()
        for later in self._later:
            (key,) = later.tokens([key])
        fresh = blake2b(key=key, digest_size=TOKEN_BYTES).copy
        signed = []
        for body in bodies:
            mac = fresh()
            mac.update(body)
            signed.append(mac.digest())
        return signed

    def token(self, value: object) -> bytes:
        return self.tokens([canonical.encode(value)])[0]

    def digest(self, value: object) -> str:
        """Rekeying leaves these alone: the audit log and approvers' notes quote them."""
        return self.within(value)._mac.finalize().hex()


def _signer(data_key: bytes, *context: str, later: Sequence[Signer] = ()) -> Signer:
    return Signer(HMAC(_derive(data_key, *context), SHA256()), later)


class Keyring:
    def __init__(self, data_keys: bytes) -> None:
        self._data_keys = [data_keys[at : at + _KEY_BYTES] for at in range(0, len(data_keys), _KEY_BYTES)]
        self.generation = len(self._data_keys)

    @classmethod
    def first(cls, root_key: bytes) -> Self:
        """The same root key gives the same identities on a new store."""
        return cls(_derive(_usable(root_key), "data key"))

    @classmethod
    def unwrap(cls, root_key: bytes, wrapped: bytes, generation: int = 1) -> Self:
        """During a rotation, `wrapped` holds the data key twice: under the old root key and under the new."""
        wrapping, size = _derive(_usable(root_key), "wrapping"), generation * _KEY_BYTES + _WRAPPING_BYTES
        for start in range(0, len(wrapped), size):
            with suppress(InvalidUnwrap):
                return cls(aes_key_unwrap(wrapping, wrapped[start : start + size]))
        raise Refusal(Code.KEY_CHANGED, "The root key is not the one that this store was written with.")

    def wrap(self, root_key: bytes) -> bytes:
        return aes_key_wrap(_derive(_usable(root_key), "wrapping"), b"".join(self._data_keys))

    def rekeyed(self) -> "Keyring":
        return Keyring(b"".join([*self._data_keys, os.urandom(_KEY_BYTES)]))

    def renewer(self) -> Callable[[bytes], bytes]:
        """Turns a token of the generation before into this one's."""
        newest = _signer(self._data_keys[-1], "rekeying")
        return lambda token: newest.tokens([token])[0]

    def signer(self, purpose: str, *context: str) -> Signer:
        first, *later = self._data_keys
        return _signer(first, purpose, *context, later=[_signer(key, "rekeying") for key in later])

    def signer_of_each_generation(self, purpose: str) -> list[Signer]:
        return [_signer(key, purpose) for key in self._data_keys]

    def seal(self, value: object) -> bytes:
        """Encrypts what has to come back, such as a watermark, which could be an upstream id."""
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher().encrypt(nonce, canonical.encode(value), None)

    def unseal(self, sealed: bytes) -> object:
        return canonical.decode(self._cipher().decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None))

    def _cipher(self) -> AESGCM:
        return AESGCM(_derive(self._data_keys[-1], "sealing"))


def _usable(root_key: bytes) -> bytes:
    # An editor or `echo` adds a line end or a byte order mark, and that must not make it another key.
    key = root_key.removeprefix(codecs.BOM_UTF8).strip()
    if key.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and key.count(0) >= _MIN_ROOT_KEY_BYTES:
        raise Refusal(Code.INVALID_CONFIG, "The root key is saved as UTF-16.", "Save it as UTF-8.")
    if len(key) < _MIN_ROOT_KEY_BYTES:
        raise Refusal(
            Code.INVALID_CONFIG,
            f"The root key is shorter than {_MIN_ROOT_KEY_BYTES} bytes.",
            "Use a random key, such as the output of `openssl rand -hex 32`.",
        )
    return key
