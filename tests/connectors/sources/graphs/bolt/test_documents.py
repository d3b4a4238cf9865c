import socket
import threading
from contextlib import contextmanager, suppress

import pytest

from connectors.certificates import DevAuthority
from connectors.sources.graphs.bolt.profiles import SKELETONS
from tests.servers.processes import free_port
from tests.support.bolt import meter, opened, refused
from tests.support.handshake import server_context


def at(uri, tls=None, auth=None, **keys):
    return opened({"connection_profile_ref": {"uri": uri, **keys}, "tls_profile_ref": tls, "auth_profile_ref": auth})


@contextmanager
def listening(serve):
    """A port on loopback whose first connection goes to `serve`."""

    def accept():
        with suppress(OSError), listener.accept()[0] as connection:
            serve(connection)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1]


@pytest.mark.parametrize(
    "uri", ["bolt://db.test", "BOLT+S://DB.test:7687/", "neo4j://db.test:7687", "Neo4j+s://db.test"]
)
def test_every_spelling_of_an_address_binds_the_same(uri):
    with at(uri, auth={"user": "reader", "password": "hidden"}, connection_timeout="5") as engine:
        endpoint = {"uri": "bolt://db.test:7687", "database": None}
        assert engine.binding == {"endpoint": endpoint, "account": {"user": "reader"}}


def test_an_ipv6_address_keeps_its_brackets():
    with at("bolt+s://[::1]:7000") as engine:
        assert engine.binding["endpoint"]["uri"] == "bolt://[::1]:7000"


@pytest.mark.parametrize(
    ("uri", "words"),
    [
        ("bolt+ssc://db.test", "trusts anyone"),
        ("NEO4J+SSC://db.test", "trusts anyone"),
        ("https://db.test:7473", "must start with"),
        ("db.test:7687", "must start with"),
        ("bolt://neo4j:hidden@db.test", "auth document"),
        ("neo4j://db.test?policy=hidden", "only a host"),
        ("bolt://db.test/hidden", "`database`"),
        ("bolt://db.test:0", "valid host and port"),
        (SKELETONS["connection"]["uri"], "valid host and port"),
    ],
)
def test_an_address_that_could_weaken_or_redirect_is_refused(uri, words):
    with refused("invalid_profile", words, ["db.test", "hidden"]):
        at(uri)


@pytest.mark.parametrize("seconds", [0, True, "soon", 601])
def test_a_bad_timeout_is_named(seconds):
    with refused("invalid_profile", "`connection_timeout`"):
        at("bolt://db.test", connection_timeout=seconds)


def test_a_proxy_is_refused_unless_the_host_is_exempt():
    def through(**tls):
        documents = {"connection_profile_ref": {"uri": "bolt://db.test"}, "tls_profile_ref": {"trust_env": True, **tls}}
        return opened(documents, HTTPS_PROXY="http://proxy.test:3128")

    with refused("invalid_profile", "proxy", ["proxy.test"]):
        through()
    with through(no_proxy=["db.test"]) as engine:
        assert engine.binding["account"] == {"user": None}


@pytest.mark.parametrize("answer", [b"", b"HTTP/1.1 400 Bad Request\r\n\r\n"], ids=["bolt", "http"])
def test_a_server_with_no_tls_is_sent_no_password_and_leads_to_the_recipe(answer):
    heard = []

    def serve(connection):
        heard.append(connection.recv(65_536))
        connection.sendall(answer)

    auth = {"user": "reader", "password": "hidden"}
    with (
        listening(serve) as port,
        at(f"bolt://localhost:{port}", auth=auth) as engine,
        refused("tls_failed", "docs/neo4j.md"),
    ):
        engine.catalog(meter())
    assert heard[0].startswith(b"\x16\x03") and b"hidden" not in heard[0]


def test_a_missing_client_certificate_is_named(tmp_path):
    authority = DevAuthority.create()
    context = server_context(authority.server(), tmp_path, client_ca=authority.ca_pem)

    def serve(connection):
        with (
            context.wrap_socket(connection.dup(), server_side=True, do_handshake_on_connect=False) as secured,
            suppress(OSError),
        ):
            secured.do_handshake()
        while connection.recv(65_536):
            pass

    tls = {"ca_bundle_pem": authority.ca_pem.decode()}
    with (
        listening(serve) as port,
        at(f"bolt://localhost:{port}", tls) as engine,
        refused("tls_failed", "wants a client certificate"),
    ):
        engine.catalog(meter())


def test_a_closed_port_is_unavailable():
    with at(f"bolt://127.0.0.1:{free_port()}") as engine, refused("source_unavailable", "connection was refused"):
        engine.catalog(meter())


def test_a_silent_server_is_given_up_on():
    def serve(connection):
        while connection.recv(65_536):
            pass

    with (
        listening(serve) as port,
        at(f"bolt://127.0.0.1:{port}", connection_timeout=0.2) as engine,
        refused("source_unavailable", "did not answer in time"),
    ):
        engine.catalog(meter())
