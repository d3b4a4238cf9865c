"""Refuses a feature whose optional libraries are missing, without loading them."""

from importlib.util import find_spec

from policy.errors import Code, Refusal


def require_extra(extra: str, feature: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        hint = f"Install Graphwarden with its extra `{extra}`."
        raise Refusal(Code.INVALID_CONFIG, f"{feature} needs libraries that are not installed.", hint)
