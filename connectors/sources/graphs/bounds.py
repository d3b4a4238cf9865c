"""Refuses a graph that has more than discovery takes in."""

from policy.errors import Code, Refusal


def require_few_types(count: int, most: int) -> None:
    if count > most:
        message = f"The source has more labels and relationship types than `discovery_max_types` ({most:,})."
        raise Refusal(Code.INCOMPLETE_DISCOVERY, message, "Raise `discovery_max_types`.")


def require_within(count: int, most: int, what: str) -> None:
    """For a bound that no setting raises."""
    if count > most:
        hint = "Read a graph that holds less, or with an account whose rights hide the rest."
        raise Refusal(Code.INCOMPLETE_DISCOVERY, f"The source has more than {most:,} {what}.", hint)
