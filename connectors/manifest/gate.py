"""The gate before every property graph."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, final

from connectors.manifest.installation import Installation
from connectors.manifest.verification import verify
from policy.errors import Code, Refusal

if TYPE_CHECKING:
    from connectors.secrets.resolver import Resolver


@final
class Gate(NamedTuple):
    """It says where the manifest and the trusted key are. The code that it checks is always this process's own."""

    resolver: "Resolver"
    manifest_ref: str
    public_key_ref: str
    code_at_start: Mapping[str, str] | None = None
    """A server's hashes from when it started. It still runs that code, whatever has been installed and signed since."""

    def require_open(self) -> None:
        if not self.is_open():
            raise not_ready()

    def is_open(self) -> bool:
        try:
            pins = self.verify()
        except Refusal:
            return False
        return self.code_at_start is None or pins.items() <= self.code_at_start.items()

    def verify(self) -> dict[str, str]:
        """Its refusals give the cause, so they are for an administrator alone."""
        manifest = self.resolver.raw(self.manifest_ref, "the manifest")
        return verify(manifest, self.resolver.raw(self.public_key_ref, "the public key"), Installation.running())


def not_ready() -> Refusal:
    return Refusal(Code.MANIFEST_NOT_READY, "The manifest gate is not ready, so no property graph is read.")
