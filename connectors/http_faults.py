"""Refusals for what goes wrong over HTTP, in our own words: the libraries' words name hosts and quote servers."""

import httpx

from connectors.reaching import TOO_SLOW, cause_of, not_reached
from policy.errors import Code, Refusal

AUTH_HINT = "Check the credentials in the auth document (`auth_profile_ref`), and what their account may read."


class Overloaded(Refusal):
    """Repeated 502 or 504, which a smaller request may get past."""


def unreachable(error: httpx.TransportError, peer: str) -> Refusal:
    if isinstance(error, httpx.ProxyError):
        hint = "Check the address and credentials in `proxy_url_ref`, and that the proxy allows this host."
        return Refusal(Code.SOURCE_UNAVAILABLE, f"The proxy would not open a tunnel to the {peer}.", hint)
    is_late = isinstance(error, httpx.TimeoutException)
    otherwise = TOO_SLOW if is_late else "the connection failed before a whole HTTP response came"
    return not_reached(peer, cause_of(error) or otherwise)


def bad_status(status: int, peer: str) -> Refusal:
    answered = f"The {peer} answered HTTP {status}"
    if status in (401, 403):
        return Refusal(Code.SOURCE_ERROR, f"{answered}: it did not accept the gateway's credentials.", AUTH_HINT)
    if status >= 500 or status == 408:
        kind = Overloaded if status in (502, 504) else Refusal
        return kind(Code.SOURCE_UNAVAILABLE, f"{answered}, and did not recover.")
    if 300 <= status < 400:
        hint = "Give the final address. At most three 307 or 308 redirects are followed, all within one origin."
        return Refusal(Code.SOURCE_ERROR, f"{answered}, a redirect that is not followed.", hint)
    return Refusal(Code.SOURCE_ERROR, f"{answered}.", "Check its address, path included." * (status in (404, 405)))
