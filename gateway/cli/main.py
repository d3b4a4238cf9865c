"""The `graphwarden` command."""

import sys
from collections import UserDict
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from gateway import process
from gateway.cli.shell import common_options, refuse
from gateway.cli.usage import usage_refusal
from policy.errors import Code, Refusal

# Each command with its module, which is imported only when the command is asked for.
_SECTIONS = {
    "Try it": {"demo": "trying", "sample-api": "trying"},
    "Set up": {
        "init": "setup",
        "connection": "setup",
        "policy": "setup",
        "model": "models",
        "dev-certs": "setup",
        "schema": "schemas",
    },
    "Approve": {
        "discover": "lifecycle",
        "propose": "lifecycle",
        "review": "lifecycle",
        "approve": "lifecycle",
        "reject": "lifecycle",
        "revoke": "lifecycle",
    },
    "Ingest": {
        "preview": "previewing",
        "ingest": "operating",
        "deletions": "operating",
        "jobs": "jobs",
        "schedules": "jobs",
        "export": "operating",
    },
    "Ask": {"query": "query", "projection": "projections"},
    "Send out": {"sink": "sinks", "etl": "etl", "changes": "changes", "sparql": "sparql", "writeback": "writeback"},
    "Operate": {
        "status": "operating",
        "doctor": "operating",
        "runs": "operating",
        "token": "tokens",
        "whoami": "tokens",
        "serve": "setup",
        "mcp": "mcp",
    },
    "Govern": {
        "report": "reporting",
        "person": "tokens",
        "erase": "erasure",
        "erasures": "erasure",
        "legal-hold": "custody",
        "expire": "custody",
        "audit": "auditing",
        "keys": "custody",
    },
    "Store": {"backup": "storage", "restore": "storage", "move": "storage"},
    "Release": {"upgrade": "releases", "manifest": "releases"},
}


class _ByName(UserDict[str, Any]):
    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"gateway.cli.{self.data[name]}"), name.replace("-", "_"))


class _Commands(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{name:10}", self.commands[name].get_short_help_str(70)) for name in names])

    def main(self, args: Sequence[str] | None = None, *_: Any, **__: Any) -> NoReturn:
        """Ends on wrong usage as on any other refusal: with a code and a hint, and in JSON if that is asked for."""
        arguments = sys.argv[1:] if args is None else args
        as_json = "--json" in arguments
        try:
            sys.exit(super().main(arguments, "graphwarden", standalone_mode=False))
        except click.UsageError as error:
            if as_json or not isinstance(error, click.exceptions.NoArgsIsHelpError):
                refuse(usage_refusal(error, arguments), as_json=as_json)
            error.show()
            sys.exit(error.exit_code)
        except click.Abort:
            refuse(Refusal(Code.INTERRUPTED, "Interrupted."), as_json=as_json)


@click.group(
    "graphwarden",
    cls=_Commands,
    commands=_ByName(each for section in _SECTIONS.values() for each in section.items()),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@common_options
@click.version_option(package_name="graphwarden")
def cli() -> None:
    """Ingest approved fields into a knowledge graph, under identities that reveal nothing.

    The home folder is GRAPHWARDEN_HOME, or ./.graphwarden. With GRAPHWARDEN_URL and GRAPHWARDEN_TOKEN, commands call
    a running gateway.
    """


def main() -> None:
    process.prepare()
    try:
        cli()
    finally:
        process.leave_memory_to_the_system()
