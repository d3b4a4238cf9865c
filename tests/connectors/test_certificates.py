import ssl

import pytest

from connectors.certificates import DevAuthority
from policy.errors import Refusal
from tests.support.handshake import handshake, server_context

AUTHORITY = DevAuthority.create()


def strict(*authorities):
    """As Python 3.13 verifies by default."""
    context = ssl.create_default_context(cadata=b"".join(authority.ca_pem for authority in authorities).decode())
    context.verify_flags |= ssl.VERIFY_X509_STRICT | ssl.VERIFY_X509_PARTIAL_CHAIN
    return context


@pytest.mark.parametrize(
    ("hosts", "asked"),
    [
        ((), "localhost"),
        ((), "127.0.0.1"),
        ((), "::1"),
        (("Parts.Test", "192.0.2.7"), "parts.test"),
        (("Parts.Test", "192.0.2.7"), "192.0.2.7"),
        (("*.parts.test",), "north.parts.test"),
        ((f"{'a' * 63}.{'b' * 63}.test",), f"{'a' * 63}.{'b' * 63}.test"),
    ],
)
def test_a_server_certificate_passes_strict_checks_for_its_hosts_alone(tmp_path, hosts, asked):
    server = server_context(AUTHORITY.server(*hosts), tmp_path)
    handshake(strict(AUTHORITY), server, asked)
    with pytest.raises(ssl.SSLCertVerificationError, match="mismatch"):
        handshake(strict(AUTHORITY), server, "other.test")


def test_two_authorities_share_a_bundle_but_not_their_trust(tmp_path):
    other = DevAuthority.create()
    server = server_context(AUTHORITY.server(), tmp_path)
    handshake(strict(other, AUTHORITY), server)
    with pytest.raises(ssl.SSLCertVerificationError):
        handshake(strict(other), server)


def test_a_client_certificate_names_its_client_and_cannot_serve(tmp_path):
    pair, client = AUTHORITY.client("localhost"), strict(AUTHORITY)
    (tmp_path / "client.pem").write_bytes(pair.cert_pem + pair.key_pem)
    client.load_cert_chain(tmp_path / "client.pem")
    assert handshake(client, server_context(AUTHORITY.server(), tmp_path, AUTHORITY.ca_pem)) == "localhost"
    with pytest.raises(ssl.SSLCertVerificationError, match="purpose"):
        handshake(client, server_context(pair, tmp_path))


def test_a_key_is_pkcs8_and_in_no_repr():
    pair = AUTHORITY.server()
    assert pair.key_pem.startswith(b"-----BEGIN PRIVATE KEY-----")
    assert "PRIVATE" not in repr(pair)


@pytest.mark.parametrize("host", ["", "https://a.test", "a.test:443", "a b", "köln.test", "999.1.1.1", "a..test"])
def test_what_is_not_a_host_is_refused(host):
    with pytest.raises(Refusal, match="DNS name or an IP address"):
        AUTHORITY.server(host)


@pytest.mark.parametrize("name", ["", "é" * 33, "a\nb"])
def test_what_is_not_a_name_is_refused(name):
    with pytest.raises(Refusal, match="1 to 64"):
        AUTHORITY.client(name)
