"""Commands for whoever answers for the stored data: retention and the root key."""

import click

from gateway.cli.shell import Shell, common_options, shown, with_shell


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
@with_shell
def rotate(shell: Shell, **references: str | None) -> None:
    """Change the root key, and no identity or approval.

    With neither option, this replaces the home's own key by a random one.
    """
    from gateway.actions.requests import RotationRequest, request_of
    from gateway.actions.rotating import rotate_root_key

    retired = rotate_root_key(shell.gateway, request_of(RotationRequest, references))
    lines = ["Only the new root key opens the store now. Back up the key and the store: identities need both."]
    if retired:
        lines.append(f"The old key is in {shown(retired)}. Destroy it with the last backup that needs it.")
    if references["new_key"] not in (None, shell.gateway.settings.root_key_ref):
        lines.append("Next: set GRAPHWARDEN_ROOT_KEY_REF to the new key's reference, and restart `serve`.")
    lines.append("This is no cure for a leaked first root key, whose holder can still compute identities.")
    shell.show({"rotated": True, "old_key_file": retired and shown(retired)}, "\n".join(lines))
