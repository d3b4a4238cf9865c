"""Commands for whoever answers for the stored data: retention, legal hold and the root key."""

from typing import TYPE_CHECKING

import click

from gateway.cli.deciding import reason_option
from gateway.cli.shell import Shell, common_options, shown, with_shell

if TYPE_CHECKING:
    from gateway.actions.legal_holds import LegalHold


@click.command()
@with_shell
def expire(shell: Shell) -> None:
    """Remove the records whose retention period has ended."""
    from gateway.actions.expiring import expire_records

    found = expire_records(shell.gateway)
    lines = [
        f"{each.connection}, `{each.operation}`: "
        + ("a run is in progress; try again after it." if each.deleted is None else f"{each.deleted:,} deleted.")
        for each in found
    ]
    is_done = all(each.deleted is not None for each in found)
    shell.show({"expired": found}, "\n".join(lines) or "Nothing has expired.", ok=is_done)


@click.group()
@common_options
def keys() -> None:
    """Change the root key."""


@keys.command()
@click.option("--new-key", metavar="REF", help="Where the new key is. By default, the configured reference.")
@click.option("--old-key", metavar="REF", help="Where the old key is. By default, the configured reference.")
@click.option("--rekey", is_flag=True, help="After a leak: also replace every token. Connections need a new approval.")
@with_shell
def rotate(shell: Shell, **options: object) -> None:
    """Change the root key, and no identity or approval.

    With no reference, this replaces the home's own key by a random one.
    """
    from gateway.actions.requests import RotationRequest, request_of
    from gateway.actions.rotating import rotate_root_key

    request = request_of(RotationRequest, options)
    rotation = rotate_root_key(shell.gateway, request)
    retired = rotation.old_key_file and shown(rotation.old_key_file)
    lines = ["Only the new root key opens the store now. Back up the key and the store: identities need both."]
    if retired:
        lines.append(f"The old key is in {retired}. Destroy it with the last backup that needs it.")
    if request.new_key not in (None, shell.gateway.settings.root_key_ref):
        lines.append("Next: set GRAPHWARDEN_ROOT_KEY_REF to the new key's reference, and restart `serve`.")
    lines.append(
        "Every token is new. Next: run `graphwarden propose` for each connection, and have it approved."
        if request.rekey
        else "If the old key leaked, rotate with --rekey: its holder may still compute identities."
    )
    if not rotation.bytes_removed:
        lines.append("A long read or a full disk keeps old bytes in the store's files. Run `graphwarden expire` later.")
    result = {"rotated": True, "rekeyed": request.rekey, "old_key_file": retired}
    shell.show(result | {"bytes_removed": rotation.bytes_removed}, "\n".join(lines))


@click.group("legal-hold")
@common_options
def legal_hold() -> None:
    """Stop expiry, deletion and erasure, at once."""


@legal_hold.command()
@click.argument("name")
@reason_option
@with_shell
def place(shell: Shell, name: str, reason: str | None) -> None:
    """Keep every record of a connection. It needs no source."""
    from gateway.actions.legal_holds import place_legal_hold
    from gateway.actions.requests import DecisionRequest, request_of

    hold = shell.act(place_legal_hold, name, request_of(DecisionRequest, {"reason": reason}))
    shell.show(hold, f"`{name}` is under legal hold. None of its records expires, is deleted or can be erased.")


@legal_hold.command()
@click.argument("name")
@reason_option
@with_shell
def release(shell: Shell, name: str, reason: str | None) -> None:
    """End a hold that `place` began."""
    from gateway.actions.legal_holds import release_legal_hold
    from gateway.actions.requests import DecisionRequest, request_of

    hold = shell.act(release_legal_hold, name, request_of(DecisionRequest, {"reason": reason}))
    shell.show(hold, _release_text(hold))


def _release_text(hold: "LegalHold") -> str:
    if hold.by_policy:
        return f"Released, but `governance.legal_hold` in the policy still holds `{hold.connection}`."
    expired = ", ".join(f"`{operation}`" for operation in hold.expired)
    return f"`{hold.connection}` is not under legal hold." + (
        f" The records of {expired} have expired." if expired else ""
    )
