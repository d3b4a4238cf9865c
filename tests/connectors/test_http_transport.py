import base64
import json
import select
import socket
import socketserver
import time
from contextlib import contextmanager
from datetime import timedelta
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace

import pytest

from connectors import certificates, http_transport
from connectors.certificates import DevAuthority
from connectors.proxies import Proxy
from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.tls import resolve_tls
from policy.budgets import Meter
from tests.support.graphql_reads import MARKER, ask, meter, parts, refused, serving, trusting
from tests.support.graphql_server import Listener

DATA = {"allParts": [{"id": "p0"}]}


class Tunnel(socketserver.StreamRequestHandler):
    """A CONNECT proxy that leads only to the test's own server."""

    def handle(self):
        proxy = self.server.owner
        head = b"".join(takewhile(bytes.strip, self.rfile))
        proxy.heads.append(head.decode())
        if base64.b64encode(f"gateway:{MARKER}@".encode()) not in head:
            self.wfile.write(f"HTTP/1.1 407 {MARKER}\r\ncontent-length: 0\r\n\r\n".encode())
            return
        with socket.create_connection(("127.0.0.1", proxy.target)) as upstream:
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            other = {self.connection: upstream, upstream: self.connection}
            while piece := (ready := select.select(other, [], [])[0][0]).recv(2**16):
                other[ready].sendall(piece)


@contextmanager
def listening(handler, owner=None, context=None):
    listener = Listener(handler, owner, context)
    try:
        yield listener.port
    finally:
        listener.stop()


@contextmanager
def proxy_to(server, scheme="http"):
    proxy = SimpleNamespace(heads=[], target=int(server.origin.rpartition(":")[2]))
    with listening(Tunnel, proxy, server.context if scheme == "https" else None) as port:
        proxy.url = f"{scheme}://gateway:{MARKER}%40@127.0.0.1:{port}"
        yield proxy


def answering(*pieces, pause=0.0):
    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(2**16)
            for piece in pieces:
                self.request.sendall(piece)
                time.sleep(pause)

    return listening(Handler)


def presenting(server, pair):
    profile = {"ca_bundle_pem": server.ca_pem, "client_cert_pem": pair.cert_pem, "client_key_pem": pair.key_pem}
    environ = {"TLS": json.dumps({key: pem.decode() for key, pem in profile.items()})}
    return resolve_tls("env://TLS", Resolver(Path("no-secrets"), environ, VaultSettings()))


def test_an_unknown_ca_is_refused_whatever_the_environment_trusts(tmp_path, monkeypatch):
    with serving() as server:
        (tmp_path / "ca.pem").write_bytes(server.ca_pem)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        spent = meter()
        with refused("tls_failed", "unknown CA"):
            ask(server, spent, tls=trusting(DevAuthority.create()))
    assert (server.requests, spent.waits) == ([], [])


def test_a_certificate_for_another_host_is_refused():
    authority = DevAuthority.create()
    with serving(authority=authority, certificate=authority.server(f"{MARKER}.example.test")) as server:
        with refused("tls_failed", "another host"):
            ask(server)
        assert server.requests == []


def test_an_expired_certificate_is_refused(monkeypatch):
    authority = DevAuthority.create()
    monkeypatch.setattr(certificates, "_LIFETIME", timedelta(minutes=-1))
    with serving(authority=authority) as server, refused("tls_failed", "expired"):
        ask(server)


def test_mutual_tls_presents_the_client_certificate():
    with serving(parts(1), client_certificate=True) as server:
        assert ask(server, tls=presenting(server, server.authority.client("gateway"))).data == DATA
    assert server.requests[0].client_name == "gateway"


@pytest.mark.parametrize("version", ["TLSv1_2", "TLSv1_3"])
def test_a_missing_or_foreign_client_certificate_is_named_as_the_cause(version):
    with serving(client_certificate=True) as server:
        server.context.maximum_version = type(server.context.maximum_version)[version]
        with refused("tls_failed", "wants a client certificate"):
            ask(server)
        with refused("tls_failed", "did not accept the client certificate"):
            ask(server, tls=presenting(server, DevAuthority.create().client("stranger")))


@pytest.mark.parametrize(
    ("answer", "code", "words"),
    [(b"HTTP/1.1 400 Bad Request\r\n\r\n", "tls_failed", "does not speak TLS"), (b"", "source_unavailable", "")],
)
def test_a_port_without_tls_is_refused(answer, code, words):
    with answering(answer) as port, refused(code, words):
        ask(SimpleNamespace(url=f"https://127.0.0.1:{port}/{MARKER}", ca_pem=DevAuthority.create().ca_pem))


def test_a_handshake_that_trickles_is_stopped_by_the_time_budget():
    with answering(b"\x16\x03\x03\x30\x00", *[b"\x00"] * 200, pause=0.05) as port:
        server = SimpleNamespace(url=f"https://127.0.0.1:{port}/{MARKER}", ca_pem=DevAuthority.create().ca_pem)
        with refused("budget_exceeded", "ingest_timeout_seconds"):
            ask(server, meter(Meter, ingest_timeout_seconds=1))


def test_a_silent_server_is_given_up_on(monkeypatch):
    monkeypatch.setattr(http_transport, "SILENCE_SECONDS", 0.1)
    with serving(hook=lambda *_: time.sleep(5)) as server, refused("source_unavailable", "in time"):
        ask(server)


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_proxy_tunnels_and_sees_only_its_own_credentials(scheme):
    with serving(parts(1)) as server, proxy_to(server, scheme) as proxy:
        assert ask(server, tls=trusting(server, Proxy(proxy.url))).data == DATA
    (head,) = proxy.heads
    assert head.startswith(f"CONNECT 127.0.0.1:{proxy.target} ") and MARKER not in head
    assert "proxy-authorization" not in server.requests[0].headers


def test_the_source_is_verified_through_a_proxy():
    with serving() as server, proxy_to(server) as proxy, refused("tls_failed", "unknown CA"):
        ask(server, tls=trusting(DevAuthority.create(), Proxy(proxy.url)))


def test_a_proxy_that_refuses_is_not_bypassed():
    with serving() as server, proxy_to(server) as proxy, refused("source_unavailable", "proxy_url_ref"):
        ask(server, tls=trusting(server, Proxy(proxy.url.replace("gateway", "stranger"))))
    assert server.requests == []


def test_a_proxy_in_the_environment_is_ignored(monkeypatch):
    with serving(parts(1)) as server, proxy_to(server) as proxy:
        for name in ("HTTPS_PROXY", "https_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert ask(server).data == DATA
    assert proxy.heads == []
