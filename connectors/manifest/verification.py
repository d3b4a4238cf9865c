"""Compares the installed code with a signed manifest. What it says of a fault is for an administrator alone."""

from collections.abc import Mapping

from connectors.manifest.document import public_key, trusted_pins
from connectors.manifest.installation import Installation, hash_of
from policy.errors import Code, Refusal

_MOST_NAMED = 10
_RESTORE_OR_SIGN = (
    "If you installed a new release, run `graphwarden upgrade` or install that release's manifest. "
    "If not, find out who changed the code, and reinstall it."
)


def verify(manifest: bytes, trusted_key: bytes, code: Installation) -> dict[str, str]:
    """The pinned modules with their hashes, once every one has been found as it was signed."""
    pins = trusted_pins(manifest, public_key(trusted_key))
    require_pinned(pins, code)
    return pins


def require_pinned(pins: Mapping[str, str], code: Installation) -> None:
    faults = [f"{module} {fault}" for module, pin in pins.items() if (fault := _fault(module, pin, code))]
    faults += [f"{module} is not in the manifest" for module in sorted(code.loaded_by_name() - pins.keys())]
    if faults:
        more = f", and {len(faults) - _MOST_NAMED} more" if len(faults) > _MOST_NAMED else ""
        message = f"The code does not match the manifest: {', '.join(faults[:_MOST_NAMED])}{more}."
        raise Refusal(Code.MANIFEST_NOT_READY, message, _RESTORE_OR_SIGN)


def _fault(module: str, pin: str, code: Installation) -> str | None:
    source = code.source(module)
    if source is None:
        return "is missing or unreadable"
    if hash_of(source) != pin:
        return "has changed"
    if code.is_shadowed(module):
        return "is shadowed by a package or an extension module of its name"
    if code.has_stale_bytecode(module, source):
        return "has stale bytecode in __pycache__"
    return None
