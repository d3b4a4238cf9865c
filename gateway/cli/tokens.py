"""Commands for the REST API's bearer tokens."""

import click

from gateway.cli.shell import Shell, common_options, with_shell


@click.group()
@common_options
def token() -> None:
    """Create, list and revoke API tokens."""


@token.command("create")
@click.argument("name")
@click.option("--role", "roles", multiple=True, required=True, help="viewer, operator, approver, custodian or admin.")
@click.option("--tenant", help="Limit the token to this tenant.")
@click.option("--group", "groups", multiple=True, help="An access group whose records it may see.")
@click.option("--marking", "markings", multiple=True, help="A marking that it is cleared for.")
@with_shell
def create_token(shell: Shell, **fields: object) -> None:
    """Print a new bearer token. Only its hash is kept."""
    from gateway.actions import tokens
    from gateway.actions.requests import TokenRequest, request_of
    from gateway.callers import OWNER

    secret = tokens.create_token(shell.gateway, OWNER, request_of(TokenRequest, fields))
    shell.show({"name": fields["name"], "token": secret}, secret)


@token.command("list")
@with_shell
def list_tokens(shell: Shell) -> None:
    """List the tokens and what they grant."""
    from gateway.actions import tokens
    from gateway.callers import OWNER
    from gateway.cli.text import tokens_text

    found = tokens.list_tokens(shell.gateway, OWNER)
    shell.show({"tokens": found}, tokens_text(found))


@token.command("revoke")
@click.argument("name")
@with_shell
def revoke_token(shell: Shell, name: str) -> None:
    """End a token at once."""
    from gateway.actions import tokens
    from gateway.callers import OWNER

    tokens.revoke_token(shell.gateway, OWNER, name)
    shell.show({"revoked": name}, f"Revoked {name}.")
