"""Decodes one answer, and takes its records from it. The source's error texts end here."""

from typing import Any

import httpx

from connectors.exact_json import exact_json
from connectors.http import Response
from connectors.http_faults import AUTH_HINT, bad_status
from connectors.sources.tables.rest.places import ABSENT, look_alike, value_at
from policy.documents import showable
from policy.errors import Code, Refusal
from policy.paths import Raw, split
from policy.rest.resource import Resource
from policy.unshown import Unshown
from policy.wording import named

_NO_CONTENT, _PARTIAL_CONTENT = 204, 206
_MOST_SUGGESTED = 5


class Answer(Unshown, frozen=True):
    url: httpx.URL
    headers: httpx.Headers
    document: Any
    records: list[Raw] | None
    """None if it has no list at all, where that is allowed."""
    is_cut: bool


def incomplete(table: str, reason: str, hint: str = "") -> Refusal:
    return Refusal(Code.INCOMPLETE_READ, f"For the table {named(table)}, the source {reason}.", hint)


def answer_in(response: Response, url: httpx.URL, name: str, table: Resource) -> Answer:
    if response.status not in (200, _NO_CONTENT, _PARTIAL_CONTENT):
        raise _for_table(name, bad_status(response.status, "source"))
    # Jira serves a caller whose token has expired as an anonymous one, with HTTP 200.
    if "FAILED" in (login := response.headers.get("x-seraph-loginreason", "")) or "DENIED" in login:
        raise Refusal(Code.SOURCE_ERROR, "The source did not accept the gateway's credentials.", AUTH_HINT)
    if response.status == _NO_CONTENT:
        return Answer(url, response.headers, None, None, False)
    document = _decoded(response.body, name)
    _require_success(document, name, table)
    records = records_in(document, name, table)
    return Answer(url, response.headers, document, records, response.status == _PARTIAL_CONTENT)


def records_in(document: Any, name: str, table: Resource) -> list[Raw] | None:
    found = value_at(document, table.records_path or ())
    if type(found) is dict and table.for_each and not (table.paging and table.paging.style != "none"):
        return [found]
    if found is None or found is ABSENT:
        is_misspelt = table.path and look_alike(document, table.records_path or (), list | dict)
        if (table.omits_empty and not is_misspelt) or (found is None and not table.path):
            return None
    elif type(found) is list:
        if set(map(type, found)) <= {dict}:
            return found
        if table.omits_empty and all(type(each) is dict or each is ABSENT for each in found):
            return [each for each in found if each is not ABSENT]
        raise incomplete(name, "listed something that is not an object", "Check `records_path`.")
    members = document.items() if type(document) is dict else ()
    lists = [f"`{showable(key)}`" for key, value in members if type(value) is list][:_MOST_SUGGESTED]
    hint = "Set `records_path` to where the answer has them" + (f": it has lists at {', '.join(lists)}" * bool(lists))
    raise incomplete(name, "answered without the list of records", f"{hint}.")


def _decoded(body: bytes, name: str) -> Any:
    try:
        return exact_json(body)
    except Refusal as refusal:
        raise _for_table(name, refusal) from None
    except ValueError:
        hint = "Check that the endpoint and the path lead to the API, and not to a sign-in page or a console."
        raise _for_table(name, Refusal(Code.SOURCE_ERROR, "The source's answer is not valid JSON.", hint)) from None
    except RecursionError:
        raise _for_table(name, Refusal(Code.BUDGET_EXCEEDED, "The answer nests hundreds of levels deep.")) from None


def _require_success(document: Any, name: str, table: Resource) -> None:
    hint = "Its words are not shown. Look in its own log, and check what the account may read."
    failed = Refusal(Code.SOURCE_ERROR, "The source reported an error inside its answer.", hint)
    for path, expected in table.expect.items():
        if (found := value_at(document, split(path))) != expected:
            is_status = expected == 200 and type(found) is int and 400 <= found < 600
            raise _for_table(name, bad_status(found, "source") if is_status else failed)
    if table.error_path and (error := value_at(document, table.error_path)) and error is not ABSENT:
        raise _for_table(name, failed)


def _for_table(name: str, refusal: Refusal) -> Refusal:
    return Refusal(refusal.code, f"For the table {named(name)}, t{refusal.message[1:]}", refusal.hint)
