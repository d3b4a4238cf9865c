import logging

import pytest

from connectors.certificates import DevAuthority
from policy.graphs.scans import NodeSet
from tests.servers.neo4j import DATABASE
from tests.support.bolt import engine_of, hold, meter, refused
from tests.support.relay import relay_to

pytestmark = pytest.mark.servers


@pytest.fixture(scope="module")
def server(neo4j_server):
    hold(neo4j_server, "CREATE (:Part {id: 1})")
    return neo4j_server


def parts(engine):
    return engine.try_key(NodeSet("Part"), "id", meter()).nodes


def identified(server, pair):
    pems = {"client_cert_pem": pair.cert_pem.decode(), "client_key_pem": pair.key_pem.decode()}
    return engine_of(server, tls=server.documents()["tls_profile_ref"] | pems)


@pytest.mark.parametrize("scheme", ["bolt+s", "neo4j+s", "bolt", "neo4j"])
def test_every_scheme_verifies_against_the_custom_ca(server, scheme):
    connection = {"uri": f"{scheme}://localhost:{server.port}"}
    with engine_of(server, connection=connection) as engine:
        assert parts(engine) == 1
    for tls in (None, {"ca_bundle_pem": DevAuthority.create().ca_pem.decode()}):
        with engine_of(server, connection=connection, tls=tls) as engine, refused("tls_failed", "unknown CA"):
            parts(engine)


def test_a_certificate_for_another_host_is_refused(server):
    """The certificate lists only `localhost`."""
    connection = {"uri": f"bolt+s://127.0.0.1:{server.port}"}
    with engine_of(server, connection=connection) as engine, refused("tls_failed", "for another host"):
        parts(engine)


def test_the_client_certificate_is_presented(server):
    with identified(server, server.authority.client("gateway")) as engine:
        assert parts(engine) == 1
    stranger = DevAuthority.create().client("stranger")
    with identified(server, stranger) as engine, refused("tls_failed", "client certificate"):
        parts(engine)


def test_a_routing_table_is_not_followed(server):
    """The server advertises its own port, so a routing driver would go round the relay."""
    with relay_to(server.port) as relay:
        with engine_of(server, connection={"uri": f"neo4j+s://localhost:{relay.port}"}) as engine:
            assert parts(engine) == 1
            before = relay.answered
            assert parts(engine) == 1
        assert relay.answered > before


@pytest.mark.parametrize("auth", [None, {"user": "nobody-here", "password": "not-the-password"}], ids=["none", "wrong"])
def test_a_failed_login_is_named(server, auth):
    with engine_of(server, auth=auth) as engine, refused("source_error", "auth document", ["nobody-here"]):
        parts(engine)


def test_an_expired_password_is_named(server):
    server.run("CREATE OR REPLACE USER newcomer SET PASSWORD 'first-password' CHANGE REQUIRED")
    auth = {"user": "newcomer", "password": "first-password"}
    with engine_of(server, auth=auth) as engine, refused("source_error", "wants a new password"):
        parts(engine)


def test_a_missing_database_is_named_without_its_name(server):
    connection = {"uri": f"bolt://localhost:{server.port}", "database": f"{DATABASE}-other"}
    with engine_of(server, connection=connection) as engine, refused("source_error", "no such database", [DATABASE]):
        parts(engine)


def test_the_driver_logs_nothing(server, caplog):
    caplog.set_level(logging.DEBUG)
    with relay_to(server.port) as relay, engine_of(server, relay.port) as engine:
        assert engine.try_key(NodeSet("Unheard"), "unheard", meter()).nodes == 0
        relay.cut_at = relay.answered
        with refused("source_unavailable", "connection ended"):
            parts(engine)
    assert not caplog.records
