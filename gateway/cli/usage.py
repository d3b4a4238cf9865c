"""Wrong usage as a coded refusal."""

import re
from collections.abc import Sequence

import click

from policy.errors import Code, Refusal

# Anything else could be an address or a secret, typed where a name belongs.
_HARMLESS = re.compile(r".{0,5}|-{0,2}[A-Za-z][a-z]{0,15}(?:[-_][a-z]{1,15}){0,2}")


def usage_hint(context: click.Context | None) -> str:
    return f"See `{context.command_path if context else 'graphwarden'} --help`."


def usage_refusal(error: click.UsageError, arguments: Sequence[str]) -> Refusal:
    message = "Missing command." if isinstance(error, click.exceptions.NoArgsIsHelpError) else error.format_message()
    typed = {*arguments, *(part for each in arguments if each.startswith("-") for part in each.split("=", 1))}
    for value in sorted(typed, key=len, reverse=True):
        if not _HARMLESS.fullmatch(value):
            message = message.replace(repr(value), "<value>").replace(value, "<value>")
    return Refusal(Code.INVALID_REQUEST, message, usage_hint(error.ctx))
