import base64
import time
from urllib.parse import parse_qsl, unquote_plus

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat

from connectors.certificates import DevAuthority
from tests.support.graphql_reads import MARKER, QUERY, ask, client_of, meter, parts, refused, serving
from tests.support.graphql_server import Reply

DATA = {"allParts": [{"id": "p0"}]}
SECRET = f"{MARKER} +:/&é"


@pytest.fixture
def server():
    with serving(parts(1)) as server:
        yield server


@pytest.fixture(scope="module")
def key():
    return rsa.generate_private_key(65537, 2048)


def oauth2(server, style="basic", **grant):
    """Makes the server a token service too. Each new token ends the one before."""

    def hook(request, _):
        if request.path != "/token":
            return None
        form = dict(parse_qsl(request.body.decode()))
        basic = base64.b64decode(request.headers.get("authorization", "").removeprefix("Basic ")).decode()
        given = {"basic": map(unquote_plus, basic.split(":")), "form": map(form.get, ("client_id", "client_secret"))}
        if list(given[style]) != ["gateway", SECRET] or form["grant_type"] != "client_credentials":
            return Reply({"error": "invalid_client", "error_description": MARKER}, 401)
        server.token = f"{MARKER}-{len(server.requests)}"
        return Reply({"access_token": server.token, "token_type": "bearer", **grant})

    server.hook = hook
    profile = {"token_url": f"{server.origin}/token", "client_id": "gateway", "client_secret": SECRET}
    return {"oauth2": {**profile, "scopes": ["read", "list"]}, "headers": {"X-Tenant": "north"}}


def github_app(pem, **keys):
    return {"github_app": {"app_id": 12, "installation_id": 34, "private_key": pem.decode(), **keys}}


def steps(server):
    return "".join("t" if request.path == "/token" else "q" for request in server.requests)


def test_written_headers_are_sent_and_not_tried_twice(server):
    with refused("source_error", "auth document"):
        ask(server, auth={"headers": {"Authorization": f"Bearer {MARKER}-old", "User-Agent": "plant"}})
    assert [request.headers["user-agent"] for request in server.requests] == ["plant"]


def test_a_token_is_fetched_once_and_each_secret_goes_only_to_its_own_address(server):
    with client_of(server, oauth2(server, expires_in="3600")) as client:
        assert [client.execute(QUERY, {}, meter()).data for _ in range(2)] == [DATA] * 2
    grant, query, _ = server.requests
    assert dict(parse_qsl(grant.body.decode())) == {"grant_type": "client_credentials", "scope": "read list"}
    assert ("x-tenant" in grant.headers, query.headers["x-tenant"]) == (False, "north")


@pytest.mark.parametrize(("style", "expected"), [("basic", "tqtq"), ("form", "ttqtq")])
def test_an_expiring_token_is_renewed_in_the_style_that_worked(server, style, expected):
    with client_of(server, oauth2(server, style, expires_in=0.02)) as client:
        client.execute(QUERY, {}, meter())
        time.sleep(0.02)
        assert client.execute(QUERY, {}, meter()).data == DATA
    assert steps(server) == expected


def test_a_revoked_token_is_renewed(server):
    with client_of(server, oauth2(server)) as client:
        client.execute(QUERY, {}, meter())
        server.token = "revoked"
        assert client.execute(QUERY, {}, meter()).data == DATA
    assert steps(server) == "tqqtq"


def test_a_token_is_renewed_only_once_for_a_request(server):
    auth = oauth2(server)
    issue = server.hook
    server.hook = lambda *exchange: issue(*exchange) or Reply(status=401)
    with refused("source_error", "auth document"):
        ask(server, auth=auth)
    assert steps(server) == "tqtq"


@pytest.mark.parametrize(
    "reply",
    [
        Reply({"error": MARKER}, 400),
        Reply({"error": MARKER}),
        Reply(MARKER.encode()),
        Reply({"access_token": f"{MARKER}\r\nx-injected: 1"}),
        Reply({"access_token": f"{MARKER}\n"}),
        Reply(b'{"x":' + b"[" * 100_000),
    ],
)
def test_a_token_service_without_a_usable_token_is_refused(server, reply):
    auth = oauth2(server)
    server.hook = lambda *_: reply
    with refused("source_error", "token service"):
        ask(server, auth=auth)
    assert "q" not in steps(server)


def test_a_client_secret_does_not_follow_a_redirect(server):
    auth = oauth2(server)
    with serving(authority=server.authority) as other, refused("source_error", "redirect"):
        server.hook = lambda *_: Reply(status=307, headers={"location": other.url})
        ask(server, auth=auth)
    assert other.requests == []


@pytest.mark.parametrize(
    ("endpoint", "api_url", "prefix"),
    [("/graphql", None, ""), ("/api/graphql", None, "/api/v3"), ("/graphql", "/rest/", "/rest")],
)
def test_a_github_app_signs_for_an_installation_token(server, key, endpoint, api_url, prefix):
    server.url = server.origin + endpoint
    path = f"{prefix}/app/installations/34/access_tokens"
    server.hook = lambda request, _: Reply({"token": server.token}, 201) if request.path == path else None
    pem = key.private_bytes(Encoding.PEM, PrivateFormat.TraditionalOpenSSL, NoEncryption())
    assert ask(server, auth=github_app(pem, api_url=api_url and server.origin + api_url)).data == DATA
    claims = jwt.decode(server.requests[0].headers["authorization"].split()[1], key.public_key(), ["RS256"])
    assert claims["iss"] == "12" and claims["exp"] - claims["iat"] <= 600


def test_a_github_app_needs_an_rsa_private_key(server, key):
    public = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    for pem in (MARKER.encode(), public, DevAuthority.create().client("ec").key_pem):
        with refused("invalid_profile", "private_key"):
            ask(server, auth=github_app(pem))
