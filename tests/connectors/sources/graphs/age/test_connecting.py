import logging
import threading
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization

from connectors.certificates import DevAuthority
from policy.errors import Code
from tests.servers.age import running_age
from tests.servers.processes import free_port
from tests.support.age_reads import Reads, refusal
from tests.support.relay import relay_to

pytestmark = pytest.mark.servers

OTHER = DevAuthority.create()
SESSIONS = "FROM pg_stat_activity WHERE application_name = 'graphwarden' AND xact_start IS NOT NULL"


def uri(server, host="127.0.0.1", options=""):
    return f"postgresql://{host}:{server.port}/{server.database}{options}"


def open_files():
    return len(list(Path("/dev/fd").iterdir()))


def trust(server, **more):
    return {"ca_bundle_pem": server.authority.ca_pem.decode(), **more}


@pytest.mark.parametrize("options", ["?sslmode=require&channel_binding=require", "?sslmode=verify-full"])
def test_a_managed_services_uri_works_and_is_still_verified(server, reads, options):
    reads(uri=uri(server, options=options)).catalog()
    assert server.sql(f"SELECT ssl FROM pg_stat_ssl WHERE pid IN (SELECT pid {SESSIONS})") == [(True,)]
    untrusting = reads(uri=uri(server, options=options), tls_profile_ref={"ca_bundle_pem": OTHER.ca_pem.decode()})
    assert "not trusted" in refusal(untrusting.catalog).message


def test_the_systems_trust_counts_only_if_the_profile_has_it(server, reads, tmp_path, monkeypatch):
    assert refusal(reads(tls_profile_ref=None).catalog).code is Code.TLS_FAILED
    (tmp_path / "system.pem").write_bytes(server.authority.ca_pem)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    other = {"ca_bundle_pem": OTHER.ca_pem.decode()}
    assert reads(tls_profile_ref=None).catalog().kinds
    assert reads(tls_profile_ref=other | {"system_trust": True}).catalog().kinds
    assert refusal(reads(tls_profile_ref=other).catalog).code is Code.TLS_FAILED


def test_a_certificate_for_another_host_is_refused(server, reads):
    refused = refusal(reads(uri=uri(server, "localhost")).catalog, "localhost")
    assert (refused.code, "another host" in refused.message) == (Code.TLS_FAILED, True)


def test_a_server_without_tls_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PGSSLMODE", "disable")
    with running_age(tmp_path, ssl="off") as plain:
        refused = refusal(Reads(plain.documents()).catalog)
    assert (refused.code, "does not offer TLS" in refused.message) == (Code.TLS_FAILED, True)


def test_a_unix_socket_needs_no_tls(server, reads):
    local = f"postgresql:///{server.database}?host={server.socket_folder}&port={server.port}"
    assert reads(uri=local, tls_profile_ref=None).kind("Part").count == 7


def test_a_client_certificate_comes_from_the_profile_and_from_nowhere_else(server, reads, tmp_path, monkeypatch):
    pair, stranger = server.authority.client("certified"), OTHER.client("certified")
    (tmp_path / ".postgresql").mkdir()
    for name, pem in (("crt", pair.cert_pem), ("key", pair.key_pem)):
        (tmp_path / f".postgresql/postgresql.{name}").write_bytes(pem)
        (tmp_path / f".postgresql/postgresql.{name}").chmod(0o600)
    monkeypatch.setenv("HOME", str(tmp_path))
    locked = serialization.load_pem_private_key(pair.key_pem, None).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(b"a 'b")
    )
    own = trust(server, client_cert_pem=(pair.cert_pem + locked).decode(), client_key_password_ref="env://PASSWORD")
    foreign = trust(server, client_cert_pem=stranger.cert_pem.decode(), client_key_pem=stranger.key_pem.decode())
    login = {"user": "certified"}
    with server.reader("certified"):
        assert reads(auth_profile_ref=login, tls_profile_ref=own, environ={"PASSWORD": "a 'b"}).catalog().kinds
        for profile in (trust(server), foreign):
            assert (
                "client certificate" in refusal(reads(auth_profile_ref=login, tls_profile_ref=profile).catalog).message
            )


def test_libpqs_own_settings_change_nothing(server, reads, tmp_path, monkeypatch):
    (tmp_path / ".postgresql").mkdir()
    (tmp_path / ".postgresql/root.crt").write_bytes(server.authority.ca_pem)
    (tmp_path / ".pgpass").write_text(f"*:*:*:*:{server.password}\n")
    (tmp_path / ".pgpass").chmod(0o600)
    with relay_to(server.port) as decoy:
        service = (
            f"[s]\nport={decoy.port}\npassword={server.password}\nsslmode=disable\nsslkeylogfile={tmp_path}/keys\n"
        )
        (tmp_path / ".pg_service.conf").write_text(service + "replication=database\n")
        environ = {
            "HOME": tmp_path,
            "PGSERVICE": "s",
            "PGHOST": server.socket_folder,
            "PGHOSTADDR": "nonsense",
            "PGPORT": decoy.port,
            "PGDATABASE": "postgres",
            "PGUSER": "nobody",
            "PGPASSWORD": server.password,
            "PGOPTIONS": "-c role=nobody",
            "PGSSLMODE": "disable",
            "PGSSLROOTCERT": tmp_path / ".postgresql/root.crt",
            "PGGSSENCMODE": "require",
            "PGCLIENTENCODING": "LATIN1",
        }
        with monkeypatch.context() as patch:
            for name, value in environ.items():
                patch.setenv(name, str(value))
            assert reads().kind("Part").count == 7
            assert refusal(reads(tls_profile_ref=None).catalog).code is Code.TLS_FAILED
            assert "credentials" in refusal(reads(auth_profile_ref={"user": server.user}).catalog).message
            patch.setenv("PGSERVICE", "missing")
            assert "PGSERVICE" in refusal(reads().catalog).hint
    assert (decoy.sent, (tmp_path / "keys").exists()) == (0, False)


def test_each_failure_names_its_cause_and_nothing_else_is_said_or_left_open(server, reads, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    before = open_files()
    causes = {
        "credentials": reads(auth_profile_ref={"user": server.user, "password": "marker"}),
        "no such database": reads(uri=uri(server) + "marker"),
        "no such graph": reads(connection_profile_ref={"uri": uri(server), "db_name": 'marker"; --'}),
        "could not be reached": reads(free_port()),
    }
    for cause, each in causes.items():
        assert cause in refusal(each.catalog).message
    assert (caplog.text, capfd.readouterr().err, open_files()) == ("", "", before)


@pytest.mark.parametrize("stage", ["connecting", "reading"])
@pytest.mark.parametrize(
    ("fault", "code"), [("stall_at", Code.BUDGET_EXCEEDED), ("cut_at", Code.SOURCE_UNAVAILABLE)], ids=["stalled", "cut"]
)
def test_a_stalled_or_cut_connection_is_a_refusal(server, reads, stage, fault, code):
    with relay_to(server.port) as relay:
        reading = reads(relay.port, ingest_timeout_seconds=3)
        if stage == "reading":
            reading.catalog()
        setattr(relay, fault, relay.answered)
        assert refusal(reading.rows).code is code


def test_stopping_the_meter_ends_a_wait_on_the_server_too(server, reads):
    reading = reads()
    with server.connect() as writer, writer.transaction():
        writer.execute(f'LOCK TABLE {server.graph}."Site"')
        threading.Timer(1, reading.meter.stop).start()
        assert refusal(reading.catalog).code is Code.INTERRUPTED
        server.wait_until(f"NOT EXISTS (SELECT {SESSIONS})")


def test_a_lost_snapshot_is_not_replaced_by_a_later_one(server, reads):
    reading = reads()
    reading.catalog()
    server.sql(f"SELECT pg_terminate_backend(pid, 5000) {SESSIONS}")
    assert [refusal(reading.rows).code for _ in range(2)] == [Code.SOURCE_UNAVAILABLE] * 2
