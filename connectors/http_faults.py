"""Refusals for what goes wrong over HTTP, in our own words: the libraries' words name hosts and quote servers."""

import socket
import ssl

import httpx

from policy.errors import Code, Refusal

AUTH_HINT = "Check the credentials in the auth document (`auth_profile_ref`), and what their account may read."
_RENEW = "Have the certificate renewed, and check this machine's clock."
_IDENTIFY = "Give a certificate that the server trusts in the TLS profile's `client_cert_ref` and `client_key_ref`."

_UNKNOWN_CA = (
    "its certificate is from an unknown CA",
    "Give the CA's certificate in the TLS profile's `ca_bundle_ref`, and have the server send its whole chain.",
)
_WRONG_HOST = ("its certificate is for another host", "Use a host name that the certificate lists.")
# By OpenSSL's X509_V_ERR number.
_CERTIFICATE_FAULTS = {
    9: ("its certificate is not valid yet", _RENEW),
    10: ("its certificate has expired", _RENEW),
    **dict.fromkeys((2, 18, 19, 20, 21), _UNKNOWN_CA),
    **dict.fromkeys((62, 64), _WRONG_HOST),
}
# By a part of OpenSSL's reason. The first that fits holds.
_HANDSHAKE_FAULTS = {
    "CERTIFICATE_REQUIRED": ("it wants a client certificate", _IDENTIFY),
    "ALERT_CERTIFICATE": ("it did not accept the client certificate", _IDENTIFY),
    "BAD_CERTIFICATE": ("it wants a client certificate that it trusts", _IDENTIFY),
    "UNKNOWN_CA": ("it did not accept the client certificate", _IDENTIFY),
    "HANDSHAKE_FAILURE": ("it wants a client certificate, or shares no cipher with the gateway", _IDENTIFY),
    "PROTOCOL": ("it does not offer TLS 1.2 or later", "Have the server offer TLS 1.2 or later."),
    "WRONG_VERSION": ("it does not speak TLS on that port", "Check the port. Sources are read only over TLS."),
}


class Overloaded(Refusal):
    """Repeated 502 or 504, which a smaller request may get past."""


def tls_failed(error: ssl.SSLError) -> Refusal:
    if isinstance(error, ssl.SSLCertVerificationError):
        cause, hint = _CERTIFICATE_FAULTS.get(error.verify_code, ("its certificate could not be verified", ""))
    else:
        known = (fault for part, fault in _HANDSHAKE_FAULTS.items() if part in (error.reason or ""))
        cause, hint = next(known, ("the exchange broke down", ""))
    return Refusal(Code.TLS_FAILED, f"TLS with the server failed: {cause}.", hint)


def unreachable(error: httpx.TransportError, peer: str) -> Refusal:
    if isinstance(error, httpx.ProxyError):
        hint = "Check the address and credentials in `proxy_url_ref`, and that the proxy allows this host."
        return Refusal(Code.SOURCE_UNAVAILABLE, f"The proxy would not open a tunnel to the {peer}.", hint)
    return Refusal(Code.SOURCE_UNAVAILABLE, f"The {peer} could not be reached: {_cause(error)}.")


def _cause(error: httpx.TransportError) -> str:
    first: BaseException = error
    while not isinstance(first, OSError) and first.__context__:
        first = first.__context__
    if isinstance(first, socket.gaierror):
        return "the host name did not resolve"
    if isinstance(first, ConnectionRefusedError):
        return "the connection was refused"
    if isinstance(error, httpx.TimeoutException):
        return "it did not answer in time"
    return "the connection failed before a whole HTTP response came"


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
