"""Gets a Vault token: as given, or by an AppRole or Kubernetes login."""

import hashlib
from pathlib import Path

import hvac
from hvac import exceptions

from connectors.secrets.local import LocalSecrets, read_file
from connectors.secrets.settings import VaultSettings
from connectors.secrets.unavailable import Unavailable
from connectors.secrets.vault_client import header_text
from policy.unshown import Unshown

_HINT = "Set VAULT_TOKEN, or VAULT_ROLE_ID and VAULT_SECRET_ID, or GRAPHWARDEN_VAULT_KUBERNETES_ROLE."

# The last login's token, by a digest of what it was issued for. A login for each action would fill Vault with leases.
_last_login: dict[bytes, str] = {}


class Login(Unshown, frozen=True):
    client: hvac.Client
    settings: VaultSettings
    local: LocalSecrets

    def resume(self) -> bool:
        """Gives the client a token. Returns whether it is an earlier one, which may have expired."""
        if self.client.token:
            return True
        if self._method() != "token" and (token := _last_login.get(self._digest(self._credentials()))):
            self.client.token = token
            return True
        self.renew()
        return False

    def renew(self) -> None:
        """Reads the credentials again, since an agent or the kubelet may have replaced them."""
        if self._method() == "token":
            self.client.token = self._read(self.settings.token_ref, "the Vault token")
            return
        credentials = self._credentials()
        self.client.token = token = self._log_in(*credentials)
        _last_login.clear()
        _last_login[self._digest(credentials)] = token

    def _method(self) -> str:
        settings, environ = self.settings, self.local.environ
        if settings.login:
            return settings.login
        if settings.kubernetes_role:
            return "kubernetes"
        changed = settings.model_dump(exclude_defaults=True).keys()
        if changed & {"role_id_ref", "secret_id_ref"}:
            return "approle"
        has_token = "token_ref" in changed or environ.get("VAULT_TOKEN")
        return "approle" if environ.get("VAULT_ROLE_ID") and not has_token else "token"

    def _credentials(self) -> tuple[str, str]:
        settings = self.settings
        if self._method() == "approle":
            role_id = self._read(settings.role_id_ref, "the AppRole's role id")
            return role_id, self._read(settings.secret_id_ref, "the AppRole's secret id")
        try:
            jwt = read_file(Path(settings.kubernetes_token_path))
        except Unavailable as error:
            hint = "Mount the pod's service account token, or set GRAPHWARDEN_VAULT_KUBERNETES_TOKEN_PATH."
            raise Unavailable(f"the service account token is missing: {error.cause}", hint) from None
        return settings.kubernetes_role or "", _credential(jwt, "the service account token")

    def _read(self, reference: str, what: str) -> str:
        try:
            raw = self.local.read(reference)
        except Unavailable as error:
            raise Unavailable(f"{what} is missing: {error.cause}", _HINT) from None
        return _credential(raw, what)

    def _log_in(self, role: str, proof: str) -> str:
        method = self._method()
        backend = self.client.auth.approle if method == "approle" else self.client.auth.kubernetes
        self.client.token = ""
        try:
            answer = backend.login(role, proof, use_token=False, mount_point=self.settings.login_mount or method)
        except (exceptions.InvalidRequest, exceptions.Forbidden, exceptions.InvalidPath):
            hint = "Check the role, its credentials, GRAPHWARDEN_VAULT_LOGIN_MOUNT and VAULT_NAMESPACE."
            raise Unavailable(f"Vault refused the {method} login", hint) from None
        return header_text(answer["auth"]["client_token"], "the login's token")

    def _digest(self, credentials: tuple[str, str]) -> bytes:
        issued_for = (self.client.url, self.client.adapter.namespace, self._method(), self.settings.login_mount)
        return hashlib.sha256(repr((issued_for, credentials)).encode()).digest()


def _credential(raw: bytes, what: str) -> str:
    if not (text := header_text(raw.decode(errors="replace"), what)):
        raise Unavailable(f"{what} is empty", _HINT)
    return text
