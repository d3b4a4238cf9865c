"""The key hierarchy: a root key wraps the data key, from which every purpose derives its own."""

import codecs
import os
from collections.abc import Iterable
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
_MIN_ROOT_KEY_BYTES = 32
_NONCE_BYTES = 12
_WRAPPED_BYTES = 40


def _derive(key: bytes, *context: str) -> bytes:
    return HKDF(SHA256(), 32, salt=b"graphwarden/v1", info=canonical.encode(context)).derive(key)


class Signer:
    """HMAC-SHA256 under one derived key."""

    def __init__(self, mac: HMAC) -> None:
        self._mac = mac

    def within(self, *context: object) -> "Signer":
        """Signs the context, then the message. Canonical bytes end unambiguously, so the two cannot blur."""
        mac = self._mac.copy()
        mac.update(canonical.encode(context))
        return Signer(mac)

    def tokens(self, messages: Iterable[bytes]) -> list[bytes]:
        fresh = self._mac.copy
        signed = []
        for message in messages:
            mac = fresh()
            mac.update(message)
            signed.append(mac.finalize()[:TOKEN_BYTES])
        return signed

    def versions(self, bodies: Iterable[bytes]) -> list[bytes]:
        """Keyed BLAKE2b, under this signer's HMAC as its key. On a whole record it takes half the time of an HMAC."""
        fresh = blake2b(key=self._mac.copy().finalize(), digest_size=TOKEN_BYTES).copy
        signed = []
        for body in bodies:
            mac = fresh()
            mac.update(body)
            signed.append(mac.digest())
        return signed

    def token(self, value: object) -> bytes:
        return self.tokens([canonical.encode(value)])[0]

    def digest(self, value: object) -> str:
        return self.within(value)._mac.finalize().hex()


class Keyring:
    def __init__(self, data_key: bytes) -> None:
        self._data_key = data_key

    @classmethod
    def first(cls, root_key: bytes) -> Self:
        """The same root key gives the same identities on a new store."""
        return cls(_derive(_usable(root_key), "data key"))

    @classmethod
    def unwrap(cls, root_key: bytes, wrapped: bytes) -> Self:
        """During a rotation, `wrapped` holds the data key twice: under the old root key and under the new."""
        wrapping = _derive(_usable(root_key), "wrapping")
        for start in range(0, len(wrapped), _WRAPPED_BYTES):
            with suppress(InvalidUnwrap):
                return cls(aes_key_unwrap(wrapping, wrapped[start : start + _WRAPPED_BYTES]))
        raise Refusal(Code.KEY_CHANGED, "The root key is not the one that this store was written with.")

    def wrap(self, root_key: bytes) -> bytes:
        return aes_key_wrap(_derive(_usable(root_key), "wrapping"), self._data_key)

    def signer(self, purpose: str, *context: str) -> Signer:
        return Signer(HMAC(_derive(self._data_key, purpose, *context), SHA256()))

    def seal(self, value: object) -> bytes:
        """Encrypts what has to come back, such as a watermark, which could be an upstream id."""
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher().encrypt(nonce, canonical.encode(value), None)

    def unseal(self, sealed: bytes) -> object:
        return canonical.decode(self._cipher().decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None))

    def _cipher(self) -> AESGCM:
        return AESGCM(_derive(self._data_key, "sealing"))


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
