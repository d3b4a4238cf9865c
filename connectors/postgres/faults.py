"""Refusals for what goes wrong with PostgreSQL, in our own words: its words name hosts and users, and quote queries."""

import re

from connectors.libpq import faults_before_login
from connectors.reaching import not_reached
from policy.errors import Code, Refusal

_LOGIN = "Check `user` and `password` in the auth document (`auth_profile_ref`)."
_CLIENT = "Give a certificate for this user, from a CA that the server trusts, in the TLS profile's `client_cert_ref`."
_ROOT = "Give the root CA's certificate in the TLS profile's `ca_bundle_ref`, and check the expiry of the server's."
LATER = "Nothing was stored. Run again."

# A failed connection has no SQLSTATE, only a text. The first pattern that fits holds.
_CONNECTING = {
    **faults_before_login(_ROOT, _CLIENT, "Check the port in `uri`."),
    "authentication failed|no password supplied|not permitted to log in|role .* does not exist": (
        Code.SOURCE_ERROR,
        "did not accept the gateway's credentials",
        _LOGIN,
    ),
    "authentication method requirement|channel binding": (
        Code.SOURCE_ERROR,
        "asks for a way to log in that cannot be used",
        "Use a password or a client certificate. `channel_binding=require` needs SCRAM over TLS.",
    ),
    r"pg_hba\.conf": (Code.SOURCE_ERROR, "does not admit this user from here", "Add a `hostssl` line to pg_hba.conf."),
    "permission denied for database": (Code.SOURCE_ERROR, "denied the database", "Grant the role CONNECT on it."),
    "database .*does not exist|no such database": (
        Code.SOURCE_ERROR,
        "has no such database",
        "The path of `uri` names the database, and `db_name` the graph or schema in it.",
    ),
    "too many|slots are reserved": (Code.SOURCE_UNAVAILABLE, "has no connection to spare", LATER),
    "translate host name": (Code.SOURCE_UNAVAILABLE, "has a host name that did not resolve", "Check `uri`."),
}

# By SQLSTATE, or else by its class.
_READING = {
    "40": (Code.SOURCE_UNAVAILABLE, "ended the read for a conflict with a write", LATER),
    "53": (Code.SOURCE_UNAVAILABLE, "ran out of memory or temporary space", "Check its `temp_file_limit` and disk."),
    **dict.fromkeys(("08", "25", "57"), (Code.SOURCE_UNAVAILABLE, "ended the read", LATER)),
}


class StatementFailed(Refusal):
    """For a cause that lies in the statement, and not in the server, the graph or the rights."""


def not_connected(text: str) -> Refusal:
    for pattern, (code, what, hint) in _CONNECTING.items():
        if re.search(pattern, text):
            return Refusal(code, f"The PostgreSQL server {what}.", hint)
    return unreachable("the connection was refused or closed")


def unreachable(cause: str) -> Refusal:
    return not_reached("PostgreSQL server", cause)


def failed(sqlstate: str) -> Refusal:
    """Only a failure of the connection has no SQLSTATE."""
    if not re.fullmatch("[0-9A-Z]{5}", sqlstate):
        return Refusal(Code.SOURCE_UNAVAILABLE, "The connection to the PostgreSQL server was lost.", LATER)
    if known := _READING.get(sqlstate) or _READING.get(sqlstate[:2]):
        code, what, hint = known
        return Refusal(code, f"The PostgreSQL server {what}.", hint)
    return StatementFailed(Code.SOURCE_ERROR, f"The PostgreSQL server failed a query, with SQLSTATE {sqlstate}.")
