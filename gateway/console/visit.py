"""One request from a browser: its cookies, its form and the session behind it."""

import hmac
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import parse_qsl, urlsplit

from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.signin.addresses import recent_public_url
from gateway.signin.sessions import find_session
from policy.errors import Code, Refusal

P = ParamSpec("P")
T = TypeVar("T")
SESSION, LOGIN, _FORM = "graphwarden-session", "graphwarden-login", "graphwarden-form"
_FORM_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_MAX_FIELDS = 20


@dataclass(slots=True, repr=False)
class Visit:
    gateway: Gateway
    is_tls: bool
    headers: Mapping[str, str]
    cookies: Mapping[str, str]
    query: Mapping[str, str] = field(default_factory=dict)
    form: Mapping[str, str] = field(default_factory=dict)
    signed_in: Caller | None = None
    new_cookies: list[str] = field(default_factory=list)

    @property
    def caller(self) -> Caller:
        if self.signed_in is None:
            raise Refusal(Code.UNAUTHENTICATED, "This page needs a session.")
        return self.signed_in

    @property
    def csrf_token(self) -> str:
        """Only who holds the session's secret can make it, and it does not give that secret away."""
        return hmac.new(self.cookie(SESSION).encode(), b"console form", "sha256").hexdigest()

    def act(self, action: Callable[Concatenate[Gateway, Caller, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return action(self.gateway, self.caller, *args, **kwargs)

    def may(self, role: Role, name: str) -> bool:
        """Whether to offer an action on a connection or a sink. A person's role may hold in one tenant alone."""
        if not self.caller.grants:
            return self.caller.may(role, name)
        is_sink = any(sink.name == name for sink in self.gateway.settings.sinks)
        try:
            (self.gateway.sink if is_sink else self.gateway.declaration)(name, self.caller.require(role))
        except Refusal:
            return False
        return True

    def resume(self, *, is_activity: bool) -> None:
        self.signed_in = None
        self.signed_in = find_session(self.gateway, self.cookie(SESSION), is_activity=is_activity).caller

    def cookie(self, name: str) -> str:
        return self.cookies.get(self._prefixed(name), "")

    def set_cookie(self, name: str, value: str, seconds: int | None = None) -> None:
        """Lax, so that a link in a chat and the way back from a login both arrive signed in."""
        # Behind a proxy that the settings do not name, only the browser knows of TLS.
        unnamed = "; Secure" if self.headers.get("origin", "").startswith("https:") else ""
        place = "Path=/; Secure" if self._is_secure else f"Path=/console{unnamed}"
        life = "" if seconds is None else f"; Max-Age={seconds}"
        self.new_cookies.append(f"{self._prefixed(name)}={value}; {place}; HttpOnly; SameSite=Lax{life}")

    def sign_in_form_token(self) -> str:
        """Before there is a session, a form's token is matched with a cookie."""
        if not _FORM_TOKEN.fullmatch(token := self.cookie(_FORM)):
            self.set_cookie(_FORM, token := secrets.token_urlsafe(32))
        return token

    def require_own_form(self) -> None:
        expected = self.csrf_token if self.signed_in else self.cookie(_FORM)
        matches = expected and hmac.compare_digest(expected.encode(), self.form.get("csrf", "").encode())
        if not (matches and self._is_same_origin):
            raise Refusal(
                Code.FORBIDDEN,
                "This form is out of date, or did not come from the console. Nothing was done.",
                "Open the page again, and repeat it there. The console needs cookies.",
            )

    def _prefixed(self, name: str) -> str:
        """A neighbouring host cannot set a cookie that has this prefix."""
        return f"__Host-{name}" if self._is_secure else name

    @property
    def _public_url(self) -> str:
        """One that cannot be read counts as https."""
        try:
            return recent_public_url(self.gateway) or ""
        except Refusal:
            return "https:"

    @property
    def _is_secure(self) -> bool:
        return self.is_tls or self._public_url.startswith("https:")

    @property
    def _is_same_origin(self) -> bool:
        """Another port of this host shares its cookies, so the token alone would not protect the sign-in form."""
        if site := self.headers.get("sec-fetch-site"):
            return site in ("same-origin", "none")
        own = {self.headers.get("host"), urlsplit(self._public_url).netloc} - {""}
        return "origin" not in self.headers or self.headers["origin"].partition("://")[2] in own


def fields_of(encoded: bytes) -> dict[str, str]:
    """Of a form or a query string. Empty ones are left out."""
    try:
        pairs = parse_qsl(encoded.decode(), errors="strict", max_num_fields=_MAX_FIELDS)
    except ValueError:
        pairs = None
    if pairs is None or len(dict(pairs)) < len(pairs):
        raise Refusal(Code.INVALID_REQUEST, "The form or the address could not be read.", "Open the page again.")
    return dict(pairs)
