"""Runs the real commands, shows them as a terminal would, and checks what they answer."""

import os
import re
import shlex
import textwrap
from collections.abc import Callable

import click
from click.testing import CliRunner

from policy.errors import Code, Refusal

WIDTH = 110


class Terminal:
    def __init__(self, cli: click.Command, echo: Callable[[str], None]) -> None:
        self.steps: list[str] = []
        self._cli = cli
        self._echo = echo

    def narrate(self, sentence: str) -> None:
        self.steps.append(sentence)
        text = textwrap.fill(f"{len(self.steps)}. {sentence}", WIDTH, subsequent_indent="   ")
        self._echo(f"\n{click.style(text, fg='cyan', bold=True)}")

    def show(self, text: str) -> None:
        self._echo(textwrap.indent(text.rstrip(), "   "))

    def prompt(self, command: str) -> None:
        self.show(f"\n$ {click.style(command, bold=True)}")

    def play(self, command: str, expect: str, *, status: int = 0) -> None:
        self.prompt(command)
        self.show(self.run(command, expect, status=status))

    def run(self, command: str, expect: str = "", *, status: int = 0) -> str:
        """With an empty environment and in this process, where a command takes milliseconds and not a second."""
        _, *arguments = shlex.split(command.replace("\\\n", ""))
        done = CliRunner().invoke(
            self._cli, ["--log-level=error", *arguments], env=dict.fromkeys(os.environ), color=True
        )
        if done.exit_code != status or not re.search(expect, click.unstyle(done.output)):
            self.show(done.output)
            raise self.failure()
        return done.output

    def failure(self) -> Refusal:
        place = f"Step {len(self.steps)}" if self.steps else "The set-up"
        hint = "Please report this, with the output above."
        return Refusal(Code.INTERNAL, f"{place} of the demo did not go as told.", hint)
