import json
import os
import ssl
import tempfile
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat

from connectors.certificates import DevAuthority
from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.tls import resolve_tls
from policy.errors import Code, Refusal
from tests.support.handshake import handshake, server_context

AUTHORITY, PUBLIC = DevAuthority.create(), DevAuthority.create()
CLIENT = AUTHORITY.client("gateway")
CA, CERT, KEY = AUTHORITY.ca_pem.decode(), CLIENT.cert_pem.decode(), CLIENT.key_pem.decode()
PRIVATE = {"ca_bundle_pem": CA}
PROXY = "http://user:marker@proxy.test:3128"


def encrypted(form):
    key = serialization.load_pem_private_key(CLIENT.key_pem, None)
    return key.private_bytes(Encoding.PEM, form, serialization.BestAvailableEncryption(b"marker")).decode()


@pytest.fixture
def resolve(tmp_path):
    def resolved(profile, **environ):
        resolver = Resolver(tmp_path, {"PROFILE": json.dumps(profile), **environ}, VaultSettings())
        return resolve_tls(None if profile is None else "env://PROFILE", resolver)

    return resolved


@pytest.fixture
def invalid(resolve):
    def refused(profile, **environ):
        with pytest.raises(Refusal) as caught:
            resolve(profile, **environ)
        assert caught.value.code is Code.INVALID_PROFILE
        assert "marker" not in str(caught.value.fields())
        return caught.value.message

    return refused


@pytest.fixture
def mutual(tmp_path):
    return server_context(AUTHORITY.server(), tmp_path, AUTHORITY.ca_pem)


@pytest.mark.parametrize(
    ("profile", "expected"),
    [
        (None, [PUBLIC]),
        ({}, [PUBLIC]),
        (PRIVATE, [AUTHORITY]),
        ({"system_trust": False, "ca_bundle_ref": "env://CA"}, [AUTHORITY]),
        ({"system_trust": True, "ca_bundle_ref": "env://CA"}, [AUTHORITY, PUBLIC]),
    ],
)
def test_who_is_trusted(resolve, tmp_path, monkeypatch, profile, expected):
    (tmp_path / "system.pem").write_bytes(PUBLIC.ca_pem)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    context = resolve(profile, CA=CA).context
    assert context.cert_store_stats()["x509"] == len(expected)
    for authority in (AUTHORITY, PUBLIC):
        server = server_context(authority.server(), tmp_path)
        if authority in expected:
            handshake(context, server)
        with pytest.raises(ssl.SSLCertVerificationError):
            handshake(context, server, "other.test" if authority in expected else "localhost")


def test_a_bundle_may_have_comments_a_bom_and_windows_line_ends(resolve, tmp_path):
    bundle = f"\ufeff{PUBLIC.ca_pem.decode()}\n# Főtanúsítvány\n{CA}".replace("\n", "\r\n")
    assert resolve({"ca_bundle_ref": "env://CA"}, CA=bundle).context.cert_store_stats()["x509"] == 2


def test_a_certificate_below_the_root_can_be_the_anchor(resolve, tmp_path):
    pair = AUTHORITY.server()
    context = resolve({"ca_bundle_pem": pair.cert_pem.decode()}).context
    handshake(context, server_context(pair, tmp_path))
    with pytest.raises(ssl.SSLCertVerificationError):
        handshake(context, server_context(AUTHORITY.server(), tmp_path))


@pytest.mark.parametrize(
    "bundle",
    [
        b"",
        b"marker",
        CLIENT.key_pem,
        AUTHORITY.ca_pem + PUBLIC.ca_pem[:200],
        AUTHORITY.ca_pem + b"-----BEGIN CERTIFICATE-----\nbWFya2Vy\n-----END CERTIFICATE-----\n",
        AUTHORITY.ca_pem.replace(b"\n", b"\\n"),
        x509.load_pem_x509_certificate(AUTHORITY.ca_pem).public_bytes(Encoding.DER),
    ],
    ids=["empty", "text", "key", "cut short", "bad second block", "escaped", "der"],
)
def test_a_malformed_bundle_is_refused_even_beside_system_trust(invalid, tmp_path, bundle):
    (tmp_path / "marker").write_bytes(bundle)
    assert "CA bundle" in invalid({"system_trust": True, "ca_bundle_ref": "file://marker"})


@pytest.mark.parametrize(
    "identity",
    [
        {"client_cert_pem": CERT, "client_key_pem": KEY},
        {"client_cert_ref": "env://CERT", "client_key_ref": "env://KEY"},
        {"client_cert_pem": KEY + CERT + CA},
        *[
            {"client_cert_pem": CERT, "client_key_pem": encrypted(form), "client_key_password_ref": "env://PASSWORD"}
            for form in (PrivateFormat.PKCS8, PrivateFormat.TraditionalOpenSSL)
        ],
    ],
)
def test_mutual_tls(resolve, mutual, identity):
    tls = resolve(PRIVATE | identity, CERT=CERT, KEY=KEY, PASSWORD="marker\n")
    assert handshake(tls.context, mutual) == "gateway"


@pytest.mark.parametrize(
    ("key", "password", "expected"),
    [
        (None, None, "missing"),
        ("marker", None, "not PEM"),
        (AUTHORITY.client("other").key_pem.decode(), None, "does not belong"),
        (encrypted(PrivateFormat.PKCS8), None, "is encrypted"),
        (encrypted(PrivateFormat.PKCS8), "marker?", "password is wrong"),
        (encrypted(PrivateFormat.PKCS8), "marker" * 1000, "password is wrong"),
    ],
    ids=["none", "text", "another's", "no password", "wrong password", "long password"],
)
def test_an_unusable_key_is_refused(invalid, key, password, expected):
    identity = {"client_cert_pem": CERT, "client_key_pem": key, "client_key_password_ref": password and "env://P"}
    assert expected in invalid(PRIVATE | identity, P=password)


@pytest.mark.parametrize("in_memory", [True, False])
def test_key_material_has_no_name_even_while_it_is_loaded(resolve, mutual, monkeypatch, tmp_path, in_memory):
    load, seen = ssl.SSLContext.load_cert_chain, []

    def watched(context, *arguments):
        seen.extend(Path(path).stat() for path in arguments[:2])
        load(context, *arguments)

    monkeypatch.setattr(ssl.SSLContext, "load_cert_chain", watched)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    if not in_memory:
        monkeypatch.delattr(os, "memfd_create", raising=False)
    tls = resolve(PRIVATE | {"client_cert_pem": CERT, "client_key_pem": KEY})
    assert [(status.st_nlink, status.st_mode & 0o777) for status in seen] == [(0, 0o600)] * 2
    assert handshake(tls.context, mutual) == "gateway"


def test_session_keys_are_never_logged(resolve, monkeypatch, tmp_path):
    monkeypatch.setenv("SSLKEYLOGFILE", str(tmp_path / "keys"))
    assert resolve(PRIVATE).context.keylog_filename is None


@pytest.mark.parametrize(
    ("entry", "direct", "proxied"),
    [
        ("plant.test", "plant.test", "myplant.test"),
        (".Plant.test", "api.PLANT.test.", "plant.test.example"),
        ("*.plant.test", "a.b.plant.test", "other.test"),
        ("plant.test:8443", "plant.test:8443", "plant.test"),
        ("plant.test:443", "plant.test", "plant.test:8443"),
        ("192.0.2.0/25", "192.0.2.7", "192.0.2.200"),
        ("2.7, 192.0.2.8", "192.0.2.8", "192.0.2.7"),
        ("2001:db8::1", "[2001:db8::1]:1", "[2001:db8::2]"),
        ("2001:db8::443", "[2001:db8::443]", "[2001:db8::2]"),
        ("2001:db8::1:443", "[2001:db8::1:443]", "[2001:db8::1]"),
        ("[2001:db8::1]:8443", "[2001:db8::1]:8443", "[2001:db8::1]"),
    ],
)
def test_no_proxy(resolve, entry, direct, proxied):
    tls = resolve(PRIVATE | {"proxy_url_ref": "env://P", "no_proxy": entry}, P=f"{PROXY}\n")
    assert tls.proxy_for(f"https://{direct}/graphql") is None
    assert tls.proxy_for(f"https://{proxied}/graphql") == PROXY
    assert "marker" not in repr(tls)


@pytest.mark.parametrize(
    ("profile", "environ", "expected"),
    [
        ({}, {"HTTPS_PROXY": PROXY, "ALL_PROXY": "nonsense://"}, None),
        ({"proxy_url_ref": "env://P"}, {"NO_PROXY": "*"}, PROXY),
        ({"trust_env": True}, {}, None),
        ({"trust_env": True}, {"HTTPS_PROXY": PROXY}, PROXY),
        ({"trust_env": True}, {"all_proxy": "proxy.test:80"}, "http://proxy.test:80"),
        ({"trust_env": True}, {"https_proxy": PROXY, "NO_PROXY": "a.test, plant.test"}, None),
        ({"trust_env": True, "no_proxy": ["*"]}, {"HTTPS_PROXY": PROXY}, None),
        ({"trust_env": True, "proxy_url_ref": "env://P"}, {"HTTPS_PROXY": "http://other.test"}, PROXY),
    ],
)
def test_proxy_variables_count_only_with_trust_env(resolve, monkeypatch, profile, environ, expected):
    monkeypatch.setenv("https_proxy", "http://process.test")
    assert resolve(PRIVATE | profile, P=PROXY, **environ).proxy_for("https://plant.test") == expected


@pytest.mark.parametrize("url", ["socks5://marker.test", "http://", "http://a:marker/x@b.test", "http://marker:x", " "])
def test_a_bad_proxy_is_refused(invalid, url):
    assert "HTTP proxy" in invalid(PRIVATE | {"proxy_url_ref": "env://P"}, P=url)


@pytest.mark.parametrize("system_trust", [False, True])
def test_files_hold_what_the_context_does_until_the_block_ends(resolve, tmp_path, monkeypatch, system_trust):
    (tmp_path / "0a1b2c3d.0").write_bytes(PUBLIC.ca_pem)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    identity = {"client_cert_pem": CERT + encrypted(PrivateFormat.PKCS8), "client_key_password_ref": "env://PASSWORD"}
    tls = resolve(PRIVATE | identity | {"system_trust": system_trust}, PASSWORD="marker\n")
    with tls.files() as files:
        context = ssl.create_default_context(cafile=files.trusted)
        context.load_cert_chain(files.chain, files.key, files.key_password)
        assert Path(files.key).stat().st_nlink == 0
    assert not Path(files.key).exists()
    assert context.cert_store_stats()["x509"] == 1 + system_trust
    handshake(context, server_context(AUTHORITY.server(), tmp_path, AUTHORITY.ca_pem))
    assert "marker" not in repr(tls) + repr(files)
