"""Refusals about a policy. They name operations, types, fields and variables, and never quote a value."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from policy.errors import Code, Refusal


def rejected(reason: str, hint: str | None = None) -> Refusal:
    return Refusal(Code.QUERY_REJECTED, f"{reason}.", hint)


def invalid(reason: str, hint: str | None = None) -> Refusal:
    return Refusal(Code.INVALID_PROFILE, f"{reason}.", hint)


@contextmanager
def located(where: str) -> Iterator[None]:
    """Says where in the policy a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{where}: {refusal.message}", refusal.hint) from None


def nearest(name: str, known: Iterable[str]) -> str:
    """Words to append to a message about an unknown name."""
    return "".join(f" (nearest: `{match}`)" for match in difflib.get_close_matches(name[:128], sorted(known), 1, 0.5))


def dotted(path: Iterable[str]) -> str:
    return f"`{'.'.join(path)}`"


def listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in sorted(names))
