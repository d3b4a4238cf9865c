"""Commands that move records from sources to sinks, and trace where they went."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from gateway.cli.shell import Shell, common_options, standard_output, with_shell
from policy.errors import Refusal
from policy.wording import counted

if TYPE_CHECKING:
    from gateway.etl.report import EtlReport

_source = click.option("--source", metavar="NAME", help="A connection's name or its source alias.")
_sink = click.option("--sink", metavar="NAME", help="A sink's name.")


@click.group()
@common_options
def etl() -> None:
    """Run from a source to a sink, verify a mirror, and trace lineage."""


@etl.command("run")
@_source
@_sink
@click.option(
    "--mode",
    type=click.Choice(["delta", "full", "reload"], case_sensitive=False),
    default="delta",
    show_default=True,
    help="`full` reads the whole source. `reload` also clears the mirror and loads it anew.",
)
@click.option("--dry-run/--no-dry-run", default=None, help="Count, and change nothing. The default for a write-back.")
@with_shell
def run(shell: Shell, **options: object) -> None:
    """Read a source, send to a sink, or one after the other."""
    from gateway.actions.etl import run_etl
    from gateway.actions.requests import request_of
    from gateway.etl.requests import EtlRequest

    request = request_of(EtlRequest, options)
    run_and_show(shell, request.source or request.sink or "", run_etl, request)


def run_and_show(shell: Shell, title: str, action: "Callable[..., EtlReport]", *arguments: object) -> None:
    from gateway.cli.etl_text import etl_text
    from gateway.progress import progress

    try:
        with progress(title) as on_progress:
            if shell.is_remote:
                from gateway.remote import runs

                report = runs.run(shell.client, action, *arguments, on_progress=on_progress)
            else:
                report = shell.act(action, *arguments, on_progress)
    finally:
        _announce_if_set(shell)
    shell.show(report, etl_text(report), ok=report.status != "partial")


def _announce_if_set(shell: Shell) -> None:
    """A server does this by itself. A catalog that is down fails no run."""
    with suppress(Refusal):
        if not shell.is_remote and shell.gateway.settings.openlineage_url_ref:
            from gateway.etl.announcing import try_announcing

            try_announcing(shell.gateway)


@etl.command("list")
@_source
@_sink
@with_shell
def list_ends(shell: Shell, **options: object) -> None:
    """List the sources, and the sinks with what each is cleared for."""
    from gateway.actions.etl_catalog import list_etl
    from gateway.actions.requests import request_of
    from gateway.cli.etl_text import catalog_text
    from gateway.etl.requests import Ends

    found = shell.act(list_etl, request_of(Ends, options))
    shell.show(found, catalog_text(found))


@etl.command()
@_source
@_sink
@click.option("--record", metavar="ID", help="Where this record came from, and where it goes.")
@click.option("--limit", type=int, default=50, show_default=True, help="At most this many runs.")
@click.option(
    "--format",
    type=click.Choice(["text", "graph", "openlineage"], case_sensitive=False),
    default="text",
    help="`graph` prints nodes and edges, and `openlineage` events, as JSON Lines.",
)
@with_shell
def lineage(shell: Shell, format: str, **options: object) -> None:
    """Show what flows from a source to a sink, or where a record came from."""
    from msgspec import json

    from gateway.actions.lineage import trace_lineage
    from gateway.actions.requests import request_of
    from gateway.cli.etl_text import lineage_text
    from gateway.etl.requests import LineageRequest

    wants_events = format == "openlineage"
    found = shell.act(trace_lineage, request_of(LineageRequest, options | ({"format": format} if wants_events else {})))
    if shell.as_json or format == "text":
        shell.show(found, lineage_text(found))
        return
    with standard_output() as file:
        file.write(json.Encoder().encode_lines(found.events if wants_events else [*found.nodes, *found.edges]))
    if found.has_more_runs:
        click.echo("There are older runs; raise --limit to get them.", err=True)


@etl.command()
@with_shell
def announce(shell: Shell) -> None:
    """Send the OpenLineage events that are due."""
    from gateway.actions.lineage import announce_lineage

    sent = shell.act(announce_lineage)
    shell.show({"events": sent}, f"Sent {counted(sent, 'event')}.")


@etl.command()
@click.argument("name", required=False)
@click.option("--sink", metavar="NAME", help="The same as NAME.")
@with_shell
def verify(shell: Shell, name: str | None, sink: str | None) -> None:
    """Compare a mirror with the store, or every mirror."""
    from gateway.actions.etl import verify_mirror
    from gateway.actions.sink_overview import list_sinks
    from gateway.cli.etl_text import verification_text

    if name and sink:
        raise click.UsageError("Name the sink once.")
    if one := name or sink:
        found = shell.act(verify_mirror, one)
        shell.show(found, verification_text(one, found), ok=found.is_equal)
        return
    results: dict[str, object] = {}
    texts, are_equal = [], []
    for each in shell.act(list_sinks):
        if each.kind != "writeback":
            try:
                results[each.name] = found = shell.act(verify_mirror, each.name)
                texts.append(verification_text(each.name, found))
                are_equal.append(found.is_equal)
            except Refusal as refusal:
                results[each.name] = {"error": refusal.fields()}
                texts.append(f"{each.name} could not be compared ({refusal.code}): {refusal.message}")
                are_equal.append(False)
    is_equal = bool(are_equal) and all(are_equal)
    shell.show({"is_equal": is_equal, "sinks": results}, "\n\n".join(texts) or "No mirror is declared.", ok=is_equal)
