"""Commands for trying Graphwarden without a source of one's own."""

from contextlib import suppress
from functools import partial

import click

from gateway.cli.shell import Shell, with_shell


@click.command()
@with_shell
def demo(shell: Shell) -> None:
    """Walk through the whole lifecycle on a sample API.

    It works in a temporary home, and leaves yours alone.
    """
    from gateway.demo.terminal import Terminal
    from gateway.demo.walkthrough import walk_through

    terminal = Terminal(click.get_current_context().find_root().command, partial(click.echo, err=shell.as_json))
    walk_through(terminal)
    closing = "\nEvery step went as told. For a source of your own, start with `graphwarden init`."
    shell.show({"steps": terminal.steps}, closing)


@click.command("sample-api")
@click.option("--port", type=click.IntRange(0, 65535), default=8443, show_default=True, help="0 picks a free one.")
@with_shell
def sample_api(shell: Shell, port: int) -> None:
    """Serve the demo's API on loopback, to practise on.

    It presents the certificate that `dev-certs` wrote into the home.
    """
    from gateway.demo.api import TOKEN, SampleApi
    from gateway.scaffold import DEV_CERTIFICATE, DEV_KEY

    secrets = shell.home.secrets
    with SampleApi(secrets / DEV_CERTIFICATE, secrets / DEV_KEY, port) as api, suppress(KeyboardInterrupt):
        text = f"Serving {api.url} to the bearer token `{TOKEN}`. Ctrl-C stops it."
        shell.show({"endpoint": api.url, "token": TOKEN}, text)
        api.serve_forever()
