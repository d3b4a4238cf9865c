"""Commands for the optional model that finds names."""

from pathlib import Path

import click

from gateway.cli.shell import Shell, common_options, with_shell


@click.group()
@common_options
def model() -> None:
    """Add a model that finds more personal names."""


@model.command()
@click.option("--folder", type=click.Path(path_type=Path), metavar="DIR", help="Copy this model, and download nothing.")
@with_shell
def add(shell: Shell, folder: Path | None) -> None:
    """Download dslim/bert-base-NER (430 MB) from Hugging Face into the home."""
    from gateway.actions.models import add_model

    digest = add_model(shell.gateway_without_store.home, folder)
    text = f'Added the model. To use it, put this in a policy\'s `governance` and propose:\n  "name_model": "{digest}"'
    shell.show({"name_model": digest}, text)
