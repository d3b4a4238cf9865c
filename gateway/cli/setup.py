"""Commands that set a gateway up."""

import os
from pathlib import Path

import click

from gateway.cli.shell import Shell, with_shell

_FORMATS = {
    "config": "gateway.settings:Settings",
    "declaration": "policy.declaration:ExternalGraphConnectorConfig",
    "graphql-connection": "policy.profiles:GraphQLConnection",
    "graphql-auth": "policy.profiles:GraphQLAuth",
    "graphql-document-policy": "policy.graphql.document:GraphQLPolicy",
    "graphql-variables": "policy.profiles:VariablesDocument",
    "tls-profile": "policy.profiles:TlsProfile",
}


@click.command()
@with_shell
def demo(shell: Shell) -> None:
    """Walk through the whole lifecycle on a sample API."""
    from gateway.demo.walkthrough import walk_through

    steps = walk_through(lambda text: click.echo(text, err=shell.as_json))
    shell.show({"steps": steps}, "\nNow connect your own source: graphwarden init && graphwarden connection add NAME")


@click.command()
@with_shell
def init(shell: Shell) -> None:
    """Create the home folder, with a root key and a store."""
    created = shell.home.create(shell.gateway.settings)
    shell.gateway.keyring()
    done = f"Created {', '.join(created)}." if created else "The home is already complete."
    advice = "Back up the root key: the store cannot be added to without it.\nNext: graphwarden connection add NAME"
    shell.show({"created": created}, f"{done}\n{advice}")


@click.group()
def connection() -> None:
    """Declare a connection, with skeletons of its documents."""


@connection.command("add")
@click.argument("name")
@click.option("--backend", type=click.Choice(["graphql"]), default="graphql", show_default=True)
@click.option("--source-alias", help="Names the source in the graph, and is part of every identity. By default, NAME.")
@with_shell
def add_connection(shell: Shell, name: str, backend: str, source_alias: str | None) -> None:
    """Write a declaration, and its documents to fill in."""
    from gateway.cli.text import table
    from gateway.scaffold import add_connection

    files = add_connection(shell.gateway, name, source_alias or name, backend)
    lines = [f"Declared {name}. Edit its documents in the home:", *table(list(files.items()), "  ")]
    shell.show({"connection": name, "files": list(files)}, "\n".join([*lines, f"Next: graphwarden discover {name}"]))


@click.group()
def policy() -> None:
    """Draft a policy from a source's schema."""


@policy.command("draft")
@click.argument("name")
@click.option("--write", is_flag=True, help="Save it over the file:// document that the declaration names.")
@with_shell
def draft(shell: Shell, name: str, write: bool) -> None:
    """Print a generated policy, to edit and save as the mapping policy."""
    from gateway.actions.proposing import draft_policy
    from gateway.callers import OWNER
    from gateway.home import pretty_json
    from gateway.scaffold import save_policy

    document = draft_policy(shell.gateway, OWNER, name)
    if write:
        file = save_policy(shell.gateway, name, document)
        shell.show({"file": file}, f"Wrote {file}. Edit it, then: graphwarden propose {name}")
    else:
        shell.show(document, pretty_json(document).decode().rstrip())


@click.command("dev-certs")
@click.option("--host", "hosts", multiple=True, help="A name or address for the certificate. By default, loopback.")
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="By default, the home's secrets folder.")
@with_shell
def dev_certs(shell: Shell, hosts: tuple[str, ...], out: Path | None) -> None:
    """Make a private CA and a certificate for a local source."""
    from gateway.scaffold import write_dev_certificates

    files = write_dev_certificates(out or shell.home.secrets, hosts or ("localhost", "127.0.0.1", "::1"))
    ca, certificate, key = (os.path.relpath(file) for file in files)
    text = (
        f"Serve your source with {certificate} and {key}.\n"
        f"To trust it, have {ca} in the secrets folder, and this as the connection's TLS profile:\n"
        f'  {{"ca_bundle_ref": "file://{files[0].name}"}}'
    )
    shell.show({"ca": ca, "certificate": certificate, "key": key}, text)


@click.command()
@click.argument("name", required=False, type=click.Choice([*_FORMATS]), metavar="[NAME]")
@with_shell
def schema(shell: Shell, name: str | None) -> None:
    """Print a document's JSON Schema, or list the documents."""
    from pkgutil import resolve_name

    from gateway.home import pretty_json

    if name is None:
        shell.show({"documents": list(_FORMATS)}, "\n".join(_FORMATS))
    else:
        document = resolve_name(_FORMATS[name]).model_json_schema()
        shell.show(document, pretty_json(document).decode().rstrip())


@click.group()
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
    from gateway.cli.text import table

    found = tokens.list_tokens(shell.gateway, OWNER)
    rows = [(each.name, ", ".join(each.roles), each.tenant or "any", ", ".join(each.groups)) for each in found]
    shell.show({"tokens": found}, "\n".join(table([("NAME", "ROLES", "TENANT", "GROUPS"), *rows])))


@token.command("revoke")
@click.argument("name")
@with_shell
def revoke_token(shell: Shell, name: str) -> None:
    """End a token at once."""
    from gateway.actions import tokens
    from gateway.callers import OWNER

    tokens.revoke_token(shell.gateway, OWNER, name)
    shell.show({"revoked": name}, f"Revoked {name}.")


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 picks a free one.")
@click.option("--tls-cert", type=click.Path(path_type=Path, readable=False), metavar="FILE", help="A PEM chain.")
@click.option("--tls-key", type=click.Path(path_type=Path, readable=False), metavar="FILE", help="Its PEM key.")
@with_shell
def serve(shell: Shell, host: str, port: int, tls_cert: Path | None, tls_key: Path | None) -> None:
    """Serve the REST API."""
    from gateway.rest.server import Listening, serve

    def show(listening: Listening) -> None:
        shell.show(listening, f"Serving {listening.url}. Ctrl-C stops it.")

    serve(shell.gateway, host, port, tls_cert=tls_cert, tls_key=tls_key, on_listening=show)
