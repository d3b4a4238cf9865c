"""Says why a server could not be reached, in our own words: a library's name the host."""

import socket

from policy.errors import Code, Refusal

TOO_SLOW = "it did not answer in time"
_CAUSES: dict[type[BaseException], str] = {
    socket.gaierror: "the host name did not resolve",
    ConnectionRefusedError: "the connection was refused",
    FileNotFoundError: "there is no such socket",
    PermissionError: "this user may not open the connection",
    TimeoutError: TOO_SLOW,
}


def cause_of(error: BaseException | None) -> str | None:
    """From the system's own error, however deep a library has wrapped it."""
    while error and type(error) not in _CAUSES:
        error = error.__cause__ or error.__context__
    return _CAUSES[type(error)] if error else None


def not_reached(peer: str, cause: str) -> Refusal:
    return Refusal(Code.SOURCE_UNAVAILABLE, f"The {peer} could not be reached: {cause}.")
