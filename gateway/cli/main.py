"""The `graphwarden` command."""

import gc
import sys

import click

from gateway.cli import lifecycle, operating, setup
from gateway.cli.shell import common_options, refuse
from policy.errors import Code, Refusal

_SECTIONS = {
    "Get started": [setup.demo, setup.init, setup.connection, setup.policy, setup.dev_certs, setup.schema],
    "Approve": [
        lifecycle.discover,
        lifecycle.propose,
        lifecycle.review,
        lifecycle.approve,
        lifecycle.reject,
        lifecycle.revoke,
    ],
    "Ingest": [operating.ingest, operating.deletions, operating.export],
    "Operate": [operating.status, operating.doctor, operating.runs, setup.token, setup.serve],
}


class _Sectioned(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{command.name:10}", command.get_short_help_str(70)) for command in commands])


@click.group(
    "graphwarden",
    cls=_Sectioned,
    commands=[command for commands in _SECTIONS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@common_options
@click.version_option(package_name="graphwarden")
def cli() -> None:
    """Ingest approved fields into a knowledge graph, under identities that reveal nothing.

    The home folder is GRAPHWARDEN_HOME, or ./.graphwarden.
    """


def main() -> None:
    # Imports and pages make millions of objects and few cycles, so frequent collection is wasted time.
    gc.set_threshold(200_000, 50, 100)
    try:
        sys.exit(cli.main(prog_name="graphwarden", standalone_mode=False))
    except click.ClickException as error:
        if "--json" in sys.argv:
            refuse(Refusal(Code.INVALID_REQUEST, error.format_message(), "See `graphwarden --help`."), as_json=True)
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(1)
