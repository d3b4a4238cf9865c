"""Says why a TLS handshake failed, in our own words: OpenSSL's name the host."""

import ssl

from policy.errors import Code, Refusal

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


def tls_failed(error: ssl.SSLError) -> Refusal:
    if isinstance(error, ssl.SSLCertVerificationError):
        cause, hint = _CERTIFICATE_FAULTS.get(error.verify_code, ("its certificate could not be verified", ""))
    else:
        known = (fault for part, fault in _HANDSHAKE_FAULTS.items() if part in (error.reason or ""))
        cause, hint = next(known, ("the exchange broke down", ""))
    return Refusal(Code.TLS_FAILED, f"TLS with the server failed: {cause}.", hint)
