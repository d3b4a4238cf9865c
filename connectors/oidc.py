"""An OpenID Connect provider: its discovery document, its signing keys and its token endpoint, over verified TLS."""

import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from time import monotonic
from typing import Any, TypeVar
from urllib.parse import quote_plus, urlencode

import httpx
from msgspec import DecodeError, Struct, json

from connectors.http_body import read_body
from connectors.http_transport import Transport
from connectors.tls import Tls
from policy.errors import Code, Refusal
from policy.http_login import basic_header
from policy.profiles import split_url

T = TypeVar("T")
REFETCH_SECONDS = 30
"""The least time between two fetches, whatever key ids callers invent and however the last fetch ended."""
FRESH_SECONDS = 300
STALE_SECONDS = 3600
"""How long the keys serve while the provider cannot be reached."""
_TIMEOUT_SECONDS = 10
_MAX_BYTES = 2**20
_HINT = "Try again shortly. If it stays so, check `issuer` and `tls_profile_ref` in the OIDC document."


class Metadata(Struct, frozen=True):
    issuer: str
    jwks_uri: str
    authorization_endpoint: str | None = None
    token_endpoint: str | None = None
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)
    subject_types_supported: tuple[str, ...] = ("public",)


class _KeySet(Struct, frozen=True):
    keys: list[dict[str, Any]]


class _Tokens(Struct, frozen=True):
    id_token: str


class _Published(Struct, frozen=True):
    metadata: Metadata
    keys: list[dict[str, Any]]
    fetched_at: float

    def with_id(self, key_id: object) -> list[dict[str, Any]]:
        return [key for key in self.keys if key_id in (None, key.get("kid"))]


class Provider:
    """Safe to share between threads."""

    def __init__(self, issuer: str, tls: Tls) -> None:
        self.issuer, self.tls = issuer, tls
        self._published: _Published | None = None
        self._failure = _unavailable("has not answered yet")
        self._tried_at = float("-inf")
        self._fetching = threading.Lock()

    def metadata(self) -> Metadata:
        return self._current(None).metadata

    def keys(self, key_id: str | None) -> list[dict[str, Any]]:
        """An id that is not known yet may be a rotation's, so it fetches the keys again."""
        return self._current(key_id).with_id(key_id)

    def id_token(self, form: Mapping[str, str], client_id: str, secret: str | None) -> str:
        """Redeems an authorization code. It works once, so this is never repeated."""
        metadata, headers = self.metadata(), {"content-type": "application/x-www-form-urlencoded"}
        if secret and "client_secret_basic" in metadata.token_endpoint_auth_methods_supported:
            headers["authorization"] = basic_header(quote_plus(client_id), quote_plus(secret))
        else:
            form = {**form, "client_id": client_id, **({"client_secret": secret} if secret else {})}
        status, body = self._send("POST", metadata.token_endpoint, headers, urlencode(form).encode())
        if 400 <= status < 500:
            raise Refusal(Code.SIGN_IN_FAILED, f"The identity provider would not redeem the code (HTTP {status}).")
        return _parsed(status, body, _Tokens, "an ID token").id_token

    def _current(self, key_id: str | None) -> _Published:
        known = self._within(STALE_SECONDS)
        will_do = bool(known and known.with_id(key_id))
        # Whoever can do with the known keys does not wait for another's fetch.
        if not (will_do and self._within(FRESH_SECONDS)) and self._fetching.acquire(blocking=not will_do):
            try:
                self._refetch()
            finally:
                self._fetching.release()
        if known := self._within(STALE_SECONDS):
            return known
        raise Refusal(self._failure.code, self._failure.message, self._failure.hint)

    def _within(self, seconds: int) -> _Published | None:
        known = self._published
        return known if known and monotonic() - known.fetched_at < seconds else None

    def _refetch(self) -> None:
        if monotonic() - self._tried_at < REFETCH_SECONDS:
            return
        try:
            address = f"{self.issuer.rstrip('/')}/.well-known/openid-configuration"
            metadata = _parsed(*self._send("GET", address), Metadata, "a discovery document")
            if metadata.issuer != self.issuer:
                raise _unavailable("calls itself by another `issuer`; the two must match exactly, final slash included")
            keys = _parsed(*self._send("GET", metadata.jwks_uri), _KeySet, "a key set").keys
            self._published = _Published(metadata, keys, monotonic())
        except Refusal as refusal:
            self._failure = refusal
        self._tried_at = monotonic()

    def _send(
        self, method: str, address: str | None, headers: Mapping[str, str] | None = None, body: bytes | None = None
    ) -> tuple[int, bytes]:
        url, deadline = secure_url(address), monotonic() + _TIMEOUT_SECONDS
        sent = {"user-agent": "graphwarden", "accept": "application/json", **(headers or {})}

        def seconds_left() -> float:
            if (left := deadline - monotonic()) <= 0:
                raise httpx.TimeoutException("")
            return left

        try:
            with (
                closing(Transport(self.tls.context, self.tls.proxy_for(url), seconds_left)) as transport,
                closing(transport.handle_request(httpx.Request(method, url, headers=sent, content=body))) as answer,
            ):
                return answer.status_code, read_body(answer, None, _MAX_BYTES)
        except (httpx.TransportError, httpx.InvalidURL):
            raise _unavailable("could not be reached") from None
        except Refusal as refusal:
            is_tls = refusal.code is Code.TLS_FAILED
            raise _unavailable("failed TLS verification" if is_tls else "sent an answer that cannot be read") from None


def secure_url(address: str | None) -> str:
    with suppress(ValueError):
        if address and split_url(address).scheme == "https":
            return address
    raise _unavailable("lacks an endpoint that is needed, or names one that is not https")


def _parsed(status: int, body: bytes, model: type[T], what: str) -> T:
    if status != 200:
        raise _unavailable(f"answered HTTP {status} when asked for {what}")
    try:
        return json.decode(body, type=model)
    except (DecodeError, UnicodeDecodeError, RecursionError):
        raise _unavailable(f"did not send {what}") from None


def _unavailable(cause: str) -> Refusal:
    return Refusal(Code.GATEWAY_UNAVAILABLE, f"The identity provider {cause}.", _HINT)
