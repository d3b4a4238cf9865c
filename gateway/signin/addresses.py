"""Where browsers reach the gateway."""

import time
from contextlib import suppress
from functools import lru_cache

from gateway.instance import Gateway
from policy.errors import Code, Refusal
from policy.profiles import split_url

_WHAT = "GRAPHWARDEN_PUBLIC_URL_REF"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def public_url(gateway: Gateway) -> str | None:
    """With no final slash. It never comes from a request, whose Host header anyone can write."""
    if not (reference := gateway.settings.public_url_ref):
        return None
    with suppress(ValueError):
        url = gateway.resolver().raw(reference, _WHAT).decode("utf-8-sig").strip().rstrip("/")
        parts = split_url(url)
        is_private = parts.scheme == "https" or (parts.scheme == "http" and parts.hostname in _LOOPBACK)
        if is_private and "@" not in url and not (parts.path or parts.query or parts.fragment):
            return f"{parts.scheme}://{parts.netloc.lower()}"
    hint = "Give only scheme, host and port, such as https://graphwarden.example.com. Plain http is for loopback."
    raise Refusal(Code.INVALID_CONFIG, f"{_WHAT} does not hold the gateway's https:// address.", hint)


def recent_public_url(gateway: Gateway) -> str | None:
    """Up to a minute old, and so is a refusal: what anyone can send must not cost a request to Vault each time."""
    found = _looked_up(gateway, gateway.settings.public_url_ref, time.monotonic() // 60)
    if isinstance(found, Refusal):
        raise Refusal(found.code, found.message, found.hint)
    return found


@lru_cache(maxsize=1)
def _looked_up(gateway: Gateway, _reference: str | None, _minute: float) -> str | Refusal | None:
    try:
        return public_url(gateway)
    except Refusal as refusal:
        return refusal
