"""Refusals in our own words: the client's and the server's name graphs, nodes and principals."""

import ssl

from epistemic_graph import EngineResponseError

from connectors.reaching import cause_of, not_reached
from connectors.sources.graphs.epistemic.profiles import READ_SCOPES
from connectors.tls_faults import tls_failed
from policy.errors import Code, Refusal


class Busy(Refusal):
    """The same request may succeed in a moment."""


class Denied(Refusal):
    """The context lacks a scope or a grant."""


class Missing(Refusal):
    """The graph is not listed."""


class Unexplained(Refusal):
    """The server gave no reason that is known here."""


class Oversized(Refusal):
    """A smaller page may fit."""


_RIGHTS = f"Give the context the scopes {', '.join(READ_SCOPES)}, and its agent a role that may read the graph."
_CREDENTIALS = "Check `auth_secret`, `oidc_token` if the server wants one, and this machine's clock."
# A server that turns a client's certificate down may hang up before its TLS alert is read.
_HUNG_UP = "Check that the source is up and has TLS on that port, and whether it wants a client certificate."
_CLAIMS = {
    "AUTH_AUDIENCE_MISMATCH": "audience",
    "AUTH_POLICY_VERSION_MISMATCH": "policy_version",
    "AUTH_TENANT_MISMATCH": "tenant",
    "AUTH_UNKNOWN_PRINCIPAL": "principal",
    "NODE_MISMATCH": "node",
}
_BUSY = ("BUSY", "ENGINE_DEADLINE_EXCEEDED", "ENGINE_RESOURCE_EXHAUSTED", "ENGINE_UNAVAILABLE")


def refusal(error: BaseException, *, was_reading: bool) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, EngineResponseError):
        return _answered(error.code)
    if isinstance(error, ssl.SSLError) and not was_reading:
        return tls_failed(error)
    if not isinstance(error, OSError):
        return malformed()
    if was_reading:
        return Refusal(Code.INCOMPLETE_READ, "The connection to the source was lost.", "Nothing was stored. Run again.")
    if cause := cause_of(error):
        return not_reached("source", cause)
    return Refusal(Code.SOURCE_UNAVAILABLE, "The connection to the source failed before an answer came.", _HUNG_UP)


def _answered(code: str) -> Refusal:
    if code in _CLAIMS:
        message = f"The source did not accept the `{_CLAIMS[code]}` of `verified_context`."
        return Refusal(Code.SOURCE_ERROR, message, "Give the one that the server is set up with.")
    if code.startswith("AUTH"):
        return Refusal(Code.SOURCE_ERROR, "The source did not accept the gateway's credentials.", _CREDENTIALS)
    if code == "ACCESS_DENIED":
        return Denied(Code.SOURCE_ERROR, "The source does not let this context read the graph.", _RIGHTS)
    if code in _BUSY:
        return Busy(Code.SOURCE_UNAVAILABLE, "The source cannot answer at present.")
    if code in ("OPERATION_REDIRECTED", "REDIRECTED", "STALE_ROUTE"):
        message = "The source sent the gateway to another member of its cluster, which is not followed."
        return Refusal(Code.SOURCE_ERROR, message, "Give the `endpoint` of the member that holds the graph.")
    if code == "RESULT_TOO_LARGE":
        return oversized()
    return Unexplained(Code.SOURCE_ERROR, "The source refused a read.")


def no_graph() -> Refusal:
    message = "The source has no such graph, or none that this context may read."
    return Missing(Code.SOURCE_ERROR, message, f"Check `graph_name`. {_RIGHTS}")


def not_loaded() -> Refusal:
    return Refusal(Code.SOURCE_ERROR, "The source failed to load the graph from its disk.")


def oversized() -> Refusal:
    message = "A single node or edge is larger than one answer may be."
    return Oversized(Code.BUDGET_EXCEEDED, message, "Keep each under 16 MiB, and under the server's own limit.")


def malformed() -> Refusal:
    hint = "Check that the endpoint is an epistemic-graph server of the installed client's release."
    return Refusal(Code.SOURCE_ERROR, "The source's answer could not be understood.", hint)


def changed() -> Refusal:
    hint = "Nothing was stored or deleted. Run again while nothing writes to the graph."
    return Refusal(Code.INCOMPLETE_READ, "The graph changed while it was being read.", hint)


def evicted() -> Refusal:
    message = "The source has evicted nodes from its memory, and does not list them."
    hint = (
        "Nothing was stored or deleted. Raise the server's `EPISTEMIC_GRAPH_MAX_NODES_PER_GRAPH` and memory budgets "
        "until the whole graph fits, restart it, and run again."
    )
    return Refusal(Code.INCOMPLETE_READ, message, hint)


def bad_page(fault: str) -> Refusal:
    return Refusal(Code.INCOMPLETE_READ, f"A page from the source {fault}.")
