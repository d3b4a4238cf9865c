"""The server's socket and certificate, or a refusal that says what is wrong with them."""

import errno
import os
import socket
import ssl
from pathlib import Path
from typing import NoReturn

from policy.errors import Code, Refusal

_TLS_HINT = "Give --tls-cert a PEM certificate chain, and --tls-key its unencrypted PEM key."


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        hint = "Give it an address of this machine, with no scheme or port."
        raise Refusal(Code.INVALID_CONFIG, "--host is not a known name or address.", hint) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            hint = "Stop what is using it, or choose another --port; 0 picks a free one."
            raise Refusal(Code.INVALID_CONFIG, f"Port {port} is in use.", hint) from None
        message = f"Port {port} could not be opened: {os.strerror(error.errno or 0)}."
        raise Refusal(Code.INVALID_CONFIG, message, "Check --host and --port.") from None
    # Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def tls_context(certificate: Path | None, key: Path | None) -> ssl.SSLContext | None:
    if certificate is None and key is None:
        return None
    if certificate is None or key is None:
        _refuse_tls("--tls-cert and --tls-key go together.")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        # With no callback, OpenSSL would ask for a password at the terminal.
        context.load_cert_chain(certificate, key, lambda: _refuse_tls("--tls-key is encrypted."))
    except ssl.SSLError:
        _refuse_tls("--tls-cert and --tls-key are not a certificate and its key.")
    except OSError as error:
        _refuse_tls(f"--tls-cert or --tls-key cannot be read: {error.strerror}.")
    return context


def _refuse_tls(message: str) -> NoReturn:
    raise Refusal(Code.INVALID_CONFIG, message, _TLS_HINT) from None
