"""The signing key, in the PEM forms that OpenSSL uses."""

from contextlib import suppress

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from policy.errors import Code, Refusal


def private_key(pem: bytes) -> Ed25519PrivateKey:
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        if isinstance(key := serialization.load_pem_private_key(pem, None), Ed25519PrivateKey):
            return key
    hint = "Make one with `graphwarden manifest keygen` or `openssl genpkey -algorithm ed25519`."
    if b"ENCRYPTED" in pem:
        hint = 'Decrypt it into a variable, KEY="$(openssl pkey -in FILE)", and pass `--key env://KEY`.'
        raise Refusal(Code.INVALID_PROFILE, "The signing key is encrypted.", hint)
    raise Refusal(Code.INVALID_PROFILE, "The signing key is not an Ed25519 private key in PEM.", hint)


def private_pem(key: Ed25519PrivateKey) -> bytes:
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())


def public_pem(key: Ed25519PrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
