"""Refusals for what goes wrong over Bolt, in our own words: the driver's name hosts and quote the server."""

import ssl

from neo4j.exceptions import ConfigurationError, ConnectionAcquisitionTimeoutError, Neo4jError

from connectors.reaching import TOO_SLOW, cause_of, not_reached
from connectors.sources.graphs.bolt.values import Undecodable
from connectors.tls_faults import tls_failed
from policy.errors import Code, Refusal


class NotOffered(Refusal):
    """The server lacks what was asked for, or keeps it from this user."""


_LOGIN = "Check `user` and `password` in the auth document (`auth_profile_ref`)."
_RIGHTS = "Give the user the right to access the database and to read its graph, as the role `reader` has."
_DIALECT = "Check the policy's own queries. The back end `neo4j` needs Neo4j 5.7 or later; for others use `opencypher`."
_TIMEOUT = "Raise the server's limit on a transaction's time, or narrow the read."
_MEMORY = "Raise the server's limit on a transaction's memory, or simplify the policy's own queries."
# By a part of the server's status code. The first that fits holds.
_BY_STATUS: dict[str, tuple[type[Refusal], Code, str, str | None]] = {
    ".Unauthorized": (Refusal, Code.SOURCE_ERROR, "did not accept the gateway's credentials", _LOGIN),
    ".Unauthenticated": (Refusal, Code.SOURCE_ERROR, "did not accept the gateway's credentials", _LOGIN),
    ".AuthenticationRateLimit": (Refusal, Code.SOURCE_ERROR, "has had too many wrong passwords", _LOGIN),
    ".CredentialsExpired": (Refusal, Code.SOURCE_ERROR, "wants a new password", "Change it on the server first."),
    ".Forbidden": (NotOffered, Code.SOURCE_ERROR, "does not let this user read that", _RIGHTS),
    ".DatabaseNotFound": (Refusal, Code.SOURCE_ERROR, "has no such database", "Check `database`, or leave it out."),
    ".ChangeDataCapture.": (NotOffered, Code.SOURCE_ERROR, "cannot list its changes", "Run again."),
    ".ProcedureNotFound": (NotOffered, Code.SOURCE_ERROR, "lacks one of Neo4j's procedures", _DIALECT),
    ".SyntaxError": (Refusal, Code.SOURCE_ERROR, "did not understand a query", _DIALECT),
    ".EntityNotFound": (Refusal, Code.INCOMPLETE_READ, "lost a node or an edge while reading it", "Run again."),
    ".TransactionTimedOut": (Refusal, Code.INCOMPLETE_READ, "ended a query that took too long", _TIMEOUT),
    ".Terminated": (Refusal, Code.INCOMPLETE_READ, "ended a query", "Nothing was stored. Run again."),
    "Memory": (Refusal, Code.SOURCE_ERROR, "ran out of memory for a query", _MEMORY),
    "Neo.TransientError.": (Refusal, Code.SOURCE_UNAVAILABLE, "cannot answer at present", None),
}


def refusal(error: Exception, tls_fault: OSError | None, *, was_reading: bool) -> Refusal:
    if isinstance(error, Neo4jError):
        return _answered(error.code or "")
    if isinstance(error, Undecodable):
        hint = "Leave the property that holds it out of `property_allowlist`."
        return Refusal(Code.SOURCE_ERROR, "The source sent a value of a type that cannot be stored exactly.", hint)
    if isinstance(error, ConfigurationError):
        return Refusal(Code.SOURCE_ERROR, "The source speaks too old a version of Bolt.", _DIALECT)
    if was_reading:
        hint = "Nothing was stored. Check the source and the network, and run again."
        return Refusal(Code.INCOMPLETE_READ, "The connection to the source ended during a read.", hint)
    return _without_tls(tls_fault) if tls_fault else _unreachable(error)


def _answered(status: str) -> Refusal:
    known = (fault for part, fault in _BY_STATUS.items() if part in status)
    kind, code, what, hint = next(known, (Refusal, Code.SOURCE_ERROR, "answered a query with an error", None))
    return kind(code, f"The source {what}.", hint)


def _without_tls(fault: OSError) -> Refusal:
    """A Bolt server with no TLS hangs up on the first message."""
    hung_up = isinstance(fault, ssl.SSLEOFError | ssl.SSLZeroReturnError)
    if isinstance(fault, ssl.SSLError) and not hung_up and fault.reason != "WRONG_VERSION_NUMBER":
        return tls_failed(fault)
    hint = "Sources are read only over TLS. The recipe in docs/neo4j.md turns it on, with `graphwarden dev-certs`."
    return Refusal(Code.TLS_FAILED, "TLS with the server failed: it does not seem to speak TLS on that port.", hint)


def _unreachable(error: Exception) -> Refusal:
    is_late = isinstance(error, ConnectionAcquisitionTimeoutError)
    otherwise = TOO_SLOW if is_late else "the connection ended, or the port is not Bolt's"
    return not_reached("source", cause_of(error) or otherwise)
