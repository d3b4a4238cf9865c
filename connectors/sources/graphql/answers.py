"""Decodes a GraphQL response. The source's error texts end here."""

from typing import Any

from connectors.exact_json import exact_json
from connectors.http_waits import SECONDARY_LIMIT
from policy.budgets import SMALLER_PAGES
from policy.errors import Code, Refusal
from policy.paths import Raw
from policy.unshown import Unshown

_MOST_FAULTS = 1_000_000


class Fault(Unshown, frozen=True):
    """One entry of `errors`. Both parts are the source's own words: match them, but never show them unchecked."""

    code: str | None
    path: tuple[str | int, ...]


class Answer(Unshown, frozen=True):
    data: Raw | None
    faults: tuple[Fault, ...]
    size: int


def decode(body: bytes) -> Raw:
    """The JSON object in `body`, or an empty one if it holds anything else."""
    try:
        document = exact_json(body)
    except ValueError:
        return {}
    except RecursionError:
        raise nested_too_deep() from None
    return document if type(document) is dict else {}


def faults_in(document: Raw) -> tuple[Fault, ...]:
    errors = document.get("errors") or []
    errors = errors if type(errors) is list else [errors]
    if len(errors) > _MOST_FAULTS:
        raise Refusal(Code.BUDGET_EXCEEDED, f"A response lists more than {_MOST_FAULTS:,} errors.", SMALLER_PAGES)
    return tuple(map(_fault, errors))


def _fault(error: Any) -> Fault:
    if type(error) is not dict:
        return Fault(None, ())
    extensions, path = error.get("extensions"), error.get("path")
    codes = (extensions.get("code") if type(extensions) is dict else None, error.get("type"))
    code = next((str(code) for code in codes if type(code) in (str, int)), None)
    if not path and SECONDARY_LIMIT in str(error.get("message")):
        code = SECONDARY_LIMIT
    is_path = type(path) is list and all(type(step) in (str, int) for step in path)
    return Fault(code, tuple(path or ()) if is_path else ())


def nested_too_deep() -> Refusal:
    hint = "Leave the deeply nested field, most likely a JSON scalar, out of the query."
    return Refusal(Code.BUDGET_EXCEEDED, "A response nests hundreds of levels deep.", hint)
