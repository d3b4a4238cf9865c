"""Turns an auth document into request headers, with tokens fetched and renewed as needed."""

import time

from connectors.auth_tokens import GitHubAppIssuer, Issuer, OAuth2Issuer
from connectors.tls import Tls
from policy.budgets import Meter
from policy.profiles import HttpAuth

_EARLY_SECONDS = 60


class Authenticator:
    def __init__(self, auth: HttpAuth, endpoint: str, tls: Tls) -> None:
        self._written = {name: value.get_secret_value() for name, value in auth.headers.items()}
        self._issuer = _issuer(auth, endpoint, tls)
        self._token: str | None = None
        self._renew_at = 0.0

    def headers(self, meter: Meter) -> dict[str, str]:
        if self._issuer is None:
            return self._written
        now = time.monotonic()
        if self._token is None or now >= self._renew_at:
            token = self._issuer.issue(meter)
            self._token = token.value
            self._renew_at = now + max(token.seconds - _EARLY_SECONDS, token.seconds / 2)
        return {**self._written, "authorization": f"Bearer {self._token}"}

    def forget(self) -> bool:
        self._token = None
        return self._issuer is not None


def _issuer(auth: HttpAuth, endpoint: str, tls: Tls) -> Issuer | None:
    if auth.oauth2:
        return OAuth2Issuer(auth.oauth2, tls)
    return GitHubAppIssuer(auth.github_app, endpoint, tls) if auth.github_app else None
