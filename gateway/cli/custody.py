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
        lines.append("A long read keeps old bytes in the store's files. Run `graphwarden expire` once it has ended.")
    result = {"rotated": True, "rekeyed": request.rekey, "old_key_file": retired}
    shell.show(result | {"bytes_removed": rotation.bytes_removed}, "\n".join(lines))
