"""Turns a TLS profile into a context that always verifies, or into files for a driver that takes none."""

import os
import re
import ssl
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from msgspec import Struct
from pydantic import SecretStr

from connectors.proxies import Proxy, resolve_proxy
from connectors.secrets.resolver import Resolver
from policy.documents import validate
from policy.errors import Code, Refusal
from policy.tls_profile import TlsProfile
from policy.unshown import Unshown

_WHAT = "`tls_profile_ref`"
_PEM_HINT = "Use whole PEM blocks with their line breaks; `openssl x509 -inform der` converts a DER certificate."
_ENCRYPTED = re.compile(rb"BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED")


class Material(Unshown, frozen=True):
    """What a context was made from, as PEM."""

    ca_bundle: bytes = b""
    system_trust: bool = True
    chain: bytes | None = None
    key: bytes | None = None
    key_password: bytes | None = None


class TlsFiles(Unshown, frozen=True):
    trusted: str
    """The CA bundle and, if the profile trusts them, the system's certificates."""
    chain: str | None
    key: str | None
    key_password: bytes | None


class Tls(Struct, frozen=True):
    context: ssl.SSLContext
    proxy: Proxy | None = None
    material: Material = Material()

    def proxy_for(self, url: str) -> str | None:
        return self.proxy.url if self.proxy and self.proxy.serves(url) else None

    def require_direct(self, host: str, port: int, product: str) -> None:
        """For a driver that opens its own sockets, and would pass the proxy by."""
        if self.proxy_for(f"//[{host}]:{port}" if ":" in host else f"//{host}:{port}"):
            message = f"`tls_profile_ref` leads through a proxy, which {product}'s driver cannot use."
            raise Refusal(Code.INVALID_PROFILE, message, "Remove the proxy from it, or list the host in `no_proxy`.")

    @contextmanager
    def files(self) -> Iterator[TlsFiles]:
        """For a driver that takes no context. The paths work in this process, until the block ends."""
        material = self.material
        trusted = b"\n".join([material.ca_bundle, *(_system_certificates() if material.system_trust else ())])
        with ExitStack() as stack:
            chain, key = (
                stack.enter_context(_nameless_file(pem)) if pem else None for pem in (material.chain, material.key)
            )
            yield TlsFiles(stack.enter_context(_nameless_file(trusted)), chain, key, material.key_password)


def resolve_tls(reference: str | None, resolver: Resolver) -> Tls:
    """With no profile: the system's trust, no client certificate and no proxy."""
    profile = validate(TlsProfile, resolver.document(reference, _WHAT) if reference else {}, _WHAT)
    # Not `create_default_context`: it writes session keys to SSLKEYLOGFILE, and its checks differ by Python version.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    bundle = _trust(context, profile, resolver)
    material = Material(bundle, profile.trusts_system, *_identify(context, profile, resolver))
    return Tls(context, resolve_proxy(profile, resolver), material)


def _trust(context: ssl.SSLContext, profile: TlsProfile, resolver: Resolver) -> bytes:
    """Returns the CA bundle."""
    bundle = _pem(profile.ca_bundle_pem, profile.ca_bundle_ref, "`ca_bundle_ref`", resolver)
    # `cadata` must be ASCII, and the comments in public bundles are not.
    text = (bundle or b"").decode("ascii", "ignore")
    if bundle is not None:
        try:
            context.load_verify_locations(cadata=text)
        except (ssl.SSLError, ValueError):
            raise _invalid("the CA bundle is not a list of PEM certificates", _PEM_HINT) from None
    if profile.trusts_system:
        context.load_default_certs()
    return text.encode()


def _system_certificates() -> list[bytes]:
    """What `load_default_certs` finds: OpenSSL's default file, and the files of its folder that have hashed names."""
    defaults = ssl.get_default_verify_paths()
    files = [Path(defaults.cafile)] if defaults.cafile else []
    files += Path(defaults.capath).glob("????????.[0-9]") if defaults.capath else ()
    return [file.read_bytes() for file in files if os.access(file, os.R_OK)]


def _identify(context: ssl.SSLContext, profile: TlsProfile, resolver: Resolver) -> tuple[bytes | None, ...]:
    """Returns the client's chain, its key and the key's password."""
    chain = _pem(profile.client_cert_pem, profile.client_cert_ref, "`client_cert_ref`", resolver)
    if chain is None:
        return None, None, None
    key = _pem(profile.client_key_pem, profile.client_key_ref, "`client_key_ref`", resolver)
    key = chain if key is None else key
    with _nameless_file(chain) as chain_path, _nameless_file(key) as key_path:
        try:
            # Without a callback, OpenSSL would ask for an encrypted key's password at the terminal.
            context.load_cert_chain(chain_path, key_path, lambda: _password(profile, resolver))
        except (OSError, ValueError) as error:
            raise _unusable_identity(getattr(error, "reason", None), profile) from None
    return chain, key, _password(profile, resolver) if _ENCRYPTED.search(key) else None


def _password(profile: TlsProfile, resolver: Resolver) -> bytes:
    if profile.client_key_password_ref is None:
        raise _invalid("the client key is encrypted", "Give its password with `client_key_password_ref`.")
    return resolver.raw(profile.client_key_password_ref, "`client_key_password_ref`").rstrip(b"\r\n")


def _unusable_identity(reason: str | None, profile: TlsProfile) -> Refusal:
    if reason in ("KEY_VALUES_MISMATCH", "KEY_TYPE_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
        return _invalid("the client key does not belong to the certificate", "Put the client's own certificate first.")
    if reason in ("EE_KEY_TOO_SMALL", "CA_KEY_TOO_SMALL", "CA_MD_TOO_WEAK"):
        return _invalid("the client certificate is too weak", "Use SHA-256, and RSA of 2,048 bits or an EC key.")
    password = ", or the key's password is wrong" if profile.client_key_password_ref else ""
    return _invalid(f"the client certificate or its key is missing or is not PEM{password}", _PEM_HINT)


def _pem(inline: SecretStr | None, reference: str | None, what: str, resolver: Resolver) -> bytes | None:
    if reference:
        return resolver.raw(reference, what)
    return inline.get_secret_value().encode() if inline else None


@contextmanager
def _nameless_file(content: bytes) -> Iterator[str]:
    """A path for a library that reads only files. It is in no folder, so a crash leaves nothing behind."""
    with _open_nameless() as file:
        os.fchmod(file.fileno(), 0o600)
        file.write(content)
        # On macOS, opening /dev/fd/N shares this position.
        file.seek(0)
        yield f"/dev/fd/{file.fileno()}"


def _open_nameless() -> IO[bytes]:
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("tls"), "w+b")
    return tempfile.TemporaryFile()


def _invalid(reason: str, hint: str) -> Refusal:
    return Refusal(Code.INVALID_PROFILE, f"{_WHAT}: {reason}.", hint)
