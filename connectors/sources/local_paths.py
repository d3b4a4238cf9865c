"""The path of a source that lies on the gateway's machine."""

import os

from policy.errors import Code, Refusal


def spellable(path: str) -> str:
    """The path itself. Python spells the names of files in the locale's encoding."""
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        message = "The connection's path has a character that the gateway's locale cannot spell."
        raise Refusal(Code.SOURCE_UNAVAILABLE, message, "Start the gateway with `PYTHONUTF8=1`.") from None
    return path
