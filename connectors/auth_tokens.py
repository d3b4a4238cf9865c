"""Gets access tokens: by OAuth2 client credentials, or for a GitHub App's installation."""

import math
import time
from collections.abc import Mapping
from contextlib import closing
from typing import Annotated, Protocol, TypeVar
from urllib.parse import quote, urlencode, urlsplit

import msgspec

from connectors.http import HttpClient, Response
from connectors.http_faults import AUTH_HINT, bad_status
from connectors.tls import Tls
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.http_login import basic_header
from policy.profiles import GitHubApp, OAuth2
from policy.unshown import Unshown

_PEER = "token service"
_MAX_BYTES = 2**20
_GITHUB_TOKEN_SECONDS = 3600

T = TypeVar("T")
_HeaderSafe = Annotated[str, msgspec.Meta(pattern=r"\A[!-~]+\Z")]


class Token(Unshown, frozen=True):
    value: str
    seconds: float


class Issuer(Protocol):
    def issue(self, meter: Meter) -> Token: ...


class _Grant(msgspec.Struct):
    access_token: _HeaderSafe
    expires_in: float | None = None


class _Installation(msgspec.Struct):
    token: _HeaderSafe


class OAuth2Issuer:
    """Sends the secret by HTTP Basic or, if the service refuses that, in the form. It keeps to what worked."""

    def __init__(self, profile: OAuth2, tls: Tls) -> None:
        self._profile, self._tls = profile, tls
        self._styles: tuple[str, ...] = ("basic", "form")

    def issue(self, meter: Meter) -> Token:
        for style in self._styles:
            response = self._ask(style, meter)
            if response.status not in (400, 401, 403):
                self._styles = (style,)
                break
        grant = _decode(response, _Grant)
        return Token(grant.access_token, grant.expires_in or math.inf)

    def _ask(self, style: str, meter: Meter) -> Response:
        client, secret = self._profile.client_id, self._profile.client_secret.get_secret_value()
        headers = {"content-type": "application/x-www-form-urlencoded", "accept": "application/json"}
        form = {"grant_type": "client_credentials"}
        if self._profile.scopes:
            form["scope"] = " ".join(self._profile.scopes)
        if self._profile.audience:
            form["audience"] = self._profile.audience
        if style == "basic":
            headers["authorization"] = basic_header(quote(client, safe=""), quote(secret, safe=""))
        else:
            form |= {"client_id": client, "client_secret": secret}
        return _post(self._profile.token_url, urlencode(form).encode(), headers, self._tls, meter)


class GitHubAppIssuer:
    def __init__(self, profile: GitHubApp, endpoint: str, tls: Tls) -> None:
        self._profile, self._tls = profile, tls
        api = (profile.api_url or _api_beside(endpoint)).rstrip("/")
        self._url = f"{api}/app/installations/{profile.installation_id}/access_tokens"

    def issue(self, meter: Meter) -> Token:
        headers = {"authorization": f"Bearer {self._assertion()}", "accept": "application/vnd.github+json"}
        response = _post(self._url, b"", headers, self._tls, meter)
        return Token(_decode(response, _Installation).token, _GITHUB_TOKEN_SECONDS)

    def _assertion(self) -> str:
        import jwt

        # GitHub allows ten minutes. The minute at each end is for clock skew.
        now = int(time.time())
        claims = {"iss": self._profile.app_id, "iat": now - 60, "exp": now + 540}
        try:
            return jwt.encode(claims, self._profile.private_key.get_secret_value(), "RS256")
        except (jwt.PyJWTError, ValueError, TypeError, AttributeError):
            message = "`auth_profile_ref`: `github_app.private_key` is not an unencrypted RSA private key in PEM."
            raise Refusal(
                Code.INVALID_PROFILE, message, "Use the key that GitHub made, with its line breaks."
            ) from None


def _api_beside(endpoint: str) -> str:
    """GitHub Enterprise Server has /api/graphql and /api/v3. On github.com both are at the root."""
    parts = urlsplit(endpoint)
    return f"https://{parts.netloc}" + ("/api/v3" if parts.path.startswith("/api/") else "")


def _post(url: str, body: bytes, headers: Mapping[str, str], tls: Tls, meter: Meter) -> Response:
    with closing(HttpClient(url, tls, peer=_PEER)) as client:
        return client.post(body, headers, meter, own_byte_budget=_MAX_BYTES)


def _decode(response: Response, shape: type[T]) -> T:
    if response.status >= 300:
        raise Refusal(Code.SOURCE_ERROR, bad_status(response.status, _PEER).message, AUTH_HINT)
    try:
        # Not strict: some services give `expires_in` as a string.
        return msgspec.json.decode(response.body, type=shape, strict=False)
    except (ValueError, RecursionError):
        raise Refusal(Code.SOURCE_ERROR, f"The {_PEER} answered with no usable token.", AUTH_HINT) from None
