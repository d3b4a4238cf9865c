"""The base of a struct that holds secrets, raw values or a source's own words."""

from msgspec import Struct


class Unshown(Struct, frozen=True):
    """Its `repr` names no field, so that no traceback or log line can quote one."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def __rich_repr__(self) -> list[tuple[str, object]]:
        return []
