"""Judges the errors in an answer against a policy, and words the refusal for the rest."""

from collections.abc import Iterator, Sequence

from graphql import language as ast
from graphql import parse

from connectors.http_faults import AUTH_HINT
from connectors.sources.graphql.answers import Fault
from policy.errors import Code, Refusal
from policy.graphql.document import ErrorMatch
from policy.paths import Path, Raw, dig, split

_ACCESS_CODES = ("ACCESS_DENIED", "FORBIDDEN", "INSUFFICIENT_SCOPES", "UNAUTHENTICATED", "UNAUTHORIZED", "invalid-jwt")
_COST_CODES = ("EXCESSIVE_PAGINATION", "MAX_COST_EXCEEDED", "MAX_NODE_LIMIT_EXCEEDED", "RESOURCE_LIMITS_EXCEEDED")
_OTHER_CODES = (
    "BAD_REQUEST",
    "BAD_USER_INPUT",
    "GRAPHQL_PARSE_FAILED",
    "GRAPHQL_VALIDATION_FAILED",
    "INTERNAL",
    "INTERNAL_SERVER_ERROR",
    "NOT_FOUND",
    "SERVICE_UNAVAILABLE",
    "TIMEOUT",
    "UNPROCESSABLE",
    "access-denied",
    "permission-error",
    "undefinedField",
    "validation-failed",
)
_APPROVE = "The source's own logs hold the text. `partial_errors` or `optional_field_fallbacks` can allow for an error."
# Only these codes are ever shown: any other could hold a secret or a name.
_HINTS = {
    **dict.fromkeys(_ACCESS_CODES, f"{AUTH_HINT} `partial_errors` can allow for a field that it may not."),
    **dict.fromkeys(_COST_CODES, "Lower the page size, or the sizes of nested connections."),
    **dict.fromkeys(_OTHER_CODES, _APPROVE),
}


def matches(fault: Fault, match: ErrorMatch | None) -> bool:
    if match is None or fault.code not in match.codes:
        return False
    fields = _fields(fault)
    return any(fields[: len(path)] == path for path in map(split, match.paths))


def says_root_is_gone(fault: Fault, data: Raw | None, root_path: Path) -> bool:
    """GitHub's way to answer for a record that no longer exists: a null, with NOT_FOUND beside it."""
    at_root = bool(fault.path) and root_path[: len(fault.path)] == fault.path
    return fault.code == "NOT_FOUND" and at_root and dig(data, root_path) is None


def source_error(alias: str, faults: Sequence[Fault], query: str) -> Refusal:
    first = faults[0]
    count = "an error" if len(faults) == 1 else f"{len(faults):,} errors"
    code = f"the code `{first.code}`" if first.code in _HINTS else "a code that is not shown"
    detail = code if first.code else "no code"
    fields = _fields(first)
    if fields and set(fields) <= set(_response_keys(query)):
        detail += f", at `{'.'.join(fields)}`"
    message = f"The source answered operation `{alias}` with {count} that the policy does not allow"
    which = "It" if len(faults) == 1 else "The first"
    return Refusal(Code.SOURCE_ERROR, f"{message}. {which} has {detail}.", _HINTS.get(first.code or "", _APPROVE))


def _fields(fault: Fault) -> Path:
    return tuple(step for step in fault.path if isinstance(step, str))


def _response_keys(query: str) -> Iterator[str]:
    nodes: list[ast.Node] = list(parse(query, no_location=True).definitions)
    for node in nodes:
        if isinstance(node, ast.FieldNode):
            yield (node.alias or node.name).value
        if selection := getattr(node, "selection_set", None):
            nodes += selection.selections
