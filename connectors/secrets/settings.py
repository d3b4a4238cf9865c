"""How the gateway reaches its secrets in Vault. The address, CA and namespace come from Vault's own variables."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from policy.documents import Count, Document, Reference


def is_plain_path(path: str) -> bool:
    """Whether a Vault path stays where it says: HTTP clients resolve `..` before they send."""
    return path.isprintable() and not {"", ".", ".."} & set(path.split("/"))


def _require_mount(mount: str) -> str:
    if not is_plain_path(mount := mount.strip("/")):
        raise ValueError("must be a path such as `secret` or `teams/data`, with no empty, `.` or `..` step")
    return mount


def _require_local(reference: str) -> str:
    if reference.startswith("vault://"):
        raise ValueError("must be an env:// or file:// reference, since it opens Vault")
    return reference


Mount = Annotated[str, AfterValidator(_require_mount)]
LocalReference = Annotated[Reference, AfterValidator(_require_local)]
# A setting from the environment is text.
KvVersion = Annotated[Literal[1, 2], BeforeValidator(lambda value: int(value) if value in ("1", "2") else value)]


class VaultSettings(Document):
    mount: Mount = "secret"
    kv_version: KvVersion = 2
    timeout_seconds: Count = Field(10, le=300)
    login: Literal["token", "approle", "kubernetes"] | None = None
    """Without it, the other settings and the environment decide."""
    login_mount: Mount | None = None
    token_ref: LocalReference = "env://VAULT_TOKEN"  # noqa: S105
    role_id_ref: LocalReference = "env://VAULT_ROLE_ID"
    secret_id_ref: LocalReference = "env://VAULT_SECRET_ID"  # noqa: S105
    kubernetes_role: str | None = Field(None, min_length=1)
    kubernetes_token_path: str = Field("/var/run/secrets/kubernetes.io/serviceaccount/token", repr=False)

    @model_validator(mode="after")
    def _kubernetes_has_a_role(self) -> Self:
        if self.login == "kubernetes" and not self.kubernetes_role:
            raise ValueError("the Kubernetes login needs GRAPHWARDEN_VAULT_KUBERNETES_ROLE")
        return self
