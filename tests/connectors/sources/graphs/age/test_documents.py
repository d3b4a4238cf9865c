import pytest

from connectors.sources.graphs.age.profiles import SKELETONS
from policy.errors import Code
from tests.support.age_reads import Reads, refusal

PROXY = {"PROXY": "http://marker.test:3128"}


def opened(uri="postgresql://marker.test/marker", environ=(), **documents):
    connection = {"connection_profile_ref": {"uri": uri, "db_name": "g"}, "auth_profile_ref": {"user": "u"}}
    return Reads(connection | documents, environ).engine


@pytest.mark.parametrize(
    ("uri", "expected"),
    [
        ("postgresql://db.test/plant", ["db.test", 5432, "plant"]),
        (" Postgres://DB.test:5432/plant/?sslmode=require&channel_binding=require\n", ["db.test", 5432, "plant"]),
        ("postgresql://[::1]:6432/a%20b%3Dc?sslmode=verify-full", ["::1", 6432, "a b=c"]),
        ("postgresql:///plant?host=/run/postgresql/&port=5433", ["/run/postgresql", 5433, "plant"]),
        ("postgresql://%2Frun%2Fpostgresql:5433/plant", ["/run/postgresql", 5433, "plant"]),
    ],
)
def test_an_approval_binds_the_place_and_the_user_and_not_the_spelling(uri, expected):
    assert opened(uri).binding == {"endpoint": [*expected, "g"], "account": "u"}


@pytest.mark.parametrize(
    ("uri", "cause"),
    [
        ("postgresql://u:marker@db.test/d", "auth document"),
        ("postgresql://u:mar/ker@db.test/d", "auth document"),
        ("postgresql://db.test/d?password=marker", "auth document"),
        ("postgresql://db.test/d?sslmode=disable", "weaken"),
        ("postgresql://db.test/d?sslmode=prefer&sslmode=require", "weaken"),
        ("postgresql://db.test/d?sslrootcert=/marker", "`sslrootcert`"),
        ("postgresql://db.test/d?hostaddr=marker", "`hostaddr`"),
        ("postgresql://db.test/d?service=marker", "`service`"),
        ("postgresql://db.test/d?gssencmode=require", "`gssencmode`"),
        ("postgresql://db.test/d?host=marker.test", "Unix socket"),
        ("postgresql://db.test/d?port=1", "Unix socket"),
        ("postgresql:///d?host=marker.test", "one host"),
        ("postgresql:///d?host=/run,marker.test", "must read"),
        ("postgresql://db.test,marker.test/d", "one host"),
        ("postgresql://db.test:marker/d", "port"),
        ("postgresql://db.test", "DATABASE"),
        ("host=marker dbname=d", "must read"),
        (SKELETONS["connection"]["uri"], "one host"),
    ],
)
def test_a_uri_that_would_weaken_or_redirect_is_refused(uri, cause):
    refused = refusal(lambda: opened(uri))
    assert (refused.code, cause in refused.message) == (Code.INVALID_PROFILE, True)


def test_a_user_is_never_taken_from_the_system():
    assert "`auth_profile_ref`" in refusal(lambda: opened(auth_profile_ref=None)).hint


def test_a_tls_profile_is_refused_for_a_unix_socket():
    assert "Unix socket" in refusal(lambda: opened("postgresql:///d?host=/marker", tls_profile_ref={})).message


def test_a_proxy_is_refused_unless_the_host_is_exempt():
    profile = {"proxy_url_ref": "env://PROXY"}
    assert "proxy" in refusal(lambda: opened(environ=PROXY, tls_profile_ref=profile)).message
    assert opened(environ=PROXY, tls_profile_ref=profile | {"no_proxy": "marker.test:5432"}).binding
