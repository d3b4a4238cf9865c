"""vault:// references: secrets in a KV mount."""

import json
from typing import Any

from hvac import exceptions

from connectors.secrets.local import LocalSecrets
from connectors.secrets.settings import VaultSettings, is_plain_path
from connectors.secrets.unavailable import Unavailable
from connectors.secrets.vault_client import connect, own_words
from connectors.secrets.vault_login import Login

_PATH_HINT = (
    "A path starts below the mount: `vault kv put secret/a/b` is vault://a/b. "
    "Check GRAPHWARDEN_VAULT_MOUNT and GRAPHWARDEN_VAULT_KV_VERSION."
)
_FIELD_HINT = "`vault kv get` lists the secret's fields. Without #field, the whole secret is the document."


class VaultSecrets:
    def __init__(self, settings: VaultSettings, local: LocalSecrets) -> None:
        self._settings = settings
        self._client = connect(local.environ, settings.timeout_seconds)
        self._login = Login(self._client, settings, local)
        # By path, so that two fields of one secret, such as a certificate and its key, come from one version.
        self._secrets: dict[str, dict[str, object]] = {}

    def read(self, reference: str) -> bytes:
        path, _, field = reference.removeprefix("vault://").partition("#")
        if not is_plain_path(path):
            raise Unavailable("the path has an empty, `.` or `..` step", _PATH_HINT)
        with own_words():
            if path not in self._secrets:
                self._secrets[path] = self._fetch(path)
            value = _chosen(self._secrets[path], field)
            return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).encode()

    def _fetch(self, path: str) -> dict[str, object]:
        may_have_expired = self._login.resume()
        try:
            return self._get(path)
        except exceptions.Forbidden as error:
            if not may_have_expired:
                raise _denied(error) from None
        self._login.renew()
        try:
            return self._get(path)
        except exceptions.Forbidden as error:
            raise _denied(error) from None

    def _get(self, path: str) -> dict[str, object]:
        kv, mount = self._client.secrets.kv, self._settings.mount
        try:
            if self._settings.kv_version == 1:
                return dict(kv.v1.read_secret(path, mount_point=mount)["data"])
            answer = kv.v2.read_secret_version(path, mount_point=mount, raise_on_deleted_version=True)
        except exceptions.InvalidPath as error:
            raise _absent(error.json or {}) from None
        return dict(answer["data"]["data"])


def _chosen(secret: dict[str, object], field: str) -> object:
    if not field and secret.keys() != {"value"}:
        return secret
    value = secret.get(field or "value")
    if value is None:
        raise Unavailable("the Vault secret has no such field", _FIELD_HINT)
    return value


def _denied(error: exceptions.Forbidden) -> Unavailable:
    if "invalid token" in str(error.errors):
        return Unavailable("the Vault token has expired or is not valid", "Supply a new token, or use an AppRole.")
    return Unavailable("Vault denied permission", f"Check the token and that its policy may read this. {_PATH_HINT}")


def _absent(answer: Any) -> Unavailable:
    metadata = (answer.get("data") or {}).get("metadata", {})
    if metadata.get("destroyed"):
        return Unavailable("the Vault secret's latest version was destroyed", "Write the secret again.")
    if metadata.get("deletion_time"):
        return Unavailable("the Vault secret's latest version was deleted", "Restore it with `vault kv undelete`.")
    if "versioned K/V" in str(answer.get("warnings")):
        return Unavailable("the Vault mount is KV v2", "Set GRAPHWARDEN_VAULT_KV_VERSION to 2.")
    if "no handler for route" in str(answer.get("errors")):
        return Unavailable("Vault has no such mount", "Check GRAPHWARDEN_VAULT_MOUNT and VAULT_NAMESPACE.")
    return Unavailable("Vault has no such secret", _PATH_HINT)
