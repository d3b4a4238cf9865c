"""Which proxy, if any, a request goes through."""

import ipaddress
from collections.abc import Mapping
from urllib.parse import urlsplit

from connectors.secrets.resolver import Resolver
from policy.errors import Code, Refusal
from policy.profiles import split_url
from policy.tls_profile import TlsProfile
from policy.unshown import Unshown


class Proxy(Unshown, frozen=True):
    url: str
    no_proxy: tuple[str, ...] = ()

    def serves(self, url: str) -> bool:
        target = urlsplit(url)
        host, port = (target.hostname or "").rstrip("."), target.port or 443
        return not any(_covers(_without_port(entry.lower(), port), host) for entry in self.no_proxy)


def resolve_proxy(profile: TlsProfile, resolver: Resolver) -> Proxy | None:
    environ = resolver.environ if profile.trust_env else {}
    no_proxy = (*profile.no_proxy, *_variable(environ, "no_proxy").replace(",", " ").split())
    if profile.proxy_url_ref:
        url = resolver.raw(profile.proxy_url_ref, "`proxy_url_ref`").decode(errors="replace")
        return Proxy(_checked(url, "`proxy_url_ref`", Code.INVALID_PROFILE), no_proxy)
    if url := _variable(environ, "https_proxy") or _variable(environ, "all_proxy"):
        return Proxy(_checked(url, "HTTPS_PROXY or ALL_PROXY", Code.INVALID_CONFIG), no_proxy)
    return None


def _variable(environ: Mapping[str, str], name: str) -> str:
    return environ.get(name) or environ.get(name.upper(), "")


def _checked(text: str, what: str, code: Code) -> str:
    url = text.strip() if "://" in text else f"http://{text.strip()}"
    try:
        parts = split_url(url)
        if parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError
    except ValueError:
        hint = "Write http://host:port or https://host:port, and percent-encode any user and password."
        raise Refusal(code, f"{what} is not the URL of an HTTP proxy.", hint) from None
    return url


def _without_port(entry: str, port: int) -> str:
    is_bare_ipv6 = entry.count(":") > 1 and not entry.startswith("[")
    return entry if is_bare_ipv6 else entry.removesuffix(f":{port}")


def _covers(entry: str, host: str) -> bool:
    if entry == "*":
        return True
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return f".{host}".endswith(f".{entry.strip('*.')}")
    try:
        return address in ipaddress.ip_network(entry.strip("[]"), strict=False)
    except ValueError:
        return False
