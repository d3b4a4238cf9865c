"""How a secret store says no."""


class Unavailable(Exception):
    """Why a secret cannot be had, in our own words. The resolver adds which reference it was."""

    def __init__(self, cause: str, hint: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.hint = hint
