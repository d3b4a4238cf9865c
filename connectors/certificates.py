"""A private CA and its certificates, for trying a local source: TLS cannot be turned off."""

import ipaddress
import re
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from policy.errors import Code, Refusal

LOOPBACK = ("localhost", "127.0.0.1", "::1")
_LIFETIME = timedelta(days=365)
_CLOCK_SKEW = timedelta(hours=1)
_DNS_NAME = re.compile(r"(?=.{1,253}$)(?:\*\.)?(?:[\w-]{1,63}\.)*(?!\d+$)[\w-]{1,63}", re.ASCII)


@dataclass(frozen=True, slots=True)
class KeyPair:
    cert_pem: bytes
    key_pem: bytes = field(repr=False)


@dataclass(frozen=True, slots=True, repr=False)
class DevAuthority:
    """Its key lives only in memory, so nobody can issue under it once the process ends."""

    _key: ec.EllipticCurvePrivateKey
    _certificate: x509.Certificate

    @classmethod
    def create(cls) -> Self:
        key = ec.generate_private_key(ec.SECP256R1())
        # Verifiers look an issuer up by name, so two authorities in one bundle need different ones.
        name = _name(f"Graphwarden development CA {secrets.token_hex(4)}")
        return cls(key, _draft(name, key, is_ca=True).issuer_name(name).sign(key, hashes.SHA256()))

    @property
    def ca_pem(self) -> bytes:
        return self._certificate.public_bytes(Encoding.PEM)

    def server(self, *hosts: str) -> KeyPair:
        """For these DNS names and IP addresses or, with none, for loopback."""
        names = x509.SubjectAlternativeName([_host(host) for host in hosts or LOOPBACK])
        return self._issue("Graphwarden development server", ExtendedKeyUsageOID.SERVER_AUTH, names)

    def client(self, name: str) -> KeyPair:
        if not (name.isprintable() and 0 < len(name.encode()) <= 64):
            raise Refusal(Code.INVALID_REQUEST, "A client's name takes 1 to 64 bytes of text.", "Choose another name.")
        return self._issue(name, ExtendedKeyUsageOID.CLIENT_AUTH)

    def _issue(self, name: str, purpose: x509.ObjectIdentifier, *extensions: x509.ExtensionType) -> KeyPair:
        key = ec.generate_private_key(ec.SECP256R1())
        draft = _draft(_name(name), key, is_ca=False).issuer_name(self._certificate.subject)
        issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key())
        for extension in (issuer, x509.ExtendedKeyUsage([purpose]), *extensions):
            draft = draft.add_extension(extension, critical=False)
        certificate = draft.sign(self._key, hashes.SHA256())
        # Java reads only PKCS #8 keys.
        key_pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return KeyPair(certificate.public_bytes(Encoding.PEM), key_pem)


def _draft(subject: x509.Name, key: ec.EllipticCurvePrivateKey, *, is_ca: bool) -> x509.CertificateBuilder:
    now = datetime.now(UTC)
    return (
        x509.CertificateBuilder()
        .subject_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - _CLOCK_SKEW)
        .not_valid_after(now + _LIFETIME)
        .add_extension(x509.BasicConstraints(ca=is_ca, path_length=0 if is_ca else None), critical=True)
        .add_extension(_key_usage(is_ca=is_ca), critical=True)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
    )


def _key_usage(*, is_ca: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=True,
        key_cert_sign=is_ca,
        crl_sign=is_ca,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        encipher_only=False,
        decipher_only=False,
    )


def _name(common_name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, common_name)])


def _host(host: str) -> x509.GeneralName:
    if _DNS_NAME.fullmatch(host):
        return x509.DNSName(host.lower())
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        raise Refusal(
            Code.INVALID_REQUEST,
            "A certificate's host must be a DNS name or an IP address.",
            "Leave out the scheme, port and path, and write an international name in its xn-- form.",
        ) from None
